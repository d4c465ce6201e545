// The card of a move: Undo once it is done, and finishing one that was cut short.
import { h } from "../../views/dom.js";
import { t } from "../../words/translate.js";
import type { Card } from "../chat/cards.js";
import { actorAt, warn } from "../module.js";
import { election } from "../sync/writer.js";
import { type Handover, Ledger, Missing } from "./ledger.js";
import { finish, isAtWork, isUnfinished, move, type Proposal, recordOn, unfinishedCards } from "./record.js";
import { stowage, watchStocks } from "./stock.js";

/** How long a move may stand still before its sender is taken to have gone. */
const PATIENCE = 6000;

/** The same things go back as they are now, so charges that were used in between stay used. */
function undoing(message: ChatMessage): Proposal | undefined {
  const record = recordOn(message);
  const system = stowage();
  if (record?.state !== "done" || !system) return void warn(t("Notice.stale"));
  const ledger = new Ledger(system);
  try {
    for (const handover of JSON.parse(record.undoing) as Handover[]) {
      const uuids = [handover.from.actor, handover.to?.actor ?? handover.from.actor];
      if (!uuids.every((uuid) => record.actors.includes(uuid) && actorAt(uuid))) throw new Missing(handover.name);
      ledger.hand(handover);
    }
  } catch (error) {
    if (!(error instanceof Missing)) throw error;
    return void warn(t("Apply.gone", { name: error.message }));
  }
  const isUnchanged = watchStocks(record.actors, system);
  return {
    content: () => h("p", {}, h("strong", {}, t("Apply.Card.undo"))),
    isSecret: message.whisper.length > 0,
    changes: ledger.changes(),
    undoing: [],
    undoes: message.id ?? undefined,
    holds: () => isUnchanged() && recordOn(message)?.state === "done",
  };
}

const mayHandle = (message: ChatMessage, user: User | undefined) =>
  Boolean(user && (user.isGM || user === message.author));

export const MOVE_CARD: Card = {
  forPlayers: true,
  note(message) {
    if (isUnfinished(message)) return t("Apply.unfinished");
    return recordOn(message)?.state === "undone" ? t("Apply.undone") : undefined;
  },
  offers(message) {
    const record = mayHandle(message, game.user) ? recordOn(message) : undefined;
    return {
      ...(record && isUnfinished(message) && !isAtWork() && { "Apply.finish": () => finish(message) }),
      ...(record?.state === "done" && !record.undoes && { "Apply.undo": () => move(() => undoing(message)) }),
    };
  },
};

let watch: ReturnType<typeof setTimeout> | undefined;

/** One tab finishes each move that has stood still for a while. */
function finishLater() {
  clearTimeout(watch);
  if (unfinishedCards().length === 0) return;
  watch = setTimeout(() => {
    const isIdle = !isAtWork() && !election.hasMissedChanges;
    const tries = unfinishedCards().map((message) => {
      const mayWrite = (user: string) => mayHandle(message, game.users.get(user));
      election.doubtWriter(mayWrite);
      return isIdle && election.isWriter(mayWrite) ? finish(message) : undefined;
    });
    // One that this tab has tried and can't finish is left to its button.
    if (tries.includes(undefined)) finishLater();
  }, PATIENCE);
}

export function watchMoves(): void {
  for (const hook of ["createChatMessage", "updateChatMessage"] as const)
    Hooks.on(hook, (message: ChatMessage) => isUnfinished(message) && finishLater());
  finishLater();
}
