import assert from "node:assert/strict";
import { test } from "node:test";
import { computeEncumbrance, listSystems } from "encumbrance";
import { runCapped } from "./child.js";
import { ACTORS, MAPPING } from "./samples.js";

test("the fuzzer starts from a sound actor for every reader", () => {
  // `osric` is another id for the reader of `ars`.
  for (const { id } of listSystems()) assert.ok(id in ACTORS || id === "osric", `${id} has no sample`);
  for (const [name, actor] of Object.entries(ACTORS)) {
    const { load, warnings } = computeEncumbrance(actor, { system: name === "mapped" ? MAPPING : undefined });
    assert.deepEqual([name, load > 0, warnings], [name, true, []]);
  }
});

test("spoilt input gives a finite answer or an EncumbranceError", () => {
  const lines = runCapped("fuzz.js", "20000", "1").trim().split("\n");
  // A target that was only ever refused would test nothing past its first check.
  for (const line of lines) assert.match(line, /: [1-9]\d* answered, [1-9]\d* refused$/);
});
