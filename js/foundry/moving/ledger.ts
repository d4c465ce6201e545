// Works out on copies of some inventories what handovers come to, before anything real is touched.

import type { Denomination } from "../../index.js";
import { actorAt, MODULE, valueAt } from "../module.js";
import { type Change, changeBetween } from "./change.js";
import { areAlike } from "./stacks.js";
import { countAt, type ItemData, type Place, purseOf, quantityOf, type Stock, type Stowage, stockOf } from "./stock.js";

/** Some pieces going from one place to another. */
export interface Handover {
  name: string;
  from: Place;
  /** The actor and its container; absent for what leaves the world, as typed loot does when it is undone. */
  to?: { actor: string; container?: string };
  quantity: number;
  /** Fields to give it on arrival. */
  fields?: Record<string, unknown>;
  /** The ids that it and its contents had before, by those that they have now. */
  formerIds?: Record<string, string>;
}

/** Thrown for a handover of something that isn't there. Its message is the thing's name. */
export class Missing extends Error {}

/** Rulings that were about its old owner. */
const OWNERS_RULINGS = ["equipment", "carried", "sharedWith"].map((name) => `flags.${MODULE}.${name}`);

const { deepClone, randomID, setProperty } = foundry.utils;

export class Ledger {
  readonly #stocks = new Map<string, { before?: Stock; after: Stock }>();
  /** What would take each handover back, the last first. */
  readonly undoing: Handover[] = [];

  constructor(private readonly stowage: Stowage) {}

  /** Adds things that aren't in the world yet, and gives the name by which handovers take from them. */
  conjure(stock: Stock): string {
    const name = randomID();
    this.#stocks.set(name, { after: deepClone(stock) });
    return name;
  }

