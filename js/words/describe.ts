// Any of the package's answers, as plain text.
import type { DropAdvice, Fault, LootPlan, PartyReport, Rebalancing, Report, Standing } from "../index.js";
import { listEffects } from "./effects.js";
import { faultInFull, isFault } from "./faults.js";
import { dropInWords, labelOf, loadInWords, lossInWords, nameOf, roomInWords } from "./load.js";
import {
  changesInWords,
  handoversInWords,
  haulInWords,
  namesOf,
  newPaceInWords,
  paceInWords,
  portionsInWords,
  shareInWords,
  travelInWords,
} from "./party.js";
import { currentLanguage, type Language, languageAmong, t, useLanguage } from "./translate.js";

export type Answer = Report | PartyReport | DropAdvice | LootPlan | Rebalancing | Fault;

const state = (report: Report, standing: Standing = report) =>
  t("Command.verdict", { label: labelOf(standing), load: loadInWords(standing.load, report.unit) });

const ofReport = (report: Report) => [
  `${nameOf(report)}: ${state(report)}`,
  listEffects(report.effects, report.movement).join("; "),
  t("Describe.room", { room: roomInWords(report) }),
  ...report.warnings.map(faultInFull),
];

function ofParty(party: PartyReport) {
  const names = namesOf(party.members);
  const members = party.members.flatMap((report, position) => [
    `${names[position]}: ${state(report)}`,
    ...report.warnings.map(faultInFull),
  ]);
  return [
    ...members,
    ...(members.length > 0 ? [paceInWords(party, names), ...travelInWords(party)] : [t("Party.empty")]),
  ];
}

function ofDrops(advice: DropAdvice) {
  const { obstacle, drops, report, warnings } = advice;
  const values = { name: nameOf(report), state: state(report, report.inventory) };
  if (obstacle) return [`${values.name}: ${values.state}`, t(`Load.obstacle.${obstacle}`)];
  if (drops.length === 0) return [t("Command.nothingToDrop", values)];
  const things = drops.map((drop) => dropInWords(drop, advice)).join(", ");
  return [
    t("Describe.drop", { things }),
    lossInWords(advice),
    `${values.name}: ${values.state}`,
    ...warnings.map(faultInFull),
  ];
}

function ofLoot(plan: LootPlan) {
  const names = namesOf(plan.shares.map(({ report }) => report));
  const shares = plan.shares.flatMap(({ report }, position) => {
    const things = shareInWords(plan, position, names).join(", ");
    return things ? t("Describe.takes", { name: names[position], things, state: state(report, report.inventory) }) : [];
  });
  const things = portionsInWords(plan.left, plan).join(", ");
  return [
    ...shares,
    things ? t("Describe.left", { things }) : t("Party.allFits"),
    ...haulInWords(plan),
    ...plan.warnings.map(faultInFull),
  ];
}

function ofRebalancing(plan: Rebalancing) {
  const names = namesOf(plan.before.members);
  if (plan.moves.length === 0) return [t("Move.nothingToGain")];
  return [...handoversInWords(plan, names), ...changesInWords(plan, names), newPaceInWords(plan)];
}

function linesOf(answer: Answer): string[] {
  if (isFault(answer)) return [faultInFull(answer)];
  if ("thresholds" in answer) return ofReport(answer);
  if ("members" in answer) return ofParty(answer);
  if ("drops" in answer) return ofDrops(answer);
  if ("shares" in answer) return ofLoot(answer);
  if ("after" in answer) return ofRebalancing(answer);
  throw new TypeError("expected a report, a plan, an error or a warning from encumbrance");
}

/** A report, a plan, an error or a warning as lines of plain text. `language` is a tag such as `de` or `pt-BR`. */
export type Describe = (answer: Answer, options?: { language?: string | null }) => string;

/** The first of `languages` serves for any that isn't among them. */
export const describerFor =
  (languages: [Language, ...Language[]]): Describe =>
  (answer, { language } = {}) => {
    const wanted = languageAmong(
      [language ?? ""],
      languages.map(({ code }) => code),
    );
    const before = currentLanguage();
    useLanguage(languages.find(({ code }) => code === wanted) ?? languages[0]);
    try {
      return linesOf(answer).join("\n");
    } finally {
      useLanguage(before);
    }
  };
