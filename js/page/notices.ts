// What has just happened, and what is wrong with the browser's store.
import { action } from "../views/controls.js";
import { type Child, h } from "../views/dom.js";
import { download } from "../views/download.js";
import { t } from "../words/translate.js";
import { exportParty } from "./files.js";
import type { Notice, PageState } from "./state.js";
import { storedText } from "./storage.js";

const drawNotice = (text: string, isFault: boolean | undefined, ...buttons: Child[]) =>
  h("div", { class: isFault ? "notice fault" : "notice", role: isFault && "alert" }, h("p", {}, text), buttons);

export function drawNotices(page: PageState): HTMLElement {
  const { parties, notices } = page;
  const told = (notice: Notice) => {
    const dismiss = () => page.tell(...notices.filter((own) => own !== notice));
    const undo = () => {
      dismiss();
      notice.undo?.();
    };
    return drawNotice(
      notice.text,
      notice.isFault,
      notice.undo && action("Page.undo", undo),
      action("Module.close", dismiss),
    );
  };
  const unopened = ([id, fault]: [string, string]) => {
    const discard = () => confirm(t("Page.reallyDiscard")) && parties.discard(id);
    const rescue = () => download(storedText(id) ?? "", `${id}.json`);
    return drawNotice(
      t("Page.unopened", { fault }),
      true,
      action("Page.rescue", rescue),
      action("Page.discard", discard),
    );
  };
  return h(
    "div",
    { class: "enc notices", "aria-live": "polite" },
    parties.isFull &&
      drawNotice(
        t("Page.full"),
        true,
        action("Page.export", () => exportParty(page)),
      ),
    [...parties.unopened].map(unopened),
    notices.map(told),
  );
}
