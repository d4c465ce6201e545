// Counts the page's outstanding work, so that the driver waits for it instead of sleeping.
import { session } from "./session.js";

const pending = new Set();
let started = 0;
let onIdle;

export const untrackedTimeout = setTimeout.bind(window);

function begin(key) {
  started++;
  pending.add(key);
}

function end(key) {
  pending.delete(key);
  if (!pending.size) onIdle?.();
}

export function track(promise) {
  const key = {};
  begin(key);
  return promise.finally(() => end(key));
}

function watchScheduler(schedule, cancel) {
  const [realSchedule, realCancel] = [window[schedule].bind(window), window[cancel].bind(window)];
  window[schedule] = (callback, delay, ...rest) => {
    if (delay > session.timerHorizon) return realSchedule(callback, delay, ...rest);
    const handle = realSchedule(
      (...args) => {
        end(schedule + handle);
        callback(...args);
      },
      delay,
      ...rest,
    );
    begin(schedule + handle);
    return handle;
  };
  window[cancel] = (handle) => {
    realCancel(handle);
    end(schedule + handle);
  };
}

function watchPromises(owner, names) {
  for (const name of names) {
    const real = owner[name];
    owner[name] = function (...args) {
      return track(real.apply(this, args));
    };
  }
}

export function watchActivity() {
  watchScheduler("setTimeout", "clearTimeout");
  watchScheduler("requestAnimationFrame", "cancelAnimationFrame");
  watchScheduler("requestIdleCallback", "cancelIdleCallback");
  watchPromises(window, ["fetch"]);
  watchPromises(Response.prototype, ["arrayBuffer", "blob", "json", "text"]);
  watchPromises(Blob.prototype, ["arrayBuffer", "text"]);
  watchPromises(WebAssembly, ["compile", "compileStreaming", "instantiate", "instantiateStreaming"]);
}

/** Gives up after a while, so that the driver's own deadline can pass. */
export async function idle() {
  if (pending.size) {
    await new Promise((resolve) => {
      onIdle = resolve;
      untrackedTimeout(resolve, 250);
    });
  }
  await new Promise((resolve) => untrackedTimeout(resolve));
  return { busy: pending.size > 0, started };
}
