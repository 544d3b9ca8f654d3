// Builds the Action, the CLI and the worker. Each is one file, and heavy packages have files of their own.
// Every name is written here, so no edit to the sources can rename a file.
import { join } from "node:path";
import { build } from "esbuild";
import { dropUnusedJsonFault, forNode } from "./bundle-options.mjs";
import { speedUpSpreads } from "./bundle-spreads.mjs";

const PROGRAMS = {
  action: "src/action/main.ts",
  cli: "src/cli/main.ts",
  "mcp-bridge": "src/trial/plugins/mcp/bridge.ts",
  worker: "src/trial/drivers/node-worker/main.ts",
};

/** Which imports each file answers. A file loads on first use only if the sources reach it with `import()`. */
const PACKAGE_FILES = {
  "./actions-artifact.js": /^@actions\/artifact$/,
  "./actions-toolkit.js": /^@actions\/(core|github)$/,
  "./mcp-sdk.js": /^\.\/mcp-sdk\.js$/,
  "./http-client.js": /\/util\/http-client\.js$/,
  "./agentevals.js": /^(agentevals$|@langchain\/core\/)/,
};

const packagesApart = {
  name: "packages-apart",
  setup(build) {
    for (const [path, filter] of Object.entries(PACKAGE_FILES)) {
      build.onResolve({ filter }, () => ({ path, external: true }));
    }
  },
};

/** An `import` of these reads all their lazy exports, which loads Node's whole HTTP client and Web Crypto. */
const requireLazyBuiltins = {
  name: "require-lazy-builtins",
  setup(build) {
    const namespace = "builtin";
    build.onResolve({ filter: /^node:(http|crypto|fs|util|process)$/ }, ({ path, kind }) =>
      kind === "import-statement" ? { path, namespace } : undefined,
    );
    build.onLoad({ filter: /./, namespace }, ({ path }) => ({ contents: `module.exports = require("${path}");` }));
  },
};

/** Returns esbuild's results, for the notices. */
export async function bundlePrograms(root, outdir) {
  const options = { ...forNode(root), outdir };
  const results = await Promise.all([
    build({ ...options, entryPoints: PROGRAMS, plugins: [packagesApart, dropUnusedJsonFault, requireLazyBuiltins] }),
    // LangChain keeps all of zod alive. Built apart, it leaves the programs with only the fifth that they use.
    build({ ...options, entryPoints: { agentevals: "scripts/bundled/agentevals.mjs" } }),
    build({ ...options, entryPoints: { "mcp-sdk": "src/trial/plugins/mcp/mcp-sdk.ts" } }),
    build({ ...options, entryPoints: { "http-client": "src/util/http-client.ts" } }),
    build({
      ...options,
      entryPoints: {
        "actions-artifact": "@actions/artifact",
        "actions-toolkit": "scripts/bundled/actions-toolkit.mjs",
      },
      // Two entries share exactly one chunk.
      splitting: true,
      chunkNames: "actions-shared",
    }),
  ]);
  // The Action runs on a Node that does not need it.
  await speedUpSpreads(join(outdir, "cli.js"));
  return results;
}
