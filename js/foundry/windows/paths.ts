// The paths that a field mapping could name, so that a GM needs no console to find them.
import { h } from "../../views/dom.js";
import { t } from "../../words/translate.js";

const LONGEST_VALUE = 30;

function pathsIn(value: unknown, path: string): string[] {
  if (typeof value === "object" && value)
    return Object.entries(value).flatMap(([key, inner]) => pathsIn(inner, `${path}.${key}`));
  const text = JSON.stringify(value) ?? "";
  return text.length <= LONGEST_VALUE ? [`${path} = ${text}`] : [];
}

export function pathList(actor: Actor): HTMLElement[] {
  const section = (title: string, data: object) => [
    h("strong", {}, title),
    h("pre", {}, pathsIn(data, "system").join("\n")),
  ];
  const oneOfEachType = new Map(actor.items.map((item) => [item.type, item]));
  return [
    ...section(actor.name, actor._source.system),
    ...[...oneOfEachType.values()].flatMap(({ name, type, _source }) =>
      section(t("Mapping.itemOfType", { name, type }), _source.system),
    ),
  ];
}
