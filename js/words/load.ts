import type { DropAdvice, DropPack, Dropped, ItemRow, Label, Report, Threshold, Unit } from "../index.js";
import { hasText, t, termIn, textOr } from "./translate.js";

export const unitInWords = (unit: Unit): string => t(`Unit.${unit}`);

/** Players write 5.9 Bulk as 5 Bulk and 9 light items. */
function bulkInWords(load: number): string {
  const bulk = Math.floor(load);
  const light = Number(((load - bulk) * 10).toFixed(2));
  return t(light === 0 ? "Load.bulk" : bulk === 0 ? "Load.light" : "Load.bulkAndLight", { bulk, light });
}

export function loadInWords(load: number, unit: Unit): string {
  if (unit === "bulk") return bulkInWords(load);
  return unit === "slots" ? t("Load.slots", { count: load }) : t("Load.amount", { load, unit: unitInWords(unit) });
}

interface Named {
  name?: string | null;
  nameKey?: string;
}

export const nameOf = ({ name, nameKey }: Named): string =>
  name == null ? t("Load.unnamed") : textOr(nameKey && `Core.${nameKey}`, name);

/** A level's name. */
export const labelOf = ({ label, labelKey }: Label): string => textOr(labelKey && `Core.${labelKey}`, label);

/** `money` is what the rules' prices are in, if that isn't gold. */
export function worthInWords(value: number | null, money?: string): string {
  if (value === null) return t("Load.noPrice");
  if (!money) return t("Load.gold", { value });
  return hasText(`Money.${money}`) ? t(`Money.${money}`, { count: value }) : t("Load.money", { value, money });
}

/** `of` is how many there are in all. One piece of a stack keeps its count, or it would read as the whole stack. */
export function piecesInWords(item: Named, quantity: number, of = quantity): string {
  return quantity === 1 && of === 1 ? nameOf(item) : t("Load.pieces", { quantity, name: nameOf(item) });
}

/** What a level rests on, besides the load. */
export function factsInWords(report: Report): string[] {
  const facts = [
    report.strength && t("Panel.strength", { strength: report.strength }),
    ...Object.entries(report.stats ?? {}).map(
      ([name, score]) => hasText(`Stat.${name}`) && t("Load.stat", { name: t(`Stat.${name}`), score }),
    ),
    report.armor && t(`Armor.${report.armor}`),
    report.size !== "medium" && termIn("Size", report.size),
    report.fatigue > 0 && t("Panel.fatigue", { levels: report.fatigue }),
    report.basis === "equipment" && t("Panel.packDown"),
  ];
  return facts.filter((fact): fact is string => Boolean(fact));
}

export function thresholdInWords(threshold: Threshold): string {
  return t(threshold.inclusive ? "Load.from" : "Load.above", { label: labelOf(threshold), at: threshold.at });
}

export function roomInWords({ headroom, unit, thresholds }: Report): string {
  if (!headroom) return t(thresholds.length > 0 ? "Load.noRoom" : "Load.noLimit");
  const label = labelOf(headroom);
  const coins = headroom.coins;
  return t(coins ? "Load.roomInCoins" : "Load.room", { load: loadInWords(headroom.load, unit), label, count: coins });
}

export const dropPackInWords = ({ action, allowed }: DropPack): string => t(`DropPack.${allowed ? action : "wait"}`);

/** A house rule's own exemption has no text but its key. */
export function noteInWords({ note, catalogue }: ItemRow): string | null {
  if (note === "catalogue") return t("Note.catalogue", { name: catalogue });
  return note && (hasText(`Note.${note}`) ? t(`Note.${note}`) : note.replaceAll("-", " "));
}

/** What goes with its container goes whole, and has no move of its own. */
export const dropInWords = (drop: Dropped, { moves }: DropAdvice): string =>
  piecesInWords(drop, drop.quantity, moves.find(({ index }) => index === drop.index)?.of);

export function lossInWords({ drops, value, report }: DropAdvice): string {
  const unpriced = drops.filter((drop) => drop.value === null).length;
  const key = unpriced === 0 ? "Load.loss" : unpriced < drops.length ? "Load.lossAndMore" : "Load.lossUnknown";
  return t(key, { value: worthInWords(value, report.money) });
}
