import { test } from "node:test";
import { check, testCases } from "../expect.js";
import { checkBoundaries, checkRates, NO_MODIFIERS, readData } from "./tables.js";

// Each terrain has its rate within the normal load, and above it.
for (const [capacity, normal, max, ...terrains] of readData("animals")) {
  test(`Table 13: ${capacity}`, () => {
    checkBoundaries({ ruleset: "wsg", actor: { capacity, unit: "gp" }, limits: { heavy: normal, overloaded: max } });
    for (const [column, coins] of [normal, max].entries()) {
      const [movement, rugged, veryRugged] = terrains.map((rates) => rates[column]);
      const effects = { movement, milesPerHalfDay: { normal: movement, rugged, veryRugged } };
      check({ actor: { capacity, coins }, options: { ruleset: "wsg" }, expect: { effects } });
    }
  });
}

for (const ruleset of ["fullplate", "adnd2e", "osric", "d20", "dnd5e"]) {
  test(`${ruleset}: a cart has its own limits, and half speed between them`, () => {
    const cart = { capacity: { normal: 200, max: 400 }, size: "large", movement: 40, movementStep: 5 };
    checkBoundaries({ ruleset, actor: cart, limits: { heavy: 200, overloaded: 400 }, decimals: 1 });
    checkRates(ruleset, cart, [200, 400, 401], [40, 20, 0]);
  });
}

testCases({
  "an animal's limits are in the rule set's unit": {
    actor: { capacity: "mule" },
    expect: { unit: "lb", thresholds: [{ at: 500 }, { at: 750 }] },
  },
  "a cart's limits are in the actor's unit, or their own": {
    actor: { capacity: { normal: 3000, max: "500 lb" }, unit: "gp" },
    expect: { thresholds: [{ at: 300 }, { at: 500 }] },
  },
  "capacity wins over Strength": { actor: { capacity: "mule", strength: 3, coins: 5000 }, expect: { level: "none" } },
  "a beast has none of a character's penalties": {
    actor: { capacity: "mule", items: [{ weight: 600 }] },
    expect: { level: "heavy", effects: NO_MODIFIERS },
  },
  "an animal with a rate of its own is slowed in proportion": {
    actor: { capacity: "dog sled", movement: 40, items: [{ weight: 400 }] },
    expect: { effects: { movement: 30 } },
  },
  "an unknown animal": {
    actor: { capacity: "llama" },
    error: { code: "invalid-actor", path: "capacity", message: /llama.*mule/ },
  },
  "a maximum below the normal load": {
    actor: { capacity: { normal: 400, max: 200 } },
    error: { code: "invalid-actor", path: "capacity.max" },
  },
  "no maximum": { actor: { capacity: { normal: 400 } }, error: { code: "invalid-actor", path: "capacity.max" } },
});
