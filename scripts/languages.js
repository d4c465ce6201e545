// Gathers the language files. English is in three places, and a translation has all three in one file.

import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { readJson } from "./shell.js";

const FOLDER = "pkg-template/lang";
const namesIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(".json"))
    .map((name) => name.slice(0, -5))
    .sort();

export const languageCodes = () => ["en", ...namesIn(FOLDER).filter((code) => code !== "en")];

/** The words that a rule set's own file has. */
function wordsOf(id) {
  const { name, levels = {} } = readJson(`src/rules/data/${id}.json`);
  const each = (pick) => {
    const found = Object.entries(levels).filter(([, level]) => pick(level));
    return found.length > 0 ? Object.fromEntries(found.map(([key, level]) => [key, pick(level)])) : undefined;
  };
  return { name, label: each((level) => level.label), note: each((level) => level.effects?.note) };
}

export function textsIn(code) {
  const { ENCUMBRANCE } = readJson(`${FOLDER}/${code}.json`);
  if (code !== "en") return ENCUMBRANCE;
  const Rules = Object.fromEntries(namesIn("src/rules/data").map((id) => [id, wordsOf(id)]));
  return { ...ENCUMBRANCE, Core: { ...readJson("src/messages/en.json"), Rules } };
}

export function writeLanguages(folder) {
  mkdirSync(folder, { recursive: true });
  for (const code of languageCodes())
    writeFileSync(`${folder}/${code}.json`, `${JSON.stringify({ ENCUMBRANCE: textsIn(code) }, null, 2)}\n`);
}
