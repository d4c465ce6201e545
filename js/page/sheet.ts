// The chosen member's own figures and things. Every edit to them goes through here.

import { DEFAULT_RULESET } from "../../build/terms.js";
import { computeEncumbrance, EncumbranceError, listCatalogue, type PlainActor, type Report } from "../index.js";
import { checkActor, type SavedMember } from "../saved-party.js";
import { faultNote } from "../views/controls.js";
import { type Child, h } from "../views/dom.js";
import { levelBadge } from "../views/level.js";
import { attempt } from "../views/member.js";
import { drawnFrom, type View, view } from "../views/patch.js";
import { summaryOf } from "../views/rules.js";
import { errorInWords, faultAt } from "../words/faults.js";
import { loadInWords } from "../words/load.js";
import { t } from "../words/translate.js";
import { afterMoves, rowsOf, withRow, withTyped } from "./belongings.js";
import { drawFigures } from "./figures.js";
import { GEAR_NAMES, type ItemActions, lineForm } from "./item-form.js";
import { drawItemList } from "./item-list.js";
import { optionsAmong } from "./members.js";
import { CACHE, idOf, membersAndCache, nameOfMember, withActor } from "./roster.js";
import type { PageState } from "./state.js";

interface State {
  id?: string;
  opened?: number;
  fault?: string;
  /** The count that has been typed before a name, which completions have to begin with too. */
  prefix?: string;
}

let state: State = {};

/** A line that is typed here has no number, so its own words stand for it. */
function editFaultInWords(error: unknown): string {
  if (!(error instanceof EncumbranceError && error.line)) return errorInWords(error);
  return faultAt(String(error.found?.args.text ?? ""), { ...error.toJSON(), line: undefined, found: undefined });
}

/** Stores the change only if the core can read the result. */
function edit(page: PageState, change: (actor: PlainActor) => PlainActor): boolean {
  const { chosen, parties } = page;
  if (!chosen) return false;
  try {
    const actor = change(chosen.actor);
    // Whatever can be weighed is sound, and that is the quicker check.
    if (!attempt(() => computeEncumbrance(actor, optionsAmong(parties.party, chosen))).answer) checkActor(actor);
    state.fault = undefined;
    parties.change(withActor(parties.party, chosen, actor));
  } catch (error) {
    state.fault = `${editFaultInWords(error)}. ${t("Panel.notStored")}`;
    page.redraw();
  }
  return !state.fault;
}

export function hand(page: PageState, index: number, to: string, quantity?: number): void {
  const { chosen, parties } = page;
  const { party } = parties;
  const receiver = membersAndCache(party).find((own) => idOf(own) === to);
  const row = chosen && rowsOf(chosen.actor)[index];
  if (!chosen || !receiver || !row || idOf(chosen) === to) return;
  const move = { from: 0, to: 1, index, quantity: quantity ?? Number(row.item.quantity ?? 1) };
  const { answer: changes, fault } = attempt(() => afterMoves(party, [chosen, receiver], [move]));
  state = { ...state, opened: undefined, fault };
  if (changes) parties.change(changes);
  page.tell(...(changes ? [{ text: t("Items.handed", { name: nameOfMember(receiver) }) }] : []));
}

/** The form that had the focus may be gone, and the keyboard shouldn't have to start again from the top. */
const keepFocusNear = (position: number) =>
  setTimeout(() => {
    const rows = document.querySelectorAll<HTMLElement>(".items .name, .sheet > div > .line-form input");
    if (document.activeElement === document.body) rows[Math.min(position, rows.length - 1)]?.focus();
  });

const actionsOn =
  (page: PageState) =>
  (position: number): ItemActions => ({
    change(change) {
      edit(page, (actor) => {
        const after = withRow(actor, position, change);
        if (rowsOf(after).length < rowsOf(actor).length) state.opened = undefined;
        return after;
      });
      keepFocusNear(position);
    },
    hand(to, quantity) {
      hand(page, position, to, quantity);
      keepFocusNear(position);
    },
    putIn: (line) => edit(page, (actor) => withTyped(page.parties.party, actor, line, position)),
  });

function title(member: SavedMember, report: Report | undefined): Child {
  const isCache = idOf(member) === CACHE;
  const standing = report && h("span", {}, !isCache && levelBadge(report), " ", loadInWords(report.load, report.unit));
  return h("div", { class: "enc-title" }, h("h2", {}, nameOfMember(member)), standing);
}

function draw(page: PageState, member: SavedMember, update: () => void): Child {
  const { party } = page.parties;
  const options = optionsAmong(party, member);
  const report = attempt(() => computeEncumbrance(member.actor, options)).answer;
  const ruleset = options.ruleset ?? member.actor.ruleset ?? DEFAULT_RULESET;
  const { scores, countsBulk, info } = summaryOf(ruleset);
  const others = membersAndCache(party).filter((own) => idOf(own) !== idOf(member));
  const names = () =>
    listCatalogue(ruleset).items.map(({ name }) => h("option", { value: `${state.prefix ?? ""}${name}` }));
  const adding = lineForm(t("Items.add"), t("Items.addButton"), (line) =>
    edit(page, (actor) => withTyped(party, actor, line)),
  );
  adding.oninput = ({ target }) => {
    state.prefix = /^(.*,\s*)?(\d+\s+)?/.exec((target as HTMLInputElement).value)?.[0];
    update();
  };
  return [
    title(member, report),
    idOf(member) === CACHE
      ? h("p", { class: "enc-quiet" }, t("Page.cacheHint"))
      : drawFigures(page, member, scores, (changes) => edit(page, (actor) => ({ ...actor, ...changes() }))),
    drawItemList({
      rows: rowsOf(member.actor),
      report,
      unit: report?.unit ?? info.unit,
      bareUnit: member.actor.unit ?? "lb",
      countsBulk,
      others: others.map((own) => ({ key: idOf(own), name: nameOfMember(own) })),
      opened: state.opened,
      open(opened) {
        state = { ...state, opened, fault: undefined };
        update();
      },
      actionsOn: actionsOn(page),
    }),
    h("div", { class: "sheet-fault" }, faultNote(state.fault)),
    adding,
    h("p", { class: "enc-quiet" }, t("Items.hint")),
    drawnFrom(h("datalist", { id: GEAR_NAMES }), [ruleset, state.prefix], names),
  ];
}

export const sheetView = (page: PageState): View =>
  view((update) => {
    const member = page.chosen;
    const id = member && `${page.parties.openId} ${idOf(member)}`;
    if (state.id !== id) state = { id };
    return h(
      "div",
      { class: "enc card sheet", hidden: !member },
      h("div", { "data-key": `sheet ${id}` }, member && draw(page, member, update)),
    );
  });
