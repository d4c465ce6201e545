import assert from "node:assert/strict";
import { test } from "node:test";
import { listSystems } from "encumbrance";
import { check, testCases } from "../expect.js";
import { actorOf, hero } from "./documents.js";

const DEFAULTS = {
  dnd5e: "dnd5e",
  ose: "ose",
  ars: "adnd2e",
  osric: "osric",
  adnd2e: "adnd2e",
  pf1: "d20",
  D35E: "d20",
  worldbuilding: "fullplate",
  basicfantasyrpg: "fullplate",
};

test("each system has its default rule set", () => {
  assert.deepEqual(Object.fromEntries(listSystems().map(({ id, ruleset }) => [id, ruleset])), DEFAULTS);
  for (const [id, ruleset] of Object.entries(DEFAULTS)) {
    check({ actor: actorOf(id, {}), options: { override: { strength: 10 } }, expect: { ruleset } });
  }
});

// With no stamp. Only the right reader finds a Strength of 13 in each, or knows the rule set.
const SHAPES = {
  dnd5e: hero([], { strength: 13 }).system,
  ose: { scores: { str: { value: 13 } }, exploration: {}, encumbrance: { max: 1600 } },
  ars: { abilities: { str: { value: 13, percent: 0 } }, attributes: { movement: { value: 12 } } },
  adnd2e: { abilities: { str: { score: 13 } }, attributes: { movement: {} } },
  pf1: {
    abilities: { str: { value: 14, drain: 1 } },
    attributes: { speed: { burrow: { base: null } } },
    traits: { size: "sm" },
  },
  D35E: {
    abilities: { str: { value: 10, total: 13, carryMultiplier: 1 } },
    attributes: { speed: { burrow: { base: 0 } } },
    traits: { size: "med", actualSize: "med" },
  },
};

for (const [id, system] of Object.entries(SHAPES)) {
  test(`${id} is known by its shape`, () =>
    check({ actor: actorOf(null, system), expect: { ruleset: DEFAULTS[id], strength: "13" } }));
}

const ose = { ruleset: "ose" };

testCases({
  "the export stamp of Foundry 13": {
    actor: { system: {}, _stats: { exportSource: { systemId: "ose" } } },
    expect: ose,
  },
  "the export stamp of Foundry 12": { actor: { system: {}, flags: { exportSource: { system: "ose" } } }, expect: ose },
  "a development build's id": { actor: actorOf("ose-dev", {}), expect: ose },
  "a stamp wins over the shape": { actor: actorOf("ose", SHAPES.dnd5e), expect: ose },
  "the option wins over a stamp": { actor: actorOf("gurps", {}), options: { system: " OSE " }, expect: ose },
  "an unknown system isn't read as one that it resembles": {
    actor: actorOf("sw5e", SHAPES.dnd5e),
    error: { code: "unknown-system", message: /sw5e.*field mapping/ },
  },
  "an unknown system as an option": {
    actor: hero(),
    options: { system: "gurps" },
    error: { code: "unknown-system", path: "system" },
  },
  "a document that gives nothing away": { actor: { system: { hp: 3 } }, error: { code: "unknown-system" } },
  "a plain actor where a document belongs": {
    actor: { strength: 10 },
    options: { system: "dnd5e" },
    error: { code: "invalid-actor", path: "system" },
  },
  "an export from Foundry 9": {
    actor: { name: "Old", data: { abilities: {} }, token: {}, items: [{ data: { weight: 3 } }] },
    error: { code: "unknown-system", message: /Foundry 9/ },
  },
});
