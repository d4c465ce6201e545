// Carries a plan out on the real actors.

import { computeEncumbrance, type Item as Loot, type Move, shareLoot, type Unit } from "../../index.js";
import { h } from "../../views/dom.js";
import type { Applier, Plan } from "../../views/plan.js";
import { isCounted, summaryOf } from "../../views/rules.js";
import { nameOf } from "../../words/load.js";
import { t } from "../../words/translate.js";
import { actorAt, MODULE, warn } from "../module.js";
import { cacheHere } from "../party/caches.js";
import { originOf } from "../party/finds.js";
import { isPublic, nameFor } from "../party/roster.js";
import { saveHoard } from "../party/saved-hoard.js";
import { worldOptions } from "../world/rules.js";
import { type Handover, Ledger } from "./ledger.js";
import { move, type Proposal } from "./record.js";
import { type ItemData, type Place, purseOf, type Stock, type Stowage, stowage, watchStocks } from "./stock.js";

const actorOf = ({ members }: Plan, position: number | "loot" | null | undefined) =>
  typeof position === "number" ? (members[position]?.actor as Actor | undefined) : undefined;

/** Loot that is left stays with whoever has it. What was typed or copied has nobody, and goes to the cache. */
const homeless = ({ left = [], loot = [] }: Plan) => left.filter(({ index }) => !originOf(loot[index] ?? {})?.actor);

const needsCache = (plan: Plan) => homeless(plan).length > 0 || plan.moves.some(({ to }) => to === null);

/** The members whose things are moved. */
const moversIn = (plan: Plan) => [
  ...new Set(
    plan.moves.flatMap(({ from, to, secondBearer }) =>
      [from, to, secondBearer].flatMap((own) => actorOf(plan, own) ?? []),
    ),
  ),
];

function actorsIn(plan: Plan): Actor[] {
  const sources = (plan.loot ?? []).flatMap((loot) => actorAt(originOf(loot)?.actor) ?? []);
  return [
    ...new Set([...moversIn(plan), ...sources, ...(needsCache(plan) ? [actorAt(cacheHere().uuid) ?? []].flat() : [])]),
  ];
}

/** Whether the game system keeps this thing, and the place that it goes to, in a way that we know. */
function canMove(plan: Plan, { from, to, index, id, coins, into, intoLoot }: Move, system: Stowage): boolean {
  const { container, leavesContents, keepsCoins, coinItems } = system;
  const origin =
    from === "loot" ? originOf(plan.loot?.[index] ?? {}) : { actor: actorOf(plan, from)?.uuid, copy: undefined };
  const goesInside = into !== undefined || intoLoot !== undefined;
  if (coins && from !== "loot" && !Object.values(purseOf(system)).includes(coins.path)) return false;
  if (coins) {
    const receiver = actorOf(plan, to)?._source as Stock | undefined;
    return (
      (!goesInside || Boolean(container?.holdsCoins || coinItems)) && (!receiver || keepsCoins?.(receiver) !== false)
    );
  }
  if (!origin) return !goesInside || Boolean(container);
  const item = ((origin.copy ?? actorAt(origin.actor)?._source) as Stock | undefined)?.items.find(
    ({ _id }) => _id === id,
  );
  const isNested = goesInside || (from !== "loot" && Boolean(plan.before[from]?.items[index]?.depth));
  return item !== undefined && (Boolean(container) || !(isNested || leavesContents?.(item)));
}

function refusalOf(plan: Plan, system: Stowage): string | undefined {
  const strangers = actorsIn(plan).filter(({ isOwner }) => !isOwner);
  if (strangers.length > 0) return t("Apply.notOwner", { names: strangers.map(nameFor).join(", ") });
  if (needsCache(plan) && !game.user.isGM && !actorAt(cacheHere().uuid)) return t("Apply.noCache");
  const hasNoPlace = (loot: Loot) =>
    loot.coin && !originOf(loot) && !(system.coinItems ? system.coinItems.make(loot.coin) : purseOf(system)[loot.coin]);
  const coin = plan.loot?.find(hasNoPlace)?.coin;
  const stuck = coin ? { name: t(`Core.Name.${coin}`) } : plan.moves.find((one) => !canMove(plan, one, system));
  return stuck && t("Apply.unsupportedThing", { name: nameOf(stuck), system: game.system.title });
}

