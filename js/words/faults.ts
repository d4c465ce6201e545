// Errors and warnings, worded from their parts.
import type { Fault, Message } from "../index.js";
import { keysOf } from "../paths.js";
import { capitalised, currentLanguage, hasText, t, termIn } from "./translate.js";

/** By its shape, since a fault may have come through JSON, or from another copy of the package. */
export const isFault = (value: unknown): value is Fault => typeof Object(value).problem?.key === "string";

export const messageOf = (error: unknown): string =>
  isFault(error) ? faultInFull(error) : error instanceof Error ? error.message : String(error);

/** An argument may be one of our own texts. */
const inWords = ({ key, args = {} }: Message): string =>
  t(
    `Core.${key}`,
    Object.fromEntries(
      Object.entries(args).map(([name, value]) => [name, Object(value).key ? inWords(value as Message) : value]),
    ),
  );

/** A fault at a place that the reader knows by another name than its path, such as a flag of the command. */
export function faultAt(place: string, { item, line, found, problem }: Fault, problemText = inWords(problem)): string {
  if (line) {
    const onLine = t(found ? "Core.Fault.onLine" : "Core.Fault.line", { line, found: found && inWords(found) });
    return t("Core.Fault.at", { place: onLine, problem: problemText });
  }
  if (!place) return item ? t("Core.Fault.at", { place: item, problem: problemText }) : problemText;
  const values = { place: item ? t("Fault.ofItem", { place, item }) : place, problem: problemText };
  return found ? t("Core.Fault.found", { ...values, found: inWords(found) }) : t("Core.Fault.at", values);
}

/** A fault for someone who sees the input, and so knows its paths. In English, the core has worded it. */
export const faultInFull = (fault: Fault): string =>
  currentLanguage().code === "en"
    ? fault.message
    : faultAt(fault.path || (fault.found ? t("Core.Fault.wholeInput") : ""), fault);

/** The innermost part of a path that has a name in a window, such as `weight` in `items[3].system.weight.value`. */
function fieldName(path: string): string | undefined {
  const known = keysOf(path).findLast((key) => hasText(`Field.${key}`));
  return known ? t(`Field.${known}`) : undefined;
}

const termsIn = ({ name, unit, ...rest }: Record<string, unknown> = {}) => ({
  ...rest,
  name: termIn("Stat", String(name)),
  unit: termIn("Unit", String(unit)),
});

/** A fault for someone who sees a window, and no code. */
export function faultInWords(fault: Fault): string {
  const plain = `Plain.${fault.problem.key}`;
  if (hasText(plain)) return faultAt("", fault, t(plain, { ...termsIn(fault.problem.args), path: fault.path }));
  const field = fieldName(fault.path);
  const text = faultAt(field ?? fault.path, fault);
  return field ? capitalised(text) : text;
}

export const errorInWords = (error: unknown): string => (isFault(error) ? faultInWords(error) : messageOf(error));
