import assert from "node:assert/strict";
import { test } from "node:test";
import { builders, id, scene, token } from "./host/index.js";
import {
  call,
  character,
  configure,
  copyOf,
  encounter,
  fight,
  HERO,
  joinAll,
  linked,
  loadOf,
  openTable,
  PROFILES,
  packed,
  reportOf,
  setLoad,
  signs,
  speedOf,
  tokenOf,
  update,
} from "./table.js";
import { named, openMenu } from "./windows.js";

const NEW_WORLD = { "encumbrance.told": "" };

async function importFile(world, window, content) {
  await window
    .locator("input[type=file]")
    .setInputFiles({ name: "ours.json", mimeType: "application/json", buffer: Buffer.from(content) });
  await world.settled();
}

test("one GM is welcomed, once, with the choice of rules", async (t) => {
  const world = await openTable(t, { actors: [character("hero", { load: 41 })], ruleset: null, settings: NEW_WORLD });
  const clients = await joinAll(world, "owner", "gm", "gm2");
  const welcomes = () => Promise.all(clients.map(({ page }) => page.locator("#encumbrance-Welcome").count()));
  assert.deepEqual(await welcomes(), [0, 1, 0]);
  const gm = clients[1];
  const window = gm.page.locator("#encumbrance-Welcome");
  assert.equal(await window.locator("option:checked").textContent(), "The game system's own: D&D 5e");
  await window.locator("select").selectOption({ label: "Full Plate" });
  await gm.click(named(window, "Use these rules"));
  assert.deepEqual(await signs(gm), ["light"]);
  await gm.reload();
  assert.deepEqual(await welcomes(), [0, 0, 0]);
});

test("Game Settings changes the rules and the unit for every client", async (t) => {
  const world = await openTable(t, { ...PROFILES[1], actors: [character("hero", { load: 50 })], ruleset: null });
  const [gm, gm2] = await joinAll(world, "gm", "gm2");
  const form = await gm2.openSettings();
  await form.getByLabel("Rule set").selectOption("wsg");
  await form.getByLabel("Unit", { exact: true }).selectOption("lb");
  await gm2.click(named(form, "Save Changes"));
  const { ruleset, load, unit } = await reportOf(gm);
  // Strength 10 is Moderate from 351 to 700 gp.
  assert.deepEqual([ruleset, load, unit, await signs(gm)], ["wsg", 50, "lb", ["moderate"]]);
});

