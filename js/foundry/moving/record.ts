// A move of real things takes many writes, and the line may drop after any. So it is first written down whole, in the
// chat card that announces it, and is carried out from there.
//
// claimed → begun → done. A claim is withdrawn if another came first or an inventory has changed. A move that the game
// system refuses is abandoned, and taken back.
import type { Child } from "../../views/dom.js";
import { t } from "../../words/translate.js";
import { cardData, gmIds } from "../chat/cards.js";
import { actorAt, flagOf, MODULE, warn } from "../module.js";
import { Turns } from "../sync/turns.js";
import { election } from "../sync/writer.js";
import type { Change } from "./change.js";
import type { Handover } from "./ledger.js";
import { nextStep, stepsOf, takeBack, type Work } from "./steps.js";
import { stowage } from "./stock.js";

export const CARD = "moved";

export interface MoveRecord {
  state: "claimed" | "begun" | "abandoned" | "done" | "undone";
  /** The uuids of all whose things it touches. */
  actors: string[];
  /** JSON, since Foundry would expand the dotted keys in it. It is blanked once the move is done. */
  work: string;
  /** The handovers that would take it back, as JSON. */
  undoing: string;
  /** The id of the card whose move this one takes back. */
  undoes?: string;
}

/** A player can write any flags into a message, so one counts only for actors that its author owns. */
export function recordOn(message: ChatMessage | undefined): MoveRecord | undefined {
  const record =
    message && flagOf(message, "card") === CARD ? (flagOf(message, "move") as MoveRecord | undefined) : undefined;
  const author = message?.author;
  const owns = (uuid: string) => author && (actorAt(uuid)?.testUserPermission(author, "OWNER") ?? true);
  return Array.isArray(record?.actors) && record.actors.every(owns) ? record : undefined;
}

export const isUnfinished = (message: ChatMessage): boolean =>
  ["claimed", "begun", "abandoned"].includes(recordOn(message)?.state ?? "");

export const unfinishedCards = (): ChatMessage[] => game.messages.filter(isUnfinished);

const setState = (message: ChatMessage, move: Partial<MoveRecord>) =>
  message.update({ flags: { [MODULE]: { move } } } as object);

function workOn(message: ChatMessage, { work, actors }: MoveRecord): Work {
  const { cache, changes } = JSON.parse(work) as Omit<Work, "id">;
  return {
    id: message.id ?? "",
    cache: message.author?.isGM ? cache : undefined,
    changes: changes.filter(({ actor }) => actors.includes(actor)),
  };
}

/** Whether this tab's picture of the world can be trusted. If not, it says so. */
function isInTouch(): boolean {
  const inTouch = game.socket.connected && !election.hasMissedChanges;
  if (!inTouch) warn(t("Apply.reload"));
  return inTouch;
}

const turns = new Turns<"moves">();

async function carryOut(message: ChatMessage): Promise<boolean> {
  const record = recordOn(message);
  const system = stowage();
  if (!record || !system || !isUnfinished(message) || !game.messages.has(message.id ?? "")) return false;
  const work = workOn(message, record);
  if (record.state === "abandoned") await takeBack(work);
  if (record.state !== "begun") return message.delete().then(() => false);

  const steps = stepsOf(work, system);
  for (let step = nextStep(steps); step; step = nextStep(steps)) {
    if (!isInTouch()) return false;
    // Foundry shows the error. Whether the write was made is seen from the world, since another tab may have made it.
    await step.pending()?.().catch(console.warn);
    if (nextStep(steps) !== step && step.isWhole?.() !== false) continue;
    warn(t(step.adds ? "Apply.refused" : "Apply.stuck"));
    return step.adds && setState(message, { state: "abandoned" }).then(() => carryOut(message));
  }
  const undone = game.messages.get(record.undoes ?? "");
  if (undone && recordOn(undone) && undone.canUserModify(message.author ?? game.user, "update"))
    await setState(undone, { state: "undone", undoing: "" });
  await setState(message, { state: "done", work: "" });
  return true;
}

/** Finishes or withdraws a move that its sender didn't. */
export const finish = async (message: ChatMessage): Promise<boolean> =>
  isInTouch() && turns.take("moves", () => carryOut(message));

export const isAtWork = (): boolean => turns.isBusy("moves");

export interface Proposal {
  /** For its card. */
  id?: string;
  content: () => Child;
  isSecret: boolean;
  cache?: Work["cache"];
  changes: Change[];
  undoing: Handover[];
  undoes?: string;
  /** Whether the world is still as the proposal found it. */
  holds(): boolean;
}

/** Resolves to whether the things were moved. If not, the user has been told why. `propose` may decline. */
export const move = (propose: () => Proposal | undefined): Promise<boolean> =>
  turns.take("moves", async () => {
    const proposal = isInTouch() ? propose() : undefined;
    if (!proposal) return false;
    const { id, content, isSecret, cache, changes, undoing, undoes } = proposal;
    const actors = changes.map(({ actor }) => actor);
    const obstacle = (own?: ChatMessage) => {
      const isRival = (other: ChatMessage) =>
        other !== own && recordOn(other)?.actors.some((uuid) => actors.includes(uuid));
      const key = unfinishedCards().some(isRival) ? "Apply.busy" : !proposal.holds() && "Apply.changed";
      if (key) warn(t(key));
      return Boolean(key);
    };
    if (obstacle()) return false;

    const record: MoveRecord = {
      state: "claimed",
      actors,
      work: JSON.stringify({ cache, changes }),
      undoing: JSON.stringify(undoing),
      undoes,
    };
    const message = await ChatMessage.create(
      {
        _id: id,
        ...cardData(content, { card: CARD, move: record }),
        whisper: isSecret ? gmIds() : [],
      },
      { keepId: true },
    );
    if (!message) return false;
    // The server has one order for all writes, so any claim that came before this one has been seen by now.
    if (!obstacle(message)) await setState(message, { state: "begun" });
    return carryOut(message);
  });
