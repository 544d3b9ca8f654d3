import { join } from "node:path";

/** Some CommonJS dependencies require Node's built-in modules at run time. */
const REQUIRE_BANNER =
  'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);';

/** The worker and the page never explain a JSON fault, but would still carry and run the packages that do. */
export const dropUnusedJsonFault = {
  name: "drop-unused-json-fault",
  setup(build) {
    // For every importer, since esbuild keeps the word of whichever it happens to resolve first.
    build.onResolve({ filter: /\/json-fault\.js$/ }, ({ resolveDir, path }) => ({
      path: join(resolveDir, path.replace(/js$/, "ts")),
      sideEffects: false,
    }));
  },
};

/** What every esbuild build of code for Node shares. */
export function forNode(root, format = "esm") {
  return {
    absWorkingDir: root,
    bundle: true,
    platform: "node",
    target: "node20",
    format,
    banner: format === "esm" ? { js: REQUIRE_BANNER } : {},
    // yaml's build for Node reads a debugging variable at every token, which is slow, and prints if a user has set it.
    alias: { yaml: "./node_modules/yaml/browser/index.js" },
    // Comments name each input's path, which must not depend on where a linked node_modules really lies.
    preserveSymlinks: true,
    metafile: true,
    logLevel: "warning",
  };
}
