// The members of a party, as callers give them.
import {
  type Companions,
  type Input,
  listRulesets,
  type Member,
  type Options,
  type PartyReport,
  type PlainActor,
} from "./index.js";

/** A member is given as an actor, or as `{ actor, options }`. */
export function unwrapped(member: Member): { actor: Input; options?: Options } {
  const { actor, system } = Object(member);
  return actor && !system ? (member as { actor: Input }) : { actor: member };
}

/** The field of an actor that holds each kind of link. */
export const LINK_FIELDS = { carriers: "carriedBy", animals: "pulledBy" } as const;
export type LinkKind = keyof typeof LINK_FIELDS;

/** A link names one member or several. */
export const idsIn = (link: PlainActor["carriedBy"]): string[] => [link ?? []].flat().map(String);

/** The options under which the actor at `position` is weighed as the party has it: by its rules, and with its riders. */
export function asInParty(
  actors: object[],
  { members }: PartyReport,
  position: number,
  options: Options,
): Options & Companions {
  const { ruleset, items = [] } = members[position] ?? {};
  const bearsForOthers = items.some(({ source, note }) => source === "party" || note === "shared");
  return {
    ...options,
    ruleset: options.ruleset ?? listRulesets().find(({ id }) => id === ruleset)?.id,
    companions: bearsForOthers ? actors.filter((_, other) => other !== position) : null,
  };
}
