import type { Report } from "../index.js";

/** Where a load falls along a bar, from 0 to 1. The bar ends a little past the last threshold. */
export function barScale({ thresholds, inventory }: Report): (load: number) => number {
  const end = (thresholds.at(-1)?.at || inventory.load || 1) * 1.12;
  return (load) => Math.min(load / end, 1);
}
