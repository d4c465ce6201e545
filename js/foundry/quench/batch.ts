// A batch for the Quench module, with which anyone who has Foundry can confirm what our test host assumes of it.

import { computeEncumbrance } from "../../index.js";
import { add, changesOf, effectFields } from "../badge/changes.js";
import { statusId } from "../badge/statuses.js";
import { wantedEffects } from "../badge/wanted.js";
import { nextEffectWrite } from "../badge/writes.js";
import { gameSystem } from "../game-system/system.js";
import { iconPath, isV14, MODULE, untypedHooks, valueAt } from "../module.js";
import { cleanLinkedToken } from "../uninstall.js";
import { openPanel } from "../windows/panel.js";
import { optionsFor, reportOf } from "../world/report.js";
import { canRead } from "../world/rules.js";
import { CHARACTERS, isTracked } from "../world/scope.js";
import { savedValue, saveValue } from "../world/settings.js";

type Step = () => unknown;
interface Context {
  describe(title: string, body: (this: { timeout(milliseconds: number): void }) => void): void;
  it(title: string, test: Step): void;
  beforeEach(step: Step): void;
  afterEach(step: Step): void;
  assert: { ok(value: unknown, message?: string): void; deepEqual(actual: unknown, expected: unknown): void };
}
interface Quench {
  registerBatch(key: string, register: (context: Context) => void, options: { displayName: string }): void;
}

/** dnd5e's way to roll, which needs no dialog. */
interface SkillRoller {
  rollSkill?(...configuration: object[]): Promise<{ total: number }[] | null>;
}

const NAME = "Encumbrance check";

const unidentified = { type: "loot", system: { identified: false, unidentified: { name: "Plain" } } };
const UNIDENTIFIED: Record<string, object> = {
  dnd5e: unidentified,
  pf1: unidentified,
  D35E: unidentified,
  ars: { type: "item", system: { alias: "Plain", attributes: { identified: false } } },
};

