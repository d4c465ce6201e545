import { describeRuleset, type Level, type Options, type Report, type RulesetSummary } from "../index.js";
import { t } from "../words/translate.js";

export const rulesOf = (report: Report, options: Options): RulesetSummary =>
  describeRuleset(options.ruleset ?? report.ruleset);

/** The levels that this actor's load can have, the lightest first. */
export function levelsOf(report: Report, options: Options): { level: Level; label: string }[] {
  const none = rulesOf(report, options).levels.find(({ level }) => level === "none");
  return [{ level: "none", label: none?.label ?? t("Panel.unencumbered") }, ...report.thresholds];
}
