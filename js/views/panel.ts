// The load panel: one actor's level, its reasons, and what to do about it.

import type { Columns, Report } from "../index.js";
import { listEffects } from "../words/effects.js";
import { dropPackInWords, factsInWords, labelOf, loadInWords, roomInWords } from "../words/load.js";
import { t } from "../words/translate.js";
import { action, caveats, checkbox, entry, faultNote, warningsInWords, withUnit } from "./controls.js";
import { type Child, h } from "./dom.js";
import { type DropsState, drawDrops } from "./drops.js";
import { drawItems, type ItemsState, UNWEIGHED } from "./items.js";
import { bar, legend, levelBadge, levelIcon, ruler } from "./level.js";
import { drawLinks, type LinksState } from "./links.js";
import { type Member, reportOn } from "./member.js";
import { type View, view } from "./patch.js";
import { isCounted, levelsOf } from "./rules.js";
import { drawRulings, type RulingsState } from "./rulings.js";
import { fitsInBoxes, slotGrid } from "./slots.js";

type State = LinksState & DropsState & ItemsState & RulingsState & { key?: string; whatIf?: string };

function heading(member: Member, report: Report): Child {
  const down = report.basis === "equipment";
  const { owner } = member;
  return h(
    "header",
    { class: "enc-heading" },
    levelIcon(report.level),
    h(
      "div",
      {},
      h("h2", {}, labelOf(report)),
      h("p", { class: "enc-quiet" }, [member.name, ...factsInWords(report)].filter(Boolean).join(" · ")),
    ),
    owner &&
      (down || !report.beast) &&
      action(down ? "Panel.pickUpPack" : "Panel.dropPack", down ? owner.pickUpPack : owner.dropPack, {
        disabled: report.dropPack?.allowed === false,
      }),
  );
}

function loadLine(name: string, isNow: boolean, picture: Child, load: string, label?: string): Child {
  return [
    h("span", { class: "enc-load-name" }, name, isNow && h("small", {}, t("Panel.now"))),
    picture,
    h("span", { class: "enc-load-figure" }, h("strong", {}, load), h("small", {}, label)),
  ];
}

/** Under rules that count what is equipped apart from what is packed. */
function twoColumns(columns: Columns, report: Report, options: Member["options"]): Child {
  const levels = levelsOf(report, options);
  const line = (key: keyof Columns) => {
    const column = columns[key];
    const name = t(`Panel.${key}`);
    const label = labelOf(levels.find(({ level }) => level === column.level) ?? report);
    return [
      loadLine(name, false, slotGrid(column, name, label), loadInWords(column.load, report.unit), label),
      legend(column),
    ];
  };
  return h("div", { class: "enc-loads" }, line("equipped"), line("packed"));
}

function loads(report: Report, options: Member["options"]): Child {
  if (report.columns) return twoColumns(report.columns, report, options);
  const inBoxes = fitsInBoxes(report);
  const line = (basis: Report["basis"], name: string) => {
    const load = report[basis].load;
    const label = labelOf(report[basis]);
    const picture = inBoxes
      ? slotGrid({ ...report[basis], thresholds: report.thresholds }, name, label)
      : bar(report, report[basis], name);
    return loadLine(name, report.basis === basis, picture, loadInWords(load, report.unit), label);
  };
  return h(
    "div",
    { class: "enc-loads" },
    !inBoxes && ruler(report),
    line("inventory", t("Panel.marching")),
    line("equipment", t("Panel.fighting")),
    legend(report),
  );
}

function whatIf(member: Member, { unit }: Report, state: State, update: () => void): Child {
  const { answer, fault } = state.whatIf
    ? reportOn(member, { adding: withUnit(state.whatIf, unit) })
    : { answer: undefined, fault: undefined };
  const take = (text: string) => {
    state.whatIf = text;
    update();
  };
  const result =
    answer &&
    levelBadge(answer, t("Panel.whatIfResult", { label: labelOf(answer), load: loadInWords(answer.load, unit) }));
  return [
    entry(state.whatIf, "oninput", take, {
      placeholder: t("Panel.whatIfHint", { load: loadInWords(isCounted(unit) ? 2 : 10, unit) }),
      "aria-label": t("Panel.whatIf"),
      size: 11,
    }),
    h("output", {}, result),
    faultNote(fault),
  ];
}

function effects(member: Member, report: Report): Child {
  const chips = (phrases: string[]) =>
    h(
      "ul",
      { class: "enc-chips" },
      phrases.map((phrase) => h("li", {}, phrase)),
    );
  const { groups = [], caveat } = member.inForce?.(report) ?? {};
  const group = ([heading, phrases]: [string, string[]]) =>
    h("div", { class: "enc-group" }, h("small", { class: "enc-quiet" }, t(heading)), chips(phrases));
  return [
    groups.length > 0 ? groups.map(group) : chips(listEffects(report.effects, report.movement)),
    caveat && caveats([caveat]),
  ];
}

function facts(member: Member, report: Report, state: State, update: () => void): Child {
  const fact = (key: string, content: Child) => [h("dt", {}, t(key)), h("dd", {}, content)];

  return h(
    "dl",
    { class: "enc-facts" },
    fact("Panel.room", roomInWords(report)),
    fact("Panel.effects", effects(member, report)),
    fact("Panel.whatIf", whatIf(member, report, state, update)),
  );
}

function situation(member: Member, report: Report): Child {
  const toggles = member.owner?.toggles(report).map(checkbox);
  return h(
    "div",
    { class: "enc-situation" },
    toggles,
    report.dropPack && h("p", { class: "enc-quiet" }, dropPackInWords(report.dropPack)),
  );
}

function warnings(report: Report): Child {
  // The list of items points those out where they stand.
  const shown = warningsInWords(report.warnings.filter(({ code }) => !UNWEIGHED.includes(code)));
  const list = h(
    "ul",
    {},
    shown.map((text) => h("li", {}, text)),
  );
  return (
    shown.length > 0 &&
    h("section", { "data-key": "warnings", class: "enc-warnings" }, h("h3", {}, t("Panel.warnings")), list)
  );
}

function draw(member: Member, state: State, update: () => void): Child {
  const { answer: report, fault } = reportOn(member);
  const rulings = drawRulings(member, report, state, update);
  const links = drawLinks(member, report, state, update);
  if (!report) return [h("h2", {}, member.name), faultNote(`${t("Panel.unreadable")} ${fault}`), links, rulings];
  return [
    heading(member, report),
    loads(report, member.options),
    facts(member, report, state, update),
    situation(member, report),
    links,
    warnings(report),

    drawDrops(member, report, state, update),
    !member.hasOwnItemList && drawItems(member, report, state, update),
    rulings,
  ];
}

/** `current` is asked at each drawing. Where there is no actor to show, it gives the text that says why. */
export function loadPanel(current: () => Member | string): View {
  let state: State = {};
  return view((update) => {
    const member = current();
    const key = typeof member === "string" ? undefined : member.key;
    if (state.key !== key) state = { key };
    const content = typeof member === "string" ? h("p", { class: "enc-quiet" }, member) : draw(member, state, update);
    // Half-typed text mustn't pass from one actor to the next.
    return h("div", { class: "enc enc-panel" }, h("div", { "data-key": `member ${state.key}` }, content));
  });
}
