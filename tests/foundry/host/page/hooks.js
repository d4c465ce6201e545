let nextId = 1;

function run(hook, entry, args) {
  if (entry.once) Hooks.off(hook, entry.id);
  try {
    return entry.fn(...args);
  } catch (error) {
    Hooks.onError(`Error thrown in hooked function for hook '${hook}'`, error);
  }
}

export const Hooks = {
  events: {},
  on(hook, fn, { once = false } = {}) {
    Hooks.events[hook] = [...(Hooks.events[hook] ?? []), { hook, id: nextId, fn, once }];
    return nextId++;
  },
  once: (hook, fn) => Hooks.on(hook, fn, { once: true }),
  off(hook, which) {
    Hooks.events[hook] = (Hooks.events[hook] ?? []).filter(({ id, fn }) => id !== which && fn !== which);
  },
  callAll(hook, ...args) {
    for (const entry of Hooks.events[hook] ?? []) run(hook, entry, args);
    return true;
  },
  call: (hook, ...args) => (Hooks.events[hook] ?? []).every((entry) => run(hook, entry, args) !== false),
  onError(location, error, { notify } = {}) {
    console.error(`${location}: ${error.stack ?? error}`);
    if (notify) ui.notifications[notify](error.message);
  },
};
