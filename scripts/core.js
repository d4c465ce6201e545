// Builds the Rust core into build/: the WebAssembly, its glue, and the schemas of its types.
import { readFileSync, writeFileSync } from "node:fs";
import { deflateRawSync } from "node:zlib";
import { output, run, runScript, stop } from "./shell.js";

/** A factory around the unedited glue, so that a spoilt instance can be replaced. */
function writeGlue() {
  const glue = readFileSync("build/pkg/core.js", "utf8");
  writeFileSync("build/glue.js", `export function createCore() {\n${glue}\nreturn wasm_bindgen;\n}\n`);
  writeFileSync(
    "build/glue.d.ts",
    `/// <reference path="./pkg/core.d.ts" />
export type Core = typeof wasm_bindgen & { initSync(options: { module: WebAssembly.Module }): { memory: WebAssembly.Memory } };
export function createCore(): Core;
`,
  );
}

export function buildCore(env) {
  console.error("Building the rules core…");
  // Paths in panic messages would else name this machine's folders.
  const home = env.CARGO_HOME ?? env.HOME ?? env.USERPROFILE;
  const flags = ["-Ctarget-feature=+simd128", `--remap-path-prefix=${home}=~`];
  const pack = ["--quiet", "build", "--release", "--mode", "no-install", "--target", "no-modules", "--no-pack"];
  run("wasm-pack", [...pack, "--out-dir", "build/pkg", "--out-name", "core", "--", "--locked"], {
    env: { ...env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") },
  });
  const features = ["--enable-bulk-memory", "--enable-nontrapping-float-to-int", "--enable-simd"];
  runScript("binaryen/bin/wasm-opt", [
    "-Os",
    ...features,
    "--strip-producers",
    "build/pkg/core_bg.wasm",
    "-o",
    "build/core.wasm",
  ]);
  writeFileSync("build/core.deflated", deflateRawSync(readFileSync("build/core.wasm"), { level: 9, memLevel: 7 }));
  writeGlue();

  const schemas = ["run", "--quiet", "--locked", "--features", "schema", "--bin", "schemas"];
  writeFileSync(
    "build/schemas.json",
    output("cargo", schemas, { env, stdio: ["ignore", "pipe", 2] }) ?? stop("The schemas failed."),
  );
}
