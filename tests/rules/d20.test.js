import { test } from "node:test";
import { check, testCases } from "../expect.js";
import { carrying, checkBoundaries, checkRates, NO_MODIFIERS, readData } from "./tables.js";

const ROWS = new Map(readData("d20").map(([label, ...limits]) => [Number(label), limits]));

// For a biped, and for a quadruped.
const SIZES = {
  fine: [1 / 8, 1 / 4],
  diminutive: [1 / 4, 1 / 2],
  tiny: [1 / 2, 3 / 4],
  small: [3 / 4, 1],
  medium: [1, 1.5],
  large: [2, 3],
  huge: [4, 6],
  gargantuan: [8, 12],
  colossal: [16, 24],
};

function checkRow(actor, row, factor) {
  const [moderate, heavy, overloaded] = ROWS.get(row).map((limit) => limit * factor);
  checkBoundaries({ ruleset: "d20", actor, limits: { moderate, heavy, overloaded } });
}

for (const [size, [biped, quadruped]] of Object.entries(SIZES)) {
  test(`d20: every boundary at size ${size}, on two legs and on four`, () => {
    for (const strength of ROWS.keys()) {
      checkRow({ strength, size }, strength, biped);
      checkRow({ strength, size, quadruped: true }, strength, quadruped);
    }
  });
}

test("d20: past 29, each ten points multiply the row with the same last digit by four", () => {
  for (let strength = 30; strength < 70; strength++) {
    checkRow({ strength }, 20 + (strength % 10), 4 ** (Math.floor(strength / 10) - 2));
  }
  checkRow({ strength: 39, size: "huge" }, 29, 4 * 4);
});

test("d20: sizes past the named ones go on halving and doubling", () => {
  checkRow({ strength: 10, size: "tiny-3" }, 10, 1 / 16);
  checkRow({ strength: 10, size: "colossal+1" }, 10, 32);
});

test("d20: exceptional Strength is plain 18", () => checkRow({ strength: "18/00" }, 18, 1));

test("d20: the table of reduced speeds", () => {
  const reduced = [5, 10, 10, 15, 20, 20, 25, 30, 30, 35, 40, 40, 45, 50, 50, 55, 60, 60, 65, 70, 70, 75, 80, 80];
  for (const [index, speed] of reduced.entries()) {
    const movement = 5 * (index + 1);
    checkRates("d20", { movement }, [33, 66, 100, 200, 200.001], [movement, speed, speed, 5, 0]);
  }
});

test("d20: speeds in metres", () => {
  checkRates("d20", { movement: 6, movementStep: 1.5 }, [33, 66, 200], [6, 4.5, 1.5]);
});

const EFFECTS = [
  ["Light load", 33, {}],
  ["Medium load", 66, { maxDexBonus: 3, physicalSkills: -3 }],
  ["Heavy load", 100, { maxDexBonus: 1, physicalSkills: -6 }],
];

for (const [label, weight, modifiers] of EFFECTS) {
  test(`d20: the effects of a ${label.toLowerCase()}`, () => {
    const effects = { ...NO_MODIFIERS, ...modifiers, canAct: true };
    check({ actor: carrying(weight), options: { ruleset: "d20" }, expect: { label, effects } });
  });
}

testCases({
  "d20: above the heavy load Dexterity adds nothing to Armour Class": {
    actor: carrying(101),
    options: { ruleset: "d20" },
    expect: { level: "overloaded", effects: { maxDexBonus: 0, canMove: true } },
  },
});
