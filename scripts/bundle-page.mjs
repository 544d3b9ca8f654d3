// Builds the HTML report's script and style, which src/report/html/write.ts reads from beside the bundle.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { dropUnusedJsonFault } from "./bundle-options.mjs";

export async function bundlePage(root, outdir) {
  // Every report carries a copy of this package's code, so it carries the licence too.
  const licence = (await readFile(join(root, "node_modules/diff/LICENSE"), "utf8")).replaceAll("\r", "");
  await build({
    absWorkingDir: root,
    entryPoints: [
      { in: "src/report/html/page/main.ts", out: "report-page" },
      { in: "src/report/html/page/style.css", out: "report-page" },
    ],
    outdir,
    bundle: true,
    minify: true,
    lineLimit: 200,
    format: "iife",
    target: "es2023",
    footer: { js: `/* Includes the package "diff".\n${licence}*/` },
    plugins: [dropUnusedJsonFault],
    logLevel: "warning",
  });
}
