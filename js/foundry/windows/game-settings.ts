import { type Choice, optionElements } from "../../views/controls.js";
import { rulesetChoices } from "../../views/rules.js";
import { t } from "../../words/translate.js";
import { anySetting } from "../game-system/settings.js";
import { MODULE } from "../module.js";
import { ownRuleset } from "../world/rules.js";

/** Game Settings stays open behind our windows, and its Save would put back what they have just changed. */
export function showInGameSettings(id: string): void {
  const [namespace = "", ...key] = id.split(".");
  const value = anySetting(namespace, key.join("."));
  for (const field of document.getElementsByName(id)) {
    if (field instanceof HTMLSelectElement) field.value = String(value);
    else if (field instanceof HTMLInputElement && field.type === "checkbox") field.checked = value === true;
    else if (field instanceof HTMLInputElement && field.type === "text") field.value = String(value);
  }
}

/** A setting's choices can't be in groups, and there are many rule sets. */
export function groupRulesetsInSettings(): void {
  Hooks.on("renderSettingsConfig", (_window, element) => {
    const select = element.querySelector<HTMLSelectElement>(`select[name="${MODULE}.ruleset"]`);
    const [auto, house] = ["auto", "house"].map((value): Choice => [value, t(`Settings.ruleset.${value}`)]) as [
      Choice,
      Choice,
    ];
    select?.replaceChildren(...optionElements([auto, ...rulesetChoices(ownRuleset()), house], select.value));
  });
}
