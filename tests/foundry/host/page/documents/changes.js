import { getProperty, setProperty } from "../../common/objects.js";
import { CHANGE_TYPES } from "../../common/schema.js";
import { system, v14 } from "../session.js";

const NUMBERS = {
  add: (a, b) => a + b,
  subtract: (a, b) => a - b,
  multiply: (a, b) => a * b,
  downgrade: Math.min,
  upgrade: Math.max,
};
const FORMULAS = {
  add: (a, b) => `${a} + ${b}`,
  subtract: (a, b) => `${a} - (${b})`,
  multiply: (a, b) => `(${a}) * ${b}`,
  downgrade: (a, b) => `min(${a}, ${b})`,
  upgrade: (a, b) => `max(${a}, ${b})`,
};

/** An effect's changes in one shape for both generations. */
export function changesOf(effect) {
  return (v14 ? effect.system.changes : effect.changes).map(({ key, value, priority, ...change }) => {
    const type = change.type ?? CHANGE_TYPES[change.mode];
    const usual = CHANGE_TYPES.indexOf(type === "subtract" ? "add" : type) * 10;
    return { key, value, type, phase: change.phase ?? "initial", priority: priority ?? usual };
  });
}

/** The change takes the type of the value that is there, so adding to text joins the two. */
function combine(current, { type, value, formula }) {
  if (formula) {
    if (type === "override") return String(value);
    if (current || current === 0) return FORMULAS[type](current, value);
    return { multiply: current, subtract: `-(${value})` }[type] ?? String(value);
  }
  if (typeof current === "number")
    return type === "override" ? Number(value) || 0 : NUMBERS[type](current, Number(value) || 0);
  if (typeof current === "string") return { add: current + value, override: String(value) }[type] ?? current;
  if (!["add", "override"].includes(type)) return current;
  if (["true", "false"].includes(value)) return value === "true";
  return typeof value === "string" && value !== "" && Number.isFinite(Number(value)) ? Number(value) : value;
}

export function applyChanges(actor, changes) {
  for (const given of changes.toSorted((a, b) => a.priority - b.priority)) {
    const change = system.redirect?.(given) ?? given;
    if (!change.key || change.type === "custom" || (v14 && change.key.startsWith("token."))) continue;
    const value = combine(getProperty(actor, change.key), change);
    if (value === undefined) continue;
    setProperty(actor, change.key, value);
    setProperty(actor.overrides, change.key, value);
  }
}
