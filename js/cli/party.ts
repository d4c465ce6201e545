// The actors that the command was given, and the faults in them.
import { isInOptions } from "../error.js";
import { assessParty, computeEncumbrance, EncumbranceError, type Options, type PartyReport } from "../index.js";
import { t } from "../words/translate.js";
import { FileError, type Placed, readActors } from "./files.js";
import { complain } from "./output.js";

export interface Given {
  /** Those that can be read. */
  actors: object[];
  /** They came as a list, or in several files. */
  isParty: boolean;
  /** Absent if anybody can't be read: a plan for only some of a party would mislead. */
  party?: PartyReport;
}

function readAll(files: string[], options: Options) {
  if (files.length === 0) throw new Error(t("Command.nameAFile"));
  const read = files.flatMap((file) => {
    try {
      return readActors(file, options);
    } catch (error) {
      complain(error);
      return [];
    }
  });
  return { placed: read.flatMap(({ actors }) => actors), isParty: files.length > 1 || read.some((own) => own.isParty) };
}

function isReadable({ actor, place }: Placed, options: Options): boolean {
  try {
    return Boolean(computeEncumbrance(actor, options));
  } catch (error) {
    if (isInOptions(error)) throw error;
    complain(new FileError(place, error));
    return false;
  }
}

/** A fault that the core found in `actors[2]`, laid at the file that this actor came from. */
export function inItsFile(error: unknown, placed: Placed[]): unknown {
  if (!(error instanceof EncumbranceError) || isInOptions(error)) return error;
  return new FileError(placed[Number(/^actors\[(\d+)/.exec(error.path)?.[1])]?.place ?? t("Page.party"), error);
}

/** Complains of whatever can't be read. */
export function readParty(files: string[], options: Options): Given & { placed: Placed[] } {
  const { placed, isParty } = readAll(files, options);
  const actors = placed.map(({ actor }) => actor);
  let fault: unknown;
  try {
    // A lone actor's links are to others who aren't here.
    if (isParty && !process.exitCode) return { placed, actors, isParty, party: assessParty(actors, options) };
  } catch (error) {
    fault = error;
  }
  const readable = placed.filter((own) => isReadable(own, options));
  if (fault && !process.exitCode) complain(inItsFile(fault, placed));
  return { placed: readable, actors: readable.map(({ actor }) => actor), isParty };
}
