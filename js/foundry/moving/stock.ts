// Things as a game system stores them.

import { COINS } from "../../../build/terms.js";
import type { Denomination, Unit } from "../../index.js";
import { roleOf } from "../badge/writes.js";
import { gameSystem } from "../game-system/system.js";
import { actorAt, valueAt } from "../module.js";
import { ownMapping } from "../world/rules.js";

export interface ItemData {
  _id: string;
  name: string;
  type: string;
  system: object;
  effects?: object[];
  flags?: object;
}

/** The stored data of an actor, as far as its things go. */
export interface Stock {
  system: object;
  items: ItemData[];
}

/** An item of an actor or, with `path`, a count of coins on the actor or on that item. */
export interface Place {
  actor: string;
  item?: string;
  path?: string;
}

/** How a game system keeps things. One that has none of these gets the list, and no button. */
export interface Stowage {
  /** The path of an item's quantity. */
  quantity: string;
  /** Whether the quantity counts for this item. By default it does. */
  stacks?(item: ItemData): boolean;
  /** The path at which an item names its container, and its value for a loose item. Without this, only loose items move. */
  container?: { path: string; none: string | null; holdsCoins?: boolean };
  /** Whether a loose item has contents that wouldn't come along, where there is no `container`. */
  leavesContents?(item: ItemData): boolean;
  /** Where a container also lists the ids of its contents. */
  contentsList?: string;
  /** The fields of an item that nobody wears. */
  unequipped: Record<string, unknown>;
  /** The path of each coin's count, where those aren't all in `system.currency`. */
  purse?: Record<string, string>;
  /** Where coins are items: a new stack of a denomination, and whether an item is one. */
  coinItems?: {
    make(coin: Denomination): Omit<ItemData, "_id"> | undefined;
    are(item: ItemData, coin: Denomination): boolean;
  };
  /** Whether this actor's coins are where we would put them. By default they are. */
  keepsCoins?(stock: Stock): boolean;
  /** The unit of its weights, or of what it counts instead. */
  unit: Unit;
  /** The type and data of an item for loot that was typed in. `slots` is given if the rules count those. */
  newItem(weight: number, gold: number, slots?: number): Pick<ItemData, "type" | "system">;
  cacheType: string;
}

export const stowage = (): Stowage | undefined => (ownMapping() ? undefined : gameSystem().stowage);

const USUAL_PURSE = Object.fromEntries(COINS.map((coin) => [coin, `system.currency.${coin}`]));

export const purseOf = (system: Stowage | undefined): Record<string, string> => system?.purse ?? USUAL_PURSE;

/** A badge may be an item, but it is nobody's thing. */
const thingsOf = (items: Actor["_source"]["items"] = []) => items.filter((item) => !roleOf(item));

export const countAt = (data: object, path: string): number => Number(valueAt(data, path)) || 0;

export function stockOf(actor: Actor): Stock {
  const { system, items } = actor._source;
  return foundry.utils.deepClone({ system, items: thingsOf(items) }) as Stock;
}

export function quantityOf(item: ItemData, { stacks, quantity }: Stowage): number {
  return stacks?.(item) === false ? 1 : Number(valueAt(item, quantity) ?? 1);
}

/** Changes whenever what an actor has does. */
function fingerprintOf(actor: Actor | undefined, stowage: Stowage): string {
  const { quantity, container } = stowage;
  const paths = [
    "_id",
    quantity,
    container?.path ?? "system.items",
    "system.weight",
    "system.currency",
    "system.equipped",
    "system.equipStatus",
    "system.stashed",
  ];
  const { items = [], system = {} } = actor?._source ?? {};
  const coins = Object.values(purseOf(stowage)).map((path) => valueAt({ system }, path));
  return JSON.stringify([coins, thingsOf(items).map((item) => paths.map((path) => valueAt(item, path)))]);
}

/** Notes what these actors have now. The function that it returns says whether they still have just that. */
export function watchStocks(uuids: string[], stowage: Stowage): () => boolean {
  const fingerprint = () => uuids.map((uuid) => fingerprintOf(actorAt(uuid), stowage)).join();
  const noted = fingerprint();
  return () => fingerprint() === noted;
}
