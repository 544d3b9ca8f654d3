import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import Ajv from "ajv";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { scriptedModels } from "./recipes/scripted-models.js";
import { INIT_REPOS } from "./support/init-repos.mjs";
import { dist, project, runNode } from "./support/project.js";

const PLACEHOLDER_NOTE = "guards nothing yet";
const WORKFLOW = ".github/workflows/trajectories.yml";
const ajv = new Ajv({ strictTypes: false });
const [isConfig, isFixture] = ["config", "fixture"].map((name) =>
  ajv.compile(JSON.parse(readFileSync(join(dist, `schemas/${name}.json`), "utf8"))),
);

function repository(files = {}, branch = "main") {
  const repo = project(files);
  repo.git("init", `--initial-branch=${branch}`);
  return repo;
}
const initIn = (repo, cwd) => runNode([join(dist, "cli.js"), "init"], { cwd: repo.path(cwd) });
const find = (repo, glob) => globSync(glob, { cwd: repo.dir, dot: true, ignore: [".git"] });
const withPackages = (repo) => symlinkSync(resolve("node_modules"), repo.path("node_modules"), "junction");
/** Does what the adapter's TODOs say. */
const followTodos = (adapter) =>
  adapter.replace(
    /^ {2}\/\/\n([\s\S]*?)\n\n.*\n.*init_placeholder.*\n/m,
    (_, code) => `${code.replace(/^ {2}\/\//gm, "")}\n`,
  );

test.each(Object.entries(INIT_REPOS))("it sets up: %s", async (_, { files, cwd = ".", found, specs, steps }) => {
  const repo = repository(files);
  const { code, stdout } = await initIn(repo, cwd);
  expect(code).toBe(0);
  const rows = stdout.split("\n\n")[0].split("\n").slice(1, -1);
  if (found) expect(rows.map((row) => row.slice(13)).join(" | ")).toBe(found);
  const config = parse(repo.read(`${cwd}/trajectory-eval.yml`));
  expect(config.specs?.run).toBe(specs);
  expect([isConfig(config), isFixture(parse(repo.read(find(repo, "**/*.trajectory.yml")[0])))]).toEqual([true, true]);

  const [job] = Object.values(parse(repo.read(find(repo, ".github/workflows/*")[0])).jobs);
  expect(job.steps.flatMap(({ run }) => run ?? [])).toEqual(steps);
  expect(job.steps.at(-1).with?.config).toBe(cwd === "." ? undefined : `${cwd}/trajectory-eval.yml`);
  for (const file of find(repo, "**")) expect(repo.read(file)).not.toContain(dirname(repo.dir));
});

const needing = (name) => ({ "package.json": { dependencies: { [name]: "*" } } });
test.each([
  ["openai", needing("openai"), "reuse"],
  ["the AI SDK's Anthropic package", needing("@ai-sdk/anthropic"), "reuse"],
  ["Python's anthropic", { "requirements.txt": "anthropic\n" }, "reuse"],
  ["another provider", needing("@google/genai"), undefined],
  ["an Azure client", { ...needing("openai"), "a.js": "new AzureOpenAI();" }, undefined],
  ["a fallback URL", { ...needing("openai"), "a.js": 'env.OPENAI_BASE_URL ?? "https://llm.example.com";' }, undefined],
])("it turns on reuse only where requests will pass the gateway: %s", async (_, files, models) => {
  const repo = repository(files);
  expect((await initIn(repo, ".")).code).toBe(0);
  expect(parse(repo.read("trajectory-eval.yml")).models).toBe(models);
});

test("an empty folder passes at once, and every report says that it guards nothing", async () => {
  const repo = project();
  expect((await repo.cli(["run"])).stderr).toContain('the "init" command');
  expect((await repo.cli(["init"])).stdout).toContain("no git repository");
  const { code, stdout } = await repo.cli(["run", "--markdown", "comment.md", "--out", "main.json"]);
  expect(code).toBe(0);
  const compared = await repo.cli(["report", "main.json", "--base", "main.json", "--json"]);
  for (const report of [stdout, repo.read("comment.md"), compared.stdout]) expect(report).toContain(PLACEHOLDER_NOTE);
});

