import assert from "node:assert/strict";
import { test } from "node:test";
import { runCapped } from "./child.js";

const { afterMany, afterHuge } = JSON.parse(runCapped("run-memory.js", "50000"));

test("memory is flat over many calls, failing ones included", () => {
  assert.ok(afterMany < 1, `${afterMany} MiB more`);
});

test("memory isn't held after one huge input", () => {
  assert.ok(afterHuge < 8, `${afterHuge} MiB more`);
});
