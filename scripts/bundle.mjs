// Builds the committed bundle. Usage: node scripts/bundle.mjs [OUTDIR]
import { rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { bundleLibrary } from "./bundle-library.mjs";
import { bundlePage } from "./bundle-page.mjs";
import { bundlePrograms } from "./bundle-programs.mjs";
import { bundlePython } from "./bundle-python.mjs";
import { renderNotices } from "./notices.mjs";
import { writePackageFiles } from "./package-files.mjs";
import { writeSchemas } from "./schemas.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const outdir = resolve(process.argv[2] ?? join(root, "dist"));

await rm(outdir, { recursive: true, force: true });
const [programs, library] = await Promise.all([
  bundlePrograms(root, outdir),
  bundleLibrary(root, outdir),
  bundlePage(root, outdir),
  bundlePython(root, outdir),
  writeSchemas(root, join(outdir, "schemas")),
]);
await writePackageFiles(root, outdir);
const outputs = Object.assign({}, ...[...programs, library].map(({ metafile }) => metafile.outputs));
await writeFile(join(outdir, "THIRD-PARTY-NOTICES.txt"), renderNotices({ outputs }, root));
