// A hoard, and who should take what of it.

import { type Item, type Level, type Report, shareLoot } from "../index.js";
import { labelOf } from "../words/load.js";
import { haulInWords } from "../words/party.js";
import { t } from "../words/translate.js";
import { action, type Choice, caveats, choice, faultNote, field, warningsInWords } from "./controls.js";
import { type Child, h } from "./dom.js";
import { addLine, drawHoardForm, type Find, type Hoard, typedLoot } from "./hoard-form.js";
import { attempt, forPlanning, type Member } from "./member.js";
import { type Applier, applyButton } from "./plan.js";
import { levelsOf, rulesOf } from "./rules.js";
import { drawSplit } from "./split.js";

const KEEP_PACE = "pace";

/** What a hoard's surroundings can do for it. Only the hoard itself is needed. */
export interface HoardPlace {
  hoard: Hoard;
  /** Called after each change to it. */
  save?(): void;
  apply?: Applier;
  /** Posts a split to the chat. */
  post?(drawSplit: () => HTMLElement): unknown;
  finds?: {
    /** What a find holds now. */
    lootOf(find: Find): Item[];
    /** Resolves to whatever a drag brought. */
    fromDrop?(event: DragEvent): Promise<Find[]>;
    /** Buttons that add finds, by their text. */
    offers: [text: string, find: () => Find[]][];
  };
}

/** The levels that the party might accept. The worst has no upper limit, and so no room. */
function slowings(model: Member, report: Report): Choice[] {
  const levels = levelsOf(report, model.options).slice(1, -1);
  if (levels.length === 0) return [];
  return [
    ["", t("Party.noSlower")],
    [KEEP_PACE, t("Party.keepPace")],
    ...levels.map((own): Choice => [own.level, t("Party.upTo", { label: labelOf(own) })]),
  ];
}

function drawPlan(members: Member[], before: Report[], loot: Item[], place: HoardPlace): Child {
  const { slowing } = place.hoard;
  const options = slowing === KEEP_PACE ? { keepPace: true } : { maxLevel: (slowing || null) as Level | null };
  const { answer: plan, fault } = attempt(() => shareLoot(members.map(forPlanning), loot, options));
  if (!plan) return faultNote(fault);
  const names = members.map(({ name }) => name);
  const draw = () => drawSplit(plan, names);
  const slowed = plan.slowedByEvenSplit.map((position) => names[position]);
  const notes = [
    ...haulInWords(plan),
    slowed.length > 0 && t("Party.evenSplit", { count: slowed.length, names: slowed.join(", ") }),
  ];
  return [
    draw(),
    caveats(warningsInWords(plan.warnings)),
    h("p", { class: "enc-quiet" }, notes.filter(Boolean).join(" ")),
    h(
      "div",
      { class: "enc-actions" },
      place.post && action("Party.post", () => place.post?.(draw)),
      applyButton(place.apply, { kind: "split", members, before, moves: plan.moves, loot, left: plan.left, draw }),
    ),
  ];
}

/** The key of what stands in place of a split while the hoard is empty. */
function hintFor({ finds, apply }: HoardPlace): string {
  if (finds?.fromDrop) return "Party.hoardHintWithDrag";
  return apply ? "Party.hoardHintWithApply" : "Party.hoardHint";
}

/** `before` are the members' reports. */
export function drawHoard(members: Member[], before: Report[], place: HoardPlace, update: () => void): Child {
  // A beast has fewer levels than a character.
  const most = Math.max(...before.map(({ thresholds }) => thresholds.length));
  const position = before.findIndex(({ thresholds }) => thresholds.length === most);
  const model = members[position];
  const report = before[position];
  if (!model || !report) return undefined;
  const { hoard, finds } = place;
  const changed = () => {
    place.save?.();
    update();
  };
  const add = (found: Find[]) => {
    hoard.finds.push(...found.filter(({ key }) => !hoard.finds.some((known) => known.key === key)));
    changed();
  };
  const set = (changes: Partial<Hoard>) => {
    Object.assign(hoard, changes);
    changed();
  };

  const choices = slowings(model, report);
  if (!choices.some(([slowing]) => slowing === hoard.slowing)) hoard.slowing = "";
  const found = attempt(() => hoard.finds.flatMap((find) => finds?.lootOf(find) ?? []));
  const loot = [...typedLoot(hoard, report.unit), ...(found.answer ?? [])];
  const addBlankLine = () => {
    addLine(hoard);
    changed();
  };
  const hint = h("p", { class: "enc-quiet" }, t(hintFor(place)));
  return h(
    "section",
    {
      "data-key": "hoard",
      class: "enc-hoard",
      ondragover: (event: Event) => finds?.fromDrop && event.preventDefault(),
      ondrop: (event: Event) => finds?.fromDrop?.(event as DragEvent).then(add),
    },
    h("h3", {}, t("Party.hoard")),
    drawHoardForm(hoard, report.unit, rulesOf(report, model.options).countsBulk, changed),
    h(
      "div",
      { class: "enc-title" },
      h(
        "div",
        { class: "enc-actions" },
        h("button", { type: "button", onclick: addBlankLine }, t("Party.addLoot")),
        finds?.offers.map(([text, find]) => h("button", { type: "button", onclick: () => add(find()) }, text)),
      ),
      choices.length > 0 &&
        field(
          t("Party.limit"),
          choice(choices, hoard.slowing, (slowing) => set({ slowing })),
        ),
    ),
    h(
      "div",
      { class: "enc-result", "aria-live": "polite" },
      faultNote(found.fault) || (loot.length > 0 ? drawPlan(members, before, loot, place) : hint),
    ),
  );
}
