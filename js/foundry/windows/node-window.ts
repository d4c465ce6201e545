import { type Child, h, nodesOf } from "../../views/dom.js";
import { t } from "../../words/translate.js";

/** A window that shows whatever `draw` returns. `render()` draws it again, and `render({ force: true })` opens it. */
export abstract class NodeWindow extends foundry.applications.api.ApplicationV2 {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = {
    classes: ["encumbrance-window"],
  };

  protected abstract draw(): Child;

  protected override async _renderHTML(): Promise<Child> {
    return this.draw();
  }

  protected override _replaceHTML(result: Child, content: HTMLElement): void {
    content.replaceChildren(...nodesOf(result));
  }
}

/** The options of one of the settings' windows, whose text is in `section` of the language file. */
export const windowOptions = (section: string, icon: string, width: number) => ({
  id: `encumbrance-${section}`,
  window: { title: `ENCUMBRANCE.${section}.title`, icon: `fa-solid ${icon}` },
  position: { width },
});

export const button = (key: string, press: () => unknown): HTMLButtonElement =>
  h("button", { type: "button", onclick: press }, t(key));

export const footer = (...buttons: Child[]): HTMLElement => h("footer", { class: "form-footer" }, buttons);

export const labelled = (key: string, control: HTMLElement): HTMLElement =>
  h("label", { class: "encumbrance-field" }, h("span", {}, t(key)), control);

export const select = (choices: [value: string, text: string][], chosen: string): HTMLSelectElement =>
  h("select", {}, ...choices.map(([value, text]) => h("option", { value, selected: value === chosen }, text)));
