import type { Catalogue, RulesetSummary, SystemInfo } from "../index.js";
import { listEffects } from "../words/effects.js";
import { faultInFull } from "../words/faults.js";
import { labelOf, loadInWords, piecesInWords, unitInWords, worthInWords } from "../words/load.js";
import { nameOfRules, rulesetsInGroups, tableInWords } from "../words/rules.js";
import { t } from "../words/translate.js";
import { columns, paint, paintLevel, plain, wrapped } from "./terminal.js";

export function showRulesets(): string[] {
  const groups = rulesetsInGroups();
  const rows = columns(groups.flatMap(([, rulesets]) => rulesets.map((own) => [own.id, own.unit, nameOfRules(own)])));
  const lines = groups.flatMap(([name, { length }]) => [
    paint("bold", name),
    ...rows.splice(0, length).map((row) => `  ${row}`),
    "",
  ]);
  return [...lines, t("Command.forOneTable", { command: "encumbrance rules ID" })];
}

export function showCatalogue({ source, items, beasts }: Catalogue): string[] {
  const size = ({ weight, slots, bulk }: Catalogue["items"][number]) => {
    if (slots != null) return t("Load.slots", { count: slots });
    if (bulk != null) return t("Load.bulk", { bulk });
    return typeof weight === "number" ? loadInWords(weight, "lb") : String(weight);
  };
  const worth = (value: unknown) =>
    typeof value === "string" ? value : worthInWords(typeof value === "number" ? value : null);
  const rows = items.map((item) => [piecesInWords(item, Number(item.per ?? 1)), size(item), worth(item.value)]);
  return [
    ...columns(rows, 1),
    ...(source ? ["", t("Command.source", { source })] : [t("Command.noCatalogue")]),
    "",
    paint("bold", t("Command.beasts")),
    ...wrapped(beasts.map(({ name }) => name)),
  ];
}

export function showSystems(systems: SystemInfo[]): string[] {
  return columns([
    ["ID", t("Command.defaultRules"), t("Command.gameSystem")],
    ...systems.map(({ id, ruleset, name }) => [id, ruleset, name]),
  ]);
}

export function showRuleset(summary: RulesetSummary): string[] {
  const { info, rulings, remarks, levels, rows, movement } = summary;
  const effects = levels.flatMap((own) => [
    `  ${paintLevel(own.level, labelOf(own))}`,
    ...wrapped(listEffects(own.effects, movement)).map((line) => `    ${line}`),
  ]);
  return [
    paint("bold", nameOfRules(info)),
    ...(info.source ? [plain(t("Command.source", { source: info.source }))] : []),
    ...(remarks.length > 0
      ? ["", paint("bold", t("Command.remarks")), ...remarks.map((remark) => plain(`  - ${faultInFull(remark)}`))]
      : []),
    "",
    paint("bold", t("Command.table", { unit: unitInWords(info.unit) })),
    ...columns(tableInWords(summary), 1).map((line) => `  ${line}`),
    ...(rows.some((row) => row.extrapolated) ? [`  * ${t("Command.extrapolated")}`] : []),
    "",
    paint("bold", t("Panel.effects")),
    ...effects,
    ...(rulings.length > 0
      ? ["", paint("bold", t("Command.rulings")), ...rulings.map((ruling) => plain(`  - ${ruling}`))]
      : []),
  ];
}
