import assert from "node:assert/strict";
import { test } from "node:test";
import { id, scene, token } from "./host/index.js";
import {
  badgeOf,
  character,
  copyOf,
  effectWrites,
  eventually,
  HERO,
  joinAll,
  loadOf,
  openTable,
  PROFILES,
  setLoad,
  signs,
  tokenOf,
} from "./table.js";

const writersOf = (writes) => effectWrites(writes).map(({ client }) => client);
const levelOf = (world) => badgeOf(world)?.statuses[0];

for (const { name, ...profile } of PROFILES) {
  test(`there is one writer, whoever is connected (${name})`, async (t) => {
    const world = await openTable(t, { ...profile, latency: 10, actors: [character("hero", { load: 40 })] });
    const [observer, owner, assistant, gm, gm2] = await joinAll(world, "observer", "owner", "assistant", "gm", "gm2");
    const loads = [
      [41, "light"],
      [0, ""],
      [59, "moderate"],
      [77, "heavy"],
    ];
    const expected = ["gm", "gm2", "assistant", "owner"];
    for (const [index, leaver] of [gm, gm2, assistant, owner].entries()) {
      const [load, sign] = loads[index];
      assert.deepEqual(writersOf(await world.writesDuring(() => setLoad(owner, load))), [expected[index]]);
      assert.equal(String(await signs(observer)), sign);
      await leaver.leave();
      await world.settled();
    }
    assert.deepEqual(observer.toasts, []);
  });

  test(`one user's two tabs write once, and one takes over when the other goes (${name})`, async (t) => {
    const world = await openTable(t, { ...profile, actors: [character("hero", { load: 41 })] });
    const [first, second, third] = await joinAll(world, "gm", "gm", "gm");
    assert.equal(effectWrites(world.writes).length, 1);
    assert.deepEqual(writersOf(await world.writesDuring(() => setLoad(third, 59))), ["gm"]);

    await first.act(() => dispatchEvent(new Event("pagehide")));
    await first.leave();
    assert.deepEqual(writersOf(await world.writesDuring(() => setLoad(third, 77))), ["gm#2"], "a closing tab says so");

    second.disconnect();
    await setLoad(third, 97);
    await eventually(world, () => levelOf(world) === "encumbranceSevere");
    assert.deepEqual(writersOf(world.writes).slice(3), ["gm#3"], "a tab that dies in silence is found out");
  });
}

for (const when of ["before", "after"]) {
  test(`a writer whose line drops ${when} its write is stored leaves one badge`, async (t) => {
    const world = await openTable(t, { actors: [character("hero", { load: 0 })] });
    const [gm, owner] = await joinAll(world, "gm", "owner");
    gm.disconnectAtNextWrite(when);
    await setLoad(owner, 41);
    assert.deepEqual(await signs(owner), ["light"]);
    assert.equal(effectWrites(world.writes).filter(({ outcome }) => outcome === "stored").length, 1);
  });
}

test("an observer writes nothing, and the first owner to join catches up", async (t) => {
  const world = await openTable(t, { actors: [character("hero", { load: 41 })] });
  const [observer] = await joinAll(world, "observer", "stranger");
  assert.deepEqual(world.writes, []);
  await world.join("owner");
  assert.deepEqual([await signs(observer), writersOf(world.writes)], [["light"], ["owner"]]);
});

test("a GM who joins while a player's write is on its way doesn't make it again", async (t) => {
  const world = await openTable(t, { actors: [character("hero", { load: 0 })] });
  const owner = await world.join("owner");
  await owner.run(async (uuid) => {
    // The badge's write is slow to leave, as behind a system's own slow steps.
    const actor = fromUuidSync(uuid);
    const send = actor.createEmbeddedDocuments.bind(actor);
    const joined = new Promise((resolve) => game.socket.on("module.encumbrance", resolve));
    actor.createEmbeddedDocuments = async (...details) => {
      await joined;
      await new Promise((resolve) => setTimeout(resolve, 800));
      return send(...details);
    };
  }, HERO);
  await setLoad(owner, 41);
  const gm = await world.join("gm");
  assert.deepEqual([await signs(gm), writersOf(world.writes)], [["light"], ["owner"]]);
});

test("a writer that was struck off while it was silent comes back as one of the others", async (t) => {
  const world = await openTable(t, { actors: [character("hero", { load: 0 })] });
  const [first, second] = await joinAll(world, "gm", "gm");
  // A frozen tab handles nothing, and then everything that it missed.
  const session = await first.page.context().newCDPSession(first.page);
  await session.send("Debugger.enable");
  await session.send("Debugger.pause");
  await second.run((uuid) => void fromUuidSync(uuid).update({ "system.weight.value": 41 }), loadOf());
  await second.page.waitForFunction((uuid) => fromUuidSync(uuid).effects.size > 0, HERO);
  await session.send("Debugger.resume");
  await world.settled();
  await setLoad(first, 59);
  assert.deepEqual([await signs(first), writersOf(world.writes)], [["moderate"], ["gm#2", "gm#2"]]);
});

test("a token and its base actor may have different writers", async (t) => {
  const base = character("hero", { load: 0 });
  const ownership = { [id("owner")]: 0, [id("owner2")]: 3 };
  const scenes = [scene("cave", [token(base, { _id: id("lent"), delta: { ownership } })])];
  const world = await openTable(t, { actors: [base], scenes, latency: 20 });
  const [owner, owner2] = await joinAll(world, "owner", "owner2");
  assert.deepEqual(writersOf(await world.writesDuring(() => setLoad(owner, 41))), ["owner"]);
  assert.deepEqual(writersOf(await world.writesDuring(() => setLoad(owner2, 59, copyOf("lent", "hero")))), ["owner2"]);
  assert.deepEqual([await signs(owner), await signs(owner, tokenOf("lent"))], [["light"], ["moderate"]]);
});

test("clients in different languages don't rewrite each other's badge", async (t) => {
  const world = await openTable(t, { actors: [character("hero", { load: 41 })] });
  await (await world.join("owner")).leave();
  const gm = await world.join("gm", { language: "fr" });
  await gm.run(() => Object.assign(game.i18n.translations.ENCUMBRANCE.Badge, { name: "Charge : {label}" }));
  await setLoad(gm, 42);
  assert.deepEqual([badgeOf(world).name, writersOf(world.writes)], ["Encumbrance: Light", ["owner"]]);
  await setLoad(gm, 59);
  assert.equal(badgeOf(world).name, "Charge : Moderate");
});
