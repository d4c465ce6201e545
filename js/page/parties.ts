// The parties that the page has, which of them is open, and the changes that can be undone.
import { newParty, type SavedParty } from "../saved-party.js";
import { attempt } from "../views/member.js";
import { t } from "../words/translate.js";
import {
  idOfKey,
  lastOpened,
  newId,
  noteOpened,
  readStored,
  store,
  storedIds,
  storedText,
  unstore,
} from "./storage.js";

const MOST_UNDOS = 200;

interface Kept {
  /** Never changed in place, so an earlier one is all that Undo needs. */
  party: SavedParty;
  /** What the store held when this tab last looked. */
  text: string | null;
  isUnsaved: boolean;
  earlier: SavedParty[];
  later: SavedParty[];
}

export const nameOfParty = ({ name, members }: SavedParty): string =>
  name ||
  members
    .slice(0, 3)
    .flatMap(({ actor }) => actor.name ?? [])
    .join(", ") ||
  t("Page.newParty");

export class Parties {
  readonly #kept = new Map<string, Kept>();
  /** What is in the store and can't be opened, with the reason. It is never written over. */
  readonly unopened = new Map<string, string>();
  openId = "";
  /** The store refused the last save. */
  isFull = false;
  #lastGroup?: string;

  constructor(private readonly changed: () => void) {
    for (const id of storedIds()) this.#load(id);
    const last = lastOpened();
    this.openId = last && this.#kept.has(last) ? last : (this.all()[0]?.[0] ?? this.#keep(newParty(), false));
    addEventListener("storage", ({ key }) => this.#hear(idOfKey(key)));
    addEventListener("pagehide", () => this.save());
    addEventListener("beforeunload", (event) => {
      this.save();
      if (this.isFull) event.preventDefault();
    });
  }

  get #open(): Kept {
    return this.#kept.get(this.openId) as Kept;
  }

  get party(): SavedParty {
    return this.#open.party;
  }

  all(): [id: string, party: SavedParty][] {
    return [...this.#kept].map(([id, { party }]) => [id, party]);
  }

  #keep(party: SavedParty, isUnsaved: boolean, id = newId(), text: string | null = null): string {
    this.#kept.set(id, { party, text, isUnsaved, earlier: [], later: [] });
    return id;
  }

  #load(id: string) {
    const text = storedText(id);
    const { answer: party, fault } = attempt(() => readStored(text ?? ""));
    this.unopened.delete(id);
    if (party) this.#keep(party, false, id, text);
    else if (text !== null) this.unopened.set(id, fault);
    return party;
  }

  /** Takes up what another tab has stored. Whatever this tab would lose by that goes on under a new id. */
  #hear(id: string | undefined) {
    const kept = id && this.#kept.get(id);
    if (!id || (kept && kept.text === storedText(id))) return;
    this.#kept.delete(id);
    const theirs = this.#load(id);
    if (kept && (kept.isUnsaved || (!theirs && (id === this.openId || this.unopened.has(id))))) {
      const name = theirs ? t("Party.copy", { name: nameOfParty(kept.party) }) : kept.party.name;
      // One that the other tab has deleted is stored again only if it is changed here.
      const copy = this.#keep({ ...kept.party, name }, kept.isUnsaved || this.unopened.has(id));
      if (id === this.openId) this.openId = copy;
    }
    this.changed();
  }

  save(): void {
    for (const [id, kept] of [...this.#kept]) if (kept.isUnsaved && kept.text !== storedText(id)) this.#hear(id);
    const wasFull = this.isFull;
    for (const [id, kept] of this.#kept) {
      const text = kept.isUnsaved && JSON.stringify(kept.party);
      if (text && store(id, text)) Object.assign(kept, { text, isUnsaved: false });
    }
    this.isFull = [...this.#kept.values()].some(({ isUnsaved }) => isUnsaved);
    noteOpened(this.openId);
    if (this.isFull !== wasFull) this.changed();
  }

  /** Changes of one `group` in a row, such as keystrokes in one field, are undone together. */
  change(changes: Partial<SavedParty>, group?: string): void {
    const open = this.#open;
    if (!group || group !== this.#lastGroup) open.earlier = [...open.earlier.slice(-MOST_UNDOS), open.party];
    open.later = [];
    this.#become({ ...open.party, ...changes }, group);
  }

  #become(party: SavedParty, group?: string) {
    Object.assign(this.#open, { party, isUnsaved: true });
    this.#lastGroup = group;
    this.changed();
  }

  can(step: "undo" | "redo"): boolean {
    return this.#open[step === "undo" ? "earlier" : "later"].length > 0;
  }

  step(step: "undo" | "redo"): void {
    const { earlier, later, party } = this.#open;
    const [from, to] = step === "undo" ? [earlier, later] : [later, earlier];
    const next = from.pop();
    if (!next) return;
    to.push(party);
    this.#become(next);
  }

  open(id: string): void {
    [this.openId, this.#lastGroup] = [id, undefined];
    this.changed();
  }

  /** It takes the place of an open party that has never had anything in it. */
  add(party: SavedParty): void {
    const { text, isUnsaved } = this.#open;
    if (text === null && !isUnsaved && this.party.members.length === 0) this.#kept.delete(this.openId);
    this.open(this.#keep(party, party.members.length > 0));
  }

  /** Returns what brings it back. */
  deleteOpen(): () => void {
    const id = this.openId;
    const kept = this.#open;
    unstore(id);
    this.#kept.delete(id);
    this.open(this.all()[0]?.[0] ?? this.#keep(newParty(), false));
    return () => {
      this.#kept.set(id, { ...kept, text: null, isUnsaved: true });
      this.open(id);
    };
  }

  discard(id: string): void {
    unstore(id);
    this.unopened.delete(id);
    this.changed();
  }
}
