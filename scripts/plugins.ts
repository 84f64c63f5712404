import { isBuiltin } from "node:module";
import type { BuildOptions, Plugin } from "esbuild";

export const VOCABULARY = "o200k_base.bin";

/** What the package's bundle and the app's have in common. */
export const FOR_NODE = {
  bundle: true,
  format: "esm",
  platform: "node",
  target: "node20",
  // The CommonJS build of this one loads its parts in a way that no bundler can follow.
  alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" },
  // Some bundled libraries are CommonJS, and require Node's own modules.
  banner: {
    js: 'import { createRequire as __createRequire } from "node:module";\nconst require = __createRequire(import.meta.url);',
  },
  define: { __filename: "import.meta.url" },
} satisfies BuildOptions;

/** Packing the table takes half a second, so it is done once, here. */
export const vocabularyFromFile: Plugin = {
  name: "vocabulary-from-file",
  setup: (bundler) =>
    bundler.onLoad({ filter: /tokens[/\\]o200k\.ts$/ }, () => ({
      contents: `import { readFileSync } from "node:fs";
        export const packed = readFileSync(new URL("./${VOCABULARY}", import.meta.url));`,
    })),
};

/** @actions/core imports an HTTP client for a feature that is not used here, and it is slow to load. */
export const dropUnusedActionsModules: Plugin = {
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
export const requireBuiltins: Plugin = {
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
