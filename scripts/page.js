// Builds dist/encumbrance.html, one file that needs no network.
import { writeFileSync } from "node:fs";
import { bundle } from "./bundle.js";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; img-src data:";

export async function buildPage() {
  const { outputFiles } = await bundle("js/page/main.ts", "browser", { outdir: "build/page", write: false });
  const [script, style] = [".js", ".css"].map((ending) => outputFiles.find(({ path }) => path.endsWith(ending)).text);
  writeFileSync(
    "dist/encumbrance.html",
    `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>Encumbrance</title>
<style>${style}</style>
<body>
<noscript>This page needs JavaScript.</noscript>
<script type="module">${script}</script>
</html>
`,
  );
}