/** The item for a line that was typed in. The core gives its weight and price in the game system's terms. */
function itemFor(loot: Loot, system: Stowage): Omit<ItemData, "_id"> {
  const piece = { ...loot, quantity: 1, bulk: null };
  // Rules that only count, so that no exemption takes anything off.
  const loadIn = (unit: Unit) =>
    computeEncumbrance(
      { items: [piece] },
      { ruleset: { unit, counting: { partStacks: "exact" }, levels: { overloaded: { limit: 0 } } } },
    ).load;
  const slots = isCounted(summaryOf(worldOptions().ruleset).info.unit) ? loadIn("slots") : undefined;
  const weight = slots === undefined && !isCounted(system.unit) ? loadIn(system.unit) : 0;
  // What is left when nobody has room is its price in gold.
  const { valueLeft } = shareLoot([{ capacity: { normal: 0, max: 0 }, extraLoad: 1 }], [piece], worldOptions());
  const rulings = {
    ...(loot.bulk && { bulk: loot.bulk }),
    ...(loot.keep && { keep: true }),
    ...(!isCounted(system.unit) && { slots }),
  };
  return {
    name: nameOf({ name: loot.name || null }),
    ...system.newItem(weight, valueLeft, slots),
    flags: { [MODULE]: rulings },
  };
}

function placeOfLoot(loot: Loot, ledger: Ledger, system: Stowage, count: number): Place {
  const origin = originOf(loot);
  if (origin)
    return { item: origin.item, path: origin.path, actor: origin.copy ? ledger.conjure(origin.copy) : origin.actor };
  return loot.coin ? ledger.conjureCoins(loot.coin, count) : ledger.conjureItem(itemFor(loot, system), count);
}

function enter(plan: Plan, ledger: Ledger, system: Stowage) {
  const { moves, loot = [], left = [], before } = plan;
  const count = (index: number) =>
    [...moves.filter(({ from }) => from === "loot"), ...left]
      .filter((own) => own.index === index)
      .reduce((sum, { quantity }) => sum + quantity, 0);
  const places = loot.map((own, index) => placeOfLoot(own, ledger, system, count(index)));
  /** The id that each container of the loot has once it is taken. */
  const taken = new Map<number, string | undefined>();

  const handoverOf = (one: Move): Handover => {
    const { from, to, index, id, coins, quantity, into = -1, intoLoot = -1, secondBearer } = one;
    const own = coins ? { item: coins.container ?? undefined, path: coins.path } : { item: String(id) };
    const container = taken.get(intoLoot) ?? before[to ?? -1]?.items[into]?.id?.toString();
    const partner = actorOf(plan, secondBearer)?.uuid;
    return {
      name: nameOf(one),
      from: (from === "loot" && places[index]) || { actor: actorOf(plan, from)?.uuid ?? "", ...own },
      to: { actor: actorOf(plan, to)?.uuid ?? cacheHere().uuid, container },
      quantity,
      fields: partner ? { [`flags.${MODULE}.sharedWith`]: partner } : undefined,
    };
  };
  // Contents are taken out before their container goes, and a container arrives before what is put in it.
  const rank = ({ intoLoot, index }: Move) => (intoLoot === undefined ? -index : 1);
  for (const one of moves.toSorted((a, b) => rank(a) - rank(b))) {
    const id = ledger.hand(handoverOf(one));
    if (one.from === "loot") taken.set(one.index, id);
  }
  for (const { index, quantity } of homeless(plan)) {
    const from = places[index];
    if (from)
      ledger.hand({
        name: nameOf({ name: loot[index]?.name ?? (loot[index]?.coin && t(`Core.Name.${loot[index].coin}`)) }),
        from,
        to: { actor: cacheHere().uuid },
        quantity,
      });
  }
}

function proposalFor(plan: Plan, system: Stowage, holds: () => boolean): Proposal | undefined {
  const refusal = holds() ? refusalOf(plan, system) : t("Apply.changed");
  if (refusal) return void warn(refusal);
  const ledger = new Ledger(system);
  enter(plan, ledger, system);
  const cache = needsCache(plan) ? cacheHere().data : undefined;
  const fate = [
    cache && t("Apply.cached", { name: cache.name }),
    (plan.left?.length ?? 0) > homeless(plan).length && t("Apply.stays"),
  ];
  const id = foundry.utils.randomID();
  if (plan.kind === "split") void saveHoard({ card: id, shared: undefined });
  return {
    id,
    content: () => [
      h("p", {}, h("strong", {}, t(`Apply.Card.${plan.kind}`))),
      plan.draw(),
      fate.map((text) => text && h("p", {}, text)),
    ],
    isSecret: !moversIn(plan).every(isPublic),
    cache,
    changes: ledger.changes(),
    undoing: ledger.undoing,
    holds,
  };
}

export const applier: Applier = (plan) => {
  const system = stowage();
  if (!system) return t("Apply.unsupported", { system: game.system.title });
  const isUnchanged = watchStocks(
    actorsIn(plan).map(({ uuid }) => uuid),
    system,
  );
  return refusalOf(plan, system) ?? (() => move(() => proposalFor(plan, system, isUnchanged)));
};
