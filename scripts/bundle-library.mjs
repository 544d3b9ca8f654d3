// Builds the library: one file for `import`, one for `require` (Jest cannot load ES modules by default), and the types.
import { execFile } from "node:child_process";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { build } from "esbuild";
import { forNode } from "./bundle-options.mjs";

/** Returns esbuild's result, for the notices. */
export async function bundleLibrary(root, outdir) {
  const buildAs = (format, file) => {
    const options = forNode(root, format);
    return build({
      ...options,
      entryPoints: ["src/index.ts"],
      outfile: join(outdir, file),
      alias: { ...options.alias, agentevals: "./scripts/bundled/no-agentevals.mjs" },
      inject: ["scripts/bundled/private-globals.mjs"],
    });
  };
  const [result] = await Promise.all([
    buildAs("esm", "index.js"),
    buildAs("cjs", "index.cjs"),
    writeTypes(root, join(outdir, "types")),
  ]);
  return result;
}

/** The declarations are CommonJS, which both kinds of module can import under every `moduleResolution`. */
async function writeTypes(root, typesDir) {
  const scratch = await mkdtemp(join(tmpdir(), "trajectory-eval-types-"));
  try {
    const tsc = join(root, "node_modules", "typescript", "bin", "tsc");
    const flags = ["--declaration", "--emitDeclarationOnly", "--noCheck", "--newLine", "lf", "--outDir", scratch];
    await promisify(execFile)(process.execPath, [tsc, "--project", root, ...flags]);
    const reached = new Set(["index.d.ts"]);
    for (const file of reached) {
      const text = await readFile(join(scratch, file), "utf8");
      for (const [, from] of text.matchAll(/(?:from |import ?\(?)"([^"]+)"(?=[;)])/g)) {
        if (!from.startsWith(".")) throw new Error(`The public types in ${file} import "${from}", which users lack.`);
        reached.add(join(dirname(file), from.replace(/\.js$/, ".d.ts")));
      }
      await mkdir(dirname(join(typesDir, file)), { recursive: true });
      await writeFile(join(typesDir, file), text);
    }
    await writeFile(join(typesDir, "package.json"), '{ "type": "commonjs" }\n');
    await writeFile(join(typesDir, "index.d.mts"), 'export * from "./index.js";\n');
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
