// Finds or installs the pinned Rust tools. They live in the user's cache folder, since npm builds a git
// dependency in a temporary clone.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { attempt, output, readJson, run, stop } from "./shell.js";

const RUST = "1.96.0";
const WASM_PACK = "0.14.0";
const WASM_BINDGEN = readFileSync("Cargo.toml", "utf8").match(/^wasm-bindgen = "=(.+)"/m)[1];
const TARGET = "wasm32-unknown-unknown";

// Its shell hook is a function, and the program itself is often not on the PATH.
const MICROMAMBA = process.env.MAMBA_EXE || "micromamba";

const NEEDS = `Building encumbrance needs Rust ${RUST}, which it can install for itself with either of these:
  rustup      https://rustup.rs
  micromamba  https://mamba.readthedocs.io
Install one of them, open a new terminal, and run this command again.`;

function cacheFolder() {
  const { ENCUMBRANCE_CACHE, LOCALAPPDATA, XDG_CACHE_HOME } = process.env;
  const usual = { win32: LOCALAPPDATA, darwin: join(homedir(), "Library", "Caches") }[process.platform];
  return ENCUMBRANCE_CACHE || join(usual || XDG_CACHE_HOME || join(homedir(), ".cache"), "encumbrance");
}

/** Each installer returns the folders that then hold the tools, or nothing if it can't. */
function byMicromamba(cache) {
  console.error(`Installing Rust ${RUST} with micromamba…`);
  const prefix = join(cache, `rust-${RUST}`);
  const packages = [`rust=${RUST}`, `rust-std-${TARGET}=${RUST}`, `wasm-pack=${WASM_PACK}`];
  rmSync(prefix, { recursive: true, force: true });
  if (
    !attempt(MICROMAMBA, ["create", "-y", "-q", "-p", prefix, "--override-channels", "-c", "conda-forge", ...packages])
  )
    return;
  return [join(prefix, process.platform === "win32" ? "Library" : "", "bin")];
}

function byRustup() {
  console.error(`Installing Rust ${RUST} with rustup…`);
  const parts = ["--profile", "minimal", "--target", TARGET, "--component", "clippy,rustfmt", "--no-self-update"];
  if (!attempt("rustup", ["toolchain", "install", RUST, ...parts])) return;
  return [dirname(output("rustup", ["which", "--toolchain", RUST, "cargo"]))];
}

function withPath(folders) {
  // On Windows the name is `Path`, and a second spelling beside it would be ignored.
  const name = Object.keys(process.env).find((key) => key.toUpperCase() === "PATH") ?? "PATH";
  // On macOS the linker for WebAssembly finds Rust's own libraries only by this, which rustup would have set.
  const libraries = process.platform === "darwin" && { DYLD_FALLBACK_LIBRARY_PATH: join(folders[0], "..", "lib") };
  return { ...process.env, ...libraries, [name]: [...folders, process.env[name]].join(delimiter) };
}

function install(cache) {
  const installers = [
    [MICROMAMBA, byMicromamba],
    ["rustup", byRustup],
  ].filter(([program]) => output(program, ["--version"]));
  if (installers.length === 0) stop(NEEDS);
  const rust = installers.reduce((folders, [, installer]) => folders ?? installer(cache), undefined);
  if (!rust) stop(`Rust ${RUST} couldn't be installed: the reason is above. Either rustup or micromamba will do.`);
  const root = join(cache, `wasm-tools-${WASM_PACK}-${WASM_BINDGEN}`);
  const folders = [...rust, join(root, "bin")];
  const env = withPath(folders);
  for (const [program, crate, version] of [
    ["wasm-pack", "wasm-pack", WASM_PACK],
    ["wasm-bindgen", "wasm-bindgen-cli", WASM_BINDGEN],
  ]) {
    if (output(program, ["--version"], { env })?.endsWith(` ${version}`)) continue;
    console.error(`Building ${program} ${version}. This takes a minute or two, the first time only…`);
    // Each runs for a second in a build, so optimising it would cost minutes and save nothing.
    run(
      "cargo",
      ["install", "--quiet", "--locked", "--debug", crate, "--version", version, "--bin", program, "--root", root],
      { env: { ...env, CARGO_PROFILE_DEV_DEBUG: "false" } },
    );
  }
  return folders;
}

/** The environment in which `cargo`, `wasm-pack` and `wasm-bindgen` are the pinned ones. */
export function rustEnvironment() {
  const cache = cacheFolder();
  const note = join(cache, `tools-${RUST}-${WASM_PACK}-${WASM_BINDGEN}.json`);
  const noted = existsSync(note) ? readJson(note) : undefined;
  if (noted?.length > 0 && existsSync(noted[0])) {
    const env = withPath(noted);
    if (output("wasm-bindgen", ["--version"], { env })) return env;
  }
  mkdirSync(cache, { recursive: true });
  const folders = install(cache);
  writeFileSync(note, JSON.stringify(folders));
  return withPath(folders);
}
