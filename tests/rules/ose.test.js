import { test } from "node:test";
import { testCases } from "../expect.js";
import { checkBoundaries, checkRates } from "./tables.js";

for (const ruleset of ["ose", "ose-complete"]) {
  test(`${ruleset}: every boundary, whatever the Strength and size`, () => {
    const limits = { light: 400, moderate: 600, heavy: 800, overloaded: 1600 };
    for (const actor of [{}, { strength: 0 }, { strength: 30, size: "large" }]) {
      checkBoundaries({ ruleset, actor: { ...actor, unit: "cn" }, limits });
    }
  });

  test(`${ruleset}: movement`, () => {
    checkRates(ruleset, { movement: 120, unit: "cn" }, [400, 401, 601, 801, 1601], [120, 90, 60, 30, 0]);
    checkRates(ruleset, { movement: 40, unit: "cn" }, [400, 401, 601, 801, 1601], [40, 30, 20, 10, 0]);
  });
}

const inCoins = (...items) => ({ unit: "cn", items });
const kit = inCoins({ weight: 300, kind: "armor" }, { weight: 20, quantity: 6 }, { weight: 150 });

testCases(
  {
    "ose: all gear together is 80": { actor: kit, expect: { unit: "cn", load: 380 } },
    "ose-complete: gear is weighed": { actor: kit, options: { ruleset: "ose-complete" }, expect: { load: 570 } },
    "ose: one light piece of gear is 80 too": { actor: inCoins({ weight: 1 }), expect: { load: 80 } },
    "ose: gear needs no weight": { actor: inCoins({ name: "Chalk" }), expect: { load: 80, warnings: [] } },
    "ose: gear at home, or none of it, is nothing": {
      actor: inCoins({ weight: 9, carried: false }, { weight: 9, quantity: 0 }),
      expect: { load: 0 },
    },
    "ose: containers and treasure are weighed": {
      actor: inCoins({ weight: 15, contents: [{ weight: 200, kind: "treasure" }] }),
      expect: { load: 215 },
    },
    "ose: the 80 stay on with any gear that does": {
      actor: inCoins({ weight: 9 }, { weight: 9, equipped: true }),
      expect: { load: 80, equipment: { load: 80 } },
    },
    "ose: a beast's gear is weighed": {
      actor: { ...kit, capacity: { normal: 500, max: 1000 } },
      expect: { load: 570, level: "heavy" },
    },
  },
  { ruleset: "ose" },
);
