// One member's things, which are changed where they stand.

import type { ItemRow, Report } from "../index.js";
import { type Child, h } from "../views/dom.js";
import { isUnweighed } from "../views/items.js";
import { drawnFrom } from "../views/patch.js";
import { faultInWords } from "../words/faults.js";
import { loadInWords, nameOf, noteInWords } from "../words/load.js";
import { numeral, t } from "../words/translate.js";
import type { Row } from "./belongings.js";
import { DRAGGED_ROW } from "./dragging.js";
import { drawItemForm, type ItemActions, type ItemContext } from "./item-form.js";

export interface ItemList extends ItemContext {
  rows: Row[];
  /** Absent if the member can't be weighed. */
  report?: Report;
  /** The position of the row whose form is open. */
  opened?: number;
  open(position: number | undefined): void;
  actionsOn(position: number): ItemActions;
}

function remarkOn(weighed: ItemRow | undefined, report: Report | undefined): string | null | undefined {
  const letters = (name?: string | null) => name?.toLowerCase().replace(/\W/g, "") ?? "";
  // That `torches` are listed as `Torch` is no news.
  if (weighed?.note === "catalogue" && letters(weighed.name).startsWith(letters(weighed.catalogue))) return null;
  const warning =
    weighed?.note === "missing-weight" &&
    report?.warnings.find(({ item, problem }) => item === weighed.name && problem.args.nearest);
  return warning
    ? faultInWords({ ...warning, path: "", item: undefined, found: undefined })
    : weighed && noteInWords(weighed);
}

function drawRow(list: ItemList, row: Row, position: number, remark: Child): Child {
  const weighed = list.report?.items[position];
  const isOpen = list.opened === position;
  const actions = list.actionsOn(position);
  const name = nameOf(weighed ?? { name: row.item.coin ? t(`Core.Name.${row.item.coin}`) : row.item.name });
  const quantity = weighed?.quantity ?? Number(row.item.quantity ?? 1);
  const step = (key: string, sign: string, by: number) => {
    const onclick = () =>
      quantity + by > -1 && actions.change((item) => [{ ...item, quantity: Math.max(quantity + by, 0) }]);
    return h(
      "button",
      { type: "button", "aria-label": t(key, { name }), "aria-disabled": quantity + by <= -1 && "true", onclick },
      sign,
    );
  };
  const toggle = {
    type: "button",
    class: "name",
    "aria-expanded": String(isOpen),
    onclick: () => list.open(isOpen ? undefined : position),
  };
  const ondragstart = (event: Event) => (event as DragEvent).dataTransfer?.setData(DRAGGED_ROW, String(position));
  return [
    h(
      "div",
      { class: "row", style: `--depth:${Math.min(row.depth, 5)}`, draggable: "true", ondragstart },
      h(
        "button",
        toggle,
        h("span", { class: weighed?.equipment ? "equipment" : undefined }, name),
        remark && h("small", { class: isUnweighed(weighed) ? "enc-unweighed" : "enc-quiet" }, remark),
      ),
      h(
        "span",
        { class: "count" },
        step("Items.oneLess", "−", -1),
        h("span", {}, numeral(quantity)),
        step("Items.oneMore", "+", 1),
      ),
      h("span", { class: "load" }, weighed && loadInWords(weighed.load, list.unit)),
    ),
    isOpen && h("div", { class: "item-form" }, drawItemForm(row, weighed, list, actions)),
  ];
}

/** Rows are drawn in runs of this many, so that an edit passes over the other runs whole. */
const RUN = 20;

export function drawItemList(list: ItemList): Child {
  if (list.rows.length === 0) return h("p", { class: "enc-quiet" }, t("Panel.noItems"));
  const items = list.rows.map((row, position) => {
    const weighed = list.report?.items[position];
    const remark = remarkOn(weighed, list.report);
    const form = list.opened === position && [row.item, weighed, list.others, list.countsBulk];
    const basis = [
      row.item.name,
      row.item.quantity,
      row.depth,
      weighed?.name,
      weighed?.load,
      weighed?.equipment,
      remark,
      list.unit,
      form,
    ];
    return {
      basis,
      draw: () => drawnFrom(h("div", { role: "listitem" }), basis, () => drawRow(list, row, position, remark)),
    };
  });
  const run = (_: unknown, at: number) => {
    const own = items.slice(at * RUN, (at + 1) * RUN);
    return drawnFrom(
      h("div"),
      own.map(({ basis }) => basis),
      () => own.map(({ draw }) => draw()),
    );
  };
  return h("div", { class: "items", role: "list" }, Array.from({ length: Math.ceil(items.length / RUN) }, run));
}
