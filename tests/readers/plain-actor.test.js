import assert from "node:assert/strict";
import { test } from "node:test";
import { computeEncumbrance } from "encumbrance";
import { check, testCases } from "../expect.js";
import { rows } from "./documents.js";

const refused = (path, message = /./) => ({ code: "invalid-actor", path, message });

// As it is understood, and as it may be typed.
const STRENGTHS = {
  14: [14, "14", " 14 "],
  18: [18, "18"],
  "18/05": ["18/5", "18 / 5", "18/05"],
  "18/76": ["18/76", " 18 / 76 ", "18(76)", "18 (76)", "18[76]", "18/76%"],
  "18/00": ["18/00", "18/100", "18(00)"],
  200: [200],
};

test("Strength as people type it", () => {
  for (const [understood, typed] of Object.entries(STRENGTHS)) {
    for (const strength of typed) check({ actor: { strength }, expect: { strength: understood } });
  }
});

test("what is no Strength", () => {
  for (const strength of ["18/0", "18/101", "17/50", "19/00", "18/", "18,00", "strong", -1, 12.5, 201, true, [], ""]) {
    check({ actor: { strength }, error: refused("strength", /18\//) }, `${strength}`);
  }
});

const SIZES = {
  large: [" LARGE"],
  gigantic: ["Gargantuan", "gigantic"],
  diminutive: ["tiny-1"],
  fine: ["Tiny-2"],
  "tiny-20": ["tiny-20"],
  "colossal+1": ["Colossal + 1"],
  medium: ["", null],
};

test("sizes as people type them", () => {
  for (const [understood, typed] of Object.entries(SIZES)) {
    for (const size of typed) check({ actor: { strength: 10, size }, expect: { size: understood } });
  }
});

const FAULTS = {
  size: ["enormous", "tiny-21", "colossal+21", 3],
  fatigue: [-1, 1.5, "tired"],
  movement: [-30, "fast"],
  movementStep: [0],
  unit: ["stone"],
  coins: [-1, "1,000", 1e10],
  pack: ["down"],
  inCombat: ["perhaps"],
  items: ["rope", { weight: 1 }],
};

for (const [key, values] of Object.entries(FAULTS)) {
  test(`a fault in ${key} gives its path`, () => {
    for (const value of values) check({ actor: { strength: 10, [key]: value }, error: refused(key) }, `${value}`);
  });
}

const brenna = {
  name: "Brenna",
  strength: "18/76",
  movement: 12,
  coins: 300,
  items: [
    { id: "mail", name: "Plate mail", weight: 50, kind: "armor", equipped: true },
    { id: 7, name: "Backpack", weight: 2, contents: [{ name: "Ration", weight: 1, quantity: 7 }] },
  ],
};

testCases({
  "a whole report": {
    actor: brenna,
    expect: {
      ruleset: "fullplate",
      name: "Brenna",
      strength: "18/76",
      size: "medium",
      unit: "lb",
      level: "none",
      label: "Unencumbered",
      load: 65,
      basis: "inventory",
      inventory: { load: 65, level: "none" },
      equipment: { load: 50, level: "none" },
      thresholds: [{ level: "light", label: "Light", at: 186, inclusive: true }, ...rows("at", 225, 264, 303)],
      headroom: { load: 121, coins: 6049 },
      effects: { movement: 12, canAct: true },
      dropPack: null,
      items: [
        { id: "mail", name: "Plate mail", quantity: 1, load: 50, equipment: true, depth: 0, note: null },
        { id: 7, name: "Backpack", quantity: 1, load: 2, equipment: false, depth: 0 },
        { name: "Ration", quantity: 7, load: 7, equipment: false, depth: 1 },
        { quantity: 300, load: 6, equipment: false, depth: 0 },
      ],
      warnings: [],
    },
  },
  "nothing carried": { actor: { strength: 10 }, expect: { level: "none", load: 0, items: [] } },
  "words in any case, and numbers and switches as text": {
    actor: {
      strength: "10",
      pack: "Kept ",
      unit: " GP",
      coins: "1 000",
      inCombat: "true",
      items: [{ weight: "50", kind: "Armour" }],
    },
    options: { ruleset: " FullPlate" },
    expect: { ruleset: "fullplate", load: 25, equipment: { load: 5 }, dropPack: { action: "free" } },
  },
  "blanks mean absent": {
    actor: {
      strength: 10,
      coins: null,
      pack: "",
      capacity: " ",
      items: [{ weight: 2, quantity: "", kind: null, contents: null }],
    },
    expect: { load: 2, warnings: [] },
  },
  "the caller's own keys are ignored": {
    actor: {
      strength: 10,
      Name: "Odo",
      hp: { value: 9 },
      system: "ours",
      items: [{ weight: 2, ID: 4, value: "3 sp" }],
    },
    expect: { load: 2, warnings: [] },
  },
  "an actor's key in the wrong case": { actor: { strength: 10, Items: [] }, error: refused("Items", /`items`/) },
  "a file with a byte-order mark, Windows line ends and accents": {
    actor: '\ufeff{\r\n\t"name": "Zoë 影",\r\n\t"strength": 10\r\n}\r\n',
    expect: { name: "Zoë 影" },
  },
  "a file that is cut off": { actor: '{"strength": 10, "items": [', error: { code: "invalid-json" } },
  "an empty file": { actor: "", error: { code: "invalid-json" } },
  "a party where one actor belongs": { actor: [brenna], error: refused("", /one actor/) },
  "an override wins, and the rest stays": {
    actor: brenna,
    options: { override: { strength: 10, coins: 0, size: null } },
    expect: { name: "Brenna", strength: "10", load: 59, level: "moderate" },
  },
  "a report in another unit keeps its level": {
    actor: { strength: 10, items: [{ weight: 41 }] },
    options: { unit: "kg" },
    expect: { unit: "kg", load: 18.597, level: "light", thresholds: rows("at", 18.597, 26.762, 34.927, 43.998) },
  },
  "the actor's unit doesn't follow the rule set": {
    actor: { strength: 10, items: [{ weight: 100 }] },
    options: { ruleset: "dnd5e-metric" },
    expect: { load: 45.4 },
  },
});

const OPTION_FAULTS = [
  [{ ruleset: "gurps" }, "ruleset", /gurps.*fullplate/],
  [{ ruleSet: "wsg" }, "ruleSet", /`ruleset`/],
  [{ verbose: true }, "verbose", /override/],
  [{ unit: "stone" }, "unit", /stone/],
  [{ target: "none" }, "target", /no such option/],
  [{ override: { items: [] } }, "override.items", /overridden/],
  [{ override: { strength: "mighty" } }, "override.strength", /mighty/],
  [{ override: { hp: 3 } }, "override.hp", /no such key/],
];

for (const [options, path, message] of OPTION_FAULTS) {
  test(`a fault in the option ${path}`, () =>
    check({ actor: brenna, options, error: { code: "invalid-options", path, message } }));
}

test("the input is left untouched", () => {
  const [actor, options] = [structuredClone(brenna), { override: { fatigue: 1 } }];
  computeEncumbrance(actor, options);
  assert.deepEqual([actor, options], [brenna, { override: { fatigue: 1 } }]);
});