  /** An actor that doesn't exist yet, as a cache may not, has nothing. */
  #stock(uuid: string): Stock {
    if (!this.#stocks.has(uuid)) {
      const actor = actorAt(uuid);
      const before = actor ? stockOf(actor) : { system: {}, items: [] };
      this.#stocks.set(uuid, { before, after: deepClone(before) });
    }
    return this.#stocks.get(uuid)?.after as Stock;
  }

  #isReal = (uuid: string) => this.#stocks.get(uuid)?.before !== undefined;

  #containerOf(item: ItemData, { items }: Stock): string | undefined {
    const id = this.stowage.container && valueAt(item, this.stowage.container.path);
    return items.find(({ _id }) => _id === id)?._id;
  }

  /** Returns the id of the item that the pieces are now, if they are an item. */
  hand(handover: Handover): string | undefined {
    const { from, name } = handover;
    const stock = this.#stock(from.actor);
    const holder = from.path && !from.item ? stock : stock.items.find(({ _id }) => _id === from.item);
    const count = holder && (from.path ? countAt(holder, from.path) : quantityOf(holder as ItemData, this.stowage));
    if (!holder || (count ?? 0) < handover.quantity) throw new Missing(name);
    return from.path ? this.#handCoins(handover, holder, from.path) : this.#handItem(handover, holder as ItemData);
  }

  #handCoins({ from, to, name, quantity }: Handover, purse: object, path: string): undefined {
    setProperty(purse, path, countAt(purse, path) - quantity);
    if (!to) return;
    const stock = this.#stock(to.actor);
    const container = stock.items.find(({ _id }) => _id === to.container);
    setProperty(container ?? stock, path, countAt(container ?? stock, path) + quantity);
    const back = this.#isReal(from.actor) ? { actor: from.actor, container: from.item } : undefined;
    this.undoing.unshift({ name, from: { actor: to.actor, item: container?._id, path }, to: back, quantity });
  }

  #handItem(handover: Handover, item: ItemData): string | undefined {
    const { from, to, name, quantity, fields, formerIds } = handover;
    const giver = this.#stock(from.actor);
    const id = item._id;
    const container = this.#containerOf(item, giver);
    const [piece, ...contents] = this.#take(item, quantity, giver);
    if (!to || !piece) return undefined;

    const unowned = [
      ...Object.entries(this.stowage.unequipped),
      ...OWNERS_RULINGS.map((path) => [path, null] as const),
    ].filter(([path]) => valueAt(piece, path) !== undefined);
    const were = Object.fromEntries(
      [...unowned, ...Object.entries(fields ?? {})].map(([path]) => [path, valueAt(piece, path) ?? null]),
    );
    for (const [path, value] of [...unowned, ...Object.entries(fields ?? {})]) setProperty(piece, path, value);
    const receiver = this.#stock(to.actor);
    const into = receiver.items.find(({ _id }) => _id === to.container)?._id;
    // What is taken back goes on the very stack that it came off, and on no other.
    const goesOn = (own: ItemData) =>
      formerIds
        ? own._id === formerIds[piece._id]
        : areAlike(piece, own, this.stowage) && this.#containerOf(own, receiver) === into;
    const stack = contents.length === 0 && receiver.items.find(goesOn);
    if (stack) setProperty(stack, this.stowage.quantity, quantityOf(stack, this.stowage) + quantity);
    const ids = stack ? { [id]: stack._id } : this.#add([piece, ...contents], handover, into);

    this.undoing.unshift({
      name,
      from: { actor: to.actor, item: ids[id] },
      to: this.#isReal(from.actor) ? { actor: from.actor, container } : undefined,
      quantity,
      fields: were,
      formerIds: Object.fromEntries(Object.entries(ids).map(([before, now]) => [now, before])),
    });
    return ids[id];
  }

  /** Takes pieces off a stack or, if they are all of it, the item and after it its contents. */
  #take(item: ItemData, quantity: number, stock: Stock): ItemData[] {
    const left = quantityOf(item, this.stowage) - quantity;
    if (left > 0) {
      const piece = deepClone(item);
      setProperty(item, this.stowage.quantity, left);
      setProperty(piece, this.stowage.quantity, quantity);
      return [piece];
    }
    const taken = new Set([item]);
    for (const { _id } of taken)
      for (const own of stock.items) if (this.#containerOf(own, stock) === _id) taken.add(own);
    stock.items = stock.items.filter((own) => !taken.has(own));
    return [...taken];
  }

  /** Returns their new ids, by their old ones. */
  #add(items: ItemData[], { to, formerIds }: Handover, into: string | undefined): Record<string, string> {
    const uuid = to?.actor ?? "";
    const stock = this.#stock(uuid);
    const { container } = this.stowage;
    // An unlinked token may refuse an id that it has once deleted.
    const isFree = (id?: string) => id && !actorAt(uuid)?.token && !stock.items.some(({ _id }) => _id === id);
    const ids = Object.fromEntries(
      items.map(({ _id }) => [_id, (isFree(formerIds?.[_id]) && formerIds?.[_id]) || randomID()]),
    );
    for (const [position, item] of items.entries()) {
      item._id = ids[item._id] ?? "";
      if (container)
        setProperty(
          item,
          container.path,
          position > 0 ? ids[String(valueAt(item, container.path))] : (into ?? container.none),
        );
      stock.items.push(item);
    }
    return ids;
  }

  /** Conjures coins, and gives their place. */
  conjureCoins(coin: Denomination, count: number): Place {
    const made = this.stowage.coinItems?.make(coin);
    if (made) return this.conjureItem(made, count);
    const stock = { system: {}, items: [] };
    const path = purseOf(this.stowage)[coin] ?? "";
    setProperty(stock, path, count);
    return { actor: this.conjure(stock), path };
  }

  conjureItem(data: Omit<ItemData, "_id">, count: number): Place {
    const item = { ...data, _id: randomID() };
    setProperty(item, this.stowage.quantity, count);
    return { actor: this.conjure({ system: {}, items: [item] }), item: item._id };
  }

  changes(): Change[] {
    return [...this.#stocks].flatMap(([actor, { before, after }]) =>
      before ? changeBetween(actor, before, after, this.stowage) : [],
    );
  }
}
