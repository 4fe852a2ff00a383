// node web/bundle.ts ENGINE PAGE puts the WebAssembly, the scripts and the style into one page.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";

import { type Loader, build } from "esbuild";

const mostBytes = 2_000_000;
const here = import.meta.dirname;

/** One script, in which the import that src/embedded.d.ts declares stands for these contents. */
async function bundled(
  entry: string,
  contents: Uint8Array | string,
  loader: Loader,
): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [join(here, "src", entry)],
    bundle: true,
    minify: true,
    target: "es2022",
    write: false,
    plugins: [
      {
        name: "embedded",
        setup(plugin) {
          plugin.onResolve({ filter: /^gallows:/ }, ({ path }) => ({
            path,
            namespace: "embedded",
          }));
          plugin.onLoad({ filter: /./, namespace: "embedded" }, () => ({ contents, loader }));
        },
      },
    ],
  });
  return outputFiles.map((file) => file.text).join("");
}

function textOf(...path: string[]): string {
  return readFileSync(join(here, ...path), "utf8");
}

const [enginePath, pagePath] = process.argv.slice(2);
if (!enginePath || !pagePath) throw new Error("usage: node web/bundle.ts ENGINE PAGE");

const worker = await bundled(
  "worker.ts",
  gzipSync(readFileSync(enginePath), { level: 9 }),
  "binary",
);
const script = await bundled("main.ts", worker, "text");
const licences = [
  textOf("..", "LICENSE"),
  ...["@zip.js/zip.js", "@noble/hashes"].map(
    (name) => `${name}:\n${textOf("..", "node_modules", name, "LICENSE")}`,
  ),
];
const parts = new Map([
  ["SCRIPT_HASH", createHash("sha256").update(script).digest("base64")],
  ["<!-- licences -->", `<!--\n${licences.join("\n")}-->`],
  ["<style></style>", `<style>${textOf("style.css")}</style>`],
  ["<script></script>", `<script>${script}</script>`],
]);
let page = textOf("index.html");
for (const [mark, text] of parts) page = page.replace(mark, () => text);

const size = Buffer.byteLength(page);
if (size > mostBytes) throw new Error(`the page has ${size} bytes, and may have ${mostBytes}`);
mkdirSync(dirname(pagePath), { recursive: true });
writeFileSync(pagePath, page);
console.log(`Wrote ${pagePath}, ${Math.round(size / 1000)} kB.`);
