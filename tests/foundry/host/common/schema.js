import { deepClone, expandObject, merge, randomID } from "./objects.js";

export const EMBEDDED = {
  Actor: { items: "Item", effects: "ActiveEffect" },
  Item: { effects: "ActiveEffect" },
  Scene: { tokens: "Token" },
  Combat: { combatants: "Combatant" },
};
export const embedded = (type) => Object.entries(EMBEDDED[type] ?? {});
export const collectionName = (parentType, type) => embedded(parentType).find(([, child]) => child === type)?.[0];

/** v14's change types, indexed by v13's modes. */
export const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

const entity = {
  name: "",
  type: "",
  system: {},
  effects: [],
  folder: null,
  sort: 0,
  ownership: { default: 0 },
  _stats: {},
};
const FIELDS = {
  Actor: { ...entity, img: "icons/svg/mystery-man.svg", items: [], prototypeToken: { actorLink: false } },
  Item: { ...entity, img: "icons/svg/item-bag.svg" },
  ActiveEffect: {
    name: "",
    type: "base",
    img: null,
    system: {},
    description: "",
    disabled: false,
    duration: {},
    origin: null,
    statuses: [],
    tint: "#ffffff",
    transfer: true,
    sort: 0,
    _stats: {},
  },
  Scene: { name: "", active: false, tokens: [], ownership: { default: 0 } },
  Token: {
    name: "",
    actorId: null,
    actorLink: false,
    delta: { system: {}, items: [], effects: [], flags: {} },
    x: 0,
    y: 0,
    hidden: false,
    disposition: 0,
    texture: {},
  },
  Combat: { scene: null, active: false, round: 0, turn: null, combatants: [] },
  Combatant: {
    name: "",
    actorId: null,
    tokenId: null,
    sceneId: null,
    initiative: null,
    hidden: false,
    defeated: false,
  },
  ChatMessage: {
    author: null,
    content: "",
    flavor: "",
    speaker: {},
    whisper: [],
    blind: false,
    style: 0,
    timestamp: 0,
  },
  Setting: { key: "", value: null, user: null },
  User: { name: "", role: 1, character: null },
};

function fields(type, generation) {
  const versioned = generation >= 14 ? { showIcon: 1, system: { changes: [] } } : { changes: [] };
  return { _id: null, ...FIELDS[type], ...(type === "ActiveEffect" && versioned), flags: {} };
}

function parseJson(value) {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

function migrateEffect(data, generation) {
  if (generation < 14) {
    data.changes &&= data.changes.map(({ key, mode = 2, value = "", priority = null }) => ({
      key,
      mode,
      value: String(value),
      priority,
    }));
    return;
  }
  if (data.changes)
    data.system = {
      ...data.system,
      changes: data.changes.map((change) => ({ ...change, value: parseJson(change.value) })),
    };
  if (!data.system?.changes) return;
  data.system.changes = data.system.changes.map(
    ({ key, mode = 2, type = CHANGE_TYPES[mode], value = "", phase = "initial", priority = null }) => ({
      key,
      type,
      value,
      phase,
      priority,
    }),
  );
}

/** Expands and migrates input, and silently drops fields that this generation's schema lacks. */
export function cleanChanges(type, input, { generation }) {
  const data = expandObject(input);
  if (type === "ActiveEffect") migrateEffect(data, generation);
  const known = fields(type, generation);
  return Object.fromEntries(Object.entries(data).filter(([key]) => key.replace(/^[-=]=/, "") in known));
}

/** A complete source. Children get ids; the document's own is left to the caller. */
export function cleanSource(type, input, profile) {
  const { generation, system } = profile;
  const source = merge(deepClone(fields(type, generation)), cleanChanges(type, input, profile));
  const defaults = system.defaults?.(type, source.type);
  if (defaults) source.system = merge(deepClone(defaults), source.system);
  if (source._stats) Object.assign(source._stats, { systemId: system.id, systemVersion: system.version });
  for (const [name, child] of embedded(type))
    source[name] = source[name].map((data) => cleanChild(child, data, profile));
  for (const [name, child] of source.delta ? embedded("Actor") : []) {
    source.delta[name] = source.delta[name].map((data) => cleanChild(child, data, profile));
  }
  return source;
}

export function cleanChild(type, data, profile) {
  return data._tombstone ? data : { ...cleanSource(type, data, profile), _id: data._id ?? randomID() };
}

export function validate(type, source, profile) {
  const fail = (field, problem) => {
    throw new Error(`${type} validation errors: ${field}: ${problem}`);
  };
  if (!/^[a-zA-Z0-9]{16}$/.test(source._id)) fail("_id", "must be a valid 16-character alphanumeric ID");
  if (["Actor", "Item", "ActiveEffect"].includes(type) && !source.name) fail("name", "may not be a blank string");
  if (
    type === "ActiveEffect" &&
    profile.generation >= 14 &&
    source.origin &&
    !/^[A-Z]\w+\..*\w{16}$/.test(source.origin)
  ) {
    fail("origin", "must be a valid UUID");
  }
  for (const [name, child] of embedded(type)) {
    for (const data of source[name]) validate(child, data, profile);
  }
}
