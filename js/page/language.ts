import { TRANSLATIONS } from "../../build/languages.js";
import { choice, field } from "../views/controls.js";
import { currentLanguage, ENGLISH, languageAmong, t, useLanguage } from "../words/translate.js";
import { chosenLanguage, noteLanguage } from "./storage.js";

const ALL = [ENGLISH, ...TRANSLATIONS];

/** The reader's last choice, or else the browser's. */
export function adoptLanguage(wanted = chosenLanguage()): void {
  const code = languageAmong(
    [wanted ?? "", ...navigator.languages],
    ALL.map((own) => own.code),
  );
  useLanguage(ALL.find((own) => own.code === code) ?? ENGLISH);
  document.documentElement.lang = currentLanguage().code;
  document.title = t("Page.title");
}

export function languageChoice(redraw: () => void): HTMLElement {
  const choose = (code: string) => {
    noteLanguage(code);
    adoptLanguage(code);
    redraw();
  };
  return field(
    t("Language.label"),
    choice(
      ALL.map(({ code, texts }) => [code, Object(texts).Language.name]),
      currentLanguage().code,
      choose,
    ),
  );
}
