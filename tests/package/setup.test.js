import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, scratchFolder } from "../scratch.js";
import { bareEnvironment } from "./project.js";

test("with neither rustup nor micromamba, a fresh clone's set-up says what to install, and no more", () => {
  const { folder } = scratchFolder();
  for (const part of ["package.json", "Cargo.toml", "scripts"]) {
    cpSync(join(ROOT, part), join(folder, part), { recursive: true });
  }
  const options = { cwd: folder, env: bareEnvironment(), encoding: "utf8" };
  const { status, stdout, stderr } = spawnSync(process.execPath, ["scripts/build.js"], options);
  assert.deepEqual([status, stdout], [1, ""]);
  assert.match(stderr, /^.*needs Rust.*\n +rustup .*\n +micromamba .*\nInstall one of them.*\n$/);
});
