// Holds src/ to the import rules. Usage: node scripts/check-imports.mjs [SRC]
import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join, posix } from "node:path";

/** What each folder may import. An entry names only folders above it, so there can be no cycle. */
const MAY_IMPORT = {
  util: "",
  model: "util",
  trace: "util model",
  checks: "util model trace",
  suite: "util model trace checks",
  privacy: "util model checks",
  trial: "util model trace checks privacy",
  judge: "util model trace checks",
  specs: "util model",
  gate: "util model checks privacy",
  baseline: "util model checks gate",
  report: "util model",
  run: "util model trace checks suite privacy trial judge specs gate baseline",
  authoring: "util model trace checks suite privacy baseline run",
  library: "util model trace checks suite privacy trial report",
  github: "util model baseline",
  action: "util model privacy gate baseline report run github",
  cli: "util model privacy gate baseline report run authoring",
  "index.ts": "util model library",
};
/** Of Node's modules, these folders use only `node:crypto`, to hash. */
const PURE = ["model", "trace", "checks", "gate"];
const USE_ACTIONS_TOOLKIT = ["action", "github"];

const RULES = "scripts/check-imports.mjs";
/** Type-only imports and `import()` too. Biome's format puts each statement at the start of a line. */
const IMPORT = /^(?:import|export)\b[\w\s,*${}]*?\bfrom "([^"]+)"|^import "([^"]+)"|\bimport\(\s*"([^"]+)"/gm;

function breachOf(file, specifier) {
  const [folder] = file.split("/");
  if (isBuiltin(specifier) && specifier !== "node:crypto" && PURE.includes(folder)) {
    return `${folder}/ is pure, and may not import ${specifier}. Do the I/O in its caller, and pass the result in.`;
  }
  if (specifier.startsWith("@actions/") && !USE_ACTIONS_TOOLKIT.includes(folder)) {
    return `only ${USE_ACTIONS_TOOLKIT.join("/ and ")}/ may import ${specifier}. Call it there, and pass the result in.`;
  }
  if (!specifier.startsWith(".") || specifier.endsWith("/package.json")) return undefined;
  const [target] = posix.join(posix.dirname(file), specifier).split("/");
  if (target === folder || MAY_IMPORT[folder]?.split(" ").includes(target)) return undefined;
  return `${folder}/ may not import ${target}/. Pass in what it needs, move that to a folder that both may import, or allow it in ${RULES}.`;
}

const src = process.argv[2] ?? "src";
const folders = Object.keys(MAY_IMPORT);
const breaches = folders.flatMap((folder, index) =>
  (MAY_IMPORT[folder].match(/\S+/g) ?? [])
    .filter((target) => !folders.slice(0, index).includes(target))
    .map(
      (target) => `${RULES}: ${folder} lists ${target}, which is not above it. Reorder the list, or break the cycle.`,
    ),
);
for (const path of readdirSync(src, { recursive: true }).sort()) {
  if (!/(?<!\.test)\.ts$/.test(path)) continue;
  const file = path.replaceAll("\\", "/");
  const text = readFileSync(join(src, path), "utf8");
  for (const match of text.matchAll(IMPORT)) {
    const breach = breachOf(file, match[1] ?? match[2] ?? match[3]);
    if (breach) breaches.push(`${src}/${file}:${text.slice(0, match.index).split("\n").length}: ${breach}`);
  }
}
for (const breach of breaches) console.error(breach);
process.exitCode = breaches.length > 0 ? 1 : 0;
