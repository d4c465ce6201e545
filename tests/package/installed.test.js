import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { build } from "esbuild";
import { launchBrowser } from "../browser.js";
import { ROOT } from "../scratch.js";
import { installedProject } from "./project.js";

const { folder, save, node, options } = installedProject();
const browser = await launchBrowser();
after(() => browser.close());

// Under Full Plate, Strength 10 is Light from 41 lb.
const LIGHT = '{ "strength": 10, "items": [{ "weight": 41 }] }';
const ASK = `computeEncumbrance(${LIGHT}).level`;
const WAYS = {
  mjs: 'import { computeEncumbrance } from "encumbrance";',
  cjs: 'const { computeEncumbrance } = require("encumbrance");',
};

test("it brings no other package with it", () => {
  assert.deepEqual(
    readdirSync(join(folder, "node_modules")).filter((name) => !name.startsWith(".")),
    ["encumbrance"],
  );
});

test("it works through import and require, which share one class of error", () => {
  for (const [way, line] of Object.entries(WAYS))
    assert.equal(node(save(`a.${way}`, `${line} console.log(${ASK});`)), "light");
  const both =
    'import("encumbrance").then((m) => console.log(m.EncumbranceError === require("encumbrance").EncumbranceError));';
  assert.equal(node(save("both.cjs", both)), "true");
});

test("its schemas and rule files can be loaded", () => {
  const files =
    'console.log(require("encumbrance/schemas/actor.json").type, require("encumbrance/rules/wsg.json").unit);';
  assert.equal(node(save("files.cjs", files)), "object gp");
});

test("the command is installed", () => {
  const bin = join(folder, "node_modules", ".bin", "encumbrance");
  const printed = execFileSync(bin, ["-"], { ...options, input: LIGHT, shell: process.platform === "win32" });
  assert.match(printed, /Light at 41 lb/);
});

const TYPED = `
import { computeEncumbrance, EncumbranceError, shareLoot, suggestDrops } from "encumbrance";
import { describe } from "encumbrance/words";
import type { Level, PlainActor, Report, Ruleset } from "encumbrance";
const actor: PlainActor = { strength: "18/76", items: [{ weight: "3 lb", kind: "armor", value: 5, contents: [{}] }] };
const ruleset: Ruleset = { extends: "fullplate", coinsPerPound: 10 };
const report: Report = computeEncumbrance(actor, { ruleset, override: { inCombat: true } });
export const level: Level = report.level;
export const attack: number | undefined = report.effects.attack;
export const value: number = suggestDrops(new Uint8Array(), { target: "none" }).value;
export const left: number[] = shareLoot([actor, "{}"], [{ weight: 1 }], { maxLevel: "light" }).left.map((p) => p.index);
export const isLarge = (error: unknown) => error instanceof EncumbranceError && error.code === "too-large";
// @ts-expect-error
computeEncumbrance(actor, { rules: "wsg" });
// @ts-expect-error
suggestDrops(actor, { target: "nimble" });
// @ts-expect-error
computeEncumbrance({ strenght: 10, items: [] });
// @ts-expect-error
computeEncumbrance(actor, { ruleset: "dnd5" });
// @ts-expect-error
computeEncumbrance({ strength: 10, size: "enormous" });
// @ts-expect-error
computeEncumbrance({ strength: 10, items: [{ contents: [{ kind: "wepon" }] }] });
const fixed = { strength: 10, size: "large", items: [{ weight: 1, kind: "armor" }] } as const;
const loose = { strength: 10, hp: 7, size: "large", items: [{ weight: 1, kind: "armor" }] };
declare const [typed, unknown]: [string, object];
for (const own of [computeEncumbrance(fixed), computeEncumbrance(loose, { ruleset: typed }), computeEncumbrance(unknown, { ruleset: "wsg" })]) describe(own, { language: typed });
computeEncumbrance({ name: "Tam", system: {}, items: [{ type: "loot" }] }, { ruleset: { extends: "wsg" } });
// @ts-expect-error
report.headroom.load;
`;

