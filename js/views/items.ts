import type { ItemRow, Report } from "../index.js";
import { loadInWords, nameOf, noteInWords, piecesInWords } from "../words/load.js";
import { t } from "../words/translate.js";
import { once } from "./controls.js";
import { type Child, h } from "./dom.js";
import { drawItemRulings, rulingsInWords } from "./item-rulings.js";
import type { ItemRulings, Member, Ruled } from "./member.js";
import { rulesOf } from "./rules.js";

export interface ItemsState {
  /** The key of the item whose rulings are open. */
  opened?: string;
}

const MOST_SHOWN = 500;

/** The notes, and the codes of the warnings, for an item that counts as nothing for lack of a figure. */
export const UNWEIGHED = ["missing-weight", "other-measure"];
export const isUnweighed = (row: ItemRow | undefined): boolean => UNWEIGHED.includes(row?.note ?? "");

function placeOf(row: ItemRow, item: Ruled<ItemRulings> | undefined): Child {
  if (row.carried === false || row.source === "party" || row.note === "shared") return undefined;
  const text = t(row.equipment ? "Panel.equipment" : "Panel.pack");
  const look = { class: "enc-place", "data-equipment": row.equipment };
  if (!item) return h("span", look, text);
  const label = t(row.equipment ? "Panel.toPack" : "Panel.toEquipment", { name: nameOf(row) });
  // Going back to where the sheet has it takes the ruling away, so that the item follows the sheet again.
  const move = () => item.rule({ equipment: row.equipmentOnSheet === !row.equipment ? null : !row.equipment });
  return h("button", { ...look, type: "button", "aria-label": label, title: label, onclick: once(move) }, text);
}

function remarksOn(row: ItemRow, item: Ruled<ItemRulings> | undefined): Child {
  const remark = (text: Child, look = "enc-quiet") => text && h("small", { class: look }, text);
  const ruled = item ? rulingsInWords(item.rulings) : [];
  return [
    remark(noteInWords(row), isUnweighed(row) ? "enc-unweighed" : undefined),
    remark(row.source === "party" && t("Panel.borne")),
    remark(row.overfull && t("Panel.overfull")),
    remark(
      row.gained !== undefined &&
        t(row.gained < row.quantity ? "Panel.someGained" : "Panel.gained", { count: row.gained }),
    ),
    remark(ruled.length > 0 && t("Panel.ruled", { rulings: ruled.join(", ") }), "enc-ruled"),
  ];
}

export function drawItems(member: Member, report: Report, state: ItemsState, update: () => void): Child {
  const drawRow = (row: ItemRow, index: number) => {
    const item = member.owner?.item?.(row, index);
    const opened = member.gm && item && state.opened === item.key;
    const toggle = () => {
      state.opened = opened ? undefined : item?.key;
      update();
    };
    const more = {
      type: "button",
      class: "enc-more",
      "aria-label": t("Panel.ruleItem", { name: nameOf(row) }),
      "aria-expanded": String(Boolean(opened)),
    };
    return [
      h(
        "tr",
        { "data-key": item ? `item ${item.key}` : `row ${index}` },
        h(
          "th",
          { scope: "row", style: `--depth:${Math.min(row.depth, 6)}` },
          piecesInWords(row, row.quantity),
          remarksOn(row, item),
        ),
        h("td", {}, placeOf(row, item)),
        h("td", { class: "enc-number" }, loadInWords(row.load, report.unit)),
        member.gm && h("td", {}, item && h("button", { ...more, onclick: toggle }, "⋯")),
      ),
      opened &&
        h(
          "tr",
          { "data-key": `rulings ${item.key}` },
          h("td", { colspan: 4 }, drawItemRulings(item, rulesOf(report, member.options), member.links?.candidates?.())),
        ),
    ];
  };
  const unweighed = report.items.filter(isUnweighed).length;
  const unshown = report.items.length - MOST_SHOWN;
  const head = ["Panel.item", "Panel.place", "Panel.load"].map((key) => h("th", { scope: "col" }, t(key)));
  return h(
    "section",
    { "data-key": "items" },
    h(
      "div",
      { class: "enc-title" },
      h("h3", {}, t("Panel.items")),
      unweighed > 0 && h("span", { class: "enc-unweighed" }, t("Panel.unweighed", { count: unweighed })),
    ),
    report.items.length === 0
      ? h("p", { class: "enc-quiet" }, t("Panel.noItems"))
      : h(
          "table",
          { class: "enc-items" },
          h("thead", { class: "enc-unseen" }, h("tr", {}, head)),
          h("tbody", {}, report.items.slice(0, MOST_SHOWN).map(drawRow)),
        ),
    unshown > 0 && h("p", { class: "enc-quiet" }, t("Panel.moreItems", { count: unshown })),
  );
}
