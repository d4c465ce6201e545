import assert from "node:assert/strict";
import { test } from "node:test";
import { runCapped } from "./child.js";
import { EXTREMES } from "./extremes.js";

const lines = runCapped("run-extremes.js").trim().split("\n");

for (const [index, [name, [expected]]] of Object.entries(EXTREMES).entries()) {
  test(`${name} ends in ${expected} under a memory cap, and the next call works`, () => {
    const { end, next } = JSON.parse(lines[index]);
    assert.deepEqual([end, next], [expected, 7]);
  });
}
