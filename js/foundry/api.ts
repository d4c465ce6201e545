import * as core from "../index.js";
import { mergeOptions } from "../options.js";
import { idsIn, unwrapped } from "../party.js";
import { type Answer, describerFor } from "../words/describe.js";
import { currentLanguage } from "../words/translate.js";
import { dropPack, pickUpPack } from "./pack/actions.js";
import { mayObserve, partyActors } from "./party/roster.js";
import { openPanel } from "./windows/panel.js";
import { openParty } from "./windows/party.js";
import { memberOptions, optionsFor } from "./world/report.js";
import { worldOptions } from "./world/rules.js";

const isLive = (actor: core.Member): actor is Actor => actor instanceof Actor;

/** The caller's options win over the world's. A plain actor or an export gets only the world's rule set and unit. */
function withWorld<Given extends core.Options>(actor: core.Input, given?: Given, live = optionsFor): core.Options {
  return mergeOptions(isLive(actor) ? live(actor) : worldOptions(), given);
}

/** Each member has the options that it would have alone. Links to live actors who aren't among them are left out. */
function party(members: readonly core.Member[], options: core.Options): core.Member[] {
  if (!Array.isArray(members)) return members as core.Member[];
  const all = members.map(unwrapped);
  const uuids = all.map(({ actor }) => isLive(actor) && actor.uuid);
  const among = (link: core.PlainActor["carriedBy"]) => idsIn(link).filter((id) => uuids.includes(id));
  const inParty = (actor: Actor) => {
    const own = memberOptions(actor);
    const { carriedBy, pulledBy } = own.override ?? {};
    return mergeOptions(own, { override: { carriedBy: among(carriedBy), pulledBy: among(pulledBy) } });
  };
  return all.map(({ actor, options: own }) => ({
    actor,
    options: withWorld(actor, mergeOptions(options, own), inParty),
  }));
}

type Calls = Pick<
  typeof core,
  "computeEncumbrance" | "suggestDrops" | "toPlainActor" | "assessParty" | "rebalance" | "shareLoot" | "applyMoves"
>;
/** Macros aren't compiled, so these take any value and leave the checking to the core. */
// biome-ignore lint/suspicious/noExplicitAny: the arguments pass straight through
const calls: { [Name in keyof Calls]: (...args: any[]) => ReturnType<Calls[Name]> } = {
  computeEncumbrance: (actor, options) => core.computeEncumbrance(actor, withWorld(actor, options)),
  suggestDrops: (actor, options) => core.suggestDrops(actor, withWorld(actor, options)),
  toPlainActor: (actor, options) => core.toPlainActor(actor, withWorld(actor, options, memberOptions)),
  assessParty: (members, options = {}) => core.assessParty(party(members, options)),
  rebalance: (members, { relieve, target, ...options } = {}) =>
    core.rebalance(party(members, options), { relieve, target }),
  shareLoot: (members, loot, { maxLevel, keepPace, ...options } = {}) =>
    core.shareLoot(party(members, options), loot, { maxLevel, keepPace }),
  applyMoves: (members, moves, { loot, ...options } = {}) => core.applyMoves(party(members, options), moves, { loot }),
};

/** `game.modules.get("encumbrance").api` */
export const api = Object.freeze({
  ...core,
  ...calls,
  /** In this client's language. */
  describe: (answer: Answer) => describerFor([currentLanguage()])(answer),
  partyActors: () => partyActors().filter(mayObserve),
  dropPack,
  pickUpPack,
  openPanel,
  openParty,
});
export type Api = typeof api;
