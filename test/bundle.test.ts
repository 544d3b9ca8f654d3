import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { withEmptyStarts } from "../scripts/bundle-spreads.mjs";
import { dist, project, runNode } from "./support/project.js";

const filesIn = (dir) =>
  readdirSync(dir, { recursive: true })
    .filter((file) => statSync(join(dir, file)).isFile())
    .sort();

/** What a bundler finds that a file of dist/ imports, Node's own modules aside. */
async function importsOf(file) {
  const options = { bundle: true, write: false, metafile: true, platform: "node", format: "esm", logLevel: "silent" };
  const { metafile } = await build({ ...options, absWorkingDir: dist, entryPoints: [file], external: ["*"] });
  const imports = metafile.inputs[file].imports.filter(({ path }) => !isBuiltin(path) && path !== "<runtime>");
  return [...new Set(imports.map(({ kind, path }) => `${kind} ${path}`))].sort();
}

test("a build in another folder, with one character edited, differs only in the file that holds it", () => {
  const copy = project();
  for (const path of ["src", "scripts", "package.json", "tsconfig.json", "LICENSE"]) {
    cpSync(path, copy.path(path), { recursive: true });
  }
  symlinkSync(resolve("node_modules"), copy.path("node_modules"), "junction");
  const edited = "src/cli/main.ts";
  copy.write({ [edited]: copy.read(edited).replace('"trajectory-eval"', '"trajectory_eval"') });
  execFileSync(process.execPath, [copy.path("scripts/bundle.mjs")]);

  expect(filesIn(copy.path("dist"))).toEqual(filesIn(dist));
  const differs = (file) => !readFileSync(join(dist, file)).equals(readFileSync(copy.path(`dist/${file}`)));
  expect(filesIn(dist).filter(differs)).toEqual(["cli.js"]);
});

test.each([
  ["cli.js", ["dynamic-import ./agentevals.js", "dynamic-import ./http-client.js", "dynamic-import ./mcp-sdk.js"]],
  [
    "action.js",
    [
      "dynamic-import ./actions-artifact.js",
      "dynamic-import ./agentevals.js",
      "dynamic-import ./http-client.js",
      "dynamic-import ./mcp-sdk.js",
      "import-statement ./actions-toolkit.js",
    ],
  ],
  ["worker.js", []],
  ["mcp-bridge.js", []],
  ["index.js", []],
  ["index.cjs", []],
])("%s loads heavy packages on first use, or never", async (file, imports) => {
  expect(await importsOf(file)).toEqual(imports);
});

test("the programs leave out the parts of zod that only LangChain keeps alive", () => {
  const hasLocales = (file) => readFileSync(join(dist, file), "utf8").includes("zod/v4/locales/fr.js");
  expect(["agentevals.js", "cli.js", "action.js", "index.js"].filter(hasLocales)).toEqual(["agentevals.js"]);
});

test("only object literals that add to a spread get an empty start", () => {
  const same = 'const s = "😀 { ...a, b }", { ...rest } = { ...a }, late = { b, ...a };';
  expect(withEmptyStarts(`${same} f({ ...{ ...a, b }, c });`)).toBe(
    `${same} f({ ...null, ...{ ...null, ...a, b }, c });`,
  );
});

test("the yaml package's debugging variables print nothing", async () => {
  const suite = project({
    "trajectory-eval.yml": { agent: { module: "agent.mjs" }, fixtures: "fixtures/*.yml" },
    "agent.mjs": 'export default () => [{ role: "assistant", content: "Hello" }];',
    "fixtures/greets.yml": "input: Hi\nexpect: { output: Hello }\n",
  });
  const { code, json } = await suite.run([], { LOG_TOKENS: "1", LOG_STREAM: "1" });
  expect([code, json.blocked]).toEqual([0, false]);
});

test("the library leaves alone the settings and registry of the caller's zod", async () => {
  const script = `
    const untouchable = (name) => Object.defineProperty(globalThis, name, { get() { throw new Error(name); } });
    ["__zod_globalConfig", "__zod_globalRegistry"].forEach(untouchable);
    require("./index.cjs").assertTrajectory([{ role: "assistant", content: "Hello" }], { output: "Hello" });`;
  expect(await runNode(["--eval", script], { cwd: dist })).toMatchObject({ code: 0, stderr: "" });
});
