/** A Map that iterates its values. It has `map` and `filter` but, like Foundry's, no `length`, `flatMap` or `sort`. */
export class Collection extends Map {
  [Symbol.iterator]() {
    return this.values();
  }
  get contents() {
    return [...this.values()];
  }
  get(key, { strict = false } = {}) {
    if (strict && !this.has(key)) throw new Error(`The key ${key} does not exist in the Collection`);
    return super.get(key);
  }
  getName(name) {
    return this.find((entry) => entry.name === name);
  }
  toJSON() {
    return this.map((entry) => entry.toJSON?.() ?? entry);
  }
}

for (const method of ["find", "filter", "forEach", "map", "reduce", "some", "every"]) {
  Collection.prototype[method] = function (...args) {
    return this.contents[method](...args);
  };
}

/** Makes a collection hold one document for each source, keeping the instances that it already has. */
export function syncCollection(collection, type, sources, context) {
  const before = new Map(collection.entries());
  collection.clear();
  for (const source of sources) {
    const known = before.get(source._id);
    known?._adopt(source);
    collection.set(source._id, known ?? new CONFIG[type].documentClass(source, { ...context, stored: true }));
  }
}
