import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { assessParty, computeEncumbrance, listFaults, rebalance, shareLoot, suggestDrops } from "encumbrance";
import { describe, LANGUAGES } from "encumbrance/words";
import { textsIn } from "../scripts/languages.js";

const party = JSON.parse(readFileSync("examples/party.json", "utf8"));
const FORMS = ["zero", "one", "two", "few", "many", "other"];
const isText = (part) => typeof part === "string" || Object.keys(part).every((key) => FORMS.includes(key));
const flat = (texts, before = "") =>
  Object.entries(texts).flatMap(([key, part]) =>
    !part ? [] : isText(part) ? [[before + key, part]] : flat(part, `${before}${key}.`),
  );
const formsOf = (text) => (typeof text === "string" ? [text] : Object.values(text));
/** A form for exactly one may spell its count out. */
const placeholders = (text, isPlural) =>
  [...new Set(text.match(/\{\w+\}/g))].filter((name) => !isPlural || name !== "{count}").sort();
const english = new Map(flat(textsIn("en")));

test("all seven languages are there", () => assert.deepEqual(LANGUAGES, ["en", "de", "es", "fr", "ja", "pl", "pt-BR"]));

for (const language of LANGUAGES.slice(1)) {
  test(`${language} has every key and placeholder, and no others`, () => {
    const own = new Map(flat(textsIn(language)));
    assert.deepEqual([...own.keys()].sort(), [...english.keys()].sort());
    for (const [key, text] of own) {
      const [isPlural, model] = [typeof text !== "string", formsOf(english.get(key)).at(-1)];
      for (const form of formsOf(text))
        assert.deepEqual(placeholders(form, isPlural), placeholders(model, isPlural), key);
      assert.ok(!isPlural || (text.other.includes("{count}") && model.includes("{count}")), key);
    }
  });

  test(`every kind of answer is worded in ${language}, by either entry`, async () => {
    const alone = await import(`encumbrance/words/${language}`);
    const answers = [
      computeEncumbrance(party[2]),
      assessParty(party),
      suggestDrops(party[2]),
      rebalance(party),
      shareLoot(party, [{ coin: "gp", quantity: 90_000 }]),
      ...listFaults({ strength: "lots" }),
    ];
    for (const answer of answers) {
      const text = describe(answer, { language });
      assert.equal(alone.describe(answer), text);
      assert.doesNotMatch(text, /Unencumbered|Gold pieces|expected|[{}]|undefined|[A-Z]\w+\.[a-z]+[A-Z]/);
    }
  });
}

test("numbers and plurals are the language's own", () => {
  const report = computeEncumbrance({ strength: 10, items: [{ weight: 2.5 }] });
  assert.match(describe(report, { language: "de-AT" }), /2,5 lb/);
  assert.match(describe(report, { language: "tlh" }), /Unencumbered at 2\.5 lb/);
  const slots = (count) =>
    describe(computeEncumbrance({ strength: 10, items: [{ slots: count }] }, { ruleset: "shadowdark" }), {
      language: "pl",
    }).split("\n")[0];
  const { one, few, many } = textsIn("pl").Load.slots;
  for (const [count, form] of [
    [1, one],
    [3, few],
    [5, many],
  ])
    assert.ok(slots(count).includes(form.replace("{count}", count)));
});

test("the command follows the computer's language, or its flag", () => {
  const run = (LANG, ...args) =>
    execFileSync(process.execPath, ["dist/cli.cjs", ...args], { env: { LANG }, encoding: "utf8" });
  assert.match(run("de_DE.UTF-8", "examples/party.json"), /95,9 lb/);
  assert.match(run("de_DE.UTF-8", "examples/party.json", "--language", "en"), /Unencumbered at 95\.9 lb/);
  assert.equal(run("ja_JP", "examples/party.json", "--json"), run("C", "examples/party.json", "--json"));
  assert.equal(spawnSync(process.execPath, ["dist/cli.cjs", "--language", "xx"]).status, 2);
});

test("all of an actor's faults are listed, each once", () => {
  const paths = (actor) => listFaults(actor).map(({ path }) => path);
  const actor = {
    strength: "lots",
    size: "vast",
    items: [7, { weight: "long", quantity: -1, contents: [{ kind: "pet" }] }],
  };
  const all = ["strength", "size", "items[0]", "items[1].weight", "items[1].quantity", "items[1].contents[0].kind"];
  const text = JSON.stringify(actor);
  const bytes = new TextEncoder().encode(text);
  class Hero {
    #own = actor;
    get strength() {
      return this.#own.strength;
    }
    get size() {
      return this.#own.size;
    }
    get items() {
      return this.#own.items;
    }
  }
  const fromAnotherFrame = runInNewContext("Uint8Array.from(bytes).buffer", { bytes });
  const buffers = [bytes, bytes.buffer, new DataView(bytes.buffer), fromAnotherFrame];
  for (const form of [Object.freeze(actor), text, ...buffers, new Hero()]) assert.deepEqual(paths(form), all);
  for (const form of [actor, text])
    assert.deepEqual(
      paths({ actor: form }),
      all.map((path) => `actor.${path}`),
    );
  const item = (weight) => ({ type: "loot", system: { weight } });
  const live = {
    system: {},
    items: new Map([
      ["a", item("long")],
      ["b", item(-1)],
    ]),
  };
  assert.deepEqual(
    listFaults(live, { system: "dnd5e" }).map(({ path }) => path),
    ["items[0].system.weight", "items[1].system.weight"],
  );
  assert.deepEqual(
    [paths({ items: [{ weight: "long" }] }), paths("{"), paths(party[0])],
    [["items[0].weight", "strength"], [""], []],
  );
});
