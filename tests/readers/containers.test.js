// A document's items are a flat list, in which each names its container.
import { testCases } from "../expect.js";
import { bag, gear, hero, named, rows } from "./documents.js";

const chain = (length) =>
  Array.from({ length }, (_, index) => bag(`bag${index}`, 1, 30, { container: `bag${index - 1}` }));

testCases({
  "contents follow their container, in whatever order they are stored": {
    actor: hero([
      named("gem", gear(1, { container: "pouch" })),
      bag("pouch", 1, 6, { container: "pack" }),
      named("staff", gear(4)),
      bag("pack", 5, 30),
    ]),
    expect: {
      items: [
        ["staff", 0],
        ["pack", 0],
        ["pouch", 1],
        ["gem", 2],
      ].map(([id, depth]) => ({ id, depth })),
    },
  },
  "an item whose container is missing is loose": {
    actor: hero([gear(7, { container: "gone" }, "weapon")]),
    expect: { load: 7, items: [{ depth: 0, equipment: true }], warnings: [] },
  },
  "a container inside itself counts once, with its contents": {
    actor: hero([bag("sack", 1, 30, { container: "sack" }), gear(4, { container: "sack" })]),
    expect: { load: 5, items: rows("depth", 0, 1), warnings: [{ code: "container-cycle", message: /sack/ }] },
  },
  "magic bags inside each other don't vanish": {
    actor: hero(
      ["ab", "ba"].map(([id, container]) => bag(id, 15, 500, { container, properties: ["weightlessContents"] })),
    ),
    expect: { load: 30, warnings: [{ code: "container-cycle" }] },
  },
  "a long chain of containers": { actor: hero(chain(32)), expect: { load: 32 } },
  "too long a chain": { actor: hero(chain(40)), error: { code: "too-large" } },
});
