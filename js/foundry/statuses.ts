import { LEVELS } from "../../build/terms.js";
import type { Level } from "../index.js";
import { iconPath } from "./module.js";

/** What an icon on a token can stand for. */
export type Sign = Exclude<Level, "none"> | "pack";

const SIGNS: Sign[] = [...LEVELS.filter((level) => level !== "none"), "pack"];

export const statusId = (sign: Sign): string =>
  sign === "pack" ? "encumbrancePackDropped" : `encumbrance${sign.charAt(0).toUpperCase()}${sign.slice(1)}`;

/** dnd5e 6 needs every entry to have an `_id`, and retypes any effect that shares it. */
export const registryId = (sign: Sign): string => `encSt${sign}`.padEnd(16, "0");

export const REGISTRY_IDS = SIGNS.map(registryId);

/** Foundry's effect editor drops statuses that aren't registered. Systems replace the registry up to `i18nInit`. */
export function registerStatuses(): void {
  const registry = CONFIG.statusEffects;
  const known = Object.values(registry).map(({ id }) => id);
  for (const sign of SIGNS.filter((sign) => !known.includes(statusId(sign)))) {
    const name = `ENCUMBRANCE.Status.${sign}`;
    const entry = { id: statusId(sign), _id: registryId(sign), name, img: iconPath(sign), hud: false };
    // On Foundry 14 some systems leave a plain object.
    if (typeof registry.push === "function") registry.push(entry);
    else Object.assign(registry, { [entry.id]: entry });
  }
}
