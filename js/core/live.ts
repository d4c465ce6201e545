// How the core reads live objects. A crossing from WebAssembly costs more than the read itself, so one call follows a
// whole path and returns the value already classified. src/wasm/live.rs is the other half.

// A classified value is one integer: its kind in the low bits, and a payload above them.
const KIND_BITS = 4;
const MISSING = 0;
const NULL = 1;
const BOOLEAN = 2;
const INTEGER = 3;
const NUMBER = 4;
const SHORT_TEXT = 5;
const TEXT = 6;
const EMPTY_LIST = 7;
const LIST = 8;
const OBJECT = 9;
const LARGEST_INTEGER = 2 ** 26;

type Holder = Record<string, unknown>;

/** Each frame has its own `Object.prototype`, so that is known by what it holds. */
const isClass = (prototype: object | null): prototype is object =>
  prototype !== null && prototype !== Object.prototype && !Object.hasOwn(prototype, "hasOwnProperty");

/** `memory` gives that of the instance which does the reading. */
export function liveReader(memory: () => WebAssembly.Memory) {
  /** What the core has been handed in this call. A payload is a position here. */
  let values: unknown[] = [];
  /** The list that `element` reads. */
  let listed: unknown[] = [];
  /** The paths that the core asks for, each as its keys. */
  const paths: string[][] = [];
  /** Where short text is written, in the core's memory. */
  let inbox = new Uint8Array();
  let inboxAt = 0;
  let inboxSize = 0;

  const keep = (kind: number, value: unknown) => kind | ((values.push(value) - 1) << KIND_BITS);

  function classifyText(text: string): number {
    const { length } = text;
    if (length > inboxSize) return keep(TEXT, text);
    // When the memory grows, views of it are emptied.
    if (inbox.length === 0) inbox = new Uint8Array(memory().buffer, inboxAt, inboxSize);
    const bytes = inbox;
    for (let at = 0; at < length; at++) {
      const code = text.charCodeAt(at);
      if (code > 127) return keep(TEXT, text);
      bytes[at] = code;
    }
    return SHORT_TEXT | (length << KIND_BITS);
  }

  function classify(value: unknown): number {
    if (typeof value === "string") return classifyText(value);
    if (value === undefined) return MISSING;
    if (value === null) return NULL;
    if (Array.isArray(value)) return value.length === 0 ? EMPTY_LIST : keep(LIST, value);
    if (typeof value === "object") return keep(OBJECT, value);
    if (typeof value === "boolean") return BOOLEAN | (Number(value) << KIND_BITS);
    if (typeof value === "number" && value >>> 0 === value && value < LARGEST_INTEGER)
      return INTEGER | (value << KIND_BITS);
    return typeof value === "number" || typeof value === "bigint" ? keep(NUMBER, Number(value)) : MISSING;
  }

  /** A sparse array may be longer than the core's integers go. */
  function list(elements: unknown[]): number {
    listed = elements;
    return Math.min(elements.length, 2 ** 30);
  }

  return {
    classify,
    value: (position: number) => values[position],
    element: (index: number) => classify(listed[index]),

    useInbox(address: number, size: number) {
      [inboxAt, inboxSize] = [address, size];
    },

    learnPath(id: number, path: string, dotted: boolean) {
      // Text that has been an object's key is quicker to look up by.
      paths[id] = (dotted ? path.split(".") : [path]).flatMap((key) => Object.keys({ [key]: 0 }));
    },

    get(holder: number, path: number): number {
      const keys = paths[path] as string[];
      let value = (values[holder] as Holder)[keys[0] as string];
      for (let step = 1; step < keys.length; step++) {
        if (typeof value !== "object" || value === null) return MISSING;
        value = (value as Holder)[keys[step] as string];
      }
      return classify(value);
    },

    // The next three each choose the list that `element` reads, and return its length, or -1 if there is none.

    listElements(holder: number): number {
      const value = values[holder];
      if (Array.isArray(value)) return list(value);
      // Foundry's collections are maps, and an item's properties a set.
      return value instanceof Map || value instanceof Set ? list(value.size > 0 ? [...value.values()] : []) : -1;
    },

    /** Keys and values by turns. */
    listEntries(holder: number): number {
      const object = values[holder] as Holder;
      const entries = [] as unknown[];
      for (const key of Object.keys(object)) entries.push(key, object[key]);
      return list(entries);
    },

    listInheritedKeys(holder: number): number {
      let keys: string[] = [];
      for (let own = Object.getPrototypeOf(values[holder]); isClass(own); own = Object.getPrototypeOf(own))
        keys = keys.concat(Object.getOwnPropertyNames(own));
      return list(keys);
    },

    /** Lets go of the caller's objects. */
    endCall() {
      [values, listed] = [[], []];
    },
  };
}
