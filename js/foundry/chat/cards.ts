// Chat cards. A card's buttons are added when it is drawn, so none is left dead once the module is gone.

import { action } from "../../views/controls.js";
import { type Child, h, nodesOf } from "../../views/dom.js";
import { t } from "../../words/translate.js";
import { flagOf, MODULE, warn } from "../module.js";

import { reword, type Wording, wordingOf } from "./wording.js";

export interface Card {
  /** Its buttons as the world now stands: what each does, by the key of its text. */
  offers(message: ChatMessage): Record<string, () => unknown>;
  /** A line about how it now stands. */
  note?(message: ChatMessage): string | undefined;
  /** It decides for itself who may use it. Any other is only for GMs, and only from one. */
  forPlayers?: boolean;
}

/** Foundry would make a roll of `[[1d6]]` in a name, or a link of `@UUID[…]`. An invisible joiner stops that. */
const markupOf = (content: Child) =>
  h("div", { class: "encumbrance-card" }, content).outerHTML.replaceAll("[", "\u2060[");

type CardFlags = Partial<FlagConfig["ChatMessage"]["encumbrance"]>;

/** A message's `content` and `flags`. */
export const cardData = (draw: () => Child, flags: CardFlags) => ({
  content: markupOf(draw()),
  flags: { [MODULE]: { ...flags, wording: wordingOf(draw) } },
});

export const gmIds = (): string[] => game.users.filter((user) => user.isGM).map(({ id }) => id);

export function whisperCard(card: string, draw: () => Child, details: CardFlags = {}): Promise<unknown> {
  return ChatMessage.create({
    ...cardData(draw, { card, ...details }),
    speaker: { alias: t("Module.title") },
    whisper: gmIds(),
  });
}

/** A player can write any flags into a message, so only a GM's counts. */
const isOpen = (message: ChatMessage) =>
  Boolean(message.author?.isGM && flagOf(message, "card") && !flagOf(message, "done"));

export const openCards = (card: string): ChatMessage[] =>
  game.messages.filter((message) => isOpen(message) && flagOf(message, "card") === card);

/** Takes a card's buttons away for good. */
export const closeCard = (message: ChatMessage, draw?: () => Child) =>
  message.update(draw ? cardData(draw, { done: true }) : { flags: { [MODULE]: { done: true } } });

let cards = new Map<unknown, Card>();

function cardOf(message: ChatMessage | undefined): Card | undefined {
  const card = message && cards.get(flagOf(message, "card"));
  return message && (card?.forPlayers || (game.user.isGM && isOpen(message))) ? card : undefined;
}

const offersOf = (message: ChatMessage | undefined) => (message && cardOf(message)?.offers(message)) ?? {};

function drawButtons(message: ChatMessage | undefined, place: Element) {
  // The offer is looked up again when it is pressed, since the card may have been on screen for hours.
  const press = async (key: string) => {
    await (offersOf(message)[key] ?? (() => warn(t("Notice.stale"))))();
    refreshCards();
  };
  const keys = Object.keys(offersOf(message));
  const note = message && cardOf(message)?.note?.(message);
  if (place.getAttribute("data-offers") === String([keys, note])) return;
  place.setAttribute("data-offers", String([keys, note]));
  place.replaceChildren(
    ...nodesOf([note && h("p", {}, h("em", {}, note)), keys.map((key) => action(key, () => press(key)))]),
  );
}

/** Brings the buttons on screen up to date. */
export function refreshCards(): void {
  for (const place of document.querySelectorAll<HTMLElement>(".encumbrance-buttons"))
    drawButtons(game.messages.get(place.dataset.card ?? ""), place);
}

export function addCardButtons(all: Record<string, Card>): void {
  cards = new Map(Object.entries(all));
  Hooks.on("renderChatMessageHTML", (message, element) => {
    const card = element.querySelector(".encumbrance-card");
    if (card) reword(card, flagOf(message, "wording") as Wording | undefined);
    if (!cardOf(message)) return;
    const place = h("div", { class: "encumbrance-buttons", "data-card": message.id });
    drawButtons(message, place);
    card?.append(place);
  });
}
