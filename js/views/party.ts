// The party: its members, its pace, what to hand round, and a hoard to share.
import { assessParty, type PartyReport, type Report } from "../index.js";
import { isEven, paceInWords, travelInWords } from "../words/party.js";
import { t } from "../words/translate.js";
import { action, caveats, checkbox, faultNote } from "./controls.js";
import { type Child, h } from "./dom.js";
import { drawRebalancing } from "./handing.js";
import { drawHoard, type HoardPlace } from "./hoard.js";
import { asGiven, attempt, forPlanning, type Member, reportOn, type Toggle } from "./member.js";
import { drawMembers, type MemberRow } from "./party-table.js";
import { type View, view } from "./patch.js";

export interface Party extends HoardPlace {
  members: Member[];
  /** The user may not see all who are in it. */
  isPartial?: boolean;
  /** For the game master: everybody who might be in it. */
  roster?: (Toggle & { key: string })[];
  /** Shows one member's load panel. */
  open(member: Member): unknown;
  /** The key of the member whose panel stands beside the party. */
  chosen?: string;
}

/** Those who count, and the report on them. It leaves out the ignored, and whoever can't be read. */
function assess(all: Member[]) {
  const of = (members: Member[]) => ({ members, ...attempt(() => assessParty(members.map(asGiven))) });
  const whole = of(all.filter(({ gm }) => !gm?.rulings.ignore));
  return whole.answer ? whole : of(whole.members.filter((member) => reportOn(member).answer));
}

function packButtons(members: Member[], reports: Report[]): Child {
  const forAll = (key: string, act: "dropPack" | "pickUpPack", isAble: (report: Report) => boolean) => {
    const able = members.filter(({ owner }, position) => owner && reports[position] && isAble(reports[position]));
    return action(key, () => Promise.all(able.map(({ owner }) => owner?.[act]())), {
      "aria-disabled": able.length === 0 && "true",
    });
  };
  return (
    members.some(({ owner }) => owner) &&
    h(
      "div",
      { class: "enc-actions" },
      forAll(
        "Party.dropAll",
        "dropPack",
        ({ basis, dropPack, beast }) => basis === "inventory" && dropPack?.allowed !== false && !beast,
      ),
      forAll("Party.pickUpAll", "pickUpPack", ({ basis }) => basis === "equipment"),
    )
  );
}

function drawPace(members: Member[], report: PartyReport, isPartial = false): Child {
  const pace = paceInWords(
    report,
    members.map(({ name }) => name),
  );
  const notInForce = new Set(report.members.flatMap((own, position) => members[position]?.inForce?.(own).caveat ?? []));
  return [
    h(
      "div",
      { class: "enc-title" },
      h(
        "div",
        {},
        h("p", { class: "enc-pace" }, pace),
        travelInWords(report).map((line) => h("p", { class: "enc-quiet" }, line)),
      ),
      packButtons(members, report.members),
    ),
    caveats([...(isPartial ? [t("Party.partial")] : []), ...notInForce]),
  ];
}

function drawRoster({ roster, members }: Party): Child {
  return (
    roster &&
    h(
      "details",
      { "data-key": "roster", open: members.length === 0 },
      h("summary", {}, t("Party.roster")),
      h("p", { class: "enc-quiet" }, t("Party.rosterHint")),
      h(
        "div",
        { class: "enc-roster" },
        roster.map((toggle) => h("div", { "data-key": `roster ${toggle.key}` }, checkbox(toggle))),
      ),
    )
  );
}

function draw(party: Party, update: () => void): Child {
  if (party.members.length === 0) return [h("p", { class: "enc-quiet" }, t("Party.empty")), drawRoster(party)];
  const { members, answer: report, fault } = assess(party.members);
  const isAnyPackDown = report?.members.some(({ basis }) => basis === "equipment");
  const marching =
    (isAnyPackDown ? attempt(() => assessParty(members.map(forPlanning))).answer : report)?.members ?? [];
  const row = (member: Member): MemberRow => {
    const position = members.indexOf(member);
    const isSlowest = Boolean(report?.slowest.includes(position) && !isEven(report));
    return {
      member,
      report: report?.members[position] ?? reportOn(member).answer,
      marching: marching[position],
      isSlowest,
    };
  };
  return [
    drawMembers(party.members.filter(({ unseen }) => !unseen).map(row), party.open, party.chosen),
    faultNote(fault),
    report &&
      members.length > 0 && [
        drawPace(members, report, party.isPartial),
        isAnyPackDown && h("p", { class: "enc-quiet" }, t("Party.withPacks")),
        drawRebalancing(members, party.apply),
        drawHoard(members, marching, party, update),
      ],
    drawRoster(party),
  ];
}

/** `current` is asked at each drawing. */
export const partyView = (current: () => Party): View =>
  view((update) => h("div", { class: "enc enc-party" }, h("div", {}, draw(current(), update))));
