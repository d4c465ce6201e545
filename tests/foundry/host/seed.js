import { randomID } from "./common/objects.js";
import { LEVELS, ROLES } from "./common/permissions.js";
import { cleanChild } from "./common/schema.js";
import { emptyStore } from "./common/store.js";

/** A valid, readable document id: `id("hero")` is "hero000000000000". */
export const id = (name) =>
  name
    .replace(/[^a-zA-Z0-9]/g, "")
    .padEnd(16, "0")
    .slice(0, 16);

const USERS = {
  gm: ROLES.GAMEMASTER,
  gm2: ROLES.GAMEMASTER,
  assistant: ROLES.ASSISTANT,
  owner: ROLES.PLAYER,
  owner2: ROLES.PLAYER,
  observer: ROLES.PLAYER,
  stranger: ROLES.PLAYER,
};

/** The ownership of a player's character. */
export const OWNED = Object.freeze({
  default: LEVELS.NONE,
  [id("owner")]: LEVELS.OWNER,
  [id("observer")]: LEVELS.OBSERVER,
});

export const token = (actor, data) => ({
  _id: randomID(),
  name: actor.name,
  actorId: actor._id,
  actorLink: false,
  ...data,
});

/** Lays the tokens out in rows, unless they have places. */
export function scene(name, tokens = [], data = {}) {
  const placed = tokens.map((token, index) => ({
    x: 100 + (index % 6) * 140,
    y: 100 + Math.floor(index / 6) * 140,
    ...token,
  }));
  return { _id: id(name), name, tokens: placed, ...data };
}

export function seedStore({ actors = [], items = [], scenes = [], combats = [], settings = {}, packs = {} }, profile) {
  const store = emptyStore();
  const clean = (type, list) => list.map((data) => cleanChild(type, data, profile));
  store.User = clean(
    "User",
    Object.entries(USERS).map(([name, role]) => ({ _id: id(name), name, role })),
  );
  store.Setting = clean(
    "Setting",
    Object.entries(settings).map(([key, value]) => ({ key, value: JSON.stringify(value) })),
  );
  store.Actor = clean("Actor", actors);
  store.Item = clean("Item", items);
  store.Scene = clean(
    "Scene",
    scenes.map((data, index) => ({ active: index === 0, ...data })),
  );
  store.Combat = clean("Combat", combats);
  for (const [name, list] of Object.entries(packs)) store.packs[name] = clean("Actor", list);
  return store;
}
