// The Foundry module. Nothing here waits, so no hook can be missed.
import { useLanguage } from "../words/translate.js";
import { api } from "./api.js";
import { drawCardButtons } from "./cards.js";
import { addEntrances } from "./entrances.js";
import { FLIGHT_CARD, offerFlight } from "./flight.js";
import { watchHud } from "./hud.js";
import { registerMenus } from "./menus.js";
import { MODULE } from "./module.js";
import { giveNotices, NOTICE_CARDS } from "./notices.js";
import { addPackButtons } from "./pack-buttons.js";
import { registerQuenchBatch } from "./quench.js";
import { forgetRules } from "./rules.js";
import { registerSettings } from "./settings.js";
import { registerStatuses } from "./statuses.js";
import { joinTabs } from "./tabs.js";
import { watchSettings, watchWorld } from "./watch.js";

Hooks.once("init", () => {
  useLanguage((key) => (game.i18n.has(`ENCUMBRANCE.${key}`) ? game.i18n.localize(`ENCUMBRANCE.${key}`) : undefined));
  registerSettings();
  registerMenus();
  watchSettings();
  game.modules.get(MODULE).api = api;
  drawCardButtons({ ...NOTICE_CARDS, flight: FLIGHT_CARD });
  addPackButtons();
  addEntrances();
  watchHud();
});

Hooks.once("setup", registerStatuses);

Hooks.once("ready", () => {
  // Another module may have replaced the registry, or used the API before the system had all its settings.
  registerStatuses();
  forgetRules();
  joinTabs();
  watchWorld();
  Hooks.on("deleteCombat", offerFlight);
  giveNotices();
});

registerQuenchBatch();
