// Bundles the app with the engine into app/build/. Packages stay in node_modules.
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { FOR_NODE, VOCABULARY, vocabularyFromFile } from "../../scripts/plugins.ts";
import { packed } from "../../src/tokens/o200k.ts";
import manifest from "../package.json" with { type: "json" };

const { outputFiles } = await build({
  entryPoints: { main: "app/src/main.ts", analysis: "app/src/analysis/worker.ts" },
  outdir: "app/build",
  ...FOR_NODE,
  external: Object.keys(manifest.dependencies),
  plugins: [vocabularyFromFile],
  write: false,
});

mkdirSync("app/build", { recursive: true });
for (const { path, contents } of [...outputFiles, { path: `app/build/${VOCABULARY}`, contents: packed }]) {
  // Another replica may be starting from the same folder, and must never see half a file.
  writeFileSync(`${path}.${process.pid}`, contents);
  renameSync(`${path}.${process.pid}`, path);
}
