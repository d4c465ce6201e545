import type { Unit, Warning } from "../index.js";
import { faultInWords } from "../words/faults.js";
import { t } from "../words/translate.js";
import { type Child, h, type Props } from "./dom.js";
import type { Toggle } from "./member.js";

export type Choice = readonly [value: string, text: string, group?: string];

const typedIn = (event: Event) => (event.target as HTMLInputElement).value.trim();

const busy = new WeakSet<EventTarget>();

/** Makes a click act once: not again for the second half of a double click, nor while it is still at work. */
export const once =
  (press: () => unknown) =>
  async ({ detail, currentTarget: button }: MouseEvent) => {
    if (!button || detail > 1 || busy.has(button)) return;
    busy.add(button);
    try {
      await press();
    } finally {
      busy.delete(button);
    }
  };

export const action = (key: string, press: () => unknown, props: Props = {}): HTMLButtonElement =>
  h("button", { type: "button", onclick: once(press), ...props } as Props, t(key));

/** In a window, a weight that is only a number is in the unit on screen. */
export const withUnit = (weight: string, unit: Unit): string =>
  /[\p{N}.,]$/u.test(weight) && !/\p{L}/u.test(weight) ? `${weight} ${unit}` : weight;

export const field = (label: string, control: Child): HTMLElement =>
  h("label", { class: "enc-field" }, h("span", {}, label), control);

/** Choices of one group stand together. */
export function optionElements(choices: Choice[], chosen: string): HTMLElement[] {
  const parts: HTMLElement[] = [];
  for (const [value, text, label] of choices) {
    const option = h("option", { value, selected: value === chosen }, text);
    const last = parts.at(-1);
    if (label && last?.getAttribute("label") === label) last.append(option);
    else parts.push(label ? h("optgroup", { label }, option) : option);
  }
  return parts;
}

export const choice = (choices: Choice[], chosen: string, choose?: (value: string) => unknown): HTMLSelectElement =>
  h("select", { onchange: (event: Event) => choose?.(typedIn(event)) }, optionElements(choices, chosen));

/** `when` is `oninput` for each keystroke, or `onchange` for when the typing is done. */
export function entry(
  value: unknown,
  when: "oninput" | "onchange",
  take: (text: string) => unknown,
  props: Props = {},
): HTMLElement {
  return h("input", {
    type: "text",
    value: String(value ?? ""),
    [when]: (event: Event) => take(typedIn(event)),
    ...props,
  } as Props);
}

export function checkbox({ label, on, set }: Toggle): HTMLElement {
  const box = h("input", {
    type: "checkbox",
    checked: on,
    disabled: !set,
    onchange: (event: Event) => set?.((event.target as HTMLInputElement).checked),
  });
  return h("label", { class: "enc-check" }, box, label);
}

export const faultNote = (fault: string | undefined): Child =>
  fault && h("p", { class: "enc-fault", role: "alert" }, fault);

const MOST_WARNINGS = 5;

/** The first few are all that anybody reads. */
export const warningsInWords = (warnings: Warning[]): string[] => warnings.slice(0, MOST_WARNINGS).map(faultInWords);

export const caveats = (texts: string[]): Child => texts.map((text) => h("p", { class: "enc-caveat" }, text));
