import { test } from "node:test";
import { check, testCases } from "../expect.js";
import { rows } from "./documents.js";

const holding = (...items) => ({ strength: 10, items });

// Pounds, and ways to type them.
const WEIGHTS = [
  [3, [3, "3", " 3 LBS ", "3lb", "3 lb.", "3 pounds", "3#", "30 gp", "30 cn", "48 oz"]],
  [0.5, ["1/2", "1/2 lb", "½ lb.", ".5", "0,5", "0,500"]],
  [1.5, ["1 1/2 lb", "1½"]],
  [5.512, ["2,5 kg", "2.5kg", "2500 g"]],
  [1200.5, ["1,200.5", "1.200,5", "1 200,5"]],
  [0, [0, "0", "—", "-"]],
];

test("weights as people type them", () => {
  for (const [load, typed] of WEIGHTS) {
    for (const weight of typed) check({ actor: holding({ weight }), expect: { load, warnings: [] } }, `${weight}`);
  }
});

const FAULTS = {
  weight: ["1,000", "heavy", "3 stone", "1/0", "2-3", "1d4", -1, "-1 lb", 1e300, true, [3]],
  quantity: [-2, "a few", 1e10],
  kind: ["sword"],
  equipped: ["on belt"],
  contentsFactor: [1.5, -1],
  bulk: ["awkward", -2],
  encumbrance: ["lots"],
  contents: ["rope"],
  Equipped: [true],
};

for (const [key, values] of Object.entries(FAULTS)) {
  test(`a fault in an item's ${key} gives its path`, () => {
    for (const value of values) {
      const actor = holding({ weight: 1 }, { weight: 1, contents: [{ weight: 1, [key]: value }] });
      check({ actor, error: { code: "invalid-actor", path: `items[1].contents[0].${key}` } }, `${value}`);
    }
  });
}

const nested = (depth) => (depth === 0 ? { weight: 1 } : { weight: 1, contents: [nested(depth - 1)] });
const mixed = [{ weight: 1e9 }, { weight: 0.0004 }, { weight: 0.000099999 }, { weight: 0.000000001 }];

testCases({
  "a message names the item, what was found and what would do": {
    actor: holding({ name: "Anvil", weight: "heavy" }),
    error: { message: /Anvil.*heavy.*1\/2 lb/ },
  },
  "an item's key in the wrong case gives the right spelling": {
    actor: holding({ Weight: 3 }),
    error: { code: "invalid-actor", message: /`weight`/ },
  },
  "a missing weight is 0, with a warning": {
    actor: holding({ weight: 1 }, { name: "Letter", weight: "" }),
    expect: { load: 1, warnings: [{ code: "missing-weight", path: "items[1].weight", message: /Letter/ }] },
  },
  "bare weights in kilograms": {
    actor: { ...holding({ weight: 10 }, { weight: "1 lb" }), unit: "kg" },
    expect: { unit: "lb", load: 23.046 },
  },
  "quantities may be 0 or fractional": {
    actor: holding({ weight: 9, quantity: 0 }, { weight: 4, quantity: "1/4" }),
    expect: { load: 1, items: rows("quantity", 0, 0.25) },
  },
  "a quantity doesn't multiply contents": {
    actor: holding({ weight: 0.5, quantity: 4, contents: [{ weight: 3 }] }),
    expect: { items: rows("load", 2, 3) },
  },
  "the contents of a chest at home are at home": {
    actor: holding({ weight: 25, carried: false, contents: [{ weight: 75, carried: true, equipped: true }] }),
    expect: { load: 0, equipment: { load: 0 }, items: rows("note", "not-carried", "not-carried") },
  },
  "a bag of holding weighs only itself": {
    actor: holding({ weight: 15, contentsFactor: 0, contents: [{ weight: 300 }, { kind: "coins", quantity: 700 }] }),
    expect: { load: 15, items: rows("note", null, "lightened", "lightened"), warnings: [] },
  },
  "nested containers' factors multiply": {
    actor: holding({
      weight: 1,
      contentsFactor: 0.5,
      contents: [{ weight: 2, contentsFactor: "1/4", contents: [{ weight: 80 }] }],
    }),
    expect: { load: 12, items: rows("load", 1, 1, 10) },
  },
  "coins weigh what the rule set says, unless they say": {
    actor: holding({ kind: "coins", quantity: 125 }, { kind: "coins", quantity: 10, weight: 0.1 }),
    expect: { items: rows("load", 2.5, 1), warnings: [] },
  },
  "loose arms and armour are Equipment by default": {
    actor: holding(
      ...["weapon", "armor", "shield", "helmet", "great-helm", "clothing", "gear"].map((kind) => ({ kind, weight: 1 })),
    ),
    expect: { items: rows("equipment", true, true, true, true, true, false, false) },
  },
  "packed or unequipped arms aren't": {
    actor: holding(
      { weight: 1, kind: "armor", equipped: false },
      { weight: 1, contents: [{ weight: 1, kind: "weapon" }] },
    ),
    expect: { equipment: { load: 0 } },
  },
  "all that is in an equipped container is Equipment": {
    actor: holding({
      weight: 1,
      equipped: true,
      contents: [{ weight: 2, equipped: false, contents: [{ weight: 4 }] }],
    }),
    expect: { equipment: { load: 7 } },
  },
  "an equipped item in the pack is Equipment": {
    actor: holding({ weight: 1, contents: [{ weight: 2, equipped: true }, { weight: 4 }] }),
    expect: { equipment: { load: 2 } },
  },
  "thirds add up to a whole": {
    actor: holding({ weight: 1 / 3, quantity: 123 }),
    expect: { load: 41, level: "light" },
  },
  "the total is rounded once, and the number shown is the number compared": {
    actor: holding({ weight: 40.9987 }, { weight: 0.0004 }, { weight: 0.0004 }),
    expect: { load: 41, level: "light" },
  },
  "sums keep nine places": { actor: holding(...mixed), expect: { load: 1000000000.001 } },
  "sums don't depend on order": { actor: holding(...mixed.toReversed()), expect: { load: 1000000000.001 } },
  "containers 32 deep": { actor: holding(nested(32)), expect: { load: 33 } },
  "containers 33 deep are too many": { actor: holding(nested(33)), error: { code: "too-large" } },
  "a total over a million million": { actor: holding({ weight: 1e9, quantity: 1001 }), error: { code: "too-large" } },
});
