import assert from "node:assert/strict";
import { test } from "node:test";
import { computeEncumbrance, EncumbranceError } from "encumbrance";

/**
 * Compares only what `expected` mentions. Lists must be as long, `undefined` means absent,
 * and a regular expression stands for the text that it matches.
 */
export function assertLike(actual, expected, message) {
  assert.deepEqual(narrow(actual, expected), expected, message);
}

function narrow(actual, expected) {
  if (expected instanceof RegExp) return typeof actual === "string" && expected.test(actual) ? expected : actual;
  if (![actual, expected].every((value) => value !== null && typeof value === "object")) return actual;
  if (Array.isArray(actual)) return actual.map((element, index) => narrow(element, expected[index]));
  return Object.fromEntries(Object.keys(expected).map((key) => [key, narrow(actual[key], expected[key])]));
}

function outcome(input, options) {
  try {
    return { report: computeEncumbrance(input, options) };
  } catch (error) {
    if (!(error instanceof EncumbranceError)) throw error;
    return { error: { code: error.code, path: error.path, message: error.message } };
  }
}

/** Runs an actor as text, bytes and object. All three must agree, and be like the report `expect` or like `error`. */
export function check({ actor, options, expect, error }, message) {
  assert.ok(expect ?? error, "a case needs `expect` or `error`");
  const text = typeof actor === "string" ? actor : JSON.stringify(actor);
  const [first, ...others] = [text, new TextEncoder().encode(text), actor].map((input) => outcome(input, options));
  for (const other of others) assert.deepEqual(other, first);
  assertLike(first, { report: expect, error }, message);
}

/** A test for each case, named by its key. `options` are those of every case that doesn't say otherwise. */
export function testCases(cases, options) {
  for (const [name, own] of Object.entries(cases)) {
    test(name, () => check({ ...own, options: { ...options, ...own.options } }));
  }
}
