// Builds the Action, the CLI and the worker. Each is one file, and heavy packages have files of their own.
// Every name is written here, so no edit to the sources can rename a file.
import { build } from "esbuild";
import { dropUnusedJsonFault, forNode } from "./bundle-options.mjs";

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

/** Returns esbuild's results, for the notices. */
export function bundlePrograms(root, outdir) {
  const options = { ...forNode(root), outdir };
  return Promise.all([
    build({ ...options, entryPoints: PROGRAMS, plugins: [packagesApart, dropUnusedJsonFault] }),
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
}
