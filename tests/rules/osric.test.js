import { test } from "node:test";
import { testCases } from "../expect.js";
import { carrying, checkBoundaries, checkRates, NO_MODIFIERS, scoresOf } from "./tables.js";

// The 1st Edition weight allowance, in gold pieces.
const ALLOWANCES = {
  "1-2": -350,
  3: -350,
  "4-5": -250,
  "6-7": -150,
  "8-11": 0,
  "12-13": 100,
  "14-15": 200,
  16: 350,
  17: 500,
  18: 750,
  "18/01-50": 1000,
  "18/51-75": 1250,
  "18/76-90": 1500,
  "18/91-99": 2000,
  "18/00": 3000,
  19: 4500,
  20: 5000,
  21: 6000,
  22: 7500,
  23: 9000,
  24: 12000,
  25: 15000,
};

for (const [label, gold] of Object.entries(ALLOWANCES)) {
  test(`OSRIC: every boundary at Strength ${label}`, () => {
    const [light, moderate, heavy, overloaded] = [35, 70, 105, 150].map((pounds) => pounds + gold / 10);
    const [limits, warnings] = [{ light, moderate, heavy, overloaded }, label === "1-2" ? ["extrapolated"] : []];
    for (const strength of scoresOf(label))
      checkBoundaries({ ruleset: "osric", actor: { strength }, limits, warnings });
  });
}

const RATES = {
  "from 120": [{ movement: 120 }, [120, 90, 60, 30, 0]],
  "from 90 is 30 less, and at least 30": [{ movement: 90 }, [90, 60, 30, 30, 0]],
  "from more than 120 has the same caps": [{ movement: 150 }, [150, 90, 60, 30, 0]],
  "in inches": [{ movement: 12 }, [12, 9, 6, 3, 0]],
  "in a scale that the actor states": [{ movement: 40, movementStep: 5, humanMovement: 40 }, [40, 30, 20, 10, 0]],
};

for (const [name, [actor, rates]] of Object.entries(RATES)) {
  test(`OSRIC: movement ${name}`, () => checkRates("osric", actor, [35, 70, 105, 150, 151], rates));
}

testCases(
  {
    "OSRIC: a moderate load has no modifier": { actor: carrying(105), expect: { effects: NO_MODIFIERS } },
    "OSRIC: a heavy load is easier to surprise": {
      actor: carrying(106),
      expect: { effects: { ...NO_MODIFIERS, surprise: -1 } },
    },
  },
  { ruleset: "osric" },
);