test.skipIf(spawnSync("python3", ["--version"]).status !== 0)(
  "the Python placeholder passes, and says so",
  async () => {
    const repo = project();
    await repo.cli(["init", "--language", "python"]);
    expect(await repo.cli(["run"])).toMatchObject({ code: 0, stdout: expect.stringContaining(PLACEHOLDER_NOTE) });
  },
);

test.each([
  ["Vitest", "vitest", 'import { test } from "vitest";'],
  ["node:test", "node --test greeting.test.mjs", 'import { test } from "node:test";'],
])("the build and %s run in a fresh clone, and leave it clean", async (_, script, imports) => {
  const origin = repository({
    "package.json": { scripts: { test: script, build: "node -e \"fs.writeFileSync('built', '')\"" } },
    "greeting.test.mjs": `${imports} test("greets", () => {}); test("fails", () => { throw new Error("no"); });`,
    ".gitignore": "node_modules\nbuilt\n",
  });
  expect((await origin.cli(["init"])).stdout).not.toContain("Git ignores");
  origin.git("add", ".");
  origin.git("commit", "-m", "Set up");
  const clone = project();
  clone.git("clone", origin.dir, ".");
  withPackages(clone);
  const result = await clone.run(["--out", ".trajectory-eval/main.json"]);
  expect(result).toMatchObject({ code: 0, json: { specs: { passed: 1, failed: 1 } } });
  expect([existsSync(clone.path("built")), clone.git("status", "--porcelain")]).toEqual([true, ""]);
});

test.each([
  ["ai", "ai-sdk.js"],
  ["langchain", "langchain.js"],
])("the commented call runs an agent built on %s, and the note goes", async (dependency, app) => {
  const read = (file) => readFileSync(`test/recipes/app/${file}`, "utf8");
  const manifest = { type: "module", dependencies: { [dependency]: "*" } };
  const repo = repository({ "package.json": manifest, "agent.js": read(app), "tools.js": read("tools.js") });
  withPackages(repo);
  await repo.cli(["init"]);
  const call = { tool: "find_rooms", args: { seats: 4 } };
  repo.write({
    "eval-agent.mjs": followTodos(repo.read("eval-agent.mjs")),
    "fixtures/first.trajectory.yml": { input: "A room for four", expect: { calls: [call] } },
  });
  expect(await repo.run([], await scriptedModels([call]))).toMatchObject({ code: 0, json: { notes: [] } });
});

test("once a CommonJS agent is called, the first fixture fails until it is made real", async () => {
  const agent = "exports.tools = { greet: () => 1 }; exports.createAgent = (tools) => ({ run: () => tools.greet() });";
  const repo = repository({ "package.json": {}, "agent.js": agent });
  await repo.cli(["init"]);
  repo.write({ "eval-agent.cjs": followTodos(repo.read("eval-agent.cjs")) });
  expect(await repo.cli(["run"])).toMatchObject({ code: 1, stdout: expect.stringContaining("greet") });
});