test("house rules are checked before they are saved, and can be imported and exported", async (t) => {
  const world = await openTable(t, { actors: [character("hero", { load: 0, coins: 410 })] });
  const gm = await world.join("gm");
  const window = await openMenu(gm, "HouseRules");
  const [box, verdict] = [window.locator("textarea"), window.getByRole("status")];
  assert.deepEqual(JSON.parse(await box.inputValue()), { extends: "fullplate" });
  assert.match(await verdict.innerText(), /10-11\s+41\s+59\s+77\s+97/);
  await window.getByLabel("All limits").fill("200");
  await gm.click("#encumbrance-HouseRules [data-action=close]");
  await openMenu(gm, "HouseRules");
  assert.match(await verdict.innerText(), /10-11\s+82\s+118/);
  await window.locator("summary").click();

  for (const [text, fault] of [
    ['{ "extends": "fullplate", "coinsPerPund": 10 }', /coinsPerPund/],
    ['{ "extends": "fullplate", ', /isn't valid JSON/],
    ['"wsg"', /must be a JSON object/],
  ]) {
    await box.fill(text);
    assert.match(await verdict.textContent(), fault);
    assert.deepEqual(await world.writesDuring(() => gm.click(named(window, "Save and use"))), []);
  }
  await importFile(world, window, [0xff, 0xfe, 0x7b, 0x00]);
  assert.match(await verdict.textContent(), /ours\.json: .*UTF-8/);
  assert.deepEqual(await world.writesDuring(() => gm.click(named(window, "Save and use"))), []);

  const label = "<img src=x> Léger";
  const rules = { extends: "fullplate", coinsPerPound: "10", levels: { light: { label, effects: { note: label } } } };
  await importFile(world, window, `\ufeff${JSON.stringify(rules, null, 1).replaceAll("\n", "\r\n")}`);
  assert.ok((await verdict.textContent()).includes(label));
  await gm.click(named(window, "Export"));
  assert.deepEqual([gm.downloads[0].filename, JSON.parse(gm.downloads[0].data)], ["house-rules.json", rules]);

  await gm.click(named(window, "Save and use"));
  await gm.click(named(gm.page, "Save Changes"));
  assert.deepEqual([(await reportOf(gm)).load, await signs(gm)], [41, ["light"]]);
  assert.match(world.source(HERO).effects[0].description, /&lt;img src=x&gt; Léger/);
  assert.deepEqual(JSON.parse(await (await openMenu(gm, "HouseRules")).locator("textarea").inputValue()), rules);
});

test("a field mapping is previewed on a chosen actor, and then slows the speed that it names", async (t) => {
  const actors = [
    character("hero", { system: "unknown", load: 50, coins: 450 }),
    character("weak", { system: "unknown", load: 50, strength: 9, name: "<b>Weak</b>" }),
  ];
  const world = await openTable(t, {
    system: "unknown",
    actors,
    settings: { "encumbrance.told": packed(["welcome"]) },
  });
  const gm = await world.join("gm");
  await gm.click(".encumbrance-card button");
  const window = gm.page.locator("#encumbrance-Mapping");
  const [box, verdict] = [window.locator("textarea"), window.getByRole("status")];
  assert.match(await verdict.textContent(), /system\.abilities\.str\.value.*nothing there/);
  assert.deepEqual(await world.writesDuring(() => gm.click(named(window, "Save"))), []);
  assert.match(
    await window.locator(".encumbrance-paths").textContent(),
    /<b>Weak<\/b>system\.stats\.might = 9.*system\.mass = 50/s,
  );

  const item = { weight: "system.mass", quantity: "system.count" };
  await box.fill(
    JSON.stringify({
      strength: "system.stats.might",
      movement: "system.pace.walk",
      movementStep: 5,
      coins: ["system.purse"],
      item,
    }),
  );
  await window.getByLabel("Preview on").selectOption({ label: "hero" });
  assert.match(await verdict.textContent(), /^Moderate at 59 lb\. Strength 10, size medium, movement 30\.Sack: 50 lb/);

  const strength = window.getByLabel("This actor's Strength");
  const enter = (text) => world.writesDuring(() => strength.fill(text).then(() => strength.press("Enter")));
  assert.deepEqual(await enter("17/50"), []);
  await enter("18/76");
  assert.match(await verdict.textContent(), /^Unencumbered at 59 lb\. Strength 18\/76/);
  await enter("");

  await gm.click(named(window, "Save"));
  assert.deepEqual([await signs(gm), await gm.prepared(HERO, "system.pace")], [["moderate"], { walk: 15, sprint: 30 }]);
  await gm.click(named(await openMenu(gm, "Mapping"), "Remove mapping"));
  assert.deepEqual([await signs(gm), await gm.prepared(HERO, "system.pace.walk")], [[], 30]);
});

test("with no actor to try it on, a mapping's form is still checked", async (t) => {
  const gm = await (await openTable(t, { system: "worldbuilding" })).join("gm");
  const window = await openMenu(gm, "Mapping");
  assert.match(await window.getByRole("status").textContent(), /well formed/);
  await window.locator("textarea").fill('{ "strenght": "system.str" }');
  assert.match(await window.getByRole("status").textContent(), /can't be used.*strenght/);
});

for (const { name, ...profile } of PROFILES) {
  test(`one action removes all that the module wrote, and gives the system its tracking back (${name})`, async (t) => {
    const hero = character("hero", { load: 60, "flags.other.kept": true });
    const scenes = [
      scene("cave", [linked(hero)]),
      scene(
        "keep",
        ["far", "relinked"].map((name) => token(hero, { _id: id(name) })),
      ),
    ];
    const items = [builders("dnd5e").item({ "flags.encumbrance.bulk": 2 })];
    const settings = { "encumbrance.told": packed(["welcome"]), "dnd5e.encumbrance": "normal" };
    const world = await openTable(t, {
      ...profile,
      actors: [hero],
      scenes,
      items,
      combats: [encounter(["hero"])],
      settings,
    });
    const [gm, gm2] = await joinAll(world, "gm", "gm2");
    const FAR = copyOf("far", "hero", "keep");
    const window = await openMenu(gm, "TakeOver");
    await gm.click(named(window, "Take over"));
    await update(gm, loadOf(), { "flags.encumbrance.equipment": true });
    await setLoad(gm, 80, FAR);
    await call(gm, "dropPack", FAR);
    await fight(gm, "startCombat");
    await call(gm, "pickUpPack");
    assert.deepEqual([await signs(gm), await signs(gm, FAR)], [["moderate"], ["heavy", "pack"]]);

    await update(gm, tokenOf("relinked", "keep"), { "delta.system.currency.gp": 5000 });
    assert.deepEqual(await signs(gm, tokenOf("relinked", "keep")), ["severe"]);
    await update(gm, tokenOf("relinked", "keep"), { actorLink: true });

    const uninstall = await openMenu(gm2, "Uninstall");
    await gm2.click(named(uninstall, "Remove everything"));
    assert.match(await uninstall.textContent(), /It is all gone/);
    await gm2.click(named(uninstall, "Close"));
    await gm2.click(named(gm2.page, "Save Changes"));
    assert.deepEqual(await world.writesDuring(() => gm.reload()), []);
    const { Setting, ...documents } = world.store;
    assert.doesNotMatch(
      JSON.stringify(documents, (_, value) => (value?._tombstone ? undefined : value)),
      /encumbrance/i,
    );
    assert.deepEqual(
      Setting.map(({ key, value }) => [key, value]),
      [
        ["dnd5e.encumbrance", '"normal"'],
        ["encumbrance.scope", '"nobody"'],
      ],
    );
    assert.deepEqual([await speedOf(gm), world.source(HERO).flags], [30, { other: { kept: true } }]);

    await configure(gm, "dnd5e.encumbrance", "none");
    await configure(gm, "encumbrance.ruleset", "fullplate");
    await configure(gm, "encumbrance.scope", "characters");
    assert.deepEqual(await signs(gm, FAR), ["heavy"], "it can be used again");
  });
}

test("a removal waits for a slow game master to end the take-over", async (t) => {
  const settings = { "encumbrance.systemTracking": packed("normal"), "dnd5e.encumbrance": "none" };
  const world = await openTable(t, { settings });
  await world.join("gm", { latency: 150 });
  const gm2 = await world.join("gm2");
  const uninstall = await openMenu(gm2, "Uninstall");
  await gm2.click(named(uninstall, "Remove everything"));
  await uninstall.getByText(/It is all gone/).waitFor();
  await world.settled();
  assert.deepEqual(world.store.Setting.map(({ key }) => key).sort(), ["dnd5e.encumbrance", "encumbrance.scope"]);
});
