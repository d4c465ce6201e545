import { parseArgs } from "node:util";
import { EncumbranceError, type Options, type Ruleset, shareLoot } from "../index.js";
import { messageOf } from "../saved.js";
import { FileError, readJson } from "./files.js";

export const HELP = `How encumbered a character is, and why.

Usage
  encumbrance FILE…                 report on each actor
  encumbrance drop FILE…            the cheapest things to leave behind
  encumbrance share FILE…           who takes what of a hoard
  encumbrance rules [ID | FILE]     list the rule sets, or print one's table
  encumbrance systems               list the Foundry game systems that can be read

A FILE is JSON: a plain actor, an actor exported from Foundry, or a list of
them, which is a party. "-" is standard input. The least that will do:
  {"strength": 14, "items": [{"name": "Chain mail", "weight": 40}]}

Rules
  -r, --ruleset ID | FILE   a rule set or house rules (default: the game
                            system's own, or else fullplate)
      --system ID | FILE    a game system or a field mapping (default: detected)
      --unit lb|kg|gp|cn    the unit to report in

The situation
      --in-combat           a fight is on
      --surprised           and it began with surprise
      --own-turn            and it is the character's turn
      --pack auto|kept|dropped
      --fatigue LEVELS
      --strength SCORE      such as 9 or 18/76
      --size SIZE           such as large

Advice
      --target LEVEL        drop: the level to reach (default: one lighter)
      --loot FILE           share: a JSON list of items
      --coins COUNT         share: gold coins, with or without --loot
      --max-level LEVEL     share: the worst to accept (default: no one slows)
  The levels are none, light, moderate, heavy, severe and overloaded.

Output
      --json                one object for one actor, and otherwise a list
  -h, --help
  -v, --version

The exit status is 1 if a file can't be read, and 2 if the command can't.`;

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
  loot: text,
  coins: text,
  "max-level": text,
  json: flag,
  help: { ...flag, short: "h" },
  version: { ...flag, short: "v" },
} as const;

export const readArguments = (args: string[]) => parseArgs({ args, options: FLAGS, allowPositionals: true });

export type Flags = ReturnType<typeof readArguments>["values"];

/** No id has a dot or a slash. */
const isFile = (word: string) => /[./\\]|^-$/.test(word);

/** A call with no actors reads nothing but its options. */
function checked(options: Options): Options {
  shareLoot([], [], options);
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

/** A fault in the command, in the command's own words. */
export function usageFault(error: unknown): string {
  const message = messageOf(error);
  if (!(error instanceof EncumbranceError)) {
    return message.replace(/^Unknown option '(.*?)'.*/s, "there is no flag $1").replaceAll("\n", " ");
  }
  const option = error.path
    .replace(/^override\./, "")
    .replace("maxLevel", "max-level")
    .replace(/^loot\[.*/, "coins");
  return option in FLAGS ? message.replace(error.path, `--${option}`) : message;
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
