// From a pasted list to a printed sheet. Under Full Plate, Strength 10 is Light from 41 lb, and coins are 50 to the pound.
import assert from "node:assert/strict";
import { test } from "node:test";
import { LIST, openPage } from "./page.js";

async function withParty(t, options) {
  const tab = await openPage(t, null, options);
  await tab.paste(LIST);
  return tab;
}

test("a list shows how it was read before it is added, and a bad line says which", async (t) => {
  const { page, words, button, rowOf } = await openPage(t);
  const [box, card] = [page.getByLabel("A list of members"), page.locator(".paste")];
  await box.fill("Thief, Str 10\n  Torch, 5");
  assert.match(await words(card.getByRole("alert")), /"5" on line 2/);
  await page.getByLabel(/^Rules/).selectOption("dnd5e");
  await box.fill("Cleric, Str 14: chain mail, 10 torches, lognsword");
  assert.match(
    await words(card),
    /Cleric Strength 14 .* 65 lb chain mail 55 lb 10 × torches 10 lb .*did you mean Longsword/,
  );
  await button("Add to the party").dblclick();
  assert.match(await rowOf("Cleric"), /65 lb/);
  assert.equal(await box.inputValue(), "");
});

test("items are added, changed, used up and removed, and each step can be undone", async (t) => {
  const { page, sheet, words, button, things, openItem } = await withParty(t);
  const start = ["Plate mail 1 45 lb", "Backpack 1 2 lb", "rations 7 7 lb"];
  assert.deepEqual(await things(), start);
  await button("One less: rations").dblclick();
  await sheet.getByLabel("Add items").fill("2 bricks (3 lb), 50 gp, rope");
  assert.ok(await sheet.locator('datalist option[value="2 bricks (3 lb), 50 gp, Torch"]').count());
  await sheet.getByLabel("Add items").fill("2 bricks (3 lb)");
  await page.keyboard.press("Enter");
  await page.keyboard.type("50 gp\n");
  assert.deepEqual((await things()).slice(2), ["rations 5 5 lb", "bricks 2 6 lb", "Gold pieces 50 1 lb"]);

  await openItem("bricks");
  await sheet.getByLabel("Weight each").fill("heavy");
  await page.keyboard.press("Enter");
  assert.match(await words(sheet.getByRole("alert")), /expected a weight/);
  await sheet.getByLabel("Weight each").fill("4");
  await button("Duplicate item").click();
  assert.deepEqual((await things()).slice(3, 5), ["bricks 2 8 lb", "bricks 2 8 lb"]);
  await openItem("Backpack");
  await button("Remove item").click();
  assert.deepEqual((await things()).slice(0, 2), ["Plate mail 1 45 lb", "rations 5 5 lb"]);

  for (let step = 0; step < 7; step++) await button("Undo").click();
  assert.deepEqual(await things(), start);
  await page.keyboard.press("Control+Shift+Z");
  assert.equal((await things())[2], "rations 6 6 lb");
});

test("things are handed over by dragging, or by keyboard", async (t) => {
  const { page, sheet, party, rowOf, open, things } = await withParty(t);
  await sheet.locator(".row", { hasText: "Backpack" }).dragTo(party.locator("tr", { hasText: "Mule" }));
  assert.match(await rowOf("Mule"), /29 lb/);
  await open("Thief");
  await sheet.locator(".name", { hasText: "Gold" }).press("Enter");
  await sheet.getByLabel("Hand to").selectOption({ label: "Mule" });
  await sheet.getByLabel("How many to hand over").fill("50");
  await page.keyboard.press("Enter");
  assert.equal((await things()).at(-1), "Gold pieces 50 1 lb");
  assert.match(await rowOf("Mule"), /30 lb/);
});

test("members are added, changed, duplicated and removed, with their links", async (t) => {
  const { page, sheet, panel, party, words, button, rowOf, open } = await withParty(t);
  await button("Add a member").click();
  await sheet.getByLabel("Name").fill("Porter");
  await sheet.getByLabel("Move").fill("9");
  await page.keyboard.press("Enter");
  await open("Thief");
  await panel.getByLabel("Rides").selectOption({ label: "Mule" });
  await panel.getByLabel("Body weight").fill("100");
  await page.keyboard.press("Enter");
  assert.match(await rowOf("Mule"), /173 lb/);
  assert.match(await words(party), /Party pace: 9, set by Porter/);
  await open("Mule");
  await button("Duplicate member").click();
  await button("Remove member").click();
  assert.match(await rowOf("Mule (a copy)"), /20 lb/);
  assert.doesNotMatch(await rowOf("Thief"), /carried by/);
});

test("advice is carried out once, and what is left can be fetched from the cache", async (t) => {
  const { page, party, panel, button, rowOf, open, things, settled } = await withParty(t);
  await button("Hand it over", party).dblclick();
  assert.match(await rowOf("Thief"), /Unencumbered/);
  await button("Undo").click();

  await open("Thief");
  await button("Drop it", panel).click();
  assert.match(await rowOf("Thief"), /Unencumbered 3 lb/);
  await party.getByLabel("Gold", { exact: true }).fill("500");
  await button("Fetch: Cache").click();
  await button("Share it out").click();
  await settled();
  const loads = await party.locator(".enc-party-load").allInnerTexts();
  assert.equal(
    loads.reduce((sum, load) => sum + Number.parseFloat(load), 0),
    54 + 53 + 20 + 10,
  );

  await party.getByRole("button", { name: "Add an item" }).click();
  await party.getByLabel("Item", { exact: true }).fill("Throne");
  await party.getByLabel("Weight each").fill("2000");
  await button("Share it out").click();
  await page.getByRole("button", { name: "Cache (1)" }).click();
  assert.deepEqual(await things(), ["Throne 1 2000 lb"]);
});

