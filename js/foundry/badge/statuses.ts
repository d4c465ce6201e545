import { LEVELS } from "../../../build/terms.js";
import type { Level } from "../../index.js";
import { capitalised } from "../../words/translate.js";
import { iconPath } from "../module.js";

/** What an icon on a token can stand for. */
export type Icon = Exclude<Level, "none"> | "pack";

const ICONS: Icon[] = [...LEVELS.filter((level) => level !== "none"), "pack"];

export const statusId = (icon: Icon): string =>
  icon === "pack" ? "encumbrancePackDropped" : `encumbrance${capitalised(icon)}`;

/** dnd5e 6 needs every entry to have an `_id`, and retypes any effect that shares it. */
const registryId = (icon: Icon): string => `encSt${icon}`.padEnd(16, "0");

export const REGISTRY_IDS = ICONS.map(registryId);

/** Foundry's effect editor drops statuses that aren't registered. Systems replace the registry up to `i18nInit`. */
export function registerStatuses(): void {
  const registry = CONFIG.statusEffects;
  const known = Object.values(registry).map(({ id }) => id);
  for (const icon of ICONS.filter((icon) => !known.includes(statusId(icon)))) {
    const name = `ENCUMBRANCE.Status.${icon}`;
    const entry = { id: statusId(icon), _id: registryId(icon), name, img: iconPath(icon), hud: false };
    // On Foundry 14 some systems leave a plain object.
    if (typeof registry.push === "function") registry.push(entry);
    else Object.assign(registry, { [entry.id]: entry });
  }
}
