import { statusEntries } from "../systems/common.js";
import { v14 } from "./session.js";

/** v14's registry: keyed by id, yet it still takes array methods. `splice` leaves stale keys behind. */
function keyedArray(entries) {
  const byId = {};
  const registry = new Proxy([], {
    get: (list, key) => (Object.hasOwn(byId, key) ? byId[key] : list[key]),
    has: (list, key) => Object.hasOwn(byId, key) || key in list,
    set(list, key, value) {
      if (key === "length") return Reflect.set(list, key, value);
      const index = /^\d+$/.test(key) ? key : list.indexOf(byId[key]);
      list[index === -1 ? list.length : index] = value;
      byId[value.id] = value;
      return true;
    },
    ownKeys: () => ["length", ...Object.keys(byId)],
    getOwnPropertyDescriptor: (list, key) =>
      Object.hasOwn(byId, key)
        ? { value: byId[key], enumerable: true, configurable: true, writable: true }
        : Reflect.getOwnPropertyDescriptor(list, key),
  });
  registry.push(...entries);
  return registry;
}

export function coreRegistry() {
  const entries = statusEntries(["dead", "unconscious", "prone", "blind", "poison"]);
  return v14 ? keyedArray(entries) : entries;
}
