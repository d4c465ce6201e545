// Paths such as `items[3].weight`, as errors give them.

/** A position in a list is a number. */
export const keysOf = (path: string): (string | number)[] =>
  (path.match(/\[\d+\]|[^.[\]]+/g) ?? []).map((key) => (key.startsWith("[") ? Number(key.slice(1, -1)) : key));

/** `path` has only dots. */
export const valueAt = (data: unknown, path: string): unknown =>
  path.split(".").reduce((part, key) => Object(part)[key], data);