test("what happens in a fight ends with it, and what is gained there is carried", async (t) => {
  const { page, sheet, panel, button, rowOf, open } = await withParty(t);
  const fight = page.getByLabel("In a fight", { exact: true });
  await open("Thief");
  await fight.check();
  await sheet.getByLabel("Add items").fill("Crown, 5 lb");
  await page.keyboard.press("Enter");
  assert.match(await rowOf("Thief"), /pack down 6 lb/);
  await button("Pick up pack").click();
  await panel.getByLabel("Surprised").check();
  await fight.uncheck();
  await fight.check();
  assert.match(await rowOf("Thief"), /pack down 1 lb/);
  assert.equal(await panel.getByLabel("Surprised").isChecked(), false);
});

test("house rules are a form, with their table beside it, and unsaved work is kept", async (t) => {
  const { page, words, button, more, rowOf } = await withParty(t);
  await more("Edit house rules");
  const dialog = page.getByRole("dialog");
  const table = () => words(dialog.getByRole("status"));
  await dialog.getByLabel("All limits").pressSequentially("200");
  assert.match(await table(), /10-11 82 118 154 194/);
  await dialog.getByLabel("Coins to 1 lb").fill("ten");
  assert.match(await table(), /expected a number/);
  await button("Show line 4").click();
  assert.equal(
    await dialog.locator("textarea").evaluate((own) => own.value.slice(own.selectionStart, own.selectionEnd).trim()),
    '"coinsPerPound": "ten"',
  );
  await dialog.getByLabel("Coins to 1 lb").fill("10");
  await dialog.getByLabel("Worn armour counts").selectOption("For half");
  await dialog.getByRole("group", { name: "Severe" }).getByLabel("Move 12 becomes").fill("4");
  assert.match(await table(), /Severe ?: Movement 4 \(from 12\)/);

  await page.reload();
  await more("Edit house rules");
  await button("Save and use").click();
  assert.match(await rowOf("Fighter"), /31.5 lb/);
  assert.match(await rowOf("Thief"), /Unencumbered 61 lb/);

  await more("Edit house rules");
  await dialog.locator("summary").click();
  await dialog.locator("textarea").fill('{ "extends": "wsg",\n"table": {},\n"table": {} }');
  assert.match(await table(), /"table" is given a second time on line 3/);
});

test("nine members print on one sheet", async (t) => {
  const { page, paste, words } = await withParty(t);
  const gear =
    "chain mail, shield, longsword, dagger, backpack, rope, 6 torches, 7 rations, waterskin, tinderbox, 12 spikes, lantern, 3 oil, 40 gp";
  await paste([1, 2, 3, 4, 5, 6].map((number) => `Guard ${number}, Str 15: ${gear}`).join("\n"));
  const pdf = (await page.pdf({ format: "Letter" })).toString("latin1");
  assert.equal(pdf.match(/\/Type \/Page\b/g).length, 1);
  await page.emulateMedia({ media: "print" });
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  assert.match(
    await words(page.locator("body")),
    /^Fighter, Thief, Mule Full Plate.* Party pace: .* Idol 50 lb .* Guard 6/,
  );
});

test("whatever is typed as an item is added, even if a list would pass over it", async (t) => {
  const { page, sheet, things } = await withParty(t);
  await sheet.getByLabel("Add items").fill("Notes: the vault");
  await page.keyboard.press("Enter");
  assert.match((await things()).at(-1), /^Notes: the vault/);
});

test("what a click changes shows at once, however late a busy browser's timers are", async (t) => {
  const { page, sheet, notices, button, things, drop, openItem } = await withParty(t);
  await drop({ "cut.json": "{", "short.json": "[" });
  await page.evaluate(() => Object.assign(window, { setTimeout: () => 0 }));
  await button("Close", notices).first().click();
  assert.equal(await notices.getByRole("alert").count(), 1);
  await button("One less: rations").dblclick();
  assert.equal((await things())[2], "rations 5 5 lb");
  await openItem("rations");
  await sheet.getByLabel("Carried").uncheck();
  assert.equal((await things())[2], "rations not carried 5 0 lb");
});

test("the end of one press doesn't let the next one's button move", async (t) => {
  const { page, sheet, button, things, openItem } = await withParty(t);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await openItem("Plate mail");
  await sheet.getByLabel("Weight each").fill("heavy");
  await button("One less: rations").hover();
  await page.mouse.down();
  await page.clock.runFor(1);
  assert.equal(await sheet.getByRole("alert").count(), 0);
  await page.mouse.up();
  assert.equal((await things())[2], "rations 6 6 lb");
});

test("an item in slots, under rules that weigh, is shown and printed as unweighed", async (t) => {
  const { page, words, paste } = await openPage(t);
  const list = "Thief, Str 10\n  Idol, 5 lb\n  Gizmo, 2 slots";
  await page.getByLabel("A list of members").fill(list);
  assert.match(await words(page.locator(".paste .enc-unweighed")), /^Gizmo/);
  await paste(list);
  await page.emulateMedia({ media: "print" });
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  assert.match(await words(page.locator(".paper")), /Idol 5 lb Gizmo \?/);
});
