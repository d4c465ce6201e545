import { parseUuid } from "../common/store.js";

function descend(root, steps) {
  return (
    steps.reduce((parent, [type, id]) => {
      if (parent?.documentName !== "Token") return parent?.getEmbeddedDocument(type, id);
      if (parent.actorLink) throw new Error(`${type} is not a valid embedded Document within the Token Document`);
      return type === "ActorDelta" ? parent.delta : parent.actor;
    }, root) ?? null
  );
}

/** A compendium actor that isn't loaded comes back as its index entry. */
export function fromUuidSync(uuid) {
  if (!uuid) return null;
  const {
    pack,
    steps: [[type, id], ...rest],
  } = parseUuid(uuid);
  const collection = pack ? game.packs.get(pack) : game.collections.get(type);
  if (pack && !collection?.has(id)) return collection?.index.get(id) ?? null;
  return descend(collection?.get(id), rest);
}

export async function fromUuid(uuid) {
  const { pack, steps } = parseUuid(uuid ?? "");
  if (pack) await game.packs.get(pack)?.getDocument(steps[0][1]);
  return fromUuidSync(uuid);
}
