// All that the page's parts share: the parties, and what is on show.
import type { SavedMember } from "../saved-party.js";
import { Parties } from "./parties.js";
import { idOf, membersAndCache } from "./roster.js";

export interface Notice {
  text: string;
  isFault?: boolean;
  undo?(): void;
}

export class PageState {
  readonly parties: Parties;
  notices: Notice[] = [];
  #chosenId?: string;

  constructor(readonly redraw: () => void) {
    this.parties = new Parties(redraw);
  }

  /** The member, or the cache, whose things are on show. */
  get chosen(): SavedMember | undefined {
    const { party } = this.parties;
    return membersAndCache(party).find((own) => idOf(own) === this.#chosenId) ?? party.members[0];
  }

  choose(id: string): void {
    this.#chosenId = id;
    this.redraw();
  }

  /** These take the place of the last ones. */
  tell(...notices: Notice[]): void {
    this.notices = notices;
    this.redraw();
  }
}
