// Changes to what somebody has. A position is that of a row in their report: items with their contents, and then coins.
import { applyMoves, type GivenMove, type Item, type PlainActor, parseActors } from "../index.js";
import { optionsOf, purseOf, rulesetOf, type SavedMember, type SavedParty } from "../saved-party.js";
import { type Changes, withMembers } from "./roster.js";

export interface Row {
  item: Item;
  depth: number;
  /** It stands for some of the actor's `coins`. */
  isPurse?: boolean;
}

function unpacked(items: readonly Item[] | null | undefined, depth: number): Row[] {
  return (items ?? []).flatMap((item) => [{ item, depth }, ...unpacked(item.contents, depth + 1)]);
}

/** Actors are never changed in place, and every redrawing asks for everybody's. */
const knownRows = new WeakMap<PlainActor, Row[]>();

export function rowsOf(actor: PlainActor): Row[] {
  const rows = knownRows.get(actor) ?? [
    ...unpacked(actor.items, 0),
    ...purseOf(actor).map((item) => ({ item, depth: 0, isPurse: true })),
  ];
  knownRows.set(actor, rows);
  return rows;
}

function replaced(items: readonly Item[], old: Item, next: Item[]): Item[] {
  return items.flatMap((item) =>
    item === old ? next : item.contents ? { ...item, contents: replaced(item.contents, old, next) } : item,
  );
}

/** Puts what `change` makes of an item in its place: itself edited, nothing, or several. */
export function withRow(actor: PlainActor, position: number, change: (item: Item) => Item[]): PlainActor {
  const row = rowsOf(actor)[position];
  if (!row) return actor;
  const next = change(row.item);
  if (!row.isPurse) return { ...actor, items: replaced(actor.items ?? [], row.item, next) };
  const count = Number(next[0]?.quantity ?? 0);
  return { ...actor, coins: row.item.coin ? { ...Object(actor.coins), [row.item.coin]: count } : count };
}

/** Adds a line of items, as a list would have it, loose or to the container at `into`. */
export function withTyped(party: SavedParty, actor: PlainActor, line: string, into?: number): PlainActor {
  // Under a member's line, nothing is taken for somebody's name.
  const [typed = {}] = parseActors(`Someone, Str 10\n  ${line}`, { ruleset: rulesetOf(party) });
  const purse = purseOf(typed);
  // A list passes over lines such as `Notes: …`, but one that is typed here is meant.
  const items = typed.items?.length || purse.length > 0 ? (typed.items ?? []) : [{ name: line }];
  if (into !== undefined)
    return withRow(actor, into, (bag) => [{ ...bag, contents: [...(bag.contents ?? []), ...items, ...purse] }]);
  // Coins of no stated kind can't share the purse with others.
  if (typeof actor.coins === "number" && actor.coins > 0)
    return { ...actor, items: [...(actor.items ?? []), ...items, ...purse] };
  const coins = { ...Object(actor.coins) };
  for (const { coin, quantity } of purse) coins[String(coin)] = (coins[String(coin)] ?? 0) + Number(quantity);
  return { ...actor, items: [...(actor.items ?? []), ...items], coins };
}

/** `moves` name those `involved` by position. Only belongings change, so rulings stay rulings. */
export function afterMoves(party: SavedParty, involved: SavedMember[], moves: GivenMove[], loot?: Item[]): Changes {
  const { ruleset } = optionsOf(party);
  const after = applyMoves(
    involved.map(({ actor }) => actor),
    moves,
    { ruleset, loot },
  );
  const settled = (member: SavedMember, position: number) => {
    const { items, coins, extraInPack } = after[position] ?? member.actor;
    return { ...member, actor: { ...member.actor, items, coins, extraInPack } };
  };
  return withMembers(party, involved.map(settled));
}
