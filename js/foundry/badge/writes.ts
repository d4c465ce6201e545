// The writes that turn the effects an actor has into those it should have.
import { flagOf, iconPath, MODULE } from "../module.js";
import { medium, type Worn } from "./medium.js";
import { REGISTRY_IDS } from "./statuses.js";
import { ROLES, type Role, type WantedEffect, type WantedEffects } from "./wanted.js";

/**
 * Fixed, so that an unlinked token's own effect hides its base actor's. The second is for a token that has deleted
 * the first: its tombstone may block that id, and goes on hiding the base actor's.
 */
const IDS: Record<Role, string[]> = {
  badge: ["encumbranceBadge", "encumbranceBadg2"],
  pack: ["encumbrancePack0", "encumbrancePack2"],
};

/** Marks our own writes, which change no load. */
const OURS = { [MODULE]: true } as object;
export const isOurWrite = (options: object): boolean => MODULE in options;

export interface Write {
  /** Tells it from the actor's other writes, so that one which never sticks can be noticed. */
  what: string;
  run(): Promise<unknown>;
}

/** `effect` is a document, or its stored data. */
export function roleOf(effect: { _id?: string | null }): Role | undefined {
  const id = effect._id ?? "";
  const role = ROLES.find((role) => IDS[role].includes(id) || flagOf(effect, "role") === role);
  // A macro may toggle one of our statuses.
  return role ?? (REGISTRY_IDS.includes(id) ? "badge" : undefined);
}

const oursAmong = (documents: Iterable<Worn>) => [...documents].filter((own) => roleOf(own) !== undefined);

const wornBy = (actor: Actor) => oursAmong(actor[medium().collection]);

export const wearsOurs = (actor: Actor): boolean =>
  wornBy(actor).length > 0 || actor.items.some((item) => oursAmong(item.effects).length > 0);

export const wornBadges = (actor: Actor): Worn[] => wornBy(actor).filter((own) => roleOf(own) === "badge");

const textOf = (markup: string) => new DOMParser().parseFromString(markup, "text/html").body.textContent;
const imageOf = ({ icon }: WantedEffect) => iconPath(icon ?? "pack");

export const appliesChanges = (worn: Worn, { changes }: Pick<WantedEffect, "changes">): boolean =>
  JSON.stringify(medium().changes(worn)) === JSON.stringify(changes);

function matches(worn: Worn, role: Role, wanted: WantedEffect): boolean {
  const { name, img } = worn._source;
  const description = medium().description(worn);
  // The server may respell markup.
  const hasSameWords = () =>
    name === wanted.name && (description === wanted.description || textOf(description) === textOf(wanted.description));
  return (
    appliesChanges(worn, wanted) &&
    medium().shows(worn, wanted) &&
    img === imageOf(wanted) &&
    flagOf(worn, "role") === role &&
    flagOf(worn, "gist") === wanted.fingerprint &&
    (flagOf(worn, "lang") !== game.i18n.lang || hasSameWords())
  );
}

const dataFor = (role: Role, wanted: WantedEffect) => ({
  name: wanted.name,
  img: imageOf(wanted),
  ...medium().fields(wanted),
  // This flag is also how the core knows to leave our penalties out of the unencumbered rate.
  flags: { [MODULE]: { role, gist: wanted.fingerprint, lang: game.i18n.lang } },
});

const freeId = (actor: Actor, role: Role) =>
  IDS[role].find((id) => !actor.token?.delta?.[medium().collection].isTombstone(id)) ?? foundry.utils.randomID();

const deletion = (owner: Actor | Item, documents: Worn[]): Write => ({
  what: `delete from ${owner.id}`,
  run: () =>
    (owner as Actor).deleteEmbeddedDocuments(
      documents[0]?.documentName ?? "ActiveEffect",
      documents.map(({ id }) => id ?? ""),
      { ...OURS },
    ),
});

/** The next write that the actor needs, if any. Each is planned only once the last has landed. */
export function nextEffectWrite(actor: Actor, all: WantedEffects): Write | undefined {
  // A badge that is dragged onto an item would apply its penalties a second time.
  const item = actor.items.find((item) => item.effects.size > 0 && oursAmong(item.effects).length > 0);
  if (item) return deletion(item, oursAmong(item.effects));

  const surplus = [] as Worn[];
  const { type, canBeMended } = medium();
  const ours = wornBy(actor);
  let write: Write | undefined;
  for (const role of ROLES) {
    const wanted = all[role];
    const worn = ours.filter((own) => roleOf(own) === role);
    const usable = wanted ? worn.filter(canBeMended) : [];
    const kept = usable.find(({ id }) => id === IDS[role][0]) ?? usable[0];
    surplus.push(...worn.filter((effect) => effect !== kept));
    if (!wanted || (kept && matches(kept, role, wanted))) continue;
    const data = { ...dataFor(role, wanted), _id: kept?.id ?? freeId(actor, role) };
    write ??= {
      what: role,
      run: () =>
        kept
          ? actor.updateEmbeddedDocuments(type, [data as never], { ...OURS })
          : actor.createEmbeddedDocuments(type, [data as never], { ...OURS, keepId: true }),
    };
  }
  return surplus.length > 0 ? deletion(actor, surplus) : write;
}

/** Foundry floats an effect's name over the token when it comes or goes, but not when one level becomes another. */
export function scrollNewLevel(effect: ActiveEffect, changed: object, options: object): void {
  if (!isOurWrite(options) || !("statuses" in changed)) return;
  (effect as unknown as { _displayScrollingStatus?(enabled: boolean): void })._displayScrollingStatus?.(true);
}
