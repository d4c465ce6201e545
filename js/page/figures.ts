// A member's name, scores and rate of movement.

import { type PlainActor, parseActors } from "../index.js";
import { rulesetOf, type SavedMember, type SavedParty } from "../saved-party.js";
import { action, entry, field } from "../views/controls.js";
import { type Child, h } from "../views/dom.js";
import { t, termIn } from "../words/translate.js";
import { nameOfMember, withCopyOf, without } from "./roster.js";
import type { PageState } from "./state.js";

/** It is read as a table's cell is, so that the rate tells its own scale. */
function typedMovement(rate: string, party: SavedParty): PlainActor {
  const table = `Name,Str,Move\nSomeone,10,"${rate.replaceAll('"', "")}"`;
  const { movement, movementStep, humanMovement } = parseActors(table, { ruleset: rulesetOf(party) })[0] ?? {};
  return { movement, movementStep, humanMovement };
}

/** `set` is handed what works the changes out, since that may throw. */
export function drawFigures(
  page: PageState,
  member: SavedMember,
  scores: string[],
  set: (changes: () => PlainActor) => unknown,
): Child {
  const { actor } = member;
  const { parties } = page;
  const typed = (label: string, value: unknown, changes: (text: string) => PlainActor) =>
    field(
      label,
      entry(value, "onchange", (text) => set(() => changes(text))),
    );
  const moving = (rate: string): PlainActor => ({
    ...typedMovement(rate, parties.party),
    fromSheet: actor.fromSheet && { ...actor.fromSheet, speeds: [] },
  });
  const score = (name: string) =>
    name === "strength"
      ? typed(t("Panel.strengthField"), actor.strength, (strength) => ({
          strength: strength || undefined,
          stats: actor.stats && ({ ...actor.stats, strMod: null, basicLift: null, gearSlots: null } as never),
        }))
      : typed(termIn("Stat", name), actor.stats?.[name], (text) => ({
          stats: { ...actor.stats, [name]: text || null } as never,
        }));
  const remove = () => {
    parties.change(without(parties.party, member));
    page.tell({ text: t("Page.removed", { name: nameOfMember(member) }) });
  };
  return [
    h(
      "div",
      { class: "enc-fields figures" },
      typed(t("Items.name"), actor.name, (name) => ({ name })),
      !actor.capacity && scores.map(score),
      typed(t("Party.move"), actor.movement, moving),
    ),
    h(
      "div",
      { class: "enc-actions" },
      action("Page.duplicateMember", () => parties.change(withCopyOf(parties.party, member))),
      action("Page.removeMember", remove),
    ),
  ];
}
