import { test } from "node:test";
import { check, testCases } from "../expect.js";
import { carrying, checkBoundaries, checkRates, NO_MODIFIERS, readData, scoresOf } from "./tables.js";

// Strength, weight allowance and maximum press: the bands of every 18 row are 39 lb wide.
const GIANTS = [
  ["19", 485, 640],
  ["20", 535, 700],
  ["21", 635, 810],
  ["22", 785, 970],
  ["23", 935, 1130],
  ["24", 1235, 1440],
  ["25", 1535, 1750],
].map(([label, allowance, press]) => [label, allowance, allowance + 39, allowance + 78, allowance + 117, press]);

for (const [rows, warnings] of [
  [readData("adnd2e"), []],
  [[["1", 1, 2, 2, 2, 3], ...GIANTS], ["extrapolated"]],
]) {
  for (const [label, light, moderate, heavy, severe, overloaded] of rows) {
    test(`AD&D 2e: every boundary at Strength ${label}`, () => {
      const limits = { light, moderate, heavy, severe, overloaded };
      for (const strength of scoresOf(label))
        checkBoundaries({ ruleset: "adnd2e", actor: { strength }, limits, warnings });
    });
  }
}

const EFFECTS = [
  ["none", 40, {}],
  ["light", 58, {}],
  ["moderate", 76, { attack: -1 }],
  ["heavy", 96, { attack: -2, armorClass: -1 }],
  ["severe", 110, { attack: -4, armorClass: -3 }],
];

for (const [level, weight, modifiers] of EFFECTS) {
  test(`AD&D 2e: the effects of ${level}`, () => {
    const effects = { ...NO_MODIFIERS, ...modifiers, canAct: true };
    check({ actor: carrying(weight), options: { ruleset: "adnd2e" }, expect: { level, effects } });
  });
}

test("AD&D 2e: movement", () => {
  const loads = [40, 58, 76, 96, 110, 111];
  checkRates("adnd2e", { movement: 12 }, loads, [12, 8, 6, 4, 1, 0]);
  checkRates("adnd2e", { movement: 6 }, loads, [6, 4, 3, 2, 1, 0]);
  checkRates("adnd2e", { movement: 30, movementStep: 5 }, loads, [30, 20, 15, 10, 5, 0]);
});

const inMagicMail = (gear, mail) => ({
  strength: 12,
  items: [{ weight: gear }, { weight: 60, kind: "armor", magical: true, ...mail }],
});
const clothing = (weight, equipped) => ({ weight, equipped, kind: "clothing" });

testCases(
  {
    "AD&D 2e: all worn clothing is 5 lb, and spare clothing is weighed": {
      actor: { strength: 10, items: [clothing(1, true), clothing(8, true), clothing(2, false)] },
      expect: { load: 7, equipment: { load: 5 } },
    },
    "AD&D 2e: worn magical armour doesn't raise the level": {
      actor: inMagicMail(50),
      expect: { level: "light", load: 50, items: [{}, { load: 0, note: "magical-armor" }] },
    },
    "AD&D 2e: magical armour up to the maximum": { actor: inMagicMail(80), expect: { level: "moderate", load: 80 } },
    "AD&D 2e: magical armour is in the load that it overloads": {
      actor: inMagicMail(80.5),
      expect: { level: "overloaded", load: 140.5, items: [{}, { load: 60 }] },
    },
    "AD&D 2e: magical armour can make the maximum the nearest limit": {
      actor: inMagicMail(75),
      expect: { headroom: { load: 5, coins: 250 } },
    },
    "AD&D 2e: packed magical armour is weighed": { actor: inMagicMail(50, { equipped: false }), expect: { load: 110 } },
    "AD&D 2e: a magical shield is weighed": { actor: inMagicMail(50, { kind: "shield" }), expect: { load: 110 } },
  },
  { ruleset: "adnd2e" },
);
