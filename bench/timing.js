// Times rivals in turn within one run, so that their ratio doesn't depend on the machine's mood.

/** Microseconds a call for each job: the best of several rounds, since noise only ever adds. */
export function race(jobs, { rounds = 15, milliseconds = 25 } = {}) {
  const best = jobs.map(() => Number.POSITIVE_INFINITY);
  for (let round = 0; round < rounds; round++) {
    jobs.forEach((job, at) => {
      const start = performance.now();
      let calls = 0;
      do {
        job();
        calls++;
      } while (performance.now() - start < milliseconds);
      best[at] = Math.min(best[at], ((performance.now() - start) * 1000) / calls);
    });
  }
  return best;
}

/** A job that runs `call` on each input, so that no single one stays in the processor's cache. */
export const overAll = (inputs, call) => () => {
  for (const input of inputs) call(input);
};

export const time = (microseconds) =>
  microseconds < 1000
    ? `${microseconds.toFixed(microseconds < 100 ? 1 : 0)} µs`
    : `${(microseconds / 1000).toFixed(1)} ms`;

export function row(what, measured, ratio = "", target = "", met = undefined) {
  const verdict = met === undefined ? "" : met ? "met" : "MISSED";
  console.log(
    `${what.padEnd(46)}${`${measured} `.padEnd(24)}${ratio.padEnd(9)}${target.padEnd(15)}${verdict}`.trimEnd(),
  );
}
