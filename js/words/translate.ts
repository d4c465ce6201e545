import windows from "../../pkg-template/lang/en.json";
import Core from "../../src/messages/en.json";
import { valueAt } from "../paths.js";

/** `texts` are those of a language file, under its `ENCUMBRANCE`. */
export interface Language {
  code: string;
  texts: object;
}

export const ENGLISH: Language = { code: "en", texts: { ...windows.ENCUMBRANCE, Core } };

type Values = Record<string, unknown>;
/** A text that depends on a `count` has a form for each of the language's plurals. */
type Text = string | Partial<Record<Intl.LDMLPluralRule, string>>;

let language = ENGLISH;
let standIn: ((key: string, values: Values) => string) | undefined;
const formats = new Map<string, { plurals: Intl.PluralRules; numbers: Intl.NumberFormat }>();

function formatsOf(code: string) {
  const known = formats.get(code) ?? {
    plurals: new Intl.PluralRules(code),
    // No marks between thousands, which half the world would read as decimals.
    numbers: new Intl.NumberFormat(code, { useGrouping: false, maximumFractionDigits: 3, signDisplay: "negative" }),
  };
  formats.set(code, known);
  return known;
}

export const currentLanguage = (): Language => language;

export function useLanguage(next: Language): void {
  language = next;
}

/** The best of `codes` for the first wish that has one, such as `pt-BR` for `pt_PT.UTF-8`. */
export function languageAmong(wishes: readonly string[], codes: readonly string[]): string | undefined {
  const parts = (tag: string) => tag.toLowerCase().split(/[-_.]/);
  const find = (wish: string, length: number) =>
    codes.find((code) => String(parts(code).slice(0, length)) === String(parts(wish).slice(0, length)));
  return wishes.map((wish) => find(wish, 2) ?? find(wish, 1)).find(Boolean);
}

function textIn({ texts }: Language, key: string): Text | undefined {
  const text = valueAt(texts, key);
  return typeof text === "string" || typeof Object(text).other === "string" ? (text as Text) : undefined;
}

const lookup = (key: string) => textIn(language, key) ?? textIn(ENGLISH, key);

export const hasText = (key: string): boolean => lookup(key) !== undefined;

/** Our text for a word of the rules. House rules' own words have none, and stay as they are. */
export const termIn = (group: string, word: string): string => textOr(`${group}.${word}`, word);

/** For what the core gives in English, with a key if the words are ours. */
export function textOr(key: string | null | undefined, english: string): string {
  if (key && standIn) return standIn(key, { english });
  return key && hasText(key) ? t(key) : english;
}

/** Plain text, never markup. Numbers are written out here, so callers pass them as they are. */
export function t(key: string, values: Values = {}): string {
  if (standIn) return standIn(key, values);
  const text = lookup(key) ?? String(values.english ?? key);
  const form = typeof text === "string" ? text : (text[pluralOf(Number(values.count))] ?? text.other);
  return String(form).replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = values[name] ?? "";
    return typeof value === "number" ? numeral(value) : String(value);
  });
}

// Making a format slows the command's start, and English needs none.
function pluralOf(count: number): Intl.LDMLPluralRule {
  if (language.code === "en") return Math.abs(count) === 1 ? "one" : "other";
  return formatsOf(language.code).plurals.select(count);
}

export const numeral = (number: number): string =>
  (language.code === "en"
    ? String(Number(number.toFixed(3)))
    : formatsOf(language.code).numbers.format(number)
  ).replace("-", "−");

/** Runs `word` with each text replaced by what `replace` makes of its key and values. */
export function withStandIns<Result>(replace: NonNullable<typeof standIn>, word: () => Result): Result {
  standIn = replace;
  try {
    return word();
  } finally {
    standIn = undefined;
  }
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
