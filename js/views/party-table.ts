// A row for each member of a party.
import type { Report } from "../index.js";
import { loadInWords } from "../words/load.js";
import { numeral, t } from "../words/translate.js";
import { type Child, h } from "./dom.js";
import { bar, levelBadge } from "./level.js";
import type { Member } from "./member.js";

export interface MemberRow {
  member: Member;
  /** Absent if it can't be read. */
  report?: Report;
  /** The same with every pack picked up, which is how loot is shared. */
  marching?: Report;
  isSlowest: boolean;
}

function figures({ member, report, marching, isSlowest }: MemberRow): Child {
  if (!report) return h("td", { colspan: 4, class: "enc-unweighed" }, t("Party.unreadable"));
  if (!marching) return h("td", { colspan: 4, class: "enc-quiet" }, t("Party.ignored"));
  const cell = (key: string, ...content: Child[]) => h("td", { class: "enc-number", "data-name": t(key) }, content);
  const coins = marching.headroom?.coins;
  const { movement } = report.effects;
  const isCarried = Boolean(member.links?.carriers.length);
  return [
    h(
      "td",
      {},
      levelBadge(report),
      report.basis === "equipment" && h("small", { class: "enc-quiet" }, t("Panel.packDown")),
    ),
    h(
      "td",
      { class: "enc-party-load" },
      h("div", {}, bar(report, report, member.name), h("span", {}, loadInWords(report.load, report.unit))),
    ),
    cell("Party.room", coins == null || isCarried ? "–" : numeral(coins)),
    cell(
      "Party.move",
      isSlowest && h("small", { class: "enc-slowest" }, t("Party.slowest")),
      movement === undefined || isCarried ? "–" : numeral(movement),
    ),
  ];
}

function linkInWords({ links }: Member): Child {
  const kind = links?.carriers.length ? "carriers" : "animals";
  const names = links?.[kind].map(({ name }) => name).join(", ");
  return names && h("small", { class: "enc-quiet" }, t(`Link.${kind}Are`, { names }));
}

/** `chosen` is the key of the member whose panel stands beside the party. */
export function drawMembers(rows: MemberRow[], open: (member: Member) => unknown, chosen?: string): HTMLElement {
  const drawRow = (row: MemberRow) => {
    const { key, name } = row.member;
    const link = {
      type: "button",
      class: "enc-link",
      "aria-current": key === chosen && "true",
      onclick: () => open(row.member),
    };
    return h(
      "tr",
      { "data-key": `row ${key}`, "data-member": key },
      h("th", { scope: "row" }, h("button", link, name), linkInWords(row.member)),
      figures(row),
    );
  };
  const head = ["member", "level", "load", "room", "move"].map((key, at) =>
    h("th", { scope: "col", class: at > 2 && "enc-number" }, t(`Party.${key}`)),
  );
  return h("table", { class: "enc-members" }, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows.map(drawRow)));
}
