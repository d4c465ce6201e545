import { RULESETS, UNITS } from "../../../build/terms.js";
import { listRulesets } from "../../index.js";
import { nameOfRules } from "../../words/rules.js";
import { MODULE } from "../module.js";
import { Turns } from "../sync/turns.js";

const SCOPES = ["characters", "all", "nobody"] as const;
export type Scope = (typeof SCOPES)[number];

type NameOf<Key> = Key extends `encumbrance.${infer Name}` ? Name : never;
type Name = NameOf<keyof SettingConfig>;

export const setting = <Key extends Name>(name: Key) =>
  game.settings.get(MODULE, name as Name) as SettingConfig[`encumbrance.${Key}`];

const saves = new Turns<string>();

/** A setting's first save creates it, so two at once would create it twice. */
export const saveSetting = <Key extends Name>(name: Key, value: SettingConfig[`encumbrance.${Key}`]) =>
  saves.take(name, () => game.settings.set<typeof MODULE, Name>(MODULE, name, value));

const text = (key: string) => `ENCUMBRANCE.Settings.${key}`;
const shown = (name: string) =>
  ({ scope: "world", config: true, name: text(`${name}.name`), hint: text(`${name}.hint`) }) as const;
const choices = <Word extends string>(name: string, words: readonly Word[]) =>
  Object.fromEntries(words.map((word) => [word, text(`${name}.${word}`)])) as Record<Word, string>;

export const builtInChoices = (): Record<string, string> =>
  Object.fromEntries(listRulesets().map((own) => [own.id, nameOfRules(own)]));

export function registerSettings(): void {
  game.settings.register(MODULE, "ruleset", {
    ...shown("ruleset"),
    type: String,
    choices: {
      auto: text("ruleset.auto"),
      ...Object.fromEntries(RULESETS.map((id) => [id, `ENCUMBRANCE.Core.Rules.${id}.name`])),
      house: text("ruleset.house"),
    },
    default: "auto",
  });
  game.settings.register(MODULE, "unit", {
    ...shown("unit"),
    type: String,
    choices: choices<string>("unit", ["auto", ...UNITS]),
    default: "auto",
  });
  game.settings.register(MODULE, "penalties", { ...shown("penalties"), type: Boolean, default: true });
  game.settings.register(MODULE, "scope", {
    ...shown("scope"),
    type: String,
    choices: choices("scope", SCOPES),
    default: "characters",
  });
  game.settings.register(MODULE, "surprisedStatus", {
    ...shown("surprisedStatus"),
    type: String,
    default: "surprised",
  });
  for (const name of ["houseRules", "mapping", "told", "systemTracking"] as const)
    game.settings.register(MODULE, name, { scope: "world", config: false, type: String, default: "" });
  game.settings.register(MODULE, "hoards", { scope: "client", config: false, type: String, default: "" });
}

/** Foundry may parse a stored text that happens to be JSON, so such a setting is kept behind a prefix. */
const FORMAT = "v1:";
type Packed = "houseRules" | "mapping" | "told" | "systemTracking" | "hoards";

const savedText = (name: Packed): string => setting(name).slice(FORMAT.length);

export const savedValue = <Value>(name: Packed): Value | undefined =>
  savedText(name) ? (JSON.parse(savedText(name)) as Value) : undefined;

export const saveValue = (name: Packed, value: unknown) =>
  saveSetting(name, value === undefined ? "" : FORMAT + JSON.stringify(value));
