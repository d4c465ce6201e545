import type { DropAdvice, LootPlan, Rebalancing, Report } from "../index.js";
import { dropInWords, lossInWords, nameOf, worthInWords } from "../words/load.js";
import {
  changesInWords,
  handoversInWords,
  haulInWords,
  namesOf,
  newPaceInWords,
  portionsInWords,
  shareInWords,
  travelInWords,
} from "../words/party.js";
import { t } from "../words/translate.js";
import { showPace, showWarnings, verdict } from "./report.js";
import { columns, paint, plain, section, wrapped } from "./terminal.js";

export function showDrops(advice: DropAdvice): string[] {
  const { obstacle, drops, report } = advice;
  const name = paint("bold", nameOf(report));
  const state = verdict(report, report.inventory);
  if (obstacle) return [`${name}: ${state}. ${t(`Load.obstacle.${obstacle}`)}`];
  if (drops.length === 0) return [t("Command.nothingToDrop", { name, state })];
  const rows = drops.map((drop) => [dropInWords(drop, advice), worthInWords(drop.value, report.money)]);
  return [
    t("Command.afterDropping", { name, state }),
    ...columns(rows, 1).map((line) => `  ${line}`),
    `  ${lossInWords(advice)}`,
    ...showWarnings(advice),
  ];
}

/** `before` are the members' reports without the loot. */
export function showShares(plan: LootPlan, before: Report[]): string[] {
  const names = namesOf(before);
  const shares = plan.shares.flatMap(({ report }, position) => {
    const things = shareInWords(plan, position, names);
    return [
      `${paint("bold", names[position] ?? "")}: ${verdict(report, report.inventory)}`,
      ...section("Command.takes", wrapped(things.length > 0 ? things : [t("Party.takesNothing")])),
      ...showWarnings({ warnings: before[position]?.warnings ?? [] }),
    ];
  });
  const left = section("Command.left", wrapped(portionsInWords(plan.left, plan)));
  return [
    ...shares,
    "",
    ...(left.length > 0 ? [paint("bold", t("Command.doesNotFit")), ...left] : [t("Party.allFits")]),
    ...haulInWords(plan).map(plain),
    ...showWarnings(plan),
  ];
}

export function showRebalancing(plan: Rebalancing): string[] {
  if (plan.moves.length === 0) return [t("Move.nothingToGain"), ...showPace(plan.before)];
  const names = namesOf(plan.before.members);
  const lines = [
    ...handoversInWords(plan, names),
    "",
    ...changesInWords(plan, names),
    newPaceInWords(plan),
    ...travelInWords(plan.after),
  ];
  return lines.map(plain);
}
