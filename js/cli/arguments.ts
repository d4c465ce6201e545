import { parseArgs } from "node:util";
import { describeRuleset, type Options, type Ruleset } from "../index.js";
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

export function readArguments(args: string[]) {
  const options = {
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
  return parseArgs({ args, options, allowPositionals: true });
}

export type Flags = ReturnType<typeof readArguments>["values"];

/** No id has a dot or a slash. */
const isFile = (word: string) => /[./\\]|^-$/.test(word);

/** House rules are checked here, so that their faults are laid at their own file. */
export function rulesetOf(word: string): string | Ruleset {
  if (!isFile(word)) return word;
  const rules = readJson(word) as Ruleset;
  try {
    describeRuleset(rules);
  } catch (error) {
    throw new FileError(word, error);
  }
  return rules;
}

/** The core checks the words, so they pass as typed. */
export function optionsOf(flags: Flags): Options {
  const { ruleset, system, unit, pack, fatigue, strength, size, surprised } = flags;
  const ownTurn = flags["own-turn"];
  return {
    ruleset: ruleset && rulesetOf(ruleset),
    system: system && isFile(system) ? readJson(system) : system,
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
  } as Options;
}
