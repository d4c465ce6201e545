import { after } from "node:test";
import { launchBrowser } from "../../browser.js";
import { systemNamed } from "./systems/index.js";
import { World } from "./world.js";

export { zipModule } from "./package.js";
export { id, OWNED, scene, token } from "./seed.js";
export { CONTRARY, LIKELY, SWITCHES } from "./switches.js";

let browser;
after(async () => (await browser)?.close());

/** Starts a world that closes with the test `t`. The test file's worlds share one browser. */
export async function startWorld(t, options) {
  browser ??= launchBrowser();
  const world = await World.start(await browser, options);
  t.after(() => world.close());
  return world;
}

/** A game system's builders of actors and items. */
export const builders = (system) => systemNamed(system).build;
