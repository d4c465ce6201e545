import { test } from "node:test";
import { testCases } from "../expect.js";
import { carrying, checkBoundaries, checkRates, NO_MODIFIERS } from "./tables.js";

const SIZES = { tiny: 0.5, small: 1, medium: 1, large: 2, huge: 4, gargantuan: 8 };

// The unit, and each level's multiple of Strength.
const RULESETS = {
  dnd5e: ["lb", { overloaded: 15 }],
  "dnd5e-variant": ["lb", { moderate: 5, heavy: 10, overloaded: 15 }],
  "dnd5e-metric": ["kg", { overloaded: 7.5 }],
  "dnd5e-variant-metric": ["kg", { moderate: 2.5, heavy: 5, overloaded: 7.5 }],
};

for (const [ruleset, [unit, multiples]] of Object.entries(RULESETS)) {
  test(`${ruleset}: every boundary at every size`, () => {
    for (const [size, factor] of Object.entries(SIZES)) {
      for (let strength = 1; strength <= 30; strength++) {
        const limit = ([level, times]) => [level, Math.round(times * strength * factor * 10) / 10];
        const limits = Object.fromEntries(Object.entries(multiples).map(limit));
        checkBoundaries({ ruleset, actor: { strength, size, unit }, limits, decimals: 1 });
      }
    }
  });
}

test("5e: Powerful Build is one size larger, up to Gargantuan", () => {
  for (const [size, overloaded] of Object.entries({ tiny: 150, small: 150, medium: 300, gargantuan: 1200 })) {
    const actor = { strength: 10, size, powerfulBuild: true };
    checkBoundaries({ ruleset: "dnd5e", actor, limits: { overloaded }, decimals: 1 });
  }
});

test("5e: speed in feet", () => {
  const loads = [50, 100, 150, 300, 300.1];
  checkRates("dnd5e", { movement: 30 }, loads, [30, 30, 30, 5, 0]);
  checkRates("dnd5e-variant", { movement: 30 }, loads, [30, 20, 10, 5, 0]);
  checkRates("dnd5e-variant", { movement: 20, movementStep: 5 }, loads, [20, 10, 5, 5, 0]);
});

test("5e: speed in metres", () => {
  const loads = [25, 50, 75, 150, 150.1];
  checkRates("dnd5e-metric", { movement: 9, unit: "kg" }, loads, [9, 9, 9, 1.5, 0]);
  checkRates("dnd5e-variant-metric", { movement: 7.5, unit: "kg" }, loads, [7.5, 4.5, 1.5, 1.5, 0]);
});

test("5e: the unit of speed doesn't depend on the unit of weight", () => {
  checkRates("dnd5e-variant", { movement: 9, movementStep: 1.5 }, [100, 150, 300], [6, 3, 1.5]);
  checkRates("dnd5e-variant-metric", { movement: 30, movementStep: 5, unit: "kg" }, [50, 75, 150], [20, 10, 5]);
});

testCases(
  {
    "5e: Encumbered costs only speed": {
      actor: carrying(100),
      expect: { label: "Encumbered", effects: { ...NO_MODIFIERS, canAct: true } },
    },
    "5e: Heavily Encumbered gives disadvantage": {
      actor: carrying(101),
      expect: { label: "Heavily Encumbered", effects: { ...NO_MODIFIERS, disadvantage: true } },
    },
    "5e: someone over capacity can still act": {
      actor: carrying(151),
      options: { ruleset: "dnd5e" },
      expect: { level: "overloaded", effects: { ...NO_MODIFIERS, canAct: true } },
    },
    "5e: a total that rounds down to the limit is within it": {
      actor: carrying(50, { coins: 2 }),
      expect: { load: 50, level: "none" },
    },
    "5e: a total that rounds up is over it": { actor: carrying(50.05), expect: { load: 50.1, level: "moderate" } },
    "5e: sizes past Gargantuan count as that": {
      actor: { strength: 10, size: "colossal" },
      expect: { thresholds: [{ at: 400 }, { at: 800 }, { at: 1200 }] },
    },
    "Powerful Build counts only under the 5e rule sets": {
      actor: carrying(41, { powerfulBuild: true }),
      options: { ruleset: "fullplate" },
      expect: { level: "light" },
    },
  },
  { ruleset: "dnd5e-variant" },
);
