// The page's store and its files lose nothing.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { views } from "./evening.js";
import { LIST, openPage, openTab } from "./page.js";

const FORMAT_1 = readFileSync(new URL("stored/party-1.json", import.meta.url), "utf8");
async function stored(page) {
  await views(page).settled();
  return page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.startsWith("encumbrance.party.")));
}
const sees = (tab, text) => tab.sheet.locator(".row", { hasText: text }).waitFor();

test("a reload keeps the parties, the hoard and half-typed text", async (t) => {
  const { page, party, paste, more, button, rowOf } = await openPage(t);
  await paste(LIST);
  await party.getByLabel("Gold", { exact: true }).fill("77");
  await page.getByLabel("A list of members").fill("Porter, St");
  await more("Example party");
  await page.reload();
  assert.match(await rowOf("Cleric"), /lb/);
  await more("Delete this party");
  assert.equal(await party.getByLabel("Gold", { exact: true }).inputValue(), "77");
  assert.equal(await page.getByLabel("A list of members").inputValue(), "Porter, St");
  await button("Undo", page.locator(".notices")).click();
  assert.equal((await stored(page)).length, 2);
});

test("a saved file opens again, on the page and in the command", async (t) => {
  const { page, paste, more, drop, rowOf } = await openPage(t);
  await paste(LIST);
  await page.getByLabel(/^Rules/).selectOption("wsg");
  const [download] = await Promise.all([page.waitForEvent("download"), more("Save to a file")]);
  const input = readFileSync(await download.path(), "utf8");
  assert.match(
    execFileSync(process.execPath, ["dist/cli.cjs", "party", "-"], { input, encoding: "utf8" }),
    /Thief .* 610 gp/,
  );
  await drop({ "ours.json": input });
  assert.match(await rowOf("Thief"), /610 gp/);
  assert.equal((await stored(page)).length, 2);
});

test("format 1 opens whole", async (t) => {
  const { page, party, words, rowOf } = await openPage(t, { "party.json": FORMAT_1 });
  assert.match(await rowOf("Thief"), /carried by Mule/);
  assert.match(await rowOf("Fighter"), /pack down 45 lb/);
  assert.match(await words(party), /Urn/);
  assert.deepEqual(JSON.parse((await stored(page))[0][1]), JSON.parse(FORMAT_1));
});

test("two tabs follow each other, and one that missed a change keeps both", async (t) => {
  const first = await openPage(t);
  await first.paste(LIST);
  const second = await openTab(t, first.context);
  await first.button("One less: rations").click();
  await sees(second, "6 lb");
  await second.button("One less: rations").click();
  await first.sheet.locator(".row", { hasText: "rations" }).getByText("5 lb").waitFor();

  // A tab hears nothing of what it stores itself, which stands in for news that hasn't come yet.
  const [[key, text]] = await stored(first.page);
  await second.page.close();
  await first.page.evaluate(
    ([key, text]) => localStorage.setItem(key, text),
    [key, text.replace("Plate mail", "Scale mail")],
  );
  await first.button("One less: rations").click();
  const all = (await stored(first.page)).map(([, own]) => own);
  assert.ok(all.some((own) => own.includes("Scale mail")) && all.some((own) => own.includes('"quantity":4')));
});

test("a full store says so, and saves once there is room", async (t) => {
  const { page, notices, words, paste, button, things } = await openPage(t);
  await page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {}
    }
  });
  await paste(LIST);
  assert.match(await words(notices), /can't store your latest changes/);
  await page.evaluate(() => localStorage.removeItem(`filler ${2 ** 22}`));
  await button("One less: rations").click();
  assert.equal(await words(notices), "");
  await page.reload();
  assert.equal((await things())[2], "rations 6 6 lb");
});

test("what is damaged, or from a later release, is left as it is", async (t) => {
  const { page, notices, words, paste } = await openPage(t);
  const party = JSON.parse(FORMAT_1);
  const broken = [
    { encumbranceParty: 2 },
    { members: [null] },
    { hoard: {} },
    { ruleset: "nonesuch" },
    { cache: { items: 3 } },
  ];
  const texts = [FORMAT_1.slice(0, 200), "null", ...broken.map((change) => JSON.stringify({ ...party, ...change }))];
  await page.evaluate((texts) => texts.map((text, at) => localStorage.setItem(`encumbrance.party.${at}`, text)), texts);
  await page.reload();
  assert.equal(await notices.getByRole("alert").count(), texts.length);
  assert.match(await words(notices), /a later version/);
  await paste(LIST);
  const kept = (await stored(page)).map(([, text]) => text);
  assert.ok(texts.every((text) => kept.includes(text)) && kept.length === texts.length + 1);
});

test("items that are noted in one millisecond each get an id of their own", async (t) => {
  const items = Array.from({ length: 6000 }, () => ({ weight: 0 }));
  const { page } = await openPage(t, { "hoarder.json": { name: "Hoarder", strength: 10, items } });
  await page.evaluate(() => Object.assign(Date, { now: () => 1 }));
  await page.getByLabel("In a fight", { exact: true }).check();
  const [[, text]] = await stored(page);
  assert.equal(new Set(JSON.parse(text).members[0].actor.items.map(({ id }) => id)).size, items.length);
});
