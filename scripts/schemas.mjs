// Writes the JSON Schemas that editors check configs and fixtures with.
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";

export async function writeSchemas(root, outdir) {
  // Node 20 cannot import TypeScript.
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: ["src/suite/json-schema.ts"],
    bundle: true,
    format: "esm",
    platform: "node",
    external: ["agentevals"],
    // Its build for Node calls `require`, which a module does not have.
    alias: { yaml: "./node_modules/yaml/browser/index.js" },
    write: false,
  });
  const { editorSchemas } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
  await mkdir(outdir, { recursive: true });
  for (const [name, schema] of Object.entries(editorSchemas())) {
    await writeFile(join(outdir, `${name}.json`), `${JSON.stringify(schema, null, 2)}\n`);
  }
}
