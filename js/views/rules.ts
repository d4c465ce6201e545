import { UNITS } from "../../build/terms.js";
import {
  describeRuleset,
  type Label,
  type Level,
  type Options,
  type Report,
  type RulesetSummary,
  type Unit,
} from "../index.js";
import { nameOfRules, rulesetsInGroups } from "../words/rules.js";
import type { Choice } from "./controls.js";

const byId = new Map<string, RulesetSummary>();
const byRules = new WeakMap<object, RulesetSummary>();

/** Every drawing asks for this many times, and views never change house rules in place. */
export function summaryOf(rules: NonNullable<Options["ruleset"]>): RulesetSummary {
  const known = (typeof rules === "string" ? byId : byRules) as Map<unknown, RulesetSummary>;
  if (!known.has(rules)) known.set(rules, describeRuleset(rules));
  return known.get(rules) as RulesetSummary;
}

export const rulesOf = (report: Report, options: Options): RulesetSummary =>
  summaryOf(options.ruleset ?? report.ruleset);

/** Slots and Bulk are counted, and not weighed. */
export const isCounted = (unit: Unit): boolean => !(UNITS as readonly Unit[]).includes(unit);

/** The levels that this actor's load can have, the lightest first. */
export function levelsOf(report: Report, options: Options): (Label & { level: Level })[] {
  const { unencumbered, levels } = rulesOf(report, options);
  // Armour leads to levels at which no load begins.
  const worse = report.armor ? levels.filter(({ level }) => level !== "none") : report.thresholds;
  return [{ level: "none", ...unencumbered }, ...worse];
}

/** `own` is the id of the game system's own rules, if there is a game system. */
export const rulesetChoices = (own?: string): Choice[] =>
  rulesetsInGroups(own).flatMap(([group, rulesets]) =>
    rulesets.map((own): Choice => [own.id, nameOfRules(own), group]),
  );
