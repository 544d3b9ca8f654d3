// Builds the committed bundle. Usage: node scripts/bundle.mjs [OUTDIR]
import { rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { bundleLibrary } from "./bundle-library.mjs";
import { bundlePage } from "./bundle-page.mjs";
import { ownZod, quietYaml, REQUIRE_BANNER } from "./bundle-tuning.mjs";
import { renderNotices } from "./notices.mjs";
import { writePackageFiles } from "./package-files.mjs";
import { writeSchemas } from "./schemas.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const outdir = resolve(process.argv[2] ?? join(root, "dist"));

await rm(outdir, { recursive: true, force: true });
const { metafile } = await build({
  absWorkingDir: root,
  entryPoints: {
    action: "src/action/main.ts",
    cli: "src/cli/main.ts",
    worker: "src/trial/drivers/node-worker/main.ts",
  },
  outdir,
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  // Chunks sit beside the entries, so that `new URL("./worker.js", import.meta.url)` holds in any of them.
  chunkNames: "chunk-[hash]",
  banner: { js: REQUIRE_BANNER },
  plugins: [ownZod, quietYaml],
  metafile: true,
  logLevel: "warning",
});
await bundlePage(root, outdir);
const libraryOutputs = await bundleLibrary(root, outdir);
await writePackageFiles(root, outdir);
const outputs = { ...metafile.outputs, ...libraryOutputs };
await writeFile(join(outdir, "THIRD-PARTY-NOTICES.txt"), renderNotices({ outputs }, root));
await writeSchemas(root, join(outdir, "schemas"));
