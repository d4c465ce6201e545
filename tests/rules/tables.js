// Walks a book's table, as `data/` restates it: a row is its Strength label and then its numbers.
import { readFileSync } from "node:fs";
import { check } from "../expect.js";

export const readData = (name) => JSON.parse(readFileSync(new URL(`data/${name}.json`, import.meta.url), "utf8"));

/** An actor with one item, of Strength 10 unless `fields` say otherwise. */
export const carrying = (weight, fields) => ({ strength: 10, items: [{ weight }], ...fields });

/** Every score of `8-11`, and both ends of `18/01-50`. */
export function scoresOf(label) {
  const [first, last = first] = label.split("-");
  if (first.includes("/")) return first === last ? [first] : [first, `18/${last}`];
  return Array.from({ length: last - first + 1 }, (_, step) => Number(first) + step);
}

/**
 * Tries the last load before each level and the first in it.
 * `limits` has where each level begins: at that load for the `inclusive` ones, else above it.
 */
export function checkBoundaries({ ruleset, actor, limits, inclusive = [], decimals = 3, warnings = [] }) {
  const thresholds = Object.entries(limits).map(([level, at]) => ({ level, at, inclusive: inclusive.includes(level) }));
  const grains = 10 ** decimals;
  for (const { at, inclusive } of thresholds) {
    const exact = Number((at * grains).toFixed(6));
    const first = inclusive ? Math.ceil(exact) : Math.floor(exact) + 1;
    for (const load of [(first - 1) / grains, first / grains]) {
      const level = thresholds.findLast((own) => load > own.at || (own.inclusive && load === own.at))?.level ?? "none";
      check(
        {
          // No rule set exempts treasure.
          actor: { ...actor, items: [{ weight: load, kind: "treasure" }] },
          options: { ruleset },
          expect: { level, load, thresholds, warnings: warnings.map((code) => ({ code })) },
        },
        `${JSON.stringify(actor)} with ${load} should be ${level}, of ${JSON.stringify(limits)}`,
      );
    }
  }
}

/** Every modifier that a level can have, so that an expectation also says which are absent. */
export const NO_MODIFIERS = Object.fromEntries(
  "attack damage armorClass reflex physicalSkills movementSkills surprise miscast moveCost maxDexBonus disadvantage"
    .split(" ")
    .map((key) => [key, undefined]),
);

/** Checks the rate that results from each load. */
export function checkRates(ruleset, actor, loads, rates) {
  for (const [index, weight] of loads.entries()) {
    check({
      actor: { strength: 10, ...actor, items: [{ weight, kind: "treasure" }] },
      options: { ruleset },
      expect: { effects: { movement: rates[index] } },
    });
  }
}
