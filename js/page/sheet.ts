// An actor on the page, which is a copy that lasts until the page is closed.
import type { ItemRow } from "../index.js";
import type { ItemRulings, Ruled } from "../views/member.js";

export type Data = Record<string, unknown>;

const listAt = (data: Data, key: string) => (Array.isArray(data[key]) ? (data[key] as Data[]) : []);
const isDocument = (actor: Data) => typeof actor.system === "object" && actor.system !== null;

/** Where a Foundry document keeps our rulings. */
function flagsOf(document: Data): Data {
  document.flags = Object(document.flags);
  const flags = document.flags as Data;
  flags.encumbrance = Object(flags.encumbrance);
  return flags.encumbrance as Data;
}

const written = new WeakMap<Data, Data>();

/** A plain actor's rulings are its own fields, so taking back its Strength or size restores what was written. */
export function rulingsOn(actor: Data): Ruled<Data> {
  const rulings = isDocument(actor) ? flagsOf(actor) : actor;
  if (!written.has(actor)) written.set(actor, isDocument(actor) ? {} : { strength: actor.strength, size: actor.size });
  return {
    rulings,
    rule(changes) {
      for (const [name, value] of Object.entries(changes)) rulings[name] = value ?? written.get(actor)?.[name];
    },
  };
}

/** Each item with the list that it is in, contents after their container, as a report's rows are. */
function unpacked(list: Data[]): [Data, Data[]][] {
  return list.flatMap((item): [Data, Data[]][] => [[item, list], ...unpacked(listAt(item, "contents"))]);
}

function plainItem(actor: Data, [item, list]: [Data, Data[]]): Ruled<ItemRulings> {
  return {
    rulings: item,
    rule({ equipment, ...rest }) {
      Object.assign(item, rest, equipment === undefined ? {} : { equipped: equipment });
      // Whatever is in a pouch on the belt is Equipment, so to go in the pack it has to come out.
      if (equipment === false && isInEquipment(actor, item))
        listAt(actor, "items").push(...list.splice(list.indexOf(item), 1));
    },
  };
}

function isInEquipment(actor: Data, wanted: Data): boolean {
  const holds = ([item]: [Data, Data[]]) =>
    item.equipped && unpacked(listAt(item, "contents")).some(([own]) => own === wanted);
  return unpacked(listAt(actor, "items")).some(holds);
}

/** Finds the item behind each row of the actor's report. */
export function itemsOf(actor: Data): (row: ItemRow, index: number) => Ruled<ItemRulings> | undefined {
  let plain: [Data, Data[]][] | undefined;
  return (row, index) => {
    if (isDocument(actor)) {
      const item = listAt(actor, "items").find((item) => item?._id === row.id);
      return item && { rulings: flagsOf(item), rule: (changes) => Object.assign(flagsOf(item), changes) };
    }
    plain ??= unpacked(listAt(actor, "items"));
    const found = plain[index];
    return found && plainItem(actor, found);
  };
}
