import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const MIME = {
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".html": "text/html",
};
const PLACEHOLDER = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r=".8" fill="#999"/></svg>`;

// One classic script loads faster than thirty modules, and runs before any package's code, as Foundry's does.
const local = (path) => fileURLToPath(new URL(path, import.meta.url));
const HOST_FILES = {
  "host.js": buildSync({ entryPoints: [local("../page/boot.js")], bundle: true, keepNames: true, write: false })
    .outputFiles[0].text,
  "host.css": readFileSync(local("../page/host.css")),
};

function gamePage(session) {
  const tags = session.manifests.flatMap(({ id, styles, esmodules }) => [
    ...styles.map((path) => `<link rel="stylesheet" href="modules/${id}/${path}">`),
    ...esmodules.map((path) => `<script type="module" src="modules/${id}/${path}"></script>`),
  ]);
  return `<!doctype html><html lang="en"><meta charset="utf-8"><title>Test host</title>
<link rel="icon" href="data:,"><link rel="stylesheet" href="host.css">
<script type="application/json" id="session">${JSON.stringify(session).replaceAll("<", "\\u003c")}</script>
<script src="host.js"></script>${tags.join("")}<body class="vtt game theme-${session.theme}"></body></html>`;
}

async function listen(handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  return { server, origin: `http://127.0.0.1:${server.address().port}` };
}

/** Serves the game page and the modules' files on loopback. `tabs` turns a tab's key into its session and its socket. */
export async function startSite({ modules, routePrefix, switches, files, tabs }) {
  const root = routePrefix ? `/${routePrefix}/` : "/";

  function reply(response, status, name = "", body = "") {
    const type = name.endsWith(".wasm") && switches.wasmHasWrongMime ? undefined : MIME[extname(name)];
    response.writeHead(status, {
      "content-type": type ?? "application/octet-stream",
      "access-control-allow-origin": "*",
    });
    response.end(body);
  }

  const moduleOf = (id) => modules.find(({ manifest }) => manifest.id === id);

  async function moduleFile(response, id, name) {
    const { delay, status } = Object.entries(files).find(([ending]) => name.endsWith(ending))?.[1] ?? {};
    await (typeof delay === "number" ? sleep(delay) : delay);
    const bytes = moduleOf(id)?.files.get(name);
    if (status || !bytes) reply(response, status ?? 404);
    else reply(response, 200, name, bytes);
  }

  const address = (request) => new URL(request.url, "http://127.0.0.1");
  const assets = await listen((request, response) => {
    const [, id, , ...rest] = decodeURI(address(request).pathname).split("/");
    moduleFile(response, id, rest.join("/"));
  });
  const game = await listen((request, response) => {
    const { pathname, searchParams } = address(request);
    const path = pathname.startsWith(root) ? decodeURI(pathname.slice(root.length)) : "";
    const [folder, id, ...rest] = path.split("/");
    if (path === "game") return reply(response, 200, "game.html", gamePage(tabs.session(searchParams.get("tab"))));
    if (path in HOST_FILES) return reply(response, 200, path, HOST_FILES[path]);
    if (["icons", "systems"].includes(folder)) return reply(response, 200, "icon.svg", PLACEHOLDER);
    if (folder !== "modules" || !moduleOf(id)) return reply(response, 404);
    if (!switches.assetsOnOtherOrigin) return moduleFile(response, id, rest.join("/"));
    const location = encodeURI([assets.origin, id, moduleOf(id).manifest.version, ...rest].join("/"));
    response.writeHead(302, { location }).end();
  });
  game.server.on("upgrade", (request, socket) =>
    tabs.attach(address(request).searchParams.get("tab"), request, socket),
  );

  return {
    url: `${game.origin}${root}game`,
    close() {
      for (const { server } of [game, assets]) server.close().closeAllConnections();
    },
  };
}
