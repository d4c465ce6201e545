import { h } from "../../views/dom.js";

import { type Party, partyView } from "../../views/party.js";
import { t } from "../../words/translate.js";
import { cardData, gmIds } from "../chat/cards.js";
import { warn } from "../module.js";
import { applier } from "../moving/apply.js";
import { stockedCaches } from "../party/caches.js";
import { findsInDrop, findsOf, lootOf } from "../party/finds.js";
import {
  candidates,
  choose,
  isChosen,
  isPublic,
  mayObserve,
  nameFor,
  partyActors,
  selectedActors,
} from "../party/roster.js";
import { currentHoard, saveHoard } from "../party/saved-hoard.js";
import { partyMembers } from "./members.js";
import { windowOptions } from "./node-window.js";
import { openPanel } from "./panel.js";
import { openOnce, ViewWindow } from "./view-window.js";

const OPTIONS = windowOptions("Party", "fa-people-group", 680);

function post(drawSplit: () => HTMLElement) {
  const card = cardData(() => [h("p", {}, h("strong", {}, t("Party.card"))), drawSplit()], { card: "split" });
  const whisper = partyActors().every(isPublic) || !game.user.isGM ? [] : gmIds();
  return ChatMessage.create({ ...card, whisper });
}

function findsSelected() {
  const selected = selectedActors();
  if (selected.length === 0) warn(t("Party.noneSelected"));
  return selected.flatMap(findsOf);
}

function party(): Party {
  const members = partyMembers();
  const hoard = currentHoard();
  const caches = stockedCaches().filter(({ uuid }) => !hoard.finds.some(({ key }) => key === uuid));
  const toggle = (actor: Actor) => ({
    key: actor.uuid,
    label: nameFor(actor),
    on: isChosen(actor),
    set: (on: boolean) => choose(actor, on),
  });
  return {
    members,
    // That the GM has a secret is itself one.
    isPartial: partyActors().some((actor) => !mayObserve(actor) && isPublic(actor)),
    roster: game.user.isGM ? candidates().map(toggle) : undefined,
    open: ({ actor }) => openPanel(actor as Actor),
    hoard,
    save: () => saveHoard(),
    apply: applier,
    post,
    finds: {
      lootOf: (find) => lootOf(find, hoard.finds),
      fromDrop: findsInDrop,
      offers: [
        [t("Party.addSelected"), findsSelected],
        ...caches.map((cache): [string, () => ReturnType<typeof findsOf>] => [
          t("Party.fetch", { name: cache.name }),
          () => findsOf(cache),
        ]),
      ],
    },
  };
}

class PartyWindow extends ViewWindow {
  protected makeView() {
    return partyView(party);
  }

  /** Any change may bring an actor into the party. */
  protected shows() {
    return true;
  }
}

export const openParty = (): Promise<unknown> =>
  openOnce(OPTIONS.id, () => new PartyWindow({ ...OPTIONS, window: { ...OPTIONS.window, resizable: true } }));
