import { parseArgs } from "node:util";
import { checkOptions, EncumbranceError, type Options, type Ruleset } from "../index.js";
import { faultAt, faultInFull, messageOf } from "../words/faults.js";
import { t } from "../words/translate.js";
import { FileError, readJson } from "./files.js";

const text = { type: "string" } as const;
const flag = { type: "boolean" } as const;

const FLAGS = {
  ruleset: { ...text, short: "r" },
  system: text,
  unit: text,
  "in-combat": flag,
  surprised: flag,
  "own-turn": flag,
  pack: text,
  fatigue: text,
  strength: text,
  size: text,
  target: text,
  loot: { ...text, multiple: true },
  coins: text,
  "max-level": text,
  "keep-pace": flag,
  output: { ...text, short: "o" },
  json: flag,
  language: text,
  help: { ...flag, short: "h" },
  version: { ...flag, short: "v" },
} as const;

/** It is read before the rest, so that a fault in those is worded in it. */
export const languageIn = (args: string[]): string | undefined => {
  const { language } = parseArgs({ args, options: FLAGS, allowPositionals: true, strict: false }).values;
  return typeof language === "string" ? language : undefined;
};

export function readArguments(args: string[]) {
  const { tokens } = parseArgs({ args, options: FLAGS, allowPositionals: true, strict: false, tokens: true });
  const given = tokens.filter((token) => token.kind === "option");
  // `parseArgs` would refuse these too, but only in English.
  for (const { name, rawName, value, inlineValue } of given) {
    if (!Object.hasOwn(FLAGS, name)) throw new Error(t("Command.noSuchFlag", { flag: rawName }));
    const takesValue = FLAGS[name as keyof typeof FLAGS].type === "string";
    const hasValue = value !== undefined && (inlineValue || !/^-./.test(value));
    if (takesValue !== hasValue)
      throw new Error(t(takesValue ? "Command.needsValue" : "Command.takesNoValue", { flag: rawName }));
    // The second would silently take the first one's place.
    if (name !== "loot" && given.some((other) => other.name === name && other.value !== value))
      throw new Error(t("Command.givenTwice", { flag: `--${name}` }));
  }
  return parseArgs({ args, options: FLAGS, allowPositionals: true });
}

export type Flags = ReturnType<typeof readArguments>["values"];

/** No id has a dot or a slash. */
const isFile = (word: string) => /[./\\]|^-$/.test(word);

function checked(options: Options): Options {
  checkOptions(options);
  return options;
}

/** An id as it is, or a file's contents, checked here so that their faults are laid at that file. */
function idOrFile(option: "ruleset" | "system", word: string): unknown {
  if (!isFile(word)) return word;
  const value = readJson(word);
  try {
    return checked({ [option]: value })[option];
  } catch (error) {
    throw new FileError(word, error);
  }
}

export const rulesetOf = (word: string) => idOrFile("ruleset", word) as string | Ruleset;

/** The flags whose values reach the core under another name. */
const FLAG_OF: Record<string, string> = { maxLevel: "max-level", quantity: "coins", keepPace: "keep-pace" };

/** A fault in the command, in the command's own words. */
export function usageFault(error: unknown): string {
  if (!(error instanceof EncumbranceError)) return messageOf(error).replaceAll("\n", " ");
  const key = error.path.split(".").at(-1) ?? "";
  const name = FLAG_OF[key] ?? key;
  return name in FLAGS ? faultAt(`--${name}`, error) : faultInFull(error);
}

/** The core checks the words, so they pass as typed. */
export function optionsOf(flags: Flags): Options {
  const { ruleset, system, unit, pack, fatigue, strength, size, surprised } = flags;
  const ownTurn = flags["own-turn"];
  return checked({
    ruleset: ruleset && rulesetOf(ruleset),
    system: system && idOrFile("system", system),
    unit,
    override: {
      inCombat: flags["in-combat"] ?? surprised ?? ownTurn,
      surprised,
      ownTurn,
      pack,
      fatigue,
      strength,
      size,
    },
  } as Options);
}
