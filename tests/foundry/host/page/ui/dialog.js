// biome-ignore-all lint/complexity/noThisInStatic: Foundry's static methods act on the subclass that they are called on
import { ApplicationV2, replaceContent } from "./application.js";
import { button, element, html, icon } from "./dom.js";

export class DialogV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = { id: "dialog-{id}", classes: ["dialog"], tag: "dialog" };

  async _renderHTML() {
    const { content, buttons } = this.options;
    if (!buttons?.length) throw new Error("You must define at least one entry in config.buttons");
    const preferred = buttons.find((entry) => entry.default) ?? buttons[0];
    const nodes = buttons.map((entry) =>
      button(
        { type: "submit", "data-action": entry.action, class: entry.class, autofocus: entry === preferred },
        icon(entry.icon),
        game.i18n.localize(entry.label),
      ),
    );
    // Foundry keeps only the markup of an element given as content, so its listeners are lost.
    const body = element("div", { class: "dialog-content" }, html(content?.innerHTML ?? content));
    const onsubmit = (event) => {
      event.preventDefault();
      this.#choose(buttons[nodes.indexOf(event.submitter)] ?? preferred, event);
    };
    return [
      element("form", { class: "dialog-form", onsubmit }, body, element("footer", { class: "form-footer" }, ...nodes)),
    ];
  }
  _replaceHTML(nodes, content) {
    replaceContent(nodes, content);
  }
  async _onFirstRender() {
    this.element[this.options.modal ? "showModal" : "show"]();
    this.element.addEventListener("keydown", ({ key }) => key === "Escape" && this.close());
  }

  async #choose({ action, callback }, event) {
    const result = (await callback?.(event, event.submitter, this)) ?? action;
    await this.options.submit?.(result, this);
    await this.close({ submitted: true });
  }

  static wait({ rejectClose = false, close, render, submit, ...options } = {}) {
    return new Promise((resolve, reject) => {
      const dialog = new this({
        ...options,
        async submit(result) {
          await submit?.(result, dialog);
          resolve(result);
        },
      });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog) ?? null;
        if (rejectClose) reject(new Error("Dialog was dismissed without pressing a button."));
        else resolve(result);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }
  static confirm({ yes, no, buttons = [], ...options } = {}) {
    const answers = [
      { action: "yes", label: "Yes", callback: () => true, ...yes },
      { action: "no", label: "No", default: !yes?.default, callback: () => false, ...no },
    ];
    return this.wait({ ...options, buttons: [...answers, ...buttons] });
  }
  static prompt({ ok, buttons = [], ...options } = {}) {
    return this.wait({ ...options, buttons: [{ action: "ok", label: "Confirm", default: true, ...ok }, ...buttons] });
  }
}
