// Files that come in and go out.
import { describeRuleset, parseActors, parseJson, type Ruleset } from "../index.js";
import { checkFileSize } from "../saved.js";
import { HOUSE, isSavedParty, openParty, rulesetOf } from "../saved-party.js";
import { h } from "../views/dom.js";
import { download } from "../views/download.js";
import { spelled } from "../views/json-editor.js";
import { attempt } from "../views/member.js";
import { errorInWords } from "../words/faults.js";
import { t } from "../words/translate.js";
import { nameOfParty } from "./parties.js";
import { withNewcomers } from "./roster.js";
import type { Notice, PageState } from "./state.js";

/** Says what was done with it. */
function take({ parties }: PageState, bytes: Uint8Array): string {
  const { party } = parties;
  const json = Object(attempt(() => parseJson(bytes)).answer);
  if (isSavedParty(json)) {
    parties.add(openParty(json));
    return t("Page.opened");
  }
  // An actor may have a `levels` of its own.
  if (("extends" in json || "levels" in json) && !attempt(() => parseActors(bytes)).answer) {
    describeRuleset(json as Ruleset);
    parties.change({ houseRules: json, ruleset: HOUSE });
    return t("Page.rulesTaken");
  }
  const actors = parseActors(bytes, { ruleset: rulesetOf(party) });
  parties.change(withNewcomers(party, actors));
  return t("Page.added", { count: actors.length });
}

/** A bad file doesn't stop the others. */
export async function addFiles(page: PageState, files: File[]): Promise<void> {
  const notices: Notice[] = [];
  for (const file of files) {
    const about = (fault: string) => t("Page.badFile", { file: file.name, fault });
    try {
      checkFileSize(file.size);
      const bytes = new Uint8Array(await file.arrayBuffer());
      if (/\.json$/i.test(file.name)) parseJson(bytes);
      notices.push({ text: about(take(page, bytes)) });
    } catch (error) {
      notices.push({ text: about(errorInWords(error)), isFault: true });
    }
  }
  page.tell(...notices);
}

export function pickFiles(page: PageState): void {
  const picker = h("input", { type: "file", multiple: true });
  picker.onchange = () => addFiles(page, [...(picker.files ?? [])]);
  picker.click();
}

export const exportParty = ({ parties: { party } }: PageState): void =>
  download(spelled(party), `${nameOfParty(party)}.json`);
