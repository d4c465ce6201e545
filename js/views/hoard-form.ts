// A hoard as it is typed in.

import { COINS } from "../../build/terms.js";
import type { Denomination, Item, Unit } from "../index.js";
import { unitInWords } from "../words/load.js";
import { t } from "../words/translate.js";
import { checkbox, choice, entry, field, withUnit } from "./controls.js";
import { type Child, h } from "./dom.js";
import { bulkChoices } from "./item-rulings.js";
import { isCounted } from "./rules.js";

interface Line {
  key: number;
  name: string;
  quantity: string;
  weight: string;
  value: string;
  bulk: string;
  keep: boolean;
  forTwo: boolean;
}

/** Something real that was dragged in. Only its name is the form's business. */
export interface Find {
  key: string;
  name: string;
}

export interface Hoard {
  coins: Partial<Record<Denomination, string>>;
  lines: Line[];
  finds: Find[];
  /** A level, `pace`, or blank for no slowing at all. */
  slowing: string;
}

export const newHoard = (): Hoard => ({ coins: {}, lines: [], finds: [], slowing: "" });

export function typedLoot({ coins, lines }: Hoard, unit: Unit): Item[] {
  const purse = COINS.map((coin): Item => ({ coin, quantity: coins[coin] }));
  const things = lines.filter(({ name, weight }) => name || weight);
  return [
    ...purse.filter(({ quantity }) => quantity),
    ...things.map(({ key: _, weight, forTwo, ...rest }) => ({
      ...rest,
      weight: withUnit(weight, unit),
      bearers: forTwo ? 2 : 1,
    })),
  ];
}

const removeButton = (name: string, remove: () => void) =>
  h("button", { type: "button", class: "enc-more", "aria-label": t("Party.remove", { name }), onclick: remove }, "×");

/** `changed` is called after each change to the hoard. */
export function drawHoardForm(hoard: Hoard, unit: Unit, countsBulk: boolean, changed: () => void): Child {
  const setter =
    <Part extends object>(part: Part, name: keyof Part) =>
    (value: unknown) => {
      Object.assign(part, { [name]: value });
      changed();
    };
  const without =
    <Entry>(name: "lines" | "finds", list: Entry[], gone: Entry) =>
    () =>
      setter(hoard, name)(list.filter((own) => own !== gone));

  const drawCoin = (coin: Denomination) =>
    field(t(`Coin.${coin}`), entry(hoard.coins[coin], "oninput", setter(hoard.coins, coin), { inputmode: "numeric" }));
  const drawLine = (line: Line) => {
    const cell = (name: keyof Line, key: string, props = {}) =>
      field(t(key, { unit: unitInWords(unit) }), entry(line[name], "oninput", setter(line, name), props));
    const box = (name: "keep" | "forTwo") =>
      checkbox({ label: t(`Party.${name}`), on: line[name], set: setter(line, name) });
    const bulk = choice(bulkChoices(), line.bulk, setter(line, "bulk"));
    bulk.ariaLabel = t("Panel.bulk");
    return h(
      "div",
      { class: "enc-loot", "data-key": `loot ${line.key}` },
      cell("name", "Party.lootName"),
      cell("quantity", "Party.lootQuantity", { inputmode: "numeric", placeholder: "1" }),
      cell("weight", isCounted(unit) ? "Party.lootSlots" : "Party.lootWeight"),
      cell("value", "Party.lootValue", { placeholder: t("Party.lootValueHint") }),
      removeButton(line.name || t("Load.unnamed"), without("lines", hoard.lines, line)),
      h("div", { class: "enc-situation" }, box("keep"), box("forTwo"), countsBulk && bulk),
    );
  };
  const drawFind = (find: Find) =>
    h(
      "li",
      { "data-key": `find ${find.key}` },
      find.name,
      removeButton(find.name, without("finds", hoard.finds, find)),
    );
  return [
    h("div", { class: "enc-fields enc-coins" }, COINS.map(drawCoin)),
    hoard.finds.length > 0 && h("ul", { class: "enc-finds", "data-key": "finds" }, hoard.finds.map(drawFind)),
    h("div", { class: "enc-lines", "data-key": "lines" }, hoard.lines.map(drawLine)),
  ];
}

export function addLine({ lines }: Hoard): void {
  const key = (lines.at(-1)?.key ?? 0) + 1;
  lines.push({ key, name: "", quantity: "", weight: "", value: "", bulk: "", keep: false, forTwo: false });
}
