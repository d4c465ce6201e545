// Fetches Foundry's published types alone. As a dependency they would bring dozens of packages, some by git.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { npm, readJson, run, stop } from "./shell.js";

const VERSION = "13.346.0-beta.20251209192131";
const SHA512 = "4HhASmSpoibRAo1eeEtkZCSqy68yGFuT6Mkh2nNjM35cot43yo5JBB64owGQ9PK30hY8Ko1OucdjSDf87zdYRg==";
const FOLDER = "build/foundry-types";

export function installFoundryTypes() {
  const manifest = `${FOLDER}/package.json`;
  if (existsSync(manifest) && readJson(manifest).version === VERSION) return;
  const cwd = `${FOLDER}.download`;
  const tarball = `fvtt-types-${VERSION}.tgz`;
  mkdirSync(cwd, { recursive: true });
  npm(["pack", `fvtt-types@${VERSION}`, "--loglevel=error", "--pack-destination", cwd]);
  const digest = createHash("sha512").update(readFileSync(`${cwd}/${tarball}`));
  if (digest.digest("base64") !== SHA512) stop(`${tarball} isn't the file that was pinned.`);
  run("tar", ["-xzf", tarball], { cwd });
  rmSync(FOLDER, { recursive: true, force: true });
  renameSync(`${cwd}/package`, FOLDER);
  rmSync(cwd, { recursive: true });
}
