import { t } from "../words/translate.js";
import { type Child, h, type Props } from "./dom.js";
import type { Toggle } from "./member.js";

export type Choice = readonly [value: string, text: string];

const typedIn = (event: Event) => (event.target as HTMLInputElement).value.trim();

export const action = (key: string, press: () => unknown, props: Props = {}): HTMLButtonElement =>
  h("button", { type: "button", onclick: press, ...props } as Props, t(key));

export const field = (key: string, control: Child): HTMLElement =>
  h("label", { class: "enc-field" }, h("span", {}, t(key)), control);

export function choice(choices: Choice[], chosen: string, choose?: (value: string) => unknown): HTMLSelectElement {
  const options = choices.map(([value, text]) => h("option", { value, selected: value === chosen }, text));
  return h("select", { onchange: (event: Event) => choose?.(typedIn(event)) }, options);
}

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
    onchange: (event: Event) => set((event.target as HTMLInputElement).checked),
  });
  return h("label", { class: "enc-check" }, box, label);
}

/** The core names a field by its path, which means nothing beside the field itself. */
export const faultNote = (fault: string | undefined): Child =>
  fault &&
  h(
    "p",
    { class: "enc-fault", role: "alert" },
    fault.replace(/^(?:override|loot\[\d+\])\.(.)/, (_, first: string) => first.toUpperCase()),
  );

/** `very-bulky` as `Very bulky`. */
export const wordInFull = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1).replaceAll("-", " ");
