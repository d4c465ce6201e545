// A card is stored in its author's language. Its texts are kept beside it as keys, so that others read it in their own.
import { type Child, h } from "../../views/dom.js";
import { currentLanguage, t, withStandIns } from "../../words/translate.js";

export interface Wording {
  lang: string;
  /** For each of the card's text nodes, its text with a stand-in for each of ours. */
  texts: string[];
}

// Private-use characters, which no name has.
const STAND_IN = /\ue000(.*?)\ue001/gs;

function standIn(key: string, values: object): string {
  const inner = JSON.stringify([key, values]).replace(
    /[\ue000\ue001]/g,
    (mark) => `\\u${mark.charCodeAt(0).toString(16)}`,
  );
  return `\ue000${inner}\ue001`;
}

const worded = (text: string): string =>
  text.replace(STAND_IN, (_, inner: string) => {
    const [key, values] = JSON.parse(inner) as [string, object];
    return t(
      key,
      Object.fromEntries(
        Object.entries(values).map(([name, value]) => [name, typeof value === "string" ? worded(value) : value]),
      ),
    );
  });

function textNodesIn(element: Element): Node[] {
  element.normalize();
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const nodes = [] as Node[];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  return nodes;
}

export function wordingOf(draw: () => Child): Wording {
  const card = withStandIns(standIn, () => h("div", {}, draw()));
  return { lang: currentLanguage().code, texts: textNodesIn(card).map((node) => node.textContent ?? "") };
}

/** It only ever sets text, since any player can write a message's flags. */
export function reword(card: Element, wording: Wording | undefined): void {
  const nodes = wording && wording.lang !== currentLanguage().code ? textNodesIn(card) : [];
  if (!wording || nodes.length !== wording.texts?.length) return;
  try {
    const texts = wording.texts.map(worded);
    for (const [at, node] of nodes.entries()) node.textContent = texts[at] ?? "";
  } catch {
    // The card is still there in its author's words.
  }
}
