import { Hooks } from "../hooks.js";
import { system } from "../session.js";
import { ApplicationV2, replaceContent } from "./application.js";
import { classChain, element, icon } from "./dom.js";

const inventory = (actor) => element("ul", {}, ...actor.items.map((item) => element("li", {}, item.name)));
const sheetId = (actor) => `sheet-${actor.uuid.replaceAll(".", "-")}`;

class DocumentSheetV2 extends ApplicationV2 {
  get document() {
    return this.options.document;
  }
  get isEditable() {
    return this.document.isOwner;
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = { tag: "form", classes: ["sheet", "actor"], position: { width: 420 } };

  get actor() {
    return this.document;
  }
  get token() {
    return this.actor.token;
  }
  get title() {
    return this.actor.name;
  }
  async _renderHTML() {
    return [inventory(this.actor)];
  }
  _replaceHTML(nodes, content) {
    replaceContent(nodes, content);
  }
}

/** The legacy sheet. Its hooks get a stand-in for jQuery: an array of the one element. */
class ActorSheet {
  element = [];

  constructor({ id, document }) {
    Object.assign(this, { id, document, actor: document, object: document, token: document.token });
  }
  get rendered() {
    return this.element.length > 0;
  }
  #callHooks(name, ...args) {
    for (const type of classChain(this)) Hooks.callAll(name(type.name), this, ...args);
  }
  render(force = false) {
    if (!force || this.rendered) return this;
    const buttons = [{ label: "Close", class: "close", icon: "fas fa-times", onclick: () => this.close() }];
    this.#callHooks((type) => `get${type}HeaderButtons`, buttons);
    const links = buttons.map((entry) =>
      element(
        "a",
        { class: `header-button control ${entry.class}`, onclick: entry.onclick },
        icon(entry.icon),
        game.i18n.localize(entry.label ?? ""),
      ),
    );
    const header = element(
      "header",
      { class: "window-header" },
      element("h4", { class: "window-title" }, this.actor.name),
      ...links,
    );
    this.element = [
      element(
        "div",
        { id: this.id, class: "app window-app sheet actor" },
        header,
        element("section", { class: "window-content" }, inventory(this.actor)),
      ),
    ];
    document.body.append(...this.element);
    this.#callHooks((type) => `render${type}`, this.element, {});
    return this;
  }
  async close() {
    this.element.pop()?.remove();
  }
}

const sheets = new WeakMap();
const SystemSheet = class extends (system.legacySheet ? ActorSheet : ActorSheetV2) {};
Object.defineProperty(SystemSheet, "name", { value: system.sheetClass });

export function sheetOf(actor) {
  if (!sheets.has(actor)) sheets.set(actor, new SystemSheet({ id: sheetId(actor), document: actor }));
  return sheets.get(actor);
}
