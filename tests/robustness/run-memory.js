// Prints how many MiB more are in use after many calls, and after one huge input.
//   node --expose-gc tests/robustness/run-memory.js [CALLS]
import { setTimeout } from "node:timers/promises";
import { computeEncumbrance, EncumbranceError, suggestDrops } from "encumbrance";
import { ACTORS } from "./samples.js";

const text = JSON.stringify(ACTORS.dnd5e);
const CALLS = [
  () => computeEncumbrance(ACTORS.plain),
  () => computeEncumbrance(text),
  () => computeEncumbrance(text.slice(0, -9)),
  () => suggestDrops(ACTORS.beast),
  (n) => computeEncumbrance({ strength: 10, items: [{ weight: `${n} stone` }] }),
  (n) => computeEncumbrance(ACTORS.beast, { ruleset: { extends: "ose", coinsPerPound: n + 1 } }),
  (n) => computeEncumbrance(ACTORS.mapped, { system: { strength: `system.key${n}` } }),
];

function call(times) {
  for (let n = 0; n < times; n++) {
    try {
      CALLS[n % CALLS.length](n);
    } catch (error) {
      if (!(error instanceof EncumbranceError)) throw error;
    }
  }
}

/** WebAssembly memory is counted as external, and is freed a little after it is collected. */
async function inUse() {
  for (let round = 0; round < 3; round++) await setTimeout(50, globalThis.gc());
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 2 ** 20;
}

const huge = () => computeEncumbrance(Buffer.from('{"strength":10}'.padEnd(60 * 2 ** 20)));

call(15000);
const warm = await inUse();
call(Number(process.argv[2] ?? 1e6));
const afterMany = (await inUse()) - warm;
huge();
console.log(JSON.stringify({ afterMany, afterHuge: (await inUse()) - warm }));
