// Bundles the Action, the CLI and the library into dist/.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { basename } from "node:path";
import { build, type Metafile, type Plugin } from "esbuild";
import { packed } from "../src/tokens/o200k.ts";

const VOCABULARY = "o200k_base.bin";

const vocabularyFromFile: Plugin = {
  name: "vocabulary-from-file",
  setup: (bundler) =>
    bundler.onLoad({ filter: /tokens[/\\]o200k\.ts$/ }, () => ({
      contents: `import { readFileSync } from "node:fs";
        export const packed = readFileSync(new URL("./${VOCABULARY}", import.meta.url));`,
    })),
};

/** @actions/core imports an HTTP client for a feature that is not used here, and it is slow to load. */
const dropUnusedActionsModules: Plugin = {
  name: "drop-unused-actions-modules",
  setup: (bundler) =>
    bundler.onResolve(
      { filter: /oidc-utils\.js$|^\.\/platform\.js$/ },
      async ({ path, kind, resolveDir, pluginData }) => {
        if (pluginData) return undefined;
        return { ...(await bundler.resolve(path, { kind, resolveDir, pluginData: true })), sideEffects: false };
      },
    ),
};

/** Importing one of Node's modules evaluates every export, and so loads its lazy parts. `require` does not. */
const requireBuiltins: Plugin = {
  name: "require-builtins",
  setup(bundler) {
    bundler.onResolve({ filter: /^[a-z_:/]+$/ }, ({ path, kind }) =>
      kind === "import-statement" && isBuiltin(path)
        ? { path: path.replace(/^node:/, ""), namespace: "builtin", sideEffects: false }
        : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "builtin" }, ({ path }) => ({
      contents: `module.exports = require("node:${path}");`,
    }));
  },
};

/** Names a chunk after the module that it is for. With hashes, every edit would rename files. */
function stableName({ entryPoint, inputs }: Metafile["outputs"][string]): string {
  const modules = Object.keys(inputs);
  const main = entryPoint ?? modules.findLast((path) => path.startsWith("src/")) ?? modules.at(-1) ?? "runtime";
  const label = /^node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(main)?.[1] ?? main.replace(/^src\/|\.ts$/g, "");
  return `${entryPoint ? "lazy" : "shared"}-${label.replace("@", "").replace(/[/:]/g, "-")}.js`;
}

const { outputFiles, metafile } = await build({
  entryPoints: {
    action: "src/action/main.ts",
    cli: "src/cli/main.ts",
    index: "src/index.ts",
    worker: "src/threads/worker.ts",
  },
  outdir: "dist",
  chunkNames: "chunk-[hash]",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  // Some bundled libraries are CommonJS, and require Node's own modules.
  banner: {
    js: 'import { createRequire as __createRequire } from "node:module";\nconst require = __createRequire(import.meta.url);',
  },
  plugins: [vocabularyFromFile, dropUnusedActionsModules, requireBuiltins],
  metafile: true,
  write: false,
  logLevel: "warning",
});

const renamed = (text: string) =>
  text.replace(/chunk-[A-Z\d]{8}\.js/g, (name) => stableName(metafile.outputs[`dist/${name}`]!));

rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
for (const { path, text } of outputFiles) {
  writeFileSync(`dist/${renamed(basename(path))}`, renamed(text), {
    flag: "wx",
    mode: text.startsWith("#!") ? 0o755 : 0o644,
  });
}
writeFileSync(`dist/${VOCABULARY}`, packed);
