// The stand-alone page.
import "../../pkg-template/styles/views.css";
import "../../pkg-template/styles/panel.css";
import "../../pkg-template/styles/party.css";
import "../../pkg-template/styles/rules.css";
import "./page.css";
import "./print.css";
import { h, nodesOf } from "../views/dom.js";
import { loadPanel } from "../views/panel.js";
import { partyView } from "../views/party.js";
import { view } from "../views/patch.js";
import { rowsOf } from "./belongings.js";
import { listenForDrops } from "./dragging.js";
import { addFiles } from "./files.js";
import { adoptLanguage } from "./language.js";
import { membersOf, partyOf } from "./members.js";
import { drawNotices } from "./notices.js";
import { pasteView } from "./paste.js";
import { drawForPrint } from "./print.js";
import { idOf } from "./roster.js";
import { hand, sheetView } from "./sheet.js";
import { PageState } from "./state.js";
import { drawToolbar } from "./toolbar.js";

/** With more items than this, advice takes long enough to get in the way of the next press, and so waits for a pause. */
const MANY_ITEMS = 1000;
const PAUSE = 150;
const FRAME = 17;

let pending: ReturnType<typeof setTimeout> | undefined;

function advise() {
  const { party: saved } = page.parties;
  party.update();
  panel.update();
  party.element.hidden = saved.members.length === 0;
  panel.element.hidden = !saved.members.some((member) => member === page.chosen);
  main.ariaBusy = null;
  page.parties.save();
}

/** An edit shows at once, and advice for the whole party follows it. */
function redraw() {
  for (const one of [toolbar, notices, paste, sheet]) one.update();
  clearTimeout(pending);
  const items = page.parties.party.members.reduce((count, { actor }) => count + rowsOf(actor).length, 0);
  main.ariaBusy = "true";
  pending = setTimeout(advise, items > MANY_ITEMS ? PAUSE : FRAME);
}

function open(id: string) {
  page.choose(id);
  // In a narrow window a member is below the party.
  if (member.offsetTop > party.element.offsetTop) member.scrollIntoView();
}

adoptLanguage();
const page = new PageState(redraw);
const toolbar = view(() => drawToolbar(page));
const notices = view(() => drawNotices(page));
const paste = pasteView(page, open);
const sheet = sheetView(page);
const party = partyView(() => partyOf(page, open));
const panel = loadPanel(() => membersOf(page).find(({ key }) => page.chosen && key === idOf(page.chosen)) ?? "");
const member = h("div", {}, sheet.element, panel.element);
const paper = h("div", { class: "paper" });
const main = h("main", {}, h("div", {}, party.element, paste.element), member);
document.body.append(toolbar.element, main, notices.element, paper);
advise();

listenForDrops(
  (files) => addFiles(page, files),
  (position, to) => hand(page, position, to),
);
addEventListener("beforeprint", () => paper.replaceChildren(...nodesOf(drawForPrint(page.parties.party))));
addEventListener("afterprint", () => paper.replaceChildren());

/** A field has its own pasting and its own undo. */
const isInField = ({ target }: Event) =>
  (target as Element).matches?.("input:not([type=checkbox]), textarea, dialog *");

addEventListener("paste", (event) => {
  const list = event.clipboardData?.getData("text");
  if (!list || isInField(event)) return;
  const { drafts } = page.parties.party;
  page.parties.change({ drafts: { ...drafts, list: [drafts.list, list].filter(Boolean).join("\n\n") } });
  paste.element.querySelector("textarea")?.focus();
});
addEventListener("keydown", (event) => {
  const key = (event.ctrlKey || event.metaKey) && !isInField(event) && event.key.toLowerCase();
  if (key !== "z" && key !== "y") return;
  event.preventDefault();
  page.parties.step(key === "y" || event.shiftKey ? "redo" : "undo");
});
