import morphdom from "morphdom";
import { currentLanguage } from "../words/translate.js";
import { type Child, nodesOf } from "./dom.js";

const LISTENERS = ["onclick", "onchange", "oninput", "ondrop", "onsubmit", "ondragstart"] as const;

const unchanging = new WeakMap<Element, { basis: string; draw(): Child }>();

/** Leaves an element's contents undrawn for as long as their `basis` stays the same. It makes long lists quick. */
export function drawnFrom(element: HTMLElement, basis: unknown, draw: () => Child): HTMLElement {
  unchanging.set(element, { basis: JSON.stringify([currentLanguage().code, basis]), draw });
  element.dataset.unchanging = "";
  return element;
}

const drawContents = (element: Element) => element.append(...nodesOf(unchanging.get(element)?.draw()));
function drawNewParts(root: Element) {
  for (const part of root.querySelectorAll("[data-unchanging]:empty")) {
    drawContents(part);
    drawNewParts(part);
  }
}

/** Makes what is on screen like a fresh drawing of it, without disturbing focus, scrolling or half-typed text. */
export function patch(shown: HTMLElement, fresh: HTMLElement): void {
  const focused = (shown.getRootNode() as Document | ShadowRoot).activeElement as HTMLElement | null;
  morphdom(shown, fresh, {
    getNodeKey: (node) => (node as HTMLElement).dataset?.key,
    onBeforeElUpdated(from, to) {
      const wanted = unchanging.get(to);
      if (wanted) {
        if (wanted.basis === unchanging.get(from)?.basis) return false;
        unchanging.set(from, wanted);
        drawContents(to);
      }
      for (const name of LISTENERS) from[name] = to[name] as never;
      if (from.matches("details[open]")) to.setAttribute("open", "");
      // Half-typed text stays, unless the drawing itself has changed it.
      const isBeingTyped = from === focused && from.matches("input:not([type=checkbox]), textarea");
      return !isBeingTyped || to.dataset.clears !== from.dataset.clears;
    },
  });
  drawNewParts(shown);
  // A part that is moved to make way for a new one loses the focus.
  if (shown.contains(focused)) focused?.focus({ preventScroll: true });
}

/** A drawing that keeps itself up to date. */
export interface View {
  element: HTMLElement;
  /** Draws it again. Call this when an actor has changed. */
  update(): void;
}

/** How long a press may keep a view from changing. */
const LONGEST_PRESS = 1000;

/** `draw` is handed the function that draws it again. */
export function view(draw: (update: () => void) => HTMLElement): View {
  let press: AbortController | undefined;
  let due = false;
  function update() {
    due = press !== undefined;
    if (!due) patch(element, draw(update));
  }
  const element: HTMLElement = draw(update);
  drawNewParts(element);

  // Pressing a button ends the typing in a field. If that moved the button before it was let go, the click would be lost.
  element.addEventListener("pointerdown", ({ target }) => {
    if (!(target as Element).closest("button, summary, .enc-check")) return;
    const own = new AbortController();
    press = own;
    const release = () => {
      own.abort();
      clearTimeout(patience);
      // On a busy machine, the next press may have begun by now.
      if (press === own) press = undefined;
      if (due) update();
    };
    const patience = setTimeout(release, LONGEST_PRESS);
    // The click itself comes just after these.
    for (const name of ["pointerup", "pointercancel"])
      element.ownerDocument.addEventListener(name, () => setTimeout(release), { signal: own.signal });
  });
  // The click has found its button, and what it changes shows at once.
  element.addEventListener("click", () => (press = undefined), { capture: true });
  return { element, update };
}
