// Gathers what a tag publishes into build/published/, from the dist/ that was just tested.
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { npm, readJson, stop } from "./shell.js";

const FOLDER = "build/published";
const { version } = readJson("package.json");
const [tag] = process.argv.slice(2);
// The module's download URL names the tag.
if (tag !== `v${version}`) stop(`The tag is ${tag}, but package.json has the version ${version}.`);
const notes = readFileSync("CHANGELOG.md", "utf8")
  .split(/^## /m)
  .find((section) => section.startsWith(`${version}\n`));
if (!notes) stop(`CHANGELOG.md has no section for ${version}.`);

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(`${FOLDER}/files`, { recursive: true });
writeFileSync(`${FOLDER}/notes.md`, notes.slice(version.length).trimStart());
npm(["pack", "--loglevel=error", "--pack-destination", `${FOLDER}/files`]);
for (const file of ["dist/encumbrance.zip", "dist/foundry/module.json", "dist/encumbrance.html"]) {
  cpSync(file, `${FOLDER}/files/${basename(file)}`);
}
