// The party on one sheet of paper.

import { assessParty, type ItemRow, type Report } from "../index.js";
import { optionsOf, type SavedParty } from "../saved-party.js";
import { type Child, h } from "../views/dom.js";
import { isUnweighed } from "../views/items.js";
import { attempt } from "../views/member.js";
import { rulesOf } from "../views/rules.js";
import { listEffects } from "../words/effects.js";
import {
  factsInWords,
  labelOf,
  loadInWords,
  nameOf,
  piecesInWords,
  roomInWords,
  thresholdInWords,
} from "../words/load.js";
import { paceInWords, travelInWords } from "../words/party.js";
import { nameOfRules } from "../words/rules.js";
import { t } from "../words/translate.js";
import { nameOfParty } from "./parties.js";

function drawMember(report: Report): Child {
  const row = (item: ItemRow) =>
    h(
      "li",
      { style: `--depth:${item.depth}`, class: item.equipment && "equipment" },
      h("span", {}, piecesInWords(item, item.quantity)),
      h("span", {}, isUnweighed(item) ? "?" : loadInWords(item.load, report.unit)),
    );
  return h(
    "section",
    {},
    h("h2", {}, nameOf(report), " ", h("small", {}, factsInWords(report).join(", "))),
    h(
      "p",
      {},
      h("strong", {}, t("Panel.whatIfResult", { label: labelOf(report), load: loadInWords(report.load, report.unit) })),
      ". ",
      listEffects(report.effects, report.movement).join("; "),
    ),
    h("p", {}, `${t("Panel.room")}: ${roomInWords(report)}`),
    h("p", { class: "marks" }, report.thresholds.map(thresholdInWords).join(" · ")),
    h("ul", {}, report.items.map(row)),
  );
}

export function drawForPrint(party: SavedParty): Child {
  const members = party.members.filter(({ rulings }) => !rulings.ignore);
  const { answer: report, fault } = attempt(() =>
    assessParty(members.map((own) => ({ actor: own.actor, options: optionsOf(party, own) }))),
  );
  const [first] = report?.members ?? [];
  const heading = h(
    "h1",
    {},
    nameOfParty(party),
    " ",
    first && h("small", {}, nameOfRules(rulesOf(first, optionsOf(party)).info)),
  );
  if (!report || !first) return [heading, h("p", {}, fault ?? t("Party.empty"))];
  const pace = [paceInWords(report, report.members.map(nameOf)), ...travelInWords(report), t("Page.printKey")];
  return [heading, h("p", {}, pace.join(" ")), h("div", {}, report.members.map(drawMember))];
}
