// Running programs, and remembering which steps of the build are done.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = dirname(dirname(fileURLToPath(import.meta.url)));
process.chdir(ROOT);

/** A failure that its message explains, with no need of a stack trace. */
export function stop(message) {
  console.error(message);
  process.exit(1);
}

/** What programs print goes to standard error, which keeps `npm pack --json` and the report clean. */
export function attempt(program, args, options = {}) {
  return spawnSync(program, args, { stdio: ["ignore", 2, 2], ...options }).status === 0;
}

export function run(program, args, options) {
  if (!attempt(program, args, options)) stop(`This failed: ${program} ${args.join(" ")}`);
}

/** What a program prints, or `undefined` if it is missing or fails. */
export function output(program, args, options = {}) {
  const { status, stdout } = spawnSync(program, args, { encoding: "utf8", maxBuffer: 2 ** 26, ...options });
  return status === 0 ? stdout.trim() : undefined;
}

/** Runs a script of a development dependency. Its `.bin` link would need a shell on Windows. */
export function runScript(script, args, options) {
  run(process.execPath, [join("node_modules", script), ...args], options);
}

/** Runs the npm that started this script, if one did. */
export function npm(args) {
  const { npm_execpath: script } = process.env;
  return script ? run(process.execPath, [script, ...args]) : run("npm", args);
}

export const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

export function filesIn(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}

/** Does `work` unless it was last done on these very files and `settings`, and its product is still there. */
export async function step(name, inputs, product, work, settings = []) {
  const hash = createHash("sha256").update(String(settings));
  for (const file of inputs.flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  const digest = hash.digest("hex");
  const stamp = join("build", `${name}.stamp`);
  if (existsSync(product) && existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  rmSync(stamp, { force: true });
  await work();
  mkdirSync("build", { recursive: true });
  writeFileSync(stamp, digest);
}
