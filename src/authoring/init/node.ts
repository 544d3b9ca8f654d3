import { isObject, type Json } from "../../util/json.js";
import { NODE_FRAMEWORKS, NODE_RECORDER } from "./frameworks.js";
import { findPackageManager, isWorkspaceRoot, manifestOf, type PackageManager } from "./node-packages.js";
import { type Folders, findUp, type Project, type Step, type TestRunner, WORK_FOLDER } from "./project.js";
import { keysOf, SDKS_WITH_BASE_URL } from "./reuse.js";

const NODE_VERSION = 24;
const JSON_RUNNERS = [
  { name: "Vitest", program: "vitest", flags: "--run --reporter=json" },
  { name: "Jest", program: "jest", flags: "--json" },
];
/** Flags that are added to such a script would miss the runner, or clash with its own. */
const TAKES_NO_FLAGS = /[;&|>]|\s(--watch|watch\b|--ui|--reporter|--outputFile|--json|--run\b|--\s)/;

const fieldsOf = (value: Json | undefined): Record<string, Json> => (isObject(value) ? value : {});

export function inspectNode(folders: Folders): Project {
  const [here] = folders;
  const manifest = manifestOf(here);
  const scripts = fieldsOf(manifest.scripts);
  const shipped = Object.keys(fieldsOf(manifest.dependencies));
  const packages = [...shipped, ...Object.keys(fieldsOf(manifest.devDependencies))];
  const manager = findPackageManager(folders);
  const hasPackages = manager.home.has("package.json");
  const isCommonJs = here.has("package.json") && manifest.type !== "module";
  // What the agent ships with says more than what only its tests use.
  const framework = [shipped, packages].flatMap((names) =>
    NODE_FRAMEWORKS.filter((known) => known.packages.some((name) => names.includes(name))),
  )[0];
  const recipe = framework ?? NODE_RECORDER;
  const sdks = SDKS_WITH_BASE_URL.node.filter((name) => packages.includes(name));
  const isTypeScript = here.has("tsconfig.json");
  const outDir = /^[^/\n]*"outDir"\s*:\s*"(?:\.\/)?([\w./-]+?)\/?"/m.exec(here.read("tsconfig.json"))?.[1] ?? "dist";
  const agentPath = `"./${isTypeScript ? `${outDir}/` : ""}agent.js"`;
  const load = isCommonJs ? `require(${agentPath})` : `await import(${agentPath})`;
  const build = typeof scripts.build === "string" ? `${manager.name} run build` : undefined;
  const isPlugAndPlay = manager.home.has(".pnp.cjs");
  const installed = isPlugAndPlay || manager.home.has("node_modules");
  const versionFile = findUp(folders, [".nvmrc", ".node-version"]);
  const setUpNode: Step = {
    uses: "actions/setup-node@v6",
    with: versionFile ? { "node-version-file": versionFile } : { "node-version": NODE_VERSION },
  };
  const notes = [
    isTypeScript && !build && 'There is no build script. Set "build" in the config to compile your TypeScript agent.',
    isWorkspaceRoot(here) && !framework && 'This is the root of a workspace. "init" also runs in one of its packages.',
    manager.home !== here &&
      build &&
      'If this package needs others of the workspace built first, add them to "build" in the config.',
    isPlugAndPlay &&
      "The adapter runs on plain node, which does not see Plug'n'Play packages. Have \"build\" bundle your agent.",
  ];
  return {
    language: "node",
    summary: hasPackages
      ? [isTypeScript ? "TypeScript" : "JavaScript", isCommonJs ? "CommonJS" : "ES modules", manager.name].join(", ")
      : "none here, so the adapter is JavaScript",
    // These endings hold whatever `type` says, and escape the `*.js` that TypeScript projects often ignore.
    adapterFile: isCommonJs ? "eval-agent.cjs" : "eval-agent.mjs",
    fixtureFolder: "fixtures",
    framework,
    reusesModels: sdks.length > 0,
    modelKeys: keysOf(sdks),
    recipe: { ...recipe, code: recipe.code.map((line) => line.replace("IMPORT_AGENT", () => load)) },
    build,
    tests: findTests(typeof scripts.test === "string" ? scripts.test : "", packages, manager),
    setUp: [setUpNode, ...(hasPackages ? manager.steps : [])],
    pendingInstall:
      !installed && (packages.length > 0 || manager.home !== here) && hasPackages
        ? `${manager.name} install`
        : undefined,
    notes: notes.filter((note) => typeof note === "string"),
  };
}

function findTests(script: string, packages: string[], manager: PackageManager): TestRunner | undefined {
  const named = JSON_RUNNERS.find(({ program }) => new RegExp(`(^|[\\s/])${program}(\\.[cm]?js)?(\\s|$)`).test(script));
  const builtIn = named ? undefined : findBuiltInTests(script, manager);
  const runner = named ?? JSON_RUNNERS.find(({ program }) => packages.includes(program));
  if (builtIn || runner === undefined) return builtIn;
  // The script may hold options and variables that the tests need.
  const throughScript = manager.name === "npm" ? "npm test --" : `${manager.name} run test`;
  const start = named && !TAKES_NO_FLAGS.test(script) ? throughScript : `${manager.exec} ${runner.program}`;
  const report = `${WORK_FOLDER}/${runner.program}.json`;
  return { name: runner.name, run: `${start} ${runner.flags} --outputFile=${report}`, report };
}

function findBuiltInTests(script: string, manager: PackageManager): TestRunner | undefined {
  const report = `${WORK_FOLDER}/junit.xml`;
  if (/(^|\s)bun test(\s|$)/.test(script)) {
    return { name: "bun test", run: `bun test --reporter=junit --reporter-outfile=${report}`, report };
  }
  const command = script.split(/&&|;/).find((part) => /\b(node|tsx)\s(.*\s)?--test(\s|$)/.test(part));
  if (command === undefined) return undefined;
  // Node takes no option after a file's name, so the script cannot be given more.
  const run = command
    .trim()
    .replace(/\s--test-reporter(-destination)?[= ]\S+|\s--watch(?=\s|$)/g, "")
    .replace(/\s--test(?=\s|$)/, ` --test --test-reporter=junit --test-reporter-destination=${report}`)
    .replace(/^((?:\w+=\S*\s+)*)(?!node\s|npx\s|\w+=)(?=\S)/, `$1${manager.exec} `);
  return { name: "node:test", run, report };
}
