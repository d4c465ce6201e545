// Does all the set-up and builds everything into dist/, skipping whatever is up to date.
import { existsSync, rmSync } from "node:fs";
import { npm, readJson, step } from "./shell.js";
import { rustEnvironment } from "./toolchain.js";

function isInstalled([name, version]) {
  const manifest = `node_modules/${name}/package.json`;
  return existsSync(manifest) && readJson(manifest).version === version;
}

// Rust comes first, so that someone who can't get it learns so at once.
const env = rustEnvironment();

if (!Object.entries(readJson("package.json").devDependencies).every(isInstalled)) {
  console.error("Installing the development tools…");
  // `npm pack` passes its own flags down in the environment.
  npm(["ci", "--ignore-scripts", "--include=dev", "--no-dry-run", "--no-global", "--loglevel=error"]);
}

// These import the development tools, so they are loaded only now.
await step(
  "core",
  ["src", "build.rs", "Cargo.toml", "Cargo.lock", "scripts/core.js"],
  "build/schemas.json",
  async () => {
    (await import("./core.js")).buildCore(env);
  },
);
await step(
  "dist",
  ["build/core.stamp", "js", "pkg-template", "examples", "scripts", "package.json"],
  "dist/index.js",
  async () => {
    console.error("Bundling…");
    rmSync("dist", { recursive: true, force: true });
    await (await import("./types.js")).buildTypes();
    await (await import("./package.js")).buildPackage();
    await (await import("./page.js")).buildPage();
  },
);
await step(
  "foundry",
  ["build/dist.stamp", "docs", ...["LICENSE", "NOTICE.md"].filter(existsSync)],
  "dist/encumbrance.zip",
  async () => (await import("./foundry.js")).buildFoundry(),
  [process.env.GITHUB_SERVER_URL, process.env.GITHUB_REPOSITORY],
);
