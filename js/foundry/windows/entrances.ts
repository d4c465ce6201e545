// Where the load panel and the party window are opened from.

import { action } from "../../views/controls.js";
import { t } from "../../words/translate.js";
import { untypedHooks } from "../module.js";
import { mayObserve } from "../party/roster.js";
import { canRead } from "../world/rules.js";
import { isTracked } from "../world/scope.js";
import { addHudButton } from "./hud.js";
import { openPanel } from "./panel.js";
import { openParty } from "./party.js";

type Sheet = { document: Actor };

const ICON = "fa-solid fa-weight-hanging";

/** A GM needs the panel of an untracked actor too, to stop ignoring it. */
const hasPanel = (actor: Actor) =>
  !actor.pack && canRead() && (game.user.isGM || (isTracked(actor) && mayObserve(actor)));

export function addEntrances(): void {
  addHudButton((actor) => ({ name: "panel", icon: ICON, label: t("Panel.open"), press: () => openPanel(actor) }));

  untypedHooks.on("getHeaderControlsActorSheetV2", ({ document }: Sheet, controls: object[]) => {
    if (hasPanel(document))
      controls.push({ icon: ICON, label: t("Panel.open"), action: "encumbrance", onClick: () => openPanel(document) });
  });
  // Older game systems still use the first kind of sheet.
  untypedHooks.on("getActorSheetHeaderButtons", ({ document }: Sheet, buttons: object[]) => {
    if (hasPanel(document))
      buttons.unshift({
        icon: ICON,
        label: t("Panel.open"),
        class: "encumbrance-open",
        onclick: () => openPanel(document),
      });
  });

  // Scene tools need a scene, and the list of actors is always there.
  Hooks.on("renderActorDirectory", (_directory, element) => {
    element.querySelector(".encumbrance-party")?.remove();
    element.querySelector(".header-actions")?.append(action("Party.open", openParty, { class: "encumbrance-party" }));
  });

  Hooks.on("getSceneControlButtons", (controls) => {
    const tools = controls.tokens?.tools;
    const name = "encumbrance";
    if (tools)
      tools[name] = {
        name,
        title: t("Party.title"),
        icon: ICON,
        order: Object.keys(tools).length,
        button: true,
        onChange: openParty,
      };
  });
}
