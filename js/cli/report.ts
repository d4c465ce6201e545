import type { Columns, ItemRow, PartyReport, Report, Standing } from "../index.js";
import { listEffects } from "../words/effects.js";
import { faultInFull } from "../words/faults.js";
import {
  dropPackInWords,
  factsInWords,
  labelOf,
  loadInWords,
  nameOf,
  noteInWords,
  piecesInWords,
  roomInWords,
  thresholdInWords,
} from "../words/load.js";
import { namesOf, paceInWords, travelInWords } from "../words/party.js";
import { barScale } from "../words/scale.js";
import { t } from "../words/translate.js";
import { columns, paint, paintLevel, plain, section, wrapped } from "./terminal.js";

const BAR = 40;
const HEAVIEST = 5;

function bar(report: Report, standing: Standing): string {
  const { load, level } = standing;
  const scale = barScale(report);
  const cell = (load: number) => Math.round(scale(load) * BAR);
  const marks = new Set(report.thresholds.map(({ at }) => cell(at)));
  const cells = Array.from({ length: BAR }, (_, at) => (marks.has(at) ? "|" : at < cell(load) ? "█" : "·"));
  return `${paintLevel(level, cells.join(""))}  ${loadInWords(load, report.unit)}, ${plain(labelOf(standing))}`;
}

function heaviest({ items, unit }: Report): string[] {
  const rows = items.filter((item) => item.load > 0).sort((a, b) => b.load - a.load);
  const described = rows.slice(0, HEAVIEST).map((item) => {
    const remarks = [t(item.equipment ? "Panel.equipment" : "Command.inThePack"), noteInWords(item)].filter(Boolean);
    return [piecesInWords(item, item.quantity), remarks.join(", "), loadInWords(item.load, unit)];
  });
  return columns(described, 2);
}

/** The level and the load in one line. */
export function verdict(report: Report, standing: Standing = report): string {
  return t("Command.verdict", {
    label: paintLevel(standing.level, labelOf(standing)),
    load: loadInWords(standing.load, report.unit),
  });
}

export const showWarnings = ({ warnings }: Pick<Report, "warnings">): string[] => showLines(warnings.map(faultInFull));

function showLines(warnings: string[]): string[] {
  const shown = warnings.slice(0, 10).map(plain);
  const count = warnings.length - 10;
  return section("Command.warnings", count > 0 ? [...shown, t("Command.moreWarnings", { count })] : shown);
}

const showLoads = (report: Report) => [
  ...section("Command.inventory", [bar(report, report.inventory)]),
  ...section("Panel.equipment", [bar(report, report.equipment)]),
  ...section("Command.marks", wrapped(report.thresholds.map(thresholdInWords))),
];

const showColumns = ({ equipped, packed }: Columns, { unit }: Report) =>
  (
    [
      ["Panel.equipped", equipped],
      ["Panel.packed", packed],
    ] as const
  ).flatMap(([name, { load, thresholds }]) =>
    section(name, wrapped([loadInWords(load, unit), ...thresholds.map(thresholdInWords)])),
  );

function heading(report: Report): string {
  const facts = [...factsInWords(report), t("Command.rules", { id: report.ruleset })];
  return `${paint("bold", nameOf(report))}: ${verdict(report)} ${paint("dim", `(${facts.join(", ")})`)}`;
}

/** Every row, so that a reader can see how each line of a list was taken. */
export function showItems(report: Report): string[] {
  const row = (item: ItemRow) => [
    "  ".repeat(item.depth + 1) + piecesInWords(item, item.quantity),
    noteInWords(item) ?? "",
    loadInWords(item.load, report.unit),
  ];
  return [heading(report), ...columns(report.items.map(row), 2), ...showWarnings(report)];
}

export function showReport(report: Report): string[] {
  return [
    heading(report),
    ...(report.columns ? showColumns(report.columns, report) : showLoads(report)),
    ...section("Panel.room", [plain(roomInWords(report))]),
    ...section("Panel.effects", wrapped(listEffects(report.effects, report.movement))),
    ...section("Panel.pack", report.dropPack ? [dropPackInWords(report.dropPack)] : []),
    ...section("Command.heaviest", heaviest(report)),
    ...showWarnings(report),
  ];
}

export const showPace = (party: PartyReport): string[] => [
  paint("bold", paceInWords(party, namesOf(party.members))),
  ...travelInWords(party),
];

export function showMembers({ members }: PartyReport): string[] {
  const names = namesOf(members);
  const row = (report: Report, position: number) => [
    names[position] ?? "",
    labelOf(report),
    loadInWords(report.load, report.unit),
    t("Command.move", { rate: report.effects.movement ?? 0 }),
  ];
  const warnings = members.flatMap((report, position) =>
    report.warnings.map((warning) => `${names[position]}: ${faultInFull(warning)}`),
  );
  return [...columns(members.map(row), 2), ...showLines(warnings)];
}
