import { systemNamed } from "../systems/index.js";

/** What the server put in the page: who this is, the world's data, and the profile to imitate. */
export const session = JSON.parse(document.getElementById("session").textContent);
export const { store, switches } = session;
export const system = systemNamed(session.system);
export const profile = { generation: session.generation, switches, system };
export const v14 = session.generation >= 14;

/** Adds to one of the driver's lists. The console keeps reports in order with the page's errors. */
export const report = (list, entry) => console.debug(`host-report ${JSON.stringify([list, entry])}`);
export const deprecated = (what) => console.warn(`Deprecated since version 14: ${what}`);
