// The npm package's browser bundle, and the views, in Chromium.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { launchBrowser } from "../tests/browser.js";
import { plainActor } from "./actors.js";
import { row, time } from "./timing.js";

const asModule = (file) => `data:text/javascript;base64,${readFileSync(file).toString("base64")}`;

async function bundle(browser, texts) {
  const page = await browser.newPage();
  const [first, parse, decode, text, bytes, object] = await page.evaluate(
    async ([library, timing, texts]) => {
      const [{ computeEncumbrance }, { race, overAll }] = await Promise.all([import(library), import(timing)]);
      const start = performance.now();
      computeEncumbrance({ strength: 10 });
      const first = (performance.now() - start) * 1000;
      const [bytes, objects] = [
        texts.map((text) => new TextEncoder().encode(text)),
        texts.map((text) => JSON.parse(text)),
      ];
      const decoder = new TextDecoder();
      const baselines = [overAll(texts, JSON.parse), overAll(bytes, (bytes) => JSON.parse(decoder.decode(bytes)))];
      const ours = [texts, bytes, objects].map((inputs) => overAll(inputs, computeEncumbrance));
      return [first, ...race([...baselines, ...ours]).map((all) => all / texts.length)];
    },
    [asModule("dist/browser.js"), asModule("bench/timing.js"), texts],
  );
  row("The browser bundle's first call", time(first));
  for (const [what, ours, theirs] of [
    ["text", text, parse],
    ["bytes", bytes, decode],
    ["an object", object, parse],
  ]) {
    row(`  an export as ${what}`, `${time(ours)} / ${time(theirs)}`, `${(theirs / ours).toFixed(2)}×`);
  }
}

/** One redrawing of the party and a load panel, layout included. */
async function views(browser, members, items) {
  const page = await browser.newPage();
  await page.goto(pathToFileURL("dist/encumbrance.html").href);
  const party = Array.from({ length: members }, (_, seed) => plainActor(items, seed));
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.getByText("Add actors").click()]);
  await chooser.setFiles({
    name: "party.json",
    mimeType: "application/json",
    buffer: Buffer.from(JSON.stringify(party)),
  });
  await page.getByText("Hero").first().waitFor();
  await page.getByLabel("Gold coins").fill("3000");
  const [took] = await page.evaluate(async (timing) => {
    const redraw = () => [document.querySelector(".toolbar [type=checkbox]").click(), document.body.offsetHeight];
    return (await import(timing)).race([redraw], { rounds: 5, milliseconds: 100 });
  }, asModule("bench/timing.js"));
  row(`Both views: ${members} actors of ${items} items`, time(took));
}

export async function inBrowser(texts) {
  const browser = await launchBrowser();
  console.log(`Chromium ${browser.version()}`);
  await bundle(browser, texts);
  // The page's own policy would refuse the timer.
  const context = await browser.newContext({ bypassCSP: true });
  await views(context, 4, 20);
  await views(context, 20, 400);
  await browser.close();
}
