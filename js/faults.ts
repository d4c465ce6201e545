// All of an actor's faults at once. The core stops at the first, so each is hidden from it in turn.

import type { ErrorData } from "../build/outputs.js";
import { run } from "./core/runtime.js";
import { EncumbranceError, isInOptions } from "./error.js";
import { keysOf } from "./paths.js";

const MOST_FAULTS = 100;
/** These can't be mended by hiding anything. */
const MISSING_SCORES = ["Problem.needsStrength", "Problem.needsStat"];

const parsed = (input: unknown): unknown => run((core) => core.parseIfJson(input));

/** `input` without what stands at `keys`. An element of a list keeps its place. */
function without(input: unknown, [key, ...rest]: (string | number)[]): unknown {
  // Foundry's collections are maps.
  const whole = input instanceof Map ? [...input.values()] : Object(input);
  const inner = whole[key ?? ""];
  const part = rest.length > 0 ? without(key === "actor" ? parsed(inner) : inner, rest) : undefined;
  if (Array.isArray(whole)) return whole.map((own, position) => (position === key ? (part ?? {}) : own));
  // A plain copy would lose a class's getters.
  const copy = Object.setPrototypeOf({ ...whole }, Object.getPrototypeOf(whole));
  return new Proxy(copy, { get: (_, asked) => (asked === String(key) ? part : whole[asked]) });
}

/** The first fault that the core finds, if any. */
function firstFault(actor: unknown, options: unknown): ErrorData | undefined {
  try {
    run((core) => core.computeEncumbrance(actor, options));
    return undefined;
  } catch (error) {
    if (!(error instanceof EncumbranceError) || isInOptions(error)) throw error;
    return error.toJSON();
  }
}

/** Under `needingNoScores`, the core asks for no score of the actor's. */
export function faultsIn(input: unknown, options: unknown, needingNoScores: unknown): ErrorData[] {
  const faults: ErrorData[] = [];
  let actor = input;
  let present = options;
  for (let fault = firstFault(actor, present); fault; fault = firstFault(actor, present)) {
    const { code, path, problem } = fault;
    // What was hidden may now be missed, which is no second fault.
    const isKnown = faults.some((known) => known.path === path || known.path === `actor.${path}`);
    if (!isKnown && faults.push(fault) === MOST_FAULTS) break;

    if (MISSING_SCORES.includes(problem.key) && present !== needingNoScores) present = needingNoScores;
    else if (isKnown || !path || code === "too-large" || code === "invalid-json") break;
    else actor = without(parsed(actor), keysOf(path));
  }
  return faults;
}
