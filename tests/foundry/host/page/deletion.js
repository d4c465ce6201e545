// The wire always spells a deletion `-=key`; v14 callers and hooks spell it `key: _del`.
import { isPlain } from "../common/objects.js";
import { deprecated, v14 } from "./session.js";

export class ForcedDeletion {}
export const _del = new ForcedDeletion();

function respell(changes, change) {
  if (!v14 || !isPlain(changes)) return changes;
  return Object.fromEntries(Object.entries(changes).map(([key, value]) => change(key, respell(value, change))));
}

export const toWire = (changes) =>
  respell(changes, (key, value) => {
    if (key.startsWith("-=")) deprecated(`the "${key}" syntax; assign _del instead`);
    return value instanceof ForcedDeletion ? [`-=${key}`, null] : [key, value];
  });

export const fromWire = (changes) =>
  respell(changes, (key, value) => (key.startsWith("-=") ? [key.slice(2), _del] : [key, value]));
