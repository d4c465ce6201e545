// A form saves what its fields hold, and many show an actor's values with our penalties in them. So such a field is
// given the stored value as the form is drawn. Whatever is saved is then meant, however old the form.
import { h } from "../../views/dom.js";
import { t } from "../../words/translate.js";
import { gameSystem } from "../game-system/system.js";
import { untypedHooks, valueAt } from "../module.js";
import { type Subject, subjectOf } from "../world/subject.js";
import { medium } from "./medium.js";
import { wornBadges } from "./writes.js";

/** Every key that a badge has changed on this visit: a form may have read its values just before the badge went. */
const penalised = new WeakMap<Subject, Set<string>>();

export function notePenalisedKeys(actor: Actor): Set<string> {
  const keys = penalised.get(subjectOf(actor)) ?? new Set();
  for (const { key } of wornBadges(actor).flatMap((badge) => medium().changes(badge) ?? [])) keys.add(key);
  penalised.set(subjectOf(actor), keys);
  return keys;
}

function showStored(field: HTMLInputElement, actor: Actor) {
  const [stored, inForce] = [actor._source, actor].map((data) => String(valueAt(data, field.name) ?? ""));
  field.value = field.defaultValue = stored ?? "";
  if (field.nextElementSibling?.matches(".encumbrance-now")) field.nextElementSibling.remove();
  if (stored !== inForce && field.type !== "hidden")
    field.after(
      h(
        "span",
        { class: "encumbrance-now", "data-tooltip-text": t("Badge.nowHint") },
        t("Badge.now", { value: inForce }),
      ),
    );
}

type Form = Partial<Record<"actor" | "document" | "object", unknown>>;

function onRender(form: Form, html: HTMLElement | ArrayLike<HTMLElement>) {
  const actor = [form.document, form.object, form.actor].find((owner) => owner !== undefined);
  if (!(actor instanceof Actor) || gameSystem().formsShowStoredValues) return;
  const keys = notePenalisedKeys(actor);
  // The first kind of window comes wrapped in jQuery.
  for (const part of html instanceof HTMLElement ? [html] : Array.from(html))
    for (const field of part.querySelectorAll?.("input") ?? [])
      if (keys.has(field.name) && !field.disabled) showStored(field, actor);
}

export function watchForms(): void {
  // An old sheet's hooks stop short of the class that it shares with other forms.
  for (const kind of ["ActorSheet", "FormApplication", "ApplicationV2"]) untypedHooks.on(`render${kind}`, onRender);
}
