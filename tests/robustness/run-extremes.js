// Prints how each extreme input ends, and how long it took.
import { computeEncumbrance, EncumbranceError } from "encumbrance";
import { EXTREMES } from "./extremes.js";

function endOf(call) {
  try {
    return call();
  } catch (error) {
    return error instanceof EncumbranceError ? error.code : String(error);
  }
}

for (const [name, [, prepare]] of Object.entries(EXTREMES)) {
  const [call, start] = [prepare(), performance.now()];
  const end = endOf(call);
  const ms = Math.round(performance.now() - start);
  const next = computeEncumbrance({ strength: 10, items: [{ weight: 7 }] }).load;
  console.log(JSON.stringify({ ms, name, end, next }));
}
