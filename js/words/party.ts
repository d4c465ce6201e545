// A party's pace and travel, and things changing hands. `names` are the members', in their order.
import type { Distances, LootPlan, Move, PartyReport, Portion, Rebalancing, Report, Travel } from "../index.js";
import { labelOf, nameOf, piecesInWords, worthInWords } from "./load.js";
import { t } from "./translate.js";

/** The rate of whoever sets the pace, in their own scale. */
const rateOf = ({ members, slowest: [first = 0] }: PartyReport) => members[first]?.effects.movement;

/** Whether nobody stands out as slow. */
export const isEven = ({ members, pace }: PartyReport): boolean =>
  members.every(({ effects }) => effects.pace === pace);

export function paceInWords(party: PartyReport, names: string[]): string {
  const values = { rate: rateOf(party), name: party.slowest.map((position) => names[position]).join(", ") };
  if (party.pace === 0) return t("Party.stuck", values);
  return t(isEven(party) ? "Party.paceEven" : "Party.pace", values);
}

export function travelInWords({ pace, travel }: PartyReport): string[] {
  const inWords = ({ normal, rugged, veryRugged }: Distances, unit: Travel["unit"]) =>
    Object.entries({ [unit]: normal, rugged, veryRugged })
      .flatMap(([key, distance]) => (distance === null ? [] : t(`Travel.${key}`, { distance })))
      .join(", ");
  if (!pace || !travel) return [];
  const [day, forced] = [travel.day, travel.forcedMarch ?? travel.day].map((own) => inWords(own, travel.unit));
  return [
    t("Travel.day", { distances: day }),
    ...(forced === day ? [] : [t("Travel.forcedMarch", { distances: forced })]),
  ];
}

/** What one move takes, and where it is put. */
function thingsInWords(move: Move, names: string[]): string {
  const things = piecesInWords(move, move.quantity, move.of);
  if ((move.into ?? move.intoLoot) !== undefined)
    return t("Move.into", { things, container: nameOf({ name: move.intoName }) });
  return move.secondBearer === undefined ? things : t("Move.with", { things, name: names[move.secondBearer] });
}

/** A line for each pair of giver and receiver. */
export function handoversInWords({ moves }: Rebalancing, names: string[]): string[] {
  const pairs = new Map<string, Move[]>();
  for (const move of moves)
    pairs.set(`${move.from} ${move.to}`, [...(pairs.get(`${move.from} ${move.to}`) ?? []), move]);
  return [...pairs.values()].map((own) =>
    t("Move.handed", {
      giver: names[Number(own[0]?.from)],
      receiver: names[Number(own[0]?.to)],
      things: own.map((move) => thingsInWords(move, names)).join(", "),
    }),
  );
}

/** Whose level changes. */
export const changesInWords = ({ before, after }: Rebalancing, names: string[]): string[] =>
  after.members.flatMap(({ inventory }, position) => {
    const was = before.members[position]?.inventory ?? inventory;
    return was.level === inventory.level
      ? []
      : t("Move.change", { name: names[position], before: labelOf(was), after: labelOf(inventory) });
  });

export const newPaceInWords = ({ before, after }: Rebalancing): string =>
  t(before.pace === after.pace ? "Move.samePace" : "Move.faster", { before: rateOf(before), after: rateOf(after) });

export const portionsInWords = (portions: Portion[], { entries }: LootPlan): string[] =>
  portions.map(({ index, quantity }) => piecesInWords(entries[index] ?? {}, quantity, entries[index]?.quantity));

/** What one member takes. A piece for two is listed under both. */
export function shareInWords(plan: LootPlan, position: number, names: string[]): string[] {
  return plan.moves.flatMap((move) => {
    if (move.secondBearer === position) return thingsInWords({ ...move, secondBearer: Number(move.to) }, names);
    return move.to === position ? thingsInWords(move, names) : [];
  });
}

/** The worth of a haul, and what was guessed at. */
export function haulInWords({ valueTaken, valueLeft, guessed, entries, shares }: LootPlan): string[] {
  const money = shares[0]?.report.money;
  const values = { taken: worthInWords(valueTaken, money), left: worthInWords(valueLeft, money) };
  const things = guessed.map((index) => nameOf(entries[index] ?? {})).join(", ");
  return [
    ...(valueTaken + valueLeft > 0 ? [t(valueLeft > 0 ? "Move.value" : "Move.valueOfAll", values)] : []),
    ...(things ? [t("Move.guessed", { things })] : []),
  ];
}

/** Those with no name are told apart by their place in the party. */
export const namesOf = (reports: Report[]): string[] =>
  reports.map((report, position) => report.name ?? `${nameOf(report)} ${position + 1}`);
