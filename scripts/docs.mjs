// Writes the manual's reference tables afresh. Usage: npm run docs
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { globSync } from "tinyglobby";
import { forNode } from "./bundle-options.mjs";

const scratch = await mkdtemp(join(tmpdir(), "trajectory-eval-docs-"));
try {
  // Node 20 cannot import TypeScript.
  const outfile = join(scratch, "tables.mjs");
  await build({
    ...forNode(process.cwd()),
    entryPoints: ["scripts/doc-tables.mjs"],
    external: ["agentevals"],
    outfile,
  });
  const { withTables } = await import(pathToFileURL(outfile).href);
  for (const page of globSync("docs/*.md")) {
    const before = await readFile(page, "utf8");
    const after = withTables(before);
    if (after === before) continue;
    await writeFile(page, after);
    console.log(`Updated ${page}`);
  }
} finally {
  await rm(scratch, { recursive: true, force: true });
}