for (const [module, moduleResolution, files] of [
  ["node16", "node16", ["typed.mts", "typed.cts"]],
  ["esnext", "bundler", ["typed.ts"]],
]) {
  test(`a strict TypeScript project with ${moduleResolution} resolution accepts right calls and refuses wrong`, () => {
    const compilerOptions = { strict: true, noEmit: true, types: [], lib: ["es2022"], module, moduleResolution };
    save("tsconfig.json", { compilerOptions, files: files.map((file) => save(file, TYPED)) });
    assert.equal(node(join(ROOT, "node_modules/typescript/bin/tsc")), "");
  });
}

test("the chat command example runs, and words work through require", () => {
  const example = save(
    "chat.js",
    readFileSync(join(folder, "node_modules/encumbrance/examples/chat-command.js"), "utf8"),
  );
  assert.match(node(example, "Tam, Str 9: chain mail, 20 torches"), /^Tam: Encumbered at 75 lb/);
  const script = `console.log(require("encumbrance/words/en").describe(require("encumbrance").computeEncumbrance(${LIGHT})));`;
  assert.match(node(save("words.cjs", script)), /Light at 41 lb/);
});

test("the panel example runs, and the party element follows its members and the language", async () => {
  const page = await browser.newPage();
  await page.route("**/*", (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill({
      path: join(folder, pathname === "/" ? "node_modules/encumbrance/examples/panel.html" : pathname),
    });
  });
  await page.goto("http://localhost/");
  assert.equal(await page.locator("h2").innerText(), "Encumbered");
  await page.getByLabel("Try adding").pressSequentially("20");
  assert.match(await page.locator("output").innerText(), /Heavily Encumbered, at 95 lb/);
  await page.evaluate(async () => {
    const party = document.body.appendChild(document.createElement("encumbrance-party"));
    party.members = [{ name: "Ada", strength: 10, coins: 125 }];
    party.addEventListener("open", ({ detail }) => {
      document.title = `opened ${detail}`;
    });
    const [{ setLanguage }, { language }] = await Promise.all(
      ["views", "words/de"].map((name) => import(`/node_modules/encumbrance/dist/${name}.js`)),
    );
    setLanguage(language);
  });
  await page.getByRole("button", { name: "Ada" }).click();
  assert.equal(await page.title(), "opened 0");
  assert.match(await page.locator(".enc-party").innerText(), /2,5 lb/);

  // A member's own rulings join the party's. At Strength 10, Light begins at 41 lb.
  await page.locator("encumbrance-party").evaluate((party) => {
    party.options = { override: { strength: 10 } };
    party.members = [{ actor: { name: "Ada", strength: 18 }, options: { override: { extraLoad: 45 } } }];
  });
  assert.match(await page.locator(".enc-party tbody tr").first().innerText(), /Leicht.*45 lb/s);
});

/** What a page's module script puts in its title. Every request is answered from the project's folder. */
async function titleOf(script) {
  const page = await browser.newPage();
  await page.route("**/*", (route) => {
    const { pathname } = new URL(route.request().url());
    if (pathname === "/")
      return route.fulfill({ contentType: "text/html", body: `<script type="module">${script}</script>` });
    return route.fulfill({ contentType: "text/javascript", body: readFileSync(join(folder, pathname)) });
  });
  await page.goto("http://localhost/");
  return (await page.waitForFunction(() => document.title)).jsonValue();
}

const IMPORT = 'import { computeEncumbrance } from "/node_modules/encumbrance/dist/browser.js";';

test("it works in a plain page", async () => {
  assert.equal(await titleOf(`${IMPORT} document.title = ${ASK};`), "light");
});

test("it works in a worker", async () => {
  save("worker.js", `${IMPORT} postMessage(${ASK});`);
  const script = 'new Worker("/worker.js", { type: "module" }).onmessage = ({ data }) => { document.title = data; };';
  assert.equal(await titleOf(script), "light");
});

for (const [way, line] of Object.entries(WAYS)) {
  test(`it works bundled for the browser from .${way}, with no plug-in or loader`, async () => {
    const entryPoints = [save(`${way}.${way}`, `${line} document.title = ${ASK};`)];
    const { warnings } = await build({ absWorkingDir: folder, entryPoints, bundle: true, outdir: "bundled" });
    assert.deepEqual([warnings, await titleOf(`import "/bundled/${way}.js";`)], [[], "light"]);
  });
}
