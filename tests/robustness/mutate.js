// Seeded damage to values and to text.

const NUMBERS = [0, -0, 1, -1, 2, 0.5, 18, 25, 33, 100, 200, 201, 1e-9, 1e-28, 1e-300, 1 / 3, 999999999.9999, 1e9];
const ABSURD = [1e9 + 1, -1e9, 2 ** 31, 2 ** 32, 2 ** 53, 1e28, 1e308, Number.NaN, Number.POSITIVE_INFINITY];
const PIECES = [
  ...["", " ", "0", "00", "1", "5", "18", "100", "999999999", "0000000001", "/", ".", ",", "-", "+", "*", "e", "%"],
  ...["(", ")", "[", "]", "@", "min(", "½", "−", "é", "😀", "\ud800", "\u00a0", "\ufeff", "\0", "\n", '"', "\\"],
  ...["lb", "kg", "gp", "oz", "tiny", "colossal", "a", "b", "mule", "coins", "clothing", "heavy", "overloaded"],
  ...["container", "vehicle", "__proto__", "constructor", "length", "system", "items", "wsg", "dnd5e"],
];

/** Mulberry32: fast-check's generators are too slow for a million inputs. */
export function dice(seed) {
  let state = seed;
  const below = (limit) => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * limit);
  };
  return { below, pick: (list) => list[below(list.length)] };
}

export function babble(roll) {
  return Array.from({ length: 1 + roll.below(5) }, () => roll.pick(PIECES)).join("");
}

export function mutateText(text, roll) {
  const at = roll.below(text.length + 1);
  return text.slice(0, at) + roll.pick(PIECES) + text.slice(at + roll.pick([0, 0, 1, 3, text.length]));
}

/** Every object in a value, with each of its keys. */
function placesIn(value, places = []) {
  for (const key of value && typeof value === "object" ? Object.keys(value) : []) {
    places.push([value, key]);
    placesIn(value[key], places);
  }
  return places;
}

const copy = (value) => (value && typeof value === "object" ? JSON.parse(JSON.stringify(value)) : value);

/** A copy with a few values changed, most of them to something of their own type. */
export function mutate(original, roll) {
  const value = copy(original);
  const places = placesIn(value);
  for (let count = places.length > 0 ? 1 + roll.below(3) : 0; count > 0; count--) {
    const [[holder, key], [other, otherKey]] = [roll.pick(places), roll.pick(places)];
    const own = holder[key];
    const alike = () => (typeof own === "string" ? mutateText(own, roll) : roll.pick(NUMBERS));
    holder[key] = roll.pick([
      ...[alike, alike, alike, alike],
      () => roll.pick(NUMBERS),
      () => roll.pick(ABSURD),
      () => babble(roll),
      () => roll.pick([undefined, null, true, false, [], {}, [null]]),
      () => copy(other[otherKey]),
      () => (Array.isArray(own) ? copy([...own, ...own]) : undefined),
    ])();
  }
  return value;
}
