import { test } from "node:test";
import { check, testCases } from "../expect.js";
import { carrying } from "./tables.js";

// The level of someone who carries nothing, at each point of Fatigue from 1.
const STEPS = {
  fullplate: ["light", "moderate", "heavy", "severe", "overloaded", "overloaded"],
  wsg: ["light", "moderate", "heavy", "severe", "severe"],
  adnd2e: ["light", "moderate", "heavy", "severe", "severe"],
  osric: ["light", "moderate", "heavy", "heavy"],
  ose: ["light", "moderate", "heavy", "heavy"],
  d20: ["moderate", "heavy", "heavy"],
  "dnd5e-variant": ["moderate", "heavy", "heavy"],
  dnd5e: ["none", "none"],
};

for (const [ruleset, levels] of Object.entries(STEPS)) {
  test(`${ruleset}: Fatigue climbs the rule set's own levels`, () => {
    for (const [index, level] of levels.entries()) {
      check({ actor: { strength: 10, fatigue: index + 1 }, options: { ruleset }, expect: { level } });
    }
  });
}

testCases({
  "Fatigue changes both levels and the effects, but no number": {
    actor: carrying(41, { fatigue: 2, movement: 12 }),
    expect: {
      load: 41,
      inventory: { level: "heavy" },
      equipment: { level: "moderate" },
      effects: { movement: 3, attack: -2 },
      thresholds: [{ at: 41 }, { at: 59 }, { at: 77 }, { at: 97 }],
      headroom: { load: 18 },
    },
  },
  "Fatigue doesn't lighten someone who is overloaded": {
    actor: carrying(151, { fatigue: 1 }),
    options: { ruleset: "wsg" },
    expect: { level: "overloaded" },
  },
});
