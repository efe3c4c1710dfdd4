/** Bundles the browser client. Usage: node scripts/bundle.js SOURCES OUTPUT, or `./dev bundle`.
 *
 * Whatever is fetched by name keeps its source's path, so the output can be laid over the sources.
 */
import { readFileSync, writeFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { build } from "esbuild";

const [web, outdir] = process.argv.slice(2).map((path) => resolve(path));
const page = readFileSync(`${web}/index.html`, "utf8");
const IMPORT_MAP = /<script type="importmap">(.*?)<\/script>/s;
const SHEET = /<link rel="stylesheet" href="(.*?)" \/>/g;
/** What each of these adds to those before it is one chunk. Alone, esbuild would make dozens. */
const LAYERS = ["main.js", "app/start.js", "screens/race.js"];

const { imports } = JSON.parse(IMPORT_MAP.exec(page)[1]);
const common = {
  absWorkingDir: web,
  outdir,
  outbase: web,
  bundle: true,
  minify: true,
  charset: "utf8",
  target: ["safari16.4", "chrome111", "firefox121"],
  logLevel: "warning",
};
const scripts = {
  ...common,
  format: "esm",
  splitting: true,
  metafile: true,
  chunkNames: "chunks/[hash]", // one folder deep, like the sources that use `import.meta.url`
  alias: Object.fromEntries(Object.entries(imports).map(([name, path]) => [name, `.${path}`])),
};

/** A file, and all that it imports before it can run. */
function needs(graph, file, found = new Set()) {
  found.add(file);
  for (const { path, kind } of graph[file].imports) {
    if (kind === "import-statement" && !found.has(path)) needs(graph, path, found);
  }
  return found;
}

const { inputs } = (await build({ ...scripts, entryPoints: ["main.js"], write: false })).metafile;
const lazy = Object.values(inputs)
  .flatMap((file) => file.imports)
  .flatMap(({ path, kind }) => (kind === "dynamic-import" ? [path] : []));
const entryPoints = [...new Set(["main.js", ...lazy])];

/** The last layer of which an entry point needs any file. */
function layerOf(entry) {
  const layers = LAYERS.map((layer) => needs(inputs, layer));
  const firstWith = (file) => layers.findIndex((files) => files.has(file));
  return Math.max(...[...needs(inputs, entry)].map(firstWith));
}

/** Files share a chunk if the same entry points need them, so each imports its layers whole. */
const wholeLayers = {
  name: "whole layers",
  setup(plugin) {
    plugin.onLoad({ filter: /\.js$/ }, ({ path }) => {
      const entry = relative(web, path);
      if (!entryPoints.includes(entry)) return;
      const files = LAYERS.slice(0, layerOf(entry) + 1).flatMap((it) => [...needs(inputs, it)]);
      const shared = files.filter((file) => !LAYERS.includes(file));
      const lines = shared.map((file) => `import ${JSON.stringify(resolve(web, file))};`);
      return { contents: [readFileSync(path, "utf8"), ...lines].join("\n") };
    });
  },
};
const { outputs } = (await build({ ...scripts, entryPoints, plugins: [wholeLayers] })).metafile;

const styles = { ...common, external: ["*.woff2", "*.svg"] };
const contents = [...page.matchAll(SHEET)].map(([, path]) => `@import ".${path}";`).join("");
await build({ ...styles, entryPoints: ["styles/screens.css"] });
await build({
  ...styles,
  stdin: { contents, loader: "css", resolveDir: web },
  outdir: undefined,
  outfile: `${outdir}/styles/page.css`,
});

const served = (output) => relative(outdir, resolve(web, output));
const preloads = Object.keys(outputs)
  .filter((output) => outputs[output].entryPoint)
  .map((output) => [served(output), [...needs(outputs, output)].map(served)]);
writeFileSync(`${outdir}/imports.json`, `${JSON.stringify(Object.fromEntries(preloads))}\n`);
writeFileSync(
  `${outdir}/index.html`,
  page
    .replace(SHEET, "")
    .replace(IMPORT_MAP, '<link rel="stylesheet" href="/styles/page.css" />')
    .replace(/<link rel="modulepreload".*?>|<!--.*?-->/gs, "")
    .replace(/\n\s+/g, "\n"),
);
