// `encumbrance/views`: the load panel and the party as custom elements. They show and advise, and change nothing.
import panelStyle from "../../pkg-template/styles/panel.css";
import partyStyle from "../../pkg-template/styles/party.css";
import sharedStyle from "../../pkg-template/styles/views.css";
import {
  assessParty,
  computeEncumbrance,
  type Member as Given,
  type Input,
  type Options,
  type PlainActor,
} from "../index.js";
import { mergeOptions } from "../options.js";
import { asInParty, idsIn, unwrapped } from "../party.js";
import { nameOf } from "../words/load.js";
import { type Language, t, useLanguage } from "../words/translate.js";
import { newHoard } from "./hoard-form.js";
import { attempt, type Member } from "./member.js";
import { loadPanel } from "./panel.js";
import { partyView } from "./party.js";
import type { View } from "./patch.js";

const shown = new Set<ViewElement>();

/** On a server there are no elements, and importing this does nothing. */
const Base = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);

abstract class ViewElement extends Base {
  #view?: View;
  #options: Options = {};

  protected abstract makeView(): View;

  get options(): Options {
    return this.#options;
  }

  set options(options: Options | undefined) {
    this.#options = options ?? {};
    this.update();
  }

  /** Draws it again. Setting a property does so too; call this after changing an actor in place. */
  update(): void {
    this.#view?.update();
  }

  connectedCallback(): void {
    // What was set before the element was defined hides its own properties.
    for (const [name, value] of Object.entries(this).filter(([name]) => name in Object.getPrototypeOf(this))) {
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    shown.add(this);
    if (this.#view) return;
    const root = this.attachShadow({ mode: "open" });
    const style = new CSSStyleSheet();
    style.replaceSync(`:host(:not([hidden])) { display: block }${sharedStyle}${panelStyle}${partyStyle}`);
    root.adoptedStyleSheets = [style];
    this.#view = this.makeView();
    root.append(this.#view.element);
  }

  disconnectedCallback(): void {
    shown.delete(this);
  }
}

function memberOf(actor: Input, options: Member["options"], key: string): Member {
  const name = attempt(() => computeEncumbrance(actor, options)).answer?.name ?? Object(actor).name;
  return { key, actor, options, name: nameOf({ name: typeof name === "string" ? name : null }) };
}

/** `<encumbrance-panel>` */
export class EncumbrancePanel extends ViewElement {
  #actor?: Input;

  get actor(): Input | undefined {
    return this.#actor;
  }

  set actor(actor: Input | undefined) {
    this.#actor = actor;
    this.update();
  }

  protected makeView(): View {
    return loadPanel(() => (this.#actor ? memberOf(this.#actor, this.options, "actor") : t("Views.noActor")));
  }
}

/** `<encumbrance-party>`. A press on a name sends the event `open`, whose `detail` is that member's position. */
export class EncumbranceParty extends ViewElement {
  #members: readonly Given[] = [];

  get members(): readonly Given[] {
    return this.#members;
  }

  set members(members: readonly Given[] | undefined) {
    this.#members = members ?? [];
    this.update();
  }

  #inParty(): Member[] {
    const all = this.#members.map(unwrapped);
    const party = attempt(() => assessParty(all, this.options)).answer;
    const named = (link: PlainActor["carriedBy"]) =>
      idsIn(link).map((key) => {
        const position = all.findIndex(({ actor }) => String(Object(actor).id) === key);
        return { key, name: party?.members[position]?.name ?? key };
      });
    return all.map(({ actor, options: own }, position) => {
      const options = mergeOptions(this.options, own);
      const member = memberOf(actor, party ? asInParty(all, party, position, options) : options, String(position));
      return { ...member, links: { carriers: named(Object(actor).carriedBy), animals: named(Object(actor).pulledBy) } };
    });
  }

  protected makeView(): View {
    const hoard = newHoard();
    const open = ({ key }: Member) =>
      this.dispatchEvent(new CustomEvent("open", { detail: Number(key), bubbles: true }));
    return partyView(() => ({ members: this.#inParty(), hoard, open }));
  }
}

/** Takes the `language` of `encumbrance/words/de` and its like, for all the elements. */
export function setLanguage(language: Language): void {
  useLanguage(language);
  for (const element of shown) element.update();
}

for (const [tag, element] of [
  ["encumbrance-panel", EncumbrancePanel],
  ["encumbrance-party", EncumbranceParty],
] as const)
  if (globalThis.customElements && !customElements.get(tag)) customElements.define(tag, element);

declare global {
  interface HTMLElementTagNameMap {
    "encumbrance-panel": EncumbrancePanel;
    "encumbrance-party": EncumbranceParty;
  }
}
