// Mounting, carrying and hitching from the Token HUD.
import type { LinkKind } from "../../party.js";
import { t } from "../../words/translate.js";
import { warn } from "../module.js";
import { addHudButton, type HudButton } from "../windows/hud.js";
import { linked, moves, setLinks } from "./links.js";
import { nameFor, selectedActors } from "./roster.js";

/** A player can select only their own tokens, but can target any. */
function bearersFor(actor: Actor): Actor[] {
  const targeted = [...game.user.targets].flatMap((token) => token.actor ?? []);
  return [...new Set(targeted.length > 0 ? targeted : selectedActors())].filter((other) => other !== actor);
}

const namesOf = (actors: Actor[]) => ({ names: actors.map(nameFor).join(", ") });

function link(actor: Actor, kind: LinkKind) {
  const bearers = bearersFor(actor);
  if (bearers.length === 0) return warn(t("Link.mountHint"));
  if (bearers.some((bearer) => moves(actor, bearer))) return warn(t("Link.circle", { name: actor.name }));
  return setLinks(
    actor,
    kind,
    bearers.map(({ uuid }) => uuid),
  );
}

function rideButton(actor: Actor): HudButton {
  const button = { name: "ride", icon: "fa-solid fa-horse" };
  for (const [kind, key] of [
    ["carriers", "Link.dismount"],
    ["animals", "Link.unhitch"],
  ] as const) {
    const present = linked(actor, kind);
    if (present.length > 0)
      return { ...button, label: t(key, namesOf(present)), active: true, press: () => setLinks(actor, kind, []) };
  }
  const bearers = bearersFor(actor);
  const isCart = String(actor.type) === "vehicle";
  const label = t(bearers.length === 0 ? "Link.mountHint" : isCart ? "Link.hitch" : "Link.mount", namesOf(bearers));
  return { ...button, label, active: false, press: () => link(actor, isCart ? "animals" : "carriers") };
}

export const addRideButton = (): void => addHudButton(rideButton);
