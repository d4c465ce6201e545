import { readFileSync, statSync, writeFileSync } from "node:fs";
import { checkOptions, type Item, type Options, type PlainActor, parseActors, parseJson } from "../index.js";
import { checkFileSize } from "../saved.js";
import { actorsOf, isSavedParty, openParty, purseOf } from "../saved-party.js";
import { messageOf } from "../words/faults.js";
import { hasText, t } from "../words/translate.js";

/** A fault in one file, or in one entry of it. */
export class FileError extends Error {
  constructor(place: string, cause: unknown) {
    const key = `Command.${Object(cause).code}`;
    super(`${place}: ${hasText(key) ? t(key) : messageOf(cause)}`);
  }
}

const placeOf = (file: string) => (file === "-" ? t("Command.standardInput") : file);

function readFile<Value>(file: string, parse: (bytes: Uint8Array) => Value): Value {
  try {
    if (file !== "-") checkFileSize(statSync(file).size);
    return parse(readFileSync(file === "-" ? 0 : file));
  } catch (error) {
    throw new FileError(placeOf(file), error);
  }
}

export const readJson = (file: string): unknown => readFile(file, parseJson);

/** JSON as it is, so that a document stays one. Anything else is a list, of which `fromList` takes what it needs. */
function readJsonOrList(file: string, { ruleset }: Options, fromList: (actors: PlainActor[]) => unknown): unknown {
  return readFile(file, (bytes) => {
    try {
      return parseJson(bytes);
    } catch (error) {
      if (/\.json$/i.test(file)) throw error;
      return fromList(parseActors(bytes, { ruleset }));
    }
  });
}

export function readLoot(file: string, options: Options): object[] {
  const value = readJsonOrList(file, options, (lists) =>
    lists.flatMap((list) => [...(list.items ?? []), ...purseOf(list)]),
  );
  try {
    if (!Array.isArray(value))
      throw new Error(t("Command.expectedLoot", { example: '[{"name": "Idol", "weight": 18, "value": 900}]' }));
    checkOptions({ loot: value as Item[] });
    return value;
  } catch (error) {
    throw new FileError(placeOf(file), error);
  }
}

/** Never over an existing file, which may be the only copy of the party as it was. */
export function writeJson(file: string, value: unknown): void {
  try {
    writeFileSync(file, `${JSON.stringify(value, null, 2)}\n`, { flag: "wx" });
  } catch (error) {
    throw new FileError(file, error);
  }
}

/** An actor, with its place for a message. */
export interface Placed {
  actor: object;
  place: string;
}

/** The actors in a file. A list is a party. */
export function readActors(file: string, options: Options): { isParty: boolean; actors: Placed[] } {
  let value = readJsonOrList(file, options, (actors) => (actors.length === 1 ? actors[0] : actors));
  try {
    if (isSavedParty(value)) value = actorsOf(openParty(value));
  } catch (error) {
    throw new FileError(placeOf(file), error);
  }
  if (!Array.isArray(value)) return { isParty: false, actors: [{ actor: value as object, place: placeOf(file) }] };
  if (value.length === 0) throw new FileError(placeOf(file), t("Command.noActors"));
  // A typed list has no positions to see, so its members go by name.
  const placed = (actor: PlainActor, index: number) =>
    /\.json$|^-$/i.test(file) || !actor?.name ? `${placeOf(file)}[${index}]` : `${placeOf(file)}: ${actor.name}`;
  return { isParty: true, actors: value.map((actor, index) => ({ actor, place: placed(actor, index) })) };
}
