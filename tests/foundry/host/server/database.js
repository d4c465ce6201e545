import { merge, randomID } from "../common/objects.js";
import { mayWrite } from "../common/permissions.js";
import { collectionName, validate } from "../common/schema.js";
import { applyOperation, find, hasTombstone, isSynthetic, parseUuid, uuidOf } from "../common/store.js";

function describeParent(parentUuid) {
  const { steps } = parseUuid(parentUuid);
  const [type, id] = isSynthetic(parentUuid) ? ["ActorDelta", steps[1][1]] : steps.at(-1);
  return `${type} [${id}]`;
}

function duplicate({ parentUuid, type }, id) {
  if (!parentUuid) return new Error(`The _id [${id}] already exists within the ${type} collection`);
  const name = collectionName(parseUuid(parentUuid).steps.at(-1)[0], type);
  return new Error(
    `The _id [${id}] already exists within the parent collection: ${describeParent(parentUuid)} ${name}`,
  );
}

function check(store, user, operation, profile) {
  const { action, type, parentUuid, pack, entries } = operation;
  const missing = (type, id) => new Error(`${type} "${id}" does not exist!`);
  if (parentUuid && !find(store, parentUuid)) throw missing(...parseUuid(parentUuid).steps.at(-1));
  if (pack) throw new Error(`You may not ${action} documents in the locked compendium "${pack}".`);
  const seen = new Set();
  for (const entry of entries) {
    const id = entry._id ?? entry;
    const stored = find(store, uuidOf(operation, id));
    if (action !== "create" && !stored) throw missing(type, id);
    if (!mayWrite(store, user, operation, entry)) {
      const place = parentUuid ? ` in parent ${describeParent(parentUuid)}` : "";
      throw new Error(`User ${user.name} lacks permission to ${action} ${type} [${id}]${place}`);
    }
    if (action === "update")
      validate(
        type,
        { ...merge(structuredClone(stored), entry), items: [], effects: [], tokens: [], combatants: [] },
        profile,
      );
    if (action !== "create") continue;
    validate(type, entry, profile);
    const buried = profile.switches.tombstoneBlocksId && hasTombstone(store, operation, id);
    if (stored || buried || seen.has(id)) throw duplicate(operation, id);
    seen.add(id);
  }
}

/** Applies all of the operations, or throws and applies none. New documents get their ids in place. */
export function commit(store, user, operations, profile) {
  if (operations.length > 1) commitEach(structuredClone(store), user, structuredClone(operations), profile);
  commitEach(store, user, operations, profile);
}

function commitEach(store, user, operations, profile) {
  for (const operation of operations) {
    for (const source of operation.action === "create" ? operation.entries : []) {
      if (!operation.options.keepId || !source._id) source._id = randomID();
    }
    check(store, user, operation, profile);
    applyOperation(store, operation);
  }
}
