// The parties in the browser's store, each under a key of its own, so that damage to one can't reach another.
import { openParty, type SavedParty } from "../saved-party.js";

const PREFIX = "encumbrance.party.";
const LANGUAGE = "encumbrance.language";
const LAST_OPENED = "encumbrance.lastParty";

/** A browser may refuse even to be asked. */
function inStore<Answer>(use: (store: Storage) => Answer): Answer | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export const storedText = (id: string): string | null => inStore((store) => store.getItem(PREFIX + id)) ?? null;

/** False if the store is full, or closed to us. */
export const store = (id: string, text: string): boolean =>
  inStore((own) => {
    own.setItem(PREFIX + id, text);
    return true;
  }) ?? false;

export const unstore = (id: string): void => inStore((own) => own.removeItem(PREFIX + id));

export const lastOpened = (): string | null => inStore((own) => own.getItem(LAST_OPENED)) ?? null;

export const noteOpened = (id: string): void => inStore((own) => own.setItem(LAST_OPENED, id));

export const chosenLanguage = (): string | null => inStore((own) => own.getItem(LANGUAGE)) ?? null;

export const noteLanguage = (code: string): void => inStore((own) => own.setItem(LANGUAGE, code));

export const idOfKey = (key: string | null): string | undefined =>
  key?.startsWith(PREFIX) ? key.slice(PREFIX.length) : undefined;

/** Ids begin with the time, so this is from the oldest. */
export const storedIds = (): string[] => (inStore(Object.keys) ?? []).flatMap((key) => idOfKey(key) ?? []).sort();

/** Thousands may be made in one millisecond. `crypto.randomUUID` is missing from a page that is served over HTTP. */
export const newId = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2);

/** Throws if what is stored can't be opened. */
export const readStored = (text: string): SavedParty => openParty(JSON.parse(text));
