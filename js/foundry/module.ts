export const MODULE = "encumbrance";

/** With no leading slash, so that it holds under a server's route prefix. */
export const iconPath = (name: string): string => `modules/${MODULE}/icons/${name}.svg`;

/** Game systems' data has no published types, so it is read by path. */
export const valueAt = (data: object, path: string): unknown => foundry.utils.getProperty(data, path);

export const flagOf = (document: object, name: string): unknown => valueAt(document, `flags.${MODULE}.${name}`);

export const isV14 = (): boolean => game.release.generation >= 14;

/** A notification is markup to Foundry. */
export function warn(text: string, permanent = false): void {
  ui.notifications.warn(foundry.utils.escapeHTML(text), { permanent });
}

/** The world's actor at a uuid. A token may have been deleted or linked since, and then its uuid throws. */
export function actorAt(uuid: string | undefined): Actor | undefined {
  try {
    const found: unknown = uuid && fromUuidSync(uuid);
    return found instanceof Actor && !found.pack ? found : undefined;
  } catch {
    return undefined;
  }
}

/** The level of ownership at which a user may change a document. */
export const OWNER = 3;

type Listen = <Details extends unknown[]>(hook: string, listener: (...details: Details) => void) => number;

/** For hooks that Foundry's types don't list, or whose names are put together here. */
export const untypedHooks = Hooks as { on: Listen; once: Listen };
