// Bundles the Action, the CLI and the library into dist/.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build, type BuildOptions, type Metafile, type Plugin } from "esbuild";
import { groupBy } from "../src/common/collections.ts";
import { packed } from "../src/tokens/o200k.ts";
import { licensesOf } from "./licenses.ts";
import { oneCore } from "./one-core.ts";
import { dropUnusedActionsModules, FOR_NODE, requireBuiltins, VOCABULARY, vocabularyFromFile } from "./plugins.ts";

const ENTRIES = { action: "src/action/main.ts", cli: "src/cli/main.ts", index: "src/index.ts" };

function bundle(entryPoints: NonNullable<BuildOptions["entryPoints"]>, ...more: Plugin[]) {
  return build({
    ...FOR_NODE,
    entryPoints,
    outdir: "dist",
    chunkNames: "chunk-[hash]",
    splitting: true,
    // Less to parse at each start, while names stay readable in a stack trace.
    minifyWhitespace: true,
    plugins: [vocabularyFromFile, dropUnusedActionsModules, requireBuiltins, ...more],
    metafile: true,
    write: false,
    logLevel: "warning",
  });
}

/** Names a chunk after the module that it is for. With hashes, every edit would rename files. */
function stableName({ entryPoint, inputs }: Metafile["outputs"][string]): string {
  const modules = Object.keys(inputs);
  if (modules.includes("src/run/check.ts")) return "core";
  const main = entryPoint ?? modules.findLast((path) => path.startsWith("src/")) ?? modules.at(-1) ?? "runtime";
  const label = /^node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(main)?.[1] ?? main.replace(/^src\/|\.ts$/g, "");
  return `${entryPoint ? "lazy" : "shared"}-${label.replace("@", "").replace(/[/:]/g, "-")}`;
}

const { metafile: plain } = await bundle(ENTRIES);
// A thread shares no loaded code, so it is quickest as one file.
const builds = [
  await bundle(ENTRIES, oneCore(plain, [ENTRIES.action, ENTRIES.cli])),
  await bundle({ worker: "src/threads/worker.ts" }),
];
const outputs = builds.flatMap(({ metafile }) => Object.entries(metafile.outputs));

const chunks = outputs.filter(([path]) => path.startsWith("dist/chunk-"));
const names = new Map(
  [...groupBy(chunks, ([, output]) => stableName(output))].flatMap(([name, namesakes]) =>
    namesakes.map(([path], index) => [basename(path), `${name}${index > 0 ? `-${index + 1}` : ""}.js`]),
  ),
);
const renamed = (text: string) => text.replace(/chunk-[A-Z\d]{8}\.js/g, (name) => names.get(name) ?? name);

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
for (const { path, text } of builds.flatMap(({ outputFiles }) => outputFiles))
  writeFileSync(`dist/${renamed(basename(path))}`, renamed(text), {
    flag: "wx",
    mode: text.startsWith("#!") ? 0o755 : 0o644,
  });
writeFileSync(`dist/${VOCABULARY}`, packed);

const bundled = outputs.flatMap(([, { inputs }]) => Object.keys(inputs));
// The vocabulary is gpt-tokenizer's, though none of its code is bundled.
writeFileSync("dist/THIRD_PARTY_LICENSES.txt", licensesOf([...bundled, "node_modules/gpt-tokenizer"]));
