import { isPlain, mapValues } from "../common/objects.js";
import { Hooks } from "./hooks.js";

const sorted = (_, value) =>
  isPlain(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b))) : value;
const show = (value) => JSON.stringify(value, sorted);

function ok(value, message = `expected ${value} to be truthy`) {
  if (!value) throw new Error(message);
}

const COMPARISONS = {
  // biome-ignore lint/suspicious/noDoubleEquals: Chai's `equal` is loose
  equal: (a, b) => a == b,
  strictEqual: (a, b) => a === b,
  deepEqual: (a, b) => show(a) === show(b),
};
const assert = Object.assign(
  (...args) => ok(...args),
  { ok },
  mapValues(
    COMPARISONS,
    (same) => (a, b, message) => same(a, b) || ok(false, message ?? `expected ${show(a)} to equal ${show(b)}`),
  ),
);

const newSuite = (title) => ({ title, children: [], before: [], after: [], beforeEach: [], afterEach: [] });

async function collect(key, register) {
  let suite = newSuite(key);
  const mocha = { timeout() {}, slow() {} };
  const steps = ["before", "after", "beforeEach", "afterEach"].map((name) => [
    name,
    (step) => suite[name].push(step.bind(mocha)),
  ]);
  await register({
    assert,
    ...Object.fromEntries(steps),
    it: (title, test) => suite.children.push({ title, test: test.bind(mocha) }),
    describe(title, body) {
      const outer = suite;
      suite = newSuite(title);
      outer.children.push(suite);
      body.call(mocha);
      suite = outer;
    },
  });
  return suite;
}

async function runSuite(path, results) {
  const suite = path.at(-1);
  const attempt = async (title, steps) => {
    const fullTitle = [...path.map((outer) => outer.title), title].join(" ");
    try {
      for (const step of steps) await step();
      return { title, fullTitle };
    } catch ({ message }) {
      results.failures.push({ title, fullTitle, err: { message } });
    }
  };
  for (const child of (await attempt("before", suite.before)) ? suite.children : []) {
    if (!child.test) await runSuite([...path, child], results);
    else {
      const passed = await attempt(child.title, [...path.flatMap((outer) => outer.beforeEach), child.test]);
      if (passed) results.passes.push(passed);
      await attempt(
        "afterEach",
        path.toReversed().flatMap((outer) => outer.afterEach),
      );
    }
  }
  await attempt("after", suite.after);
}

const batches = new Map();

export const quench = {
  registerBatch: (key, register) => void batches.set(key, register),
  /** Unlike the real one, this waits for the run and returns the report that `quenchReports` delivers. */
  async runBatches(pattern = "**") {
    const results = { passes: [], failures: [] };
    const wanted = (key) =>
      [pattern].flat().some((glob) => (glob.endsWith("*") ? key.startsWith(glob.replace(/\*+$/, "")) : key === glob));
    for (const [key, register] of batches) if (wanted(key)) await runSuite([await collect(key, register)], results);
    results.stats = { passes: results.passes.length, failures: results.failures.length };
    Hooks.callAll("quenchReports", { json: JSON.stringify(results) });
    return results;
  },
};
