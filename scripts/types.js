// Makes the JSON Schemas and the TypeScript types from the schemas of the Rust types.

import { mkdirSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";
import { languageCodes, textsIn } from "./languages.js";
import { readJson } from "./shell.js";

/** Where house rules may write `false` to take away what they inherit. */
const REMOVABLE = [
  "Ruleset",
  "Levels",
  "LevelRule",
  "MovementRule",
  "Effects",
  "Exemption",
  "CoinValues",
  "TravelRule",
  "Counting",
  "StatRule",
  "ArmorRule",
  "EquippedLimit",
];

/** Every named type in a schema. */
function typesOf({ $schema, title, definitions, ...root }) {
  return { ...definitions, [title]: root };
}

const orFalse = ({ description, ...schema }) => ({ description, anyOf: [schema, { const: false }] });

function allowRemoval(name, type) {
  if (type.additionalProperties === false) type.properties.$schema = { type: "string" };
  if (!REMOVABLE.includes(name)) return;
  for (const [key, field] of Object.entries(type.properties)) {
    if (field.additionalProperties) field.additionalProperties = orFalse(field.additionalProperties);
    if (![field.type].flat().some((own) => own === "boolean" || own === "string") || field.type.includes("number")) {
      type.properties[key] = orFalse(field);
    }
  }
}

/** In input, `null` means absent, whatever the field. */
function allowNull(type) {
  for (const [key, { default: _, ...field }] of Object.entries(type.properties ?? {})) {
    const { description, ...shape } = field;
    const isOpen =
      Object.keys(shape).length === 0 || JSON.stringify(shape.anyOf ?? shape.type ?? "").includes('"null"');
    if (isOpen || type.required?.includes(key)) type.properties[key] = field;
    else if (shape.type) type.properties[key] = { ...field, type: [shape.type, "null"].flat() };
    else type.properties[key] = { description, anyOf: [shape, { type: "null" }] };
  }
}

/** A report leaves an optional field out; it never gives `null` for it. */
function forbidNull(type) {
  for (const [key, field] of Object.entries(type.properties ?? {})) {
    if (type.required?.includes(key)) continue;
    if (Array.isArray(field.type)) field.type = field.type.filter((own) => own !== "null");
    if (field.anyOf) field.anyOf = field.anyOf.filter((own) => own.type !== "null");
  }
}

/** A field that takes any value has no type in its schema, which the compiler would read as an object. */
function markUnknown(type) {
  for (const field of Object.values(type.properties ?? {})) {
    if (Object.keys(field).every((key) => key === "description")) field.tsType = "unknown";
  }
}

async function writeModule(name, schemas) {
  const definitions = Object.assign({}, ...schemas.map(typesOf));
  const all = { anyOf: Object.keys(definitions).map((type) => ({ $ref: `#/definitions/${type}` })), definitions };
  const text = await compile(all, "All", { additionalProperties: false, bannerComment: "" });
  writeFileSync(`build/${name}.ts`, text.replace(/^export type All =[^;]*;\n/, ""));
  return definitions;
}

/** The words that a form offers, so that no list of them is kept by hand. */
function writeTerms(types, listed) {
  const terms = {
    LEVELS: types.Level.enum,
    KINDS: types.Kind.enum,
    FAMILIES: types.Family.enum,
    COINS: types.Denomination.enum,
    LANGUAGE_CODES: languageCodes(),
    ...listed,
  };
  const lines = Object.entries(terms).map(
    ([name, words]) => `export const ${name} = ${JSON.stringify(words)} as const;\n`,
  );
  writeFileSync("build/terms.ts", lines.join(""));
  const translations = languageCodes()
    .slice(1)
    .map((code) => ({ code, texts: textsIn(code) }));
  writeFileSync(
    "build/languages.ts",
    `export const TRANSLATIONS: { code: string; texts: object }[] = ${JSON.stringify(translations)};\n`,
  );
}

export async function buildTypes() {
  const { inputs, outputs, terms } = readJson("build/schemas.json");
  const each = (schemas, change) => {
    for (const schema of Object.values(schemas)) {
      for (const [name, type] of [...Object.entries(schema.definitions ?? {}), [schema.title, schema]])
        change(name, type);
    }
  };
  each(inputs, (_, type) => allowNull(type));
  each(inputs, allowRemoval);
  each(outputs, (_, type) => forbidNull(type));
  mkdirSync("build/schemas", { recursive: true });
  for (const [name, schema] of Object.entries({ ...inputs, ...outputs })) {
    writeFileSync(`build/schemas/${name}.json`, `${JSON.stringify(schema, null, 2)}\n`);
  }
  each(inputs, (_, type) => markUnknown(type));
  await writeModule("inputs", Object.values(inputs));
  writeTerms(await writeModule("outputs", Object.values(outputs)), terms);
}
