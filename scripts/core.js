// Builds the Rust core into build/: the WebAssembly and its glue, once for speed and once for size, and the
// schemas of its types.
import { readFileSync, writeFileSync } from "node:fs";
import { compress } from "lzma1";
import { output, run, runScript, stop } from "./shell.js";

const FEATURES = ["--enable-bulk-memory", "--enable-nontrapping-float-to-int", "--enable-simd"];
const OPTIMIZE = {
  release: ["-O3"],
  // Inlining makes like functions unlike, which compresses worse.
  small: ["-Oz", "--one-caller-inline-max-function-size=20"],
};

const GLUE_TYPES = `type Call = (...args: unknown[]) => unknown;
export type Core = Record<NAMES, Call> & { initSync(options: { module: WebAssembly.Module }): { memory: WebAssembly.Memory } };
export function createCore(): Core;
`;

/** A factory around the unedited glue, so that a spoilt instance can be replaced. */
function writeGlue(folder) {
  const glue = readFileSync(`${folder}/core.js`, "utf8");
  const names = [...glue.matchAll(/^\s*exports\.(\w+) =/gm)].map(([, name]) => `"${name}"`);
  writeFileSync(`${folder}/glue.js`, `export function createCore() {\n${glue}\nreturn wasm_bindgen;\n}\n`);
  writeFileSync(`${folder}/glue.d.ts`, GLUE_TYPES.replace("NAMES", names.join(" | ")));
}

function buildWasm(profile, env) {
  const folder = `build/${profile}`;
  // Paths in panic messages would else name this machine's folders.
  const home = env.CARGO_HOME ?? env.HOME ?? env.USERPROFILE;
  const flags = ["-Ctarget-feature=+simd128", `--remap-path-prefix=${home}=~`];
  const pack = ["--mode", "no-install", "--target", "no-modules", "--no-pack", "--no-opt", "--no-typescript"];
  const [which, features] =
    profile === "release"
      ? [["--release"], []]
      : [
          ["--profile", profile],
          ["--features", profile],
        ];
  run(
    "wasm-pack",
    ["--quiet", "build", ...which, ...pack, "--out-dir", folder, "--out-name", "core", "--", "--locked", ...features],
    {
      env: { ...env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") },
    },
  );
  const files = [`${folder}/core_bg.wasm`, "-o", `${folder}/core.wasm`];
  runScript("binaryen/bin/wasm-opt", [...OPTIMIZE[profile], ...FEATURES, "--strip-producers", ...files]);
  writeGlue(folder);
}

export function buildCore(env) {
  console.error("Building the rules core…");
  for (const profile of Object.keys(OPTIMIZE)) buildWasm(profile, env);
  writeFileSync("build/small/core.lzma", compress(readFileSync("build/small/core.wasm"), 7));

  const schemas = ["run", "--quiet", "--locked", "--features", "schema", "--bin", "schemas"];
  writeFileSync(
    "build/schemas.json",
    output("cargo", schemas, { env, stdio: ["ignore", "pipe", 2] }) ?? stop("The schemas failed."),
  );
}
