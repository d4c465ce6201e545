// When a fight ends, packs that went down by themselves are back on. One card lets the GM say otherwise.
import type { Packed, Report } from "../../index.js";
import { contentsOf } from "../../pack.js";
import { type Child, h } from "../../views/dom.js";
import { loadInWords, piecesInWords } from "../../words/load.js";
import { t } from "../../words/translate.js";
import { type Card, closeCard, openCards, whisperCard } from "../chat/cards.js";
import { actorAt, flagOf } from "../module.js";
import { leadsGMs } from "../sync/writer.js";
import { reportIfReadable } from "../world/report.js";
import { isCharacter, isTracked } from "../world/scope.js";
import { isDroppedByHand, leavePack, pickUpPack } from "./actions.js";
import { fightersOf } from "./fights.js";

/** What the card remembers of one pack. */
export interface PackDown {
  /** The uuid of its owner. */
  actor: string;
  contents?: Packed[];
  byHand?: boolean;
}

const CARD = "flight";
/** By the next session, nobody means last week's fight. */
const LIFETIME = 12 * 60 * 60 * 1000;
const NEUTRAL = 0;
const FRIENDLY = 1;

/** The foes didn't flee with the party, and an ally whom the GM runs did. */
function isWithTheParty({ actor, token }: Combatant): boolean {
  const disposition = token?.disposition ?? NEUTRAL;
  return Boolean(
    actor && (actor.hasPlayerOwner || disposition === FRIENDLY || (disposition === NEUTRAL && isCharacter(actor))),
  );
}

function packDownIn(combat: Combat, actor: Actor): PackDown[] {
  const fightsOn = fightersOf(actor).some((one) => one.combat !== combat);
  const report = isTracked(actor) && !fightsOn ? reportIfReadable(actor, [combat]) : undefined;
  if (report?.basis !== "equipment" || report.packLoad <= 0) return [];
  const byHand = report.pack === "dropped";
  return byHand && flagOf(actor, "packDroppedIn") !== combat.id
    ? []
    : [{ actor: actor.uuid, contents: contentsOf(report), byHand }];
}

const ownerOf = ({ actor }: PackDown) => actorAt(actor);

export async function afterFight(combat: Combat): Promise<void> {
  if (!game.user.isGM || !combat.started) return;
  const party = new Set(combat.combatants.filter(isWithTheParty).flatMap(({ actor }) => actor ?? []));
  const packs = [...party].flatMap((actor) => packDownIn(combat, actor));
  if (!(await leadsGMs())) return;
  const fought = new Set([...party].map(({ uuid }) => uuid));
  for (const older of openCards(CARD))
    if (packsOn(older).some(({ actor }) => fought.has(actor))) await closeCard(older);
  if (packs.length === 0) return;

  const place = (combat.scene ?? combat.combatants.contents[0]?.token?.parent)?.name;
  const line = (pack: PackDown) =>
    h("li", {}, t(pack.byHand ? "FightOver.stillDown" : "FightOver.pickedUp", { name: ownerOf(pack)?.name }));
  await whisperCard(
    CARD,
    () => [h("p", {}, t(place ? "FightOver.textAt" : "FightOver.text", { place })), h("ul", {}, packs.map(line))],
    { packs, place },
  );
}

/** A card in format 1 has only `actors`. */
const packsOn = (message: ChatMessage): PackDown[] =>
  (flagOf(message, "packs") as PackDown[] | undefined) ??
  ((flagOf(message, "actors") ?? []) as string[]).map((actor) => ({ actor }));

/** The packs that are still at stake. One that was dropped by hand and has been picked up since is not. */
const packsAtStake = (message: ChatMessage) =>
  packsOn(message).flatMap((pack) => {
    const owner = ownerOf(pack);
    return owner && (!pack.byHand || isDroppedByHand(owner)) ? [{ ...pack, owner }] : [];
  });

function leftBehind(actor: Actor, report: Report | undefined): Child {
  if (!report) return h("li", {}, h("strong", {}, actor.name));
  const rows = new Map(report.items.map((row) => [row.id ?? row.source, row]));
  const things = contentsOf(report).map(({ id, quantity }) =>
    piecesInWords(rows.get(id) ?? {}, Number(quantity), rows.get(id)?.quantity),
  );
  const contents = t("FightOver.contents", {
    load: loadInWords(report.packLoad, report.unit),
    things: things.join(", "),
  });
  return h("li", {}, h("strong", {}, actor.name), " ", contents);
}

async function fled(message: ChatMessage) {
  const packs = packsAtStake(message);
  const place = flagOf(message, "place");
  for (const { owner, contents } of packs) await leavePack(owner, contents);
  await closeCard(message, () => [
    h("p", {}, t(place ? "FightOver.leftAt" : "FightOver.left", { place })),
    h(
      "ul",
      {},
      packs.map(({ owner }) => leftBehind(owner, reportIfReadable(owner))),
    ),
  ]);
}

async function pickedUp(message: ChatMessage) {
  for (const { owner, byHand } of packsAtStake(message)) if (byHand) await pickUpPack(owner);
  await closeCard(message, () => h("p", {}, t("FightOver.allPickedUp")));
}

function offers(message: ChatMessage) {
  const packs = packsAtStake(message);
  const isPast =
    Date.now() - (message.timestamp ?? 0) > LIFETIME || packs.some(({ owner }) => fightersOf(owner).length > 0);
  if (isPast || packs.length === 0) return {};
  return {
    "FightOver.fled": () => fled(message),
    ...(packs.some(({ byHand }) => byHand) && { "FightOver.pickUp": () => pickedUp(message) }),
  };
}

export const FIGHT_OVER_CARD: Card = { offers };
