// Builds the Foundry module into dist/foundry/ and dist/encumbrance.zip.
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import { zipSync } from "fflate";
import { Marked } from "marked";
import { bundle } from "./bundle.js";
import { languageCodes, textsIn, writeLanguages } from "./languages.js";
import { filesIn, readJson } from "./shell.js";

const FOLDER = "dist/foundry";
const SYSTEMS = "js/foundry/systems";

/** `#systems` is the list of every table in the folder, so a new game system needs no line anywhere else. */
const gatherSystems = {
  name: "systems",
  setup(build) {
    build.onResolve({ filter: /^#systems$/ }, ({ path }) => ({ path, namespace: "systems" }));
    build.onLoad({ filter: /./, namespace: "systems" }, () => {
      const files = readdirSync(SYSTEMS).filter((file) => file.endsWith(".ts"));
      const imports = files.sort().map((file, index) => `import table${index} from "./${file}";`);
      const list = files.map((_, index) => `table${index}`);
      return { contents: `${imports.join("")} export default [${list}];`, resolveDir: resolve(SYSTEMS) };
    });
  },
};

/** The guide as HTML, with its pictures beside the module. Its links are to pages that the module doesn't have. */
const renderGuide = {
  name: "guide",
  setup(build) {
    const renderer = {
      link({ tokens }) {
        return this.parser.parseInline(tokens);
      },
    };
    const walkTokens = (token) => {
      if (token.type !== "image") return;
      cpSync(`docs/${token.href}`, `${FOLDER}/${token.href}`);
      token.href = `modules/encumbrance/${token.href}`;
    };
    build.onLoad({ filter: /\.md$/ }, ({ path }) => ({
      contents: new Marked({ renderer, walkTokens }).parse(readFileSync(path, "utf8")),
      loader: "text",
    }));
  },
};

/** Only a build on GitHub knows where the module is published. */
export function manifestFor({ GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository }) {
  const { version } = readJson("package.json");
  const url = `${server}/${repository}`;
  return {
    ...readJson("pkg-template/module.json"),
    version,
    languages: languageCodes().map((lang) => ({ lang, name: textsIn(lang).Language.name, path: `lang/${lang}.json` })),
    ...(existsSync("LICENSE") && { license: "LICENSE" }),
    ...(server &&
      repository && {
        url,
        manifest: `${url}/releases/latest/download/module.json`,
        download: `${url}/releases/download/v${version}/encumbrance.zip`,
      }),
  };
}

export async function buildFoundry() {
  rmSync(FOLDER, { recursive: true, force: true });
  cpSync("pkg-template", FOLDER, { recursive: true });
  writeLanguages(`${FOLDER}/lang`);
  for (const file of ["LICENSE", "NOTICE.md"].filter(existsSync)) cpSync(file, `${FOLDER}/${file}`);
  writeFileSync(`${FOLDER}/module.json`, `${JSON.stringify(manifestFor(process.env), null, 2)}\n`);
  // Foundry names its render hooks after classes.
  const options = { outfile: `${FOLDER}/encumbrance.js`, keepNames: true, plugins: [gatherSystems, renderGuide] };
  await bundle("js/foundry/main.ts", "browser", options);
  const files = filesIn(FOLDER).map((file) => [relative(FOLDER, file).replaceAll(sep, "/"), readFileSync(file)]);
  // A fixed date makes the same source give the same zip.
  writeFileSync("dist/encumbrance.zip", zipSync(Object.fromEntries(files), { mtime: new Date(2020, 0, 1) }));
}
