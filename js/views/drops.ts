import { LEVELS } from "../../build/terms.js";
import { type DropAdvice, type Dropped, type Level, type Report, suggestDrops } from "../index.js";
import { dropInWords, labelOf, loadInWords, lossInWords, worthInWords } from "../words/load.js";
import { t } from "../words/translate.js";
import { type Choice, caveats, choice, faultNote, field, warningsInWords } from "./controls.js";
import { type Child, h } from "./dom.js";
import { drawHanding } from "./handing.js";
import { attempt, type Member } from "./member.js";
import { applyButton, type Plan } from "./plan.js";
import { levelsOf } from "./rules.js";

export interface DropsState {
  target?: Level;
}

const MOST_SHOWN = 50;

function listed(answer: DropAdvice, most = answer.drops.length): Child {
  const { drops } = answer;
  const row = (drop: Dropped) =>
    h(
      "li",
      {},
      h("span", {}, dropInWords(drop, answer)),
      " ",
      h("span", { class: "enc-quiet" }, worthInWords(drop.value, answer.report.money)),
    );
  return [
    h("ul", { class: "enc-drops" }, drops.slice(0, most).map(row)),
    drops.length > most && h("p", {}, t("Panel.moreDrops", { count: drops.length - most })),
  ];
}

function advice(member: Member, before: Report, answer: DropAdvice): Child {
  const { obstacle, moves, report, warnings } = answer;
  if (obstacle) return h("p", {}, t(`Load.obstacle.${obstacle}`));
  const load = report.inventory.load;
  const label = labelOf(report.inventory);
  const outcome = `${lossInWords(answer)} ${t("Panel.dropsResult", { load: loadInWords(load, report.unit), label })}`;
  const plan = {
    kind: "drop",
    members: [member],
    before: [before],
    moves,
    draw: () => [h("p", {}, member.name), listed(answer)],
  } satisfies Plan;
  return [
    listed(answer, MOST_SHOWN),
    caveats(warningsInWords(warnings)),
    h(
      "div",
      { class: "enc-title" },
      h("p", { class: "enc-quiet" }, outcome),
      member.owner && applyButton(member.apply, plan),
    ),
  ];
}

/** Nothing need be lost if somebody has room for it. */
function handing(member: Member, target: Level): Child {
  const party = member.party?.() ?? [];
  const relieve = party.findIndex(({ key }) => key === member.key);
  const offer = relieve >= 0 && drawHanding(party, member.owner && member.apply, { relieve, target });
  return (
    offer && [
      h("div", { class: "enc-offer", "data-key": "handing" }, offer),
      h("p", { class: "enc-quiet" }, t("Panel.orDrop")),
    ]
  );
}

export function drawDrops(member: Member, report: Report, state: DropsState, update: () => void): Child {
  const { actor, options } = member;
  const lighter = levelsOf(report, options).filter(
    ({ level }) => LEVELS.indexOf(level) < LEVELS.indexOf(report.inventory.level),
  );
  const target = (lighter.find(({ level }) => level === state.target) ?? lighter.at(-1))?.level;
  if (!target) return undefined;
  const { answer, fault } = attempt(() => suggestDrops(actor, { ...options, forPlayer: true, target }));
  const choose = (level: string) => {
    state.target = level as Level;
    update();
  };
  const targets = choice(
    lighter.map((own): Choice => [own.level, labelOf(own)]),
    target,
    choose,
  );
  return h(
    "section",
    { "data-key": "drops" },
    h("div", { class: "enc-title" }, h("h3", {}, t("Panel.drops")), field(t("Panel.target"), targets)),
    report.basis === "equipment" && h("p", { class: "enc-quiet" }, t("Panel.dropsWithPack")),
    handing(member, target),
    answer && advice(member, report, answer),
    faultNote(fault),
  );
}
