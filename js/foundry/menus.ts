import { MODULE } from "./module.js";
import { gameSystem } from "./system.js";
import { HouseRulesWindow } from "./windows/house-rules.js";
import { MappingWindow } from "./windows/mapping.js";
import { TakeOverWindow } from "./windows/take-over.js";
import { UninstallWindow } from "./windows/uninstall.js";

/** The buttons in the settings that open our windows. */
export function registerMenus(): void {
  const menus = {
    HouseRules: HouseRulesWindow,
    Mapping: MappingWindow,
    ...(gameSystem().tracking && { TakeOver: TakeOverWindow }),
    Uninstall: UninstallWindow,
  };
  for (const [section, type] of Object.entries(menus)) {
    game.settings.registerMenu(MODULE, `open${section}`, {
      name: `ENCUMBRANCE.${section}.title`,
      label: `ENCUMBRANCE.${section}.open`,
      hint: `ENCUMBRANCE.${section}.hint`,
      icon: type.DEFAULT_OPTIONS.window.icon,
      type,
      restricted: true,
    });
  }
}
