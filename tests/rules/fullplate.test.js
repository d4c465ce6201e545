import { test } from "node:test";
import { check, testCases } from "../expect.js";
import { carrying, checkBoundaries, checkRates, NO_MODIFIERS, readData, scoresOf } from "./tables.js";

const LEVELS = ["light", "moderate", "heavy", "severe"];
const SIZES = {
  "tiny-3": 1 / 16,
  fine: 1 / 8,
  diminutive: 1 / 4,
  tiny: 1 / 2,
  small: 1,
  medium: 1,
  large: 1.5,
  huge: 2,
  gigantic: 3.5,
  colossal: 6,
  "colossal+1": 8.5,
  "colossal+2": 11,
};

for (const [size, factor] of Object.entries(SIZES)) {
  test(`Full Plate: every boundary at size ${size}`, () => {
    for (const [label, ...starts] of readData("fullplate")) {
      const limits = Object.fromEntries(LEVELS.map((level, index) => [level, starts[index] * factor]));
      for (const strength of scoresOf(label)) {
        checkBoundaries({ ruleset: "fullplate", actor: { strength, size }, limits, inclusive: LEVELS });
      }
    }
  });
}

const hit = (attack, armorClass) => ({ attack, damage: attack, armorClass });
const SEVERE = { ...hit(-4, -3), physicalSkills: -4, reflex: -2, miscast: 25, movementSkills: -50, moveCost: 5 };
const EFFECTS = [
  ["none", 0, {}],
  ["light", 41, { physicalSkills: -1 }],
  ["moderate", 59, { ...hit(-1, -1), physicalSkills: -1, miscast: 5, movementSkills: -10, moveCost: 1 }],
  ["heavy", 77, { ...hit(-2, -2), physicalSkills: -2, reflex: -1, miscast: 10, movementSkills: -25, moveCost: 3 }],
  ["severe", 97, SEVERE],
];

for (const [level, weight, modifiers] of EFFECTS) {
  test(`Full Plate: the effects of ${level}`, () => {
    const effects = { ...NO_MODIFIERS, ...modifiers, canAct: true, movement: undefined };
    check({ actor: carrying(weight), expect: { level, effects } });
  });
}

const RATES = {
  "is all, 3/4, 1/2, 1/4 and then 1": [{ movement: 12 }, [12, 9, 6, 3, 1]],
  "rounds down to its step, and a move of 1 is one step": [{ movement: 30, movementStep: 5 }, [30, 20, 15, 5, 5]],
  "stays at one step for a slow walker": [{ movement: 3 }, [3, 2, 1, 1, 1]],
  "of 1 falls to 0 at severe": [{ movement: 1 }, [1, 1, 1, 1, 0]],
  "of one step falls to 0 at severe": [{ movement: 5, movementStep: 5 }, [5, 5, 5, 5, 0]],
  "of 0 stays 0": [{ movement: 0 }, [0, 0, 0, 0, 0]],
};

for (const [name, [actor, rates]] of Object.entries(RATES)) {
  test(`Full Plate: movement ${name}`, () => checkRates("fullplate", actor, [0, 41, 59, 77, 97], rates));
}

testCases({
  "Full Plate: no weight lies beyond severe": {
    actor: carrying(1e6),
    expect: { ruleset: "fullplate", level: "severe", headroom: null },
  },
  "Full Plate: Total Immobility comes on top of Severe": {
    actor: carrying(97, { fatigue: 1, movement: 12 }),
    expect: { level: "overloaded", label: "Total Immobility", effects: { ...SEVERE, movement: 0, canAct: false } },
  },
  "Full Plate: bulk and the GM's values play no part": {
    actor: { strength: 10, items: [{ weight: 6, bulk: "very-bulky", encumbrance: "300 gp" }] },
    expect: { load: 6, items: [{ note: null }] },
  },
  "Full Plate: nothing is exempt": {
    actor: { strength: 10, items: ["clothing", "helmet", "armor"].map((kind) => ({ weight: 2, kind })) },
    expect: { load: 6 },
  },
});
