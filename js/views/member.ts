// What a view is told about an actor. Foundry and the stand-alone page each supply this in their own way.

import {
  type Companions,
  computeEncumbrance,
  type Input,
  type ItemRow,
  type Kind,
  type Options,
  type PlainActor,
  type Report,
} from "../index.js";
import { mergeOptions } from "../options.js";
import type { LinkKind } from "../party.js";
import { errorInWords } from "../words/faults.js";
import type { Applier } from "./plan.js";

/** `null` takes a ruling back. */
export type ActorRulings = Omit<PlainActor, "items"> & { ignore?: boolean | null };

export interface ItemRulings {
  equipment?: boolean | null;
  carried?: boolean | null;
  kind?: Kind | null;
  bulk?: string | number | null;
  slots?: string | number | null;
  encumbrance?: string | number | null;
  standard?: string | null;
  keep?: boolean | null;
  sharedWith?: string | null;
}

export interface Ruled<Rulings> {
  /** Tells it from the others, wherever it is moved. */
  key: string;
  /** Only what has been ruled, and nothing of the sheet's. */
  rulings: Rulings;
  rule(changes: Rulings): unknown;
}

export interface Toggle {
  label: string;
  on: boolean;
  /** Without this the user can only see it. */
  set?(on: boolean): unknown;
}

/** Where penalties are applied for real: which of a level's are, and by whom. */
export interface InForce {
  /** Each has the key of its heading, and some penalties in words. */
  groups: [heading: string, phrases: string[]][];
  /** Why the token may not move or fight as the report says. */
  caveat?: string;
}

/** Another actor, as a list of choices shows it. */
export interface Named {
  key: string;
  name: string;
}

export interface Links {
  carriers: Named[];
  /** Those that pull it. */
  animals: Named[];
  bodyWeight?: unknown;
  /** Who else could do either, or share a load with it. Like the rest, this is only for an owner. */
  candidates?(): Named[];
  set?(kind: LinkKind, keys: string[]): unknown;
  setBodyWeight?(weight: string | null): unknown;
}

export interface Member {
  /** Tells members apart. */
  key: string;
  name: string;
  actor: Input;
  options: Options & Companions;
  /** The user may not see it, but it carries or is carried by one whom they may. */
  unseen?: boolean;
  links?: Links;
  /** Its items are shown beside the panel, and not in it. */
  hasOwnItemList?: boolean;
  /** Its party, itself included, to whom it might hand things. */
  party?(): Member[];
  apply?: Applier;
  inForce?(report: Report): InForce;
  /** For the actor's owner. */
  owner?: {
    dropPack(): unknown;
    pickUpPack(): unknown;
    /** Further switches for the situation, such as surprise. */
    toggles(report: Report): Toggle[];
    /** The item behind a row of the report; loose coins have none. */
    item?(row: ItemRow, index: number): Ruled<ItemRulings> | undefined;
  };
  /** For the game master. */
  gm?: Ruled<ActorRulings>;
}

export type Outcome<Answer> = { answer: Answer; fault?: undefined } | { answer?: undefined; fault: string };

/** A view shows a fault where the answer would have been. */
export function attempt<Answer>(ask: () => Answer): Outcome<Answer> {
  try {
    return { answer: ask() };
  } catch (error) {
    return { fault: errorInWords(error) };
  }
}

/** A member as the core's calls on a party take one. The party itself holds its companions. */
export const asGiven = ({ actor, options: { companions: _, ...options } }: Member) => ({ actor, options });

/** Plans are for the march, with every pack picked up. They are shown to the table, so they tell only what players know. */
export function forPlanning(member: Member): ReturnType<typeof asGiven> {
  const { actor, options } = asGiven(member);
  return { actor, options: mergeOptions(options, { forPlayer: true, override: { pack: "kept" } }) };
}

/** `override` asks what would happen if. */
export function reportOn({ actor, options }: Member, override?: PlainActor): Outcome<Report> {
  return attempt(() => computeEncumbrance(actor, mergeOptions(options, { override })));
}
