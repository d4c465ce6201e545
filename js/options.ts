import type { Options } from "./index.js";

/** `own` wins over `base`, in `override` field by field, as a member's own options do in the core. */
export function mergeOptions<Base extends Options, Own extends Options>(base: Base | undefined, own: Own | undefined) {
  return { ...base, ...own, override: { ...base?.override, ...own?.override } } as Base & Own;
}