async function until(holds: () => unknown, what: string) {
  for (let waited = 0; !holds(); waited += 50) {
    if (waited > 8000) throw new Error(`This never happened: ${what}`);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

function batch({ describe, it, beforeEach, afterEach, assert }: Context) {
  let actor: Actor;
  let scene: Scene;
  const badgeOf = (wearer: Actor) => wearer.effects.find((effect) => effect.statuses.has(statusId("overloaded")));
  // A beast's capacity and an extra load need no item, so they work in any game system.
  const load = (wearer: Actor, extraLoad: number) => wearer.update({ flags: { [MODULE]: { extraLoad } } });

  async function placeToken() {
    const [token] = await scene.createEmbeddedDocuments("Token", [{ name: NAME, actorId: actor.id, actorLink: false }]);
    if (!token?.actor) throw new Error("An unlinked token has no actor");
    return { token, copy: token.actor };
  }

  function needsBadges() {
    assert.ok(canRead() && isTracked(actor), "Characters aren't tracked in this world");
    assert.ok(!gameSystem().automation?.(actor)?.badge, "The game system shows its own badge: take over first");
  }

  describe("Foundry behaves as the module expects", function () {
    this.timeout(30_000);
    beforeEach(async () => {
      const types = Object.keys(valueAt(game, "system.documentTypes.Actor") ?? {});
      const type = types.find((type) => CHARACTERS.includes(type.toLowerCase())) ?? types[0] ?? "character";
      const flags = { [MODULE]: { capacity: { normal: 100, max: 200 } } };
      actor = (await Actor.create({ name: NAME, type: type as Actor.SubType, flags })) as Actor;
      scene = (await Scene.create({ name: NAME })) as Scene;
    });
    afterEach(async () => {
      await scene.delete();
      await actor.delete();
    });

    it("keeps our statuses in its registry", () => {
      assert.ok(Object.values(CONFIG.statusEffects).some(({ id }) => id === statusId("light")));
    });

    it("serves our icons", async () => {
      assert.ok((await fetch(iconPath("light"))).ok);
    });

    it("stores a badge as it was written, under its fixed id, and shows its icon", async () => {
      needsBadges();
      await load(actor, 500);
      await until(() => badgeOf(actor), "the badge appears");
      const badge = badgeOf(actor) as ActiveEffect;
      const looks = wantedEffects(actor, reportOf(actor));
      assert.deepEqual(badge.id, "encumbranceBadge");
      assert.deepEqual(changesOf(badge), looks.badge?.changes);
      assert.ok(!nextEffectWrite(actor, looks), "The stored badge differs, and would be written again");
      assert.ok(isV14() ? valueAt(badge, "showIcon") === 2 : badge.isTemporary, "The icon isn't shown");
    });

    it("tells us when a badge is deleted, and when a load is gone", async () => {
      needsBadges();
      await load(actor, 500);
      await until(() => badgeOf(actor), "the badge appears");
      await badgeOf(actor)?.delete();
      await until(() => badgeOf(actor), "the badge comes back");
      await load(actor, 0);
      await until(() => !badgeOf(actor), "the badge goes");
    });

    it("lets an unlinked token inherit a badge, shed it, and get its own", async () => {
      needsBadges();
      const { token, copy } = await placeToken();
      assert.deepEqual([copy.id, copy.token === token], [actor.id, true]);
      assert.ok(actor.getDependentTokens().includes(token), "A token on an unviewed scene isn't a dependent");
      await load(actor, 500);
      await until(() => badgeOf(copy), "the token inherits the badge");
      await load(copy, 1);
      await until(() => !badgeOf(copy), "the token sheds the badge");
      assert.ok(badgeOf(actor), "The base actor lost its badge too");
      await load(copy, 600);
      await until(() => badgeOf(copy), "the token gets a badge over the tombstone");
      assert.deepEqual(copy.effects.filter((effect) => effect.img === iconPath("overloaded")).length, 1);
    });

    it("lets us clean the differences that a linked token has kept", async () => {
      needsBadges();
      const { token, copy } = await placeToken();
      await load(copy, 500);
      await until(() => badgeOf(copy), "the token gets a badge");
      await token.update({ actorLink: true });
      await cleanLinkedToken(token);
      assert.ok(!JSON.stringify(token.toObject().delta).includes(MODULE), "Something of ours is still in its delta");
    });

    it("stores one setting when its first two saves come at once", async () => {
      const told = savedValue("told");
      const stored = () =>
        [...(game.settings.storage.get("world") as Iterable<Setting>)].filter(({ key }) => key === `${MODULE}.told`);
      for (const setting of stored()) await setting.delete();
      await Promise.all([saveValue("told", told), saveValue("told", told)]);
      assert.deepEqual(stored().length, 1);
    });

    it("keeps an unidentified item's name from a player's report", async () => {
      const item = UNIDENTIFIED[game.system.id];
      // The other game systems hide no names.
      if (!item) return;
      await actor.createEmbeddedDocuments("Item", [{ name: "Vorpal", ...item } as Item.CreateData]);
      const { items } = computeEncumbrance(actor, { ...optionsFor(actor), forPlayer: true });
      assert.deepEqual(
        items.map(({ name }) => name),
        ["Plain"],
      );
    });

    it("keeps a window on the screen as it grows", async () => {
      const panel = await openPanel(actor);
      try {
        panel.setPosition({ top: window.innerHeight });
        const bottom = () => panel.element.getBoundingClientRect().bottom;

        panel.element.querySelector("details")?.setAttribute("open", "");

        await new Promise((resolve) => setTimeout(resolve, 200));
        assert.ok(bottom() <= window.innerHeight + 1, "It has run off the bottom");
      } finally {
        await panel.close();
      }
    });

    it("brings a penalty into a real roll", async () => {
      const { keys, phase } = gameSystem();
      const [key] = keys?.attack ?? [];
      // We apply no modifiers in the other game systems.
      if (!key) return;
      const changes = [key, ...(keys?.physicalSkills ?? [])].map((one) => add(one, -77));
      const before = Number(valueAt(actor, key)) || 0;
      await actor.createEmbeddedDocuments("ActiveEffect", [{ name: NAME, ...effectFields(changes, false, phase) }]);
      const [skill] =
        (await (actor as SkillRoller).rollSkill?.({ skill: "ath" }, { configure: false }, { create: false })) ?? [];
      const roll = skill ?? (await new Roll(`1d20 + @${key.replace("system.", "")}`, actor.system as never).evaluate());
      assert.ok(Number(roll.total) - before < -50, `The roll came to ${roll.total}`);
    });

    it("leaves a deleted combat's combatants readable", async () => {
      const { token, copy } = await placeToken();
      const combatants = [{ tokenId: token.id, sceneId: scene.id, actorId: actor.id }];
      const combat = (await Combat.create({ scene: scene.id, round: 1, turn: 0, combatants })) as Combat;
      let seen: unknown;
      Hooks.once("deleteCombat", (ended) => {
        seen = [ended.started, ended.combatants.contents[0]?.actor === copy];
      });
      await combat.delete();
      assert.deepEqual(seen, [true, true]);
    });
  });
}

export function registerQuenchBatch(): void {
  untypedHooks.once("quenchReady", (quench: Quench) =>
    quench.registerBatch(`${MODULE}.foundry`, batch, { displayName: "Encumbrance" }),
  );
}
