import { byId, find, parseUuid, uuidOf } from "./store.js";

export const LEVELS = { NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };
export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 };
export const isGM = (user) => user.role >= ROLES.ASSISTANT;

function ownership(store, uuid) {
  const { pack, steps } = parseUuid(uuid);
  if (pack) return { default: LEVELS.OBSERVER };
  const [[type, id], child] = steps;
  const root = byId(store[type], id);
  if (!root) return {};
  if (type === "User") return { [id]: LEVELS.OWNER };
  if (type === "Setting") return { [root.user]: LEVELS.OWNER };
  if (type === "ChatMessage") return { [root.author]: LEVELS.OWNER };
  if (!["Token", "Combatant"].includes(child?.[0])) return root.ownership ?? {};
  const piece = find(store, `${type}.${id}.${child.join(".")}`);
  return { ...byId(store.Actor, piece?.actorId)?.ownership, ...(!piece?.actorLink && piece?.delta?.ownership) };
}

/** Ignores the GM role, as Foundry's `getUserLevel` does. Embedded documents defer to their parent. */
export function userLevel(store, uuid, userId) {
  const levels = ownership(store, uuid);
  return levels[userId] ?? levels.default ?? LEVELS.NONE;
}

export function mayWrite(store, user, operation, entry) {
  if (isGM(user)) return true;
  const { action, type, parentUuid } = operation;
  const owns = (uuid) => userLevel(store, uuid, user._id) === LEVELS.OWNER;
  if (action === "create") {
    if (type === "ChatMessage") return entry.author === user._id;
    if (type === "Setting") return entry.user === user._id;
    if (type === "Combatant") return owns(`Actor.${entry.actorId}`);
    return Boolean(parentUuid) && owns(parentUuid);
  }
  if (type === "Combat")
    return action === "update" && Object.keys(entry).every((key) => ["_id", "round", "turn"].includes(key));
  if (action === "delete" && ["Actor", "Token", "User"].includes(type)) return false;
  return owns(uuidOf(operation, entry._id ?? entry));
}
