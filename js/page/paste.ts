// The box into which a party is typed or pasted, with how each line was read.

import { computeEncumbrance, type ItemRow, type PlainActor, parseActors, type Report } from "../index.js";
import { optionsOf, rulesetOf, type SavedParty } from "../saved-party.js";
import { action, caveats, faultNote, warningsInWords } from "../views/controls.js";
import { type Child, h } from "../views/dom.js";
import { isUnweighed } from "../views/items.js";
import { levelBadge } from "../views/level.js";
import { attempt } from "../views/member.js";
import { drawnFrom, type View, view } from "../views/patch.js";
import { factsInWords, loadInWords, nameOf, piecesInWords } from "../words/load.js";
import { t } from "../words/translate.js";
import { rowsOf } from "./belongings.js";
import { pickFiles } from "./files.js";
import { CACHE, idOf, withNewcomers } from "./roster.js";
import type { PageState } from "./state.js";

const MOST_SHOWN = 60;

function drawRead(actor: PlainActor, party: SavedParty): Child {
  const { answer: report, fault } = attempt(() => computeEncumbrance(actor, optionsOf(party)));
  const thing =
    ({ unit }: Report) =>
    (row: ItemRow) =>
      h(
        "li",
        { class: isUnweighed(row) && "enc-unweighed" },
        piecesInWords(row, row.quantity),
        " ",
        h("span", { class: "enc-quiet" }, loadInWords(row.load, unit)),
      );
  return h(
    "li",
    { class: "member" },
    h(
      "div",
      { class: "enc-title" },
      h("span", {}, h("strong", {}, nameOf({ name: actor.name })), " ", report && factsInWords(report).join(", ")),
      report && h("span", {}, levelBadge(report), " ", loadInWords(report.load, report.unit)),
    ),
    report && h("ul", { class: "enc-chips" }, report.items.slice(0, MOST_SHOWN).map(thing(report))),
    caveats(report ? warningsInWords(report.warnings) : [fault]),
  );
}

function draw(page: PageState, open: (id: string) => void): Child {
  const { parties } = page;
  const { party } = parties;
  const list = party.drafts.list ?? "";
  const read = () => attempt(() => parseActors(parties.party.drafts.list ?? "", { ruleset: rulesetOf(parties.party) }));
  const add = (actors: PlainActor[] | undefined, drafts = parties.party.drafts) => {
    if (!actors) return;
    parties.change({ ...withNewcomers(parties.party, actors), drafts });
    const first = parties.party.members.at(-actors.length);
    if (first) page.choose(idOf(first));
  };
  const reading = () => {
    const { answer: actors, fault } = read();
    return [
      faultNote(fault),
      h(
        "ul",
        { class: "read" },
        actors?.slice(0, MOST_SHOWN).map((actor) => drawRead(actor, party)),
      ),
    ];
  };
  const oninput = ({ target }: Event) =>
    parties.change({ drafts: { ...parties.party.drafts, list: (target as HTMLTextAreaElement).value } }, "list");
  const box = h(
    "textarea",
    {
      rows: party.members.length > 0 && !list ? 2 : 10,
      spellcheck: "false",
      placeholder: t(party.members.length > 0 ? "Paste.moreHint" : "Paste.example"),
      "aria-label": t("Paste.label"),
      "data-clears": party.members.length,
      oninput,
    },
    list,
  );
  const cached = rowsOf(party.cache).length;
  return [
    party.members.length === 0 && [h("h2", {}, t("Paste.title")), h("p", {}, t("Paste.lead"))],
    box,
    list.trim() &&
      drawnFrom(h("div", { "data-key": "reading", "aria-live": "polite" }), [list, optionsOf(party)], reading),
    h(
      "div",
      { class: "enc-actions", "data-key": "actions" },
      list.trim() &&
        action("Paste.add", () => add(read().answer, { ...parties.party.drafts, list: "" }), { class: "primary" }),
      action("Page.addMember", () => add([{ name: t("Page.newMember"), strength: 10 }])),
      action("Page.add", () => pickFiles(page)),
      party.members.length > 0 &&
        h(
          "button",
          { type: "button", "data-member": CACHE, onclick: () => open(CACHE) },
          t("Page.cache", { count: cached }),
        ),
    ),
  ];
}

export const pasteView = (page: PageState, open: (id: string) => void): View =>
  view(() => h("div", { class: "enc card paste" }, h("div", { "data-key": page.parties.openId }, draw(page, open))));
