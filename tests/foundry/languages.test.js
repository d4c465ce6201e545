import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { textsIn } from "../../scripts/languages.js";
import { MARKUP } from "../views/evening.js";
import { character, openTable } from "./table.js";
import { named, openMenu, openParty, viewsOf } from "./windows.js";

const actors = [character("hero", { load: 41, name: MARKUP })];

test("each client reads the windows and the cards in its own language, and that causes no write", async (t) => {
  const world = await openTable(t, { actors });
  const gm = await world.join("gm", { language: "de" });
  const [de, pl] = [textsIn("de"), textsIn("pl")];
  const { party, words } = viewsOf(world, gm);
  await openParty(gm);
  await party.getByLabel(de.Coin.gp, { exact: true }).fill("125");
  await gm.click(named(party, de.Party.post));
  assert.ok((await words(party)).includes(de.Party.allFits));

  let player;
  const writes = await world.writesDuring(async () => {
    player = await world.join("owner", { language: "pl" });
  });
  const cardOf = (client) => client.page.locator(".encumbrance-card").last().textContent();
  for (const [client, { Party, Core }] of [
    [gm, de],
    [player, pl],
  ]) {
    const card = await cardOf(client);
    for (const text of [Party.card, Party.allFits, Core.Name.gp, "43,5", MARKUP])
      assert.ok(card.includes(text), `${text} in ${card}`);
  }
  assert.deepEqual([writes, await player.page.locator("img[src=x]").count()], [[], 0]);
});

test("the guide opens from the settings, with its pictures", async (t) => {
  const gm = await (await openTable(t, { actors })).join("gm");
  const guide = await openMenu(gm, "Guide");
  assert.match(await guide.innerText(), /They found a hoard/);
  const widths = await guide
    .locator("img")
    .evaluateAll((all) => Promise.all(all.map((own) => own.decode().then(() => own.naturalWidth))));
  assert.deepEqual(widths.map(Boolean), [true, true, true]);
});

test("the example macro gives the party's pace", async (t) => {
  const gm = await (await openTable(t, { actors })).join("gm");
  const told = await gm.run(
    (macro) => {
      const told = [];
      new Function("ui", macro)({ notifications: { info: (text) => told.push(text) } });
      return told;
    },
    readFileSync("examples/macro.js", "utf8"),
  );
  assert.match(told[0], /Light at 41 lb\nParty pace: 20/);
});

test("a mapping's warnings are in the reader's language", async (t) => {
  const world = await openTable(t, { system: "unknown", actors: [character("hero", { system: "unknown", load: 5 })] });
  const gm = await world.join("gm", { language: "de" });
  const window = await openMenu(gm, "Mapping");
  const mapping = { strength: "system.stats.might", coins: ["system.none"], item: { weight: "system.mass" } };
  await window.locator("textarea").fill(JSON.stringify(mapping));
  const verdict = await window.getByRole("status").textContent();
  assert.ok(verdict.includes(textsIn("de").Core.Problem.pathFindsNothing), verdict);
});
