import type { Options as AllOptions, Item, PlainActor, Ruleset } from "../build/inputs.js";
import type {
  DropAdvice,
  ErrorData,
  LootPlan,
  Move,
  PartyReport,
  Rebalancing,
  Report,
  RulesetInfo,
  RulesetSummary,
  SystemInfo,
} from "../build/outputs.js";
import type { Checked } from "./checked.js";
import { run } from "./core/runtime.js";
import { faultsIn } from "./faults.js";
import { mergeOptions } from "./options.js";

export type { Item, Mapping, Packed, PlainActor, Ruleset } from "../build/inputs.js";
export type * from "../build/outputs.js";
export { ANIMALS, COINS, KINDS, LEVELS, SIZES, STANDARD_ITEMS } from "../build/terms.js";
export type { Animal, RulesetId, Size, StandardItem } from "./checked.js";
export { EncumbranceError } from "./error.js";

/** A plain actor or a Foundry actor document: as JSON text, as UTF-8 JSON, or as the value itself. */
export type Input =
  string | Uint8Array | ArrayBuffer | PlainActor | ActorDocument | { actor: Input; options?: Options };

/** A Foundry actor, live or exported. */
export interface ActorDocument {
  system: object;
  _id?: unknown;
  _stats?: unknown;
  name?: unknown;
  type?: unknown;
  items?: unknown;
  effects?: unknown;
  flags?: unknown;
}

/** One of a party. Its own options win over the call's. */
export type Member = Input;

export type Options = Omit<AllOptions, "companions" | "target" | "relieve" | "maxLevel" | "keepPace" | "loot">;

/** For a call on one actor: those whom it carries or shares a load with, as objects. */
export interface Companions {
  companions?: readonly object[] | null;
}

/** What `applyMoves` needs to be told of a move. */
export type GivenMove = Pick<Move, "from" | "to" | "index" | "quantity"> & Partial<Move>;

/**
 * How encumbered an actor is, and why.
 * @throws {EncumbranceError} If the actor or the options can't be read.
 */
export function computeEncumbrance<InActors extends string = never, InOptions extends string = never>(
  actor: Checked<Input, InActors>,
  options?: Checked<Options & Companions, InOptions>,
): Report {
  return run((core) => core.computeEncumbrance(actor, options));
}

/**
 * Every fault in an actor at once, up to 100, for a form; none if it can be weighed.
 * @throws {EncumbranceError} If the options can't be used.
 */
export function listFaults(actor: unknown, options?: Options): ErrorData[] {
  return faultsIn(actor, options, mergeOptions(options, { override: { capacity: "unlimited" } }));
}

/** What to leave behind so that the Inventory gets down to a level, losing the least value. */
export function suggestDrops<InActors extends string = never, InOptions extends string = never>(
  actor: Checked<Input, InActors>,
  options?: Checked<Options & Companions & Pick<AllOptions, "target">, InOptions>,
): DropAdvice {
  return run((core) => core.suggestDrops(actor, options));
}

/** Who takes what, carrying off the most value while nobody's level gets worse. */
export function shareLoot<InActors extends string = never, InOptions extends string = never>(
  actors: Checked<readonly Member[], InActors>,
  loot: Checked<Item[], InActors>,
  options?: Checked<Options & Pick<AllOptions, "maxLevel" | "keepPace">, InOptions>,
): LootPlan {
  return run((core) => core.shareLoot(actors, loot, options));
}

/** The party's pace, who sets it, and how far it goes in a day. */
export function assessParty<InActors extends string = never, InOptions extends string = never>(
  members: Checked<readonly Member[], InActors>,
  options?: Checked<Options, InOptions>,
): PartyReport {
  return run((core) => core.assessParty(members, options));
}

/** Who hands what to whom: for the best pace, then the lightest levels, then the fewest moves. */
export function rebalance<InActors extends string = never, InOptions extends string = never>(
  members: Checked<readonly Member[], InActors>,
  options?: Checked<Options & Pick<AllOptions, "relieve" | "target">, InOptions>,
): Rebalancing {
  return run((core) => core.rebalance(members, options));
}

/** The party after some moves, as plain actors. The members themselves aren't changed. */
export function applyMoves<InActors extends string = never, InOptions extends string = never>(
  members: Checked<readonly Member[], InActors>,
  moves: readonly GivenMove[],
  options?: Checked<Options & { loot?: readonly Item[] | null }, InOptions>,
): PlainActor[] {
  return run((core) => core.applyMoves(members, moves, options));
}

/** Any actor as a plain one that gives the same report. */
export function toPlainActor<InActors extends string = never, InOptions extends string = never>(
  actor: Checked<Input, InActors>,
  options?: Checked<Options, InOptions>,
): PlainActor {
  return run((core) => core.toPlainActor(actor, options));
}

/**
 * The actors in a typed list, in CSV or copied cells, or in JSON, as plain ones. `ruleset` says whose catalogue and
 * beasts to go by.
 * @throws {EncumbranceError} If a line can't be read. The error's `line` says which.
 */
export function parseActors(text: string | Uint8Array, options?: Options): PlainActor[] {
  return run((core) => core.parseActors(text, options));
}

/** A rule set's ordinary gear and beasts. An item with one of these names needs no weight. */
export interface Catalogue {
  /** Where the figures are from; empty if the rule set has no gear of its own. */
  source: string;
  items: (Item & { name: string })[];
  beasts: (PlainActor & { name: string })[];
}

export function listCatalogue(ruleset: string | Ruleset): Catalogue {
  return run((core) => core.listCatalogue(ruleset));
}

/** The built-in rule sets. */
export function listRulesets(): RulesetInfo[] {
  return run((core) => core.listRulesets());
}

/**
 * A rule set's levels, effects and table, given its id or house rules.
 * @throws {EncumbranceError} If the house rules aren't sound, so this also checks them.
 */
export function describeRuleset(ruleset: string | Ruleset): RulesetSummary {
  return run((core) => core.describeRuleset(ruleset));
}

/** The Foundry game systems whose actors can be read without a field mapping. */
export function listSystems(): SystemInfo[] {
  return run((core) => core.listSystems());
}

/**
 * Checks options, house rules and a field mapping included, without an actor.
 * @throws {EncumbranceError} If they can't be used.
 */
export function checkOptions(options: AllOptions): void {
  run((core) => core.checkOptions(options));
}

/**
 * The value in a JSON file, with or without a byte-order mark.
 * @throws {EncumbranceError} If it isn't JSON. The error gives the line.
 */
export function parseJson(bytes: Uint8Array): unknown {
  return run((core) => core.parseJson(bytes));
}

/** Whether an actor is a Foundry document, and not a plain one. */
export function isDocument(actor: object): boolean {
  return run((core) => core.isDocument(actor));
}
