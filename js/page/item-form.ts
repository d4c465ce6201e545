// The fields of one item, which open under its row.

import { KINDS } from "../../build/terms.js";
import type { Item, ItemRow, Kind, Unit } from "../index.js";
import { action, checkbox, choice, entry, field, withUnit } from "../views/controls.js";
import { type Child, h } from "../views/dom.js";
import { bulkChoices } from "../views/item-rulings.js";
import type { Named } from "../views/member.js";
import { isCounted } from "../views/rules.js";
import { unitInWords } from "../words/load.js";
import { t } from "../words/translate.js";
import type { Row } from "./belongings.js";

export const GEAR_NAMES = "gear-names";

export interface ItemActions {
  /** Puts what it returns in the item's place. */
  change(change: (item: Item) => Item[]): void;
  hand(to: string, quantity: number): void;
  putIn(line: string): boolean;
}

export interface ItemContext {
  unit: Unit;
  bareUnit: Unit;
  countsBulk: boolean;
  /** Those to whom it can be handed. */
  others: Named[];
}

/** A form of one field, which is emptied once `take` has accepted its text. */
export function lineForm(label: string, button: string, take: (text: string) => boolean): HTMLElement {
  const onsubmit = (event: Event) => {
    event.preventDefault();
    const input = (event.target as HTMLFormElement).querySelector("input");
    if (input?.value.trim() && take(input.value.trim())) input.value = "";
  };
  const input = h("input", {
    type: "text",
    list: GEAR_NAMES,
    placeholder: t("Items.addHint"),
    autocomplete: "off",
    enterkeyhint: "done",
  });
  return h("form", { class: "line-form", onsubmit }, field(label, input), h("button", {}, button));
}

function handing({ item }: Row, { others }: ItemContext, { hand }: ItemActions): Child {
  const all = Number(item.quantity ?? 1);
  const onsubmit = (event: Event) => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    hand(form.querySelector("select")?.value ?? "", Number(form.querySelector("input")?.value || all));
  };
  return h(
    "form",
    { class: "line-form", onsubmit },
    field(
      t("Items.handTo"),
      choice(
        others.map(({ key, name }) => [key, name]),
        "",
      ),
    ),
    all > 1 && field(t("Items.howMany"), h("input", { type: "number", min: 1, max: all, placeholder: String(all) })),
    h("button", { disabled: all === 0 }, t("Items.hand")),
  );
}

/** `weighed` is the item's row in the report, if there is one. */
export function drawItemForm(
  row: Row,
  weighed: ItemRow | undefined,
  context: ItemContext,
  actions: ItemActions,
): Child {
  const { item, isPurse } = row;
  const { unit, bareUnit, countsBulk } = context;
  const set = (changes: Item) => actions.change((own) => [{ ...own, ...changes }]);
  const typed = (label: string, value: unknown, changes: (text: string) => Item, props = {}) =>
    field(
      label,
      entry(value, "onchange", (text) => set(changes(text)), props),
    );
  const quantity = typed(t("Party.lootQuantity"), item.quantity ?? 1, (text) => ({ quantity: text || 1 }), {
    inputmode: "decimal",
  });
  const remove = action("Items.remove", () => actions.change((own) => [...(own.contents ?? [])]));
  if (isPurse || item.coin)
    return [
      h("div", { class: "enc-fields" }, quantity),
      handing(row, context, actions),
      h("div", { class: "enc-actions" }, remove),
    ];

  const sizeKey = unit === "bulk" ? "bulk" : isCounted(unit) ? "slots" : "weight";
  const size = sizeKey === "weight" ? withUnit(String(item.weight ?? ""), bareUnit) : item[sizeKey];
  const sizeLabel = item.per
    ? t("Items.sizeOfSeveral", { count: Number(item.per), unit: unitInWords(unit) })
    : t(isCounted(unit) ? "Party.lootSlots" : "Party.lootWeight", { unit: unitInWords(unit) });
  const usual = { placeholder: weighed?.catalogue ? t("Items.asListed") : "" };

  const toggle = (label: string, on: boolean, changes: (on: boolean) => Item) =>
    checkbox({ label: t(label), on, set: (now) => set(changes(now)) });
  return [
    h(
      "div",
      { class: "enc-fields" },
      typed(t("Items.name"), item.name, (name) => ({ name }), { list: GEAR_NAMES }),
      quantity,
      typed(
        sizeLabel,
        size,
        (text) => ({
          [sizeKey]: (sizeKey === "weight" ? withUnit(text, unit) : text) || undefined,
          encumbrance: undefined,
          kind: item.kind ?? weighed?.kind,
        }),
        usual,
      ),
      typed(t("Party.lootValue"), item.value || "", (value) => ({ value: value || undefined }), usual),
      field(
        t("Panel.kind"),
        choice(
          KINDS.map((kind) => [kind, t(`Kind.${kind}`)]),
          item.kind ?? weighed?.kind ?? "gear",
          (kind) => set({ kind: kind as Kind }),
        ),
      ),
      countsBulk &&
        field(
          t("Panel.bulk"),
          choice(bulkChoices(), String(item.bulk ?? ""), (bulk) => set({ bulk: bulk || undefined })),
        ),
    ),
    h(
      "div",
      { class: "enc-situation" },
      toggle("Items.equipped", item.equipped ?? weighed?.equipment ?? false, (equipped) => ({
        equipped,
        fromSheet: item.fromSheet && { ...item.fromSheet, worn: null, place: null, equipment: null },
      })),
      toggle("Panel.carried", item.carried !== false, (carried) => ({ carried })),
      toggle("Panel.keep", item.keep === true, (keep) => ({ keep })),
    ),
    handing(row, context, actions),
    (item.contents || (weighed?.kind === "gear" && weighed.quantity === 1)) &&
      lineForm(t("Items.putIn"), t("Items.put"), actions.putIn),
    h(
      "div",
      { class: "enc-actions" },
      action("Items.duplicate", () =>
        actions.change((own) => [
          own,
          JSON.parse(JSON.stringify(own, (key, value) => (key === "id" ? undefined : value))),
        ]),
      ),
      remove,
    ),
  ];
}