test("it names the key that the workflow needs, and leaves it to the user to pass it", async () => {
  const repo = repository({ "requirements.txt": "anthropic" });
  expect((await repo.cli(["init"])).stdout).toContain("Add ANTHROPIC_API_KEY to the repository's secrets");
  expect(repo.read(WORKFLOW)).toMatch(/# env:\n +# {3}ANTHROPIC_API_KEY: .*secrets.ANTHROPIC_API_KEY }}\n$/);
});

test("it overwrites nothing, and adds no placeholder beside the user's own files", async () => {
  const repo = repository();
  await repo.cli(["init"]);
  const mine = Object.fromEntries(find(repo, "**").map((file) => [file, "# mine"]));
  const again = await repo.write(mine).cli(["init"]);
  expect([again.code, again.stdout.match(/it exists/g).length]).toEqual([0, 5]);
  for (const file of Object.keys(mine)) expect(repo.read(file)).toBe("# mine");

  const configured = repository({
    "trajectory-eval.yml": "agent: { command: ./bot }",
    ".github/workflows/ci.yml": "jobs:\r\n  a:\r\n    steps:\r\n      - uses: fork/trajectory-eval@abc\r\n",
  });
  expect((await configured.cli(["init"])).stdout).toContain("ci.yml already runs this config");
  expect(find(configured, "**")).toHaveLength(3);
  await initIn(configured.write({ "second/eval-agent.js": "" }), "second");
  expect(parse(configured.read("second/trajectory-eval.yml")).agent).toEqual({ module: "eval-agent.js" });
  expect(find(configured, ["**/first.*", "**/trajectories-*"])).toEqual([".github/workflows/trajectories-second.yml"]);
});

test("the default branch is the remote's, else the usual one, else the current one", async () => {
  const branchOf = async (repo) => {
    await repo.cli(["init"]);
    return parse(repo.read(WORKFLOW)).on.push.branches[0];
  };
  const [remote, usual] = [repository(), repository({}, "master")];
  remote.git("symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/release/c++");
  usual.git("commit", "--allow-empty", "-m", "First");
  usual.git("switch", "-c", "feature");
  const branches = await Promise.all([remote, usual, repository({}, "1.10")].map(branchOf));
  expect(branches).toEqual(["release/c\\+\\+", "master", "1.10"]);
});

test("it names the files that git would leave out, and refuses a broken package.json before writing", async () => {
  const { stdout } = await repository({ ".gitignore": "fixtures/\n.trajectory-eval\n" }).cli(["init"]);
  expect(stdout).toContain("git add -f fixtures/first.trajectory.yml .trajectory-eval/.gitignore\n");
  const broken = repository({ "package.json": "{" });
  expect(await broken.cli(["init"])).toMatchObject({ code: 2, stderr: expect.stringContaining("package.json: not") });
  expect(find(broken, "**")).toEqual(["package.json"]);
});

test("a Python project that has only installed this CLI is told to ignore node_modules", async () => {
  const repo = repository({
    "requirements.txt": "pytest",
    "package.json": { devDependencies: { "trajectory-eval": "1" } },
    "node_modules/trajectory-eval/package.json": {},
  });
  const { stdout } = await repo.cli(["init"]);
  expect(stdout).toMatch(/Python, pip.*does not ignore node_modules/s);
  expect(stdout).not.toContain("both Node and Python");
  expect((await repo.write({ ".gitignore": "node_modules/" }).cli(["init"])).stdout).not.toContain("does not ignore");
});

test("it names a file that is not UTF-8, and writes nothing", async () => {
  const repo = repository({ "requirements.txt": Buffer.from("\ufeffpytest\r\n", "utf16le") });
  const { code, stderr } = await repo.cli(["init"]);
  expect([code, stderr]).toEqual([2, "error: requirements.txt: not UTF-8 text. Save it as UTF-8.\n"]);
  expect(find(repo, "**")).toEqual(["requirements.txt"]);
});

test.each(["schemas", "dist/schemas"])("init and import link to an installed package's %s", async (folder) => {
  const calls = [{ id: "1", type: "function", function: { name: "greet", arguments: "{}" } }];
  const repo = repository({
    "a.json": [
      { role: "user", content: "Hi" },
      { role: "assistant", tool_calls: calls },
    ],
  });
  cpSync(join(dist, "schemas"), repo.path(`node_modules/trajectory-eval/${folder}`), { recursive: true });
  await repo.cli(["init"]);
  await repo.cli(["import", "a.json", "--id", "deep/er"]);
  await repo.cli(["import", "a.json", "--out", "fixtures/b.trajectory.json"]);
  const files = find(repo, ["trajectory-eval.yml", "fixtures/**"]).sort();
  const linked = files.map((file) => {
    const link = /^# yaml-language-server: \$schema=(.*)/.exec(repo.read(file))?.[1] ?? parse(repo.read(file)).$schema;
    return JSON.parse(repo.read(join(dirname(file), link))).title.split(" ")[1];
  });
  expect(linked).toEqual(["fixture", "fixture", "fixture", "config"]);

  // A copy outside the repository is not in its clones.
  repo.git("init", "inner");
  await initIn(repo, "inner");
  expect(repo.read("inner/trajectory-eval.yml")).toMatch(/^.*=https:.*\/v1\/dist\/schemas\/config\.json\n/);
});
