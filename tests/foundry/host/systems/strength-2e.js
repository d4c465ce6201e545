import { number } from "./common.js";

// Strength up to which a row applies, its weight allowance, the step between categories, and the most that can be lifted.
const ROWS = [
  [3, 5, 0.5, 10],
  [5, 10, 1, 25],
  [7, 20, 3, 55],
  [9, 35, 5, 90],
  [11, 40, 6, 115],
  [13, 45, 8, 140],
  [15, 55, 10, 170],
  [16, 70, 10, 195],
  [17, 85, 12, 220],
  [Infinity, 110, 13, 255],
];

/** 0 (unencumbered) to 5 (immobile). Close enough to drive a system's own automation; no oracle for the rules. */
export function category(strength, weight) {
  const [, allowance, step, press] = ROWS.find(([limit]) => number(strength) <= limit);
  return [...[0, 3, 6, 9].map((steps) => allowance + steps * step), press].filter((ceiling) => weight > ceiling).length;
}
