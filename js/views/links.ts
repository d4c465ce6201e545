// Who carries an actor, or pulls a cart.

import { checkOptions, type Report } from "../index.js";
import type { LinkKind } from "../party.js";
import { unitInWords } from "../words/load.js";
import { t } from "../words/translate.js";
import { choice, entry, faultNote, field, withUnit } from "./controls.js";
import { type Child, h } from "./dom.js";
import { attempt, type Links, type Member } from "./member.js";

export interface LinksState {
  bodyFault?: string;
}

/** One list for each who is chosen, and a blank one to add another. */
function drawChoice(links: Links, kind: LinkKind): Child {
  const chosen = links[kind];
  const others = links.candidates?.().filter(({ key }) => !chosen.some((own) => own.key === key)) ?? [];
  const select = (own: Links["carriers"][number] | undefined, position: number) => {
    const choices = [...(own ? [own] : []), ...others].map(({ key, name }) => [key, name] as const);
    const keys = chosen.map(({ key }) => key);
    const choose = (key: string) => links.set?.(kind, keys.toSpliced(position, 1, ...(key ? [key] : [])));
    const label = t(position === 0 ? `Link.${kind}` : "Link.and");
    return h(
      "div",
      { "data-key": `${kind} ${own?.key}` },
      field(label, choice([["", t("Link.nobody")], ...choices], own?.key ?? "", choose)),
    );
  };
  return [...chosen, ...(others.length > 0 ? [undefined] : [])].map(select);
}

export function drawLinks({ links }: Member, report: Report | undefined, state: LinksState, update: () => void): Child {
  if (!links?.set) return undefined;
  const { carriers, animals } = links;
  const unit = report?.unit ?? "lb";
  const weigh = (text: string) => {
    const bodyWeight = withUnit(text, unit) || null;
    state.bodyFault = attempt(() => checkOptions({ override: { bodyWeight } })).fault;
    if (!state.bodyFault) links.setBodyWeight?.(bodyWeight);
    update();
  };
  const fields = [
    animals.length === 0 && drawChoice(links, "carriers"),
    (animals.length > 0 || (report?.beast && carriers.length === 0)) && drawChoice(links, "animals"),
    carriers.length > 0 &&
      field(
        t("Link.bodyWeight"),
        entry(links.bodyWeight, "onchange", weigh, {
          placeholder: t("Link.bodyWeightHint", { unit: unitInWords(unit) }),
        }),
      ),
  ];
  const section = h("div", { class: "enc-fields", "data-key": "links" }, fields);
  return section.childElementCount > 0 && [section, faultNote(state.bodyFault)];
}
