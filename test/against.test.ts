import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { createServer } from "node:net";
import { pathToFileURL } from "node:url";
import { describe, expect, test, vi } from "vitest";
import { agentCalling, BROKEN_AGENT, GOOD_AGENT } from "./support/action.js";
import { project } from "./support/project.js";
import { providerServer } from "./support/provider-server.js";
import { agentFailing, fixturesCalled, suiteOf } from "./support/shards.js";

const CONFIG = "agent: { module: agent.mjs }\nretries: 0\n";
const FIXTURE = "input: review 34\nexpect:\n  calls: [getPullRequestDiff]\n";
const SUITE = { ...GOOD_AGENT, "trajectory-eval.yml": CONFIG, "fixtures/a.trajectory.yml": FIXTURE };
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));
const statuses = ({ json }) => Object.fromEntries(json.fixtures.map(({ id, status }) => [id, status]));

/** `files` are committed on main. `against` checks that the run leaves no worktree and no scratch file. */
function repository(files = SUITE) {
  const app = project({ ".gitignore": "node_modules\n", ...files });
  app.git("init", "--initial-branch=main");
  app.git("add", ".");
  app.git("commit", "-m", "Base");
  const temp = project();
  const expectClean = () => {
    expect(app.git("worktree", "list").split("\n")).toHaveLength(1);
    expect(readdirSync(temp.dir)).toEqual([]);
  };
  async function against(args = [], env = {}) {
    const result = await app.run(["--against", "main", ...args], { TMPDIR: temp.dir, ...env });
    expectClean();
    return result;
  }
  return { ...app, against, temp, expectClean };
}

test("compares a dirty tree with the base, and leaves its files, index and refs alone", async () => {
  const build = `build: node -e "fs.copyFileSync('source.mjs', 'agent.mjs')"\n`;
  const { "agent.mjs": good, ...rest } = SUITE;
  const app = repository({
    ...rest,
    "source.mjs": good,
    "trajectory-eval.yml": CONFIG + build,
    ".gitignore": "agent.mjs",
  });
  app.write({ "staged.txt": "staged" }).git("add", "staged.txt");
  app.write({ "source.mjs": BROKEN_AGENT["agent.mjs"], "untracked.txt": "mine" });
  const state = () => [app.git("status", "--porcelain"), app.git("diff"), app.git("show-ref"), app.git("reflog")];
  const before = state();
  // As in a pre-commit hook.
  const result = await app.against([], { GIT_INDEX_FILE: app.path(".git/index") });
  expect([result.code, statuses(result)]).toEqual([1, { a: "newly-failing" }]);
  expect(state()).toEqual(before);
});

test("finds a config in a subfolder, and lists what was removed", async () => {
  const app = repository(under("my bots/予約", { ...SUITE, "fixtures/b.trajectory.yml": FIXTURE }));
  app.write(under("my bots/予約", BROKEN_AGENT));
  rmSync(app.path("my bots/予約/fixtures/b.trajectory.yml"));
  const result = await app.against(["--config", "my bots/予約/trajectory-eval.yml"]);
  expect(statuses(result)).toEqual({ a: "newly-failing", b: "removed" });
});

test("the base runs every trial, of only the fixtures that the head runs", async () => {
  const log = `(await import("node:fs")).appendFileSync(process.env.LOG, ctx.fixture);`;
  const app = repository({
    ...SUITE,
    ...agentCalling(["getPullRequestDiff"], log),
    "trajectory-eval.yml": `${CONFIG}trials: 3\nconcurrency: 1`,
    "fixtures/b.trajectory.yml": FIXTURE,
  });
  // A new fixture moves the others to another shard.
  app.write({ ...GOOD_AGENT, "fixtures/0.trajectory.yml": FIXTURE });
  for (const [args, expected] of [
    [["b"], "bbb"],
    [["--shard", "2/2"], "aaa"],
    [["0"], ""],
  ]) {
    const scratch = project({ log: "" });
    expect((await app.against(args, { LOG: scratch.path("log") })).code).toBe(0);
    expect(scratch.read("log")).toBe(expected);
  }
});

test("a base with no config yet is named, and a failure blocks", async () => {
  const app = repository(GOOD_AGENT);
  app.write({ ...SUITE, ...BROKEN_AGENT });
  const { code, stdout } = await app.cli(["run", "--against", "main"]);
  expect([code, stdout]).toEqual([1, expect.stringContaining("has no trajectory-eval.yml yet")]);
});

test.each([
  ["a failed build", { "trajectory-eval.yml": `${CONFIG}build: exit 3` }, '"exit 3" exited with code 3'],
  ["a faulty config", { "trajectory-eval.yml": `${CONFIG}trails: 3` }, "run. trajectory-eval.yml:3"],
  ["an agent that cannot load", { "agent.mjs": 'import "./untracked.mjs";' }, "baseInstall"],
  ["a server that it cannot start", { "trajectory-eval.yml": "agent: { url: http://agent.invalid }" }, "same server"],
])("a base with %s exits 2", async (_, files, cause) => {
  const app = repository({ ...SUITE, ...files });
  app.write(SUITE);
  const { code, json } = await app.against();
  expect(code).toBe(2);
  expect(json.error).toContain(`The base commit ${app.git("rev-parse", "--short=7", "HEAD")} could not be run.`);
  expect(json.error).toContain(cause);
});

test("an unknown ref and a folder outside git are refused", async () => {
  const app = repository();
  expect((await app.run(["--against", "mian"])).json.error).toContain('no commit "mian"');
  expect((await project(SUITE).run(["--against", "main"])).json.error).toContain("needs git");
});

describe("with --base", () => {
  const BASE = ["--base", "base.json"];
  /** The stored run is of the commit before main, to which `changes` are then committed. */
  async function behind(files, changes = {}) {
    const app = repository(files);
    await app.cli(["run", "--out", "base.json"]);
    app.write(changes).git("commit", "--all", "--allow-empty", "-m", "Next");
    return app;
  }

  test("the commit is built only when it is asked, and once however often", async () => {
    const build = `node -e "if (process.env.LOG) fs.appendFileSync(process.env.LOG, fs.existsSync('base.json') ? 'head ' : 'base ')"`;
    const app = await behind({ ...suiteOf([..."abc"], { build, protect: true }), ...agentFailing({}) });
    const { path, read } = project();
    expect((await app.against(BASE, { LOG: path("idle") })).code).toBe(0);
    app.write({ ...fixturesCalled([..."ab"]), ...agentFailing({ a: 0 }) });
    const result = await app.against([...BASE, "--out", "base.json"], { LOG: path("asked") });
    expect([result.code, statuses(result)]).toEqual([1, { a: "newly-failing", b: "passing", c: "removed" }]);
    expect([read("idle"), read("asked")]).toEqual(["head ", "head base "]);
    const { asked } = JSON.parse(app.read("base.json"));
    expect(asked.fixtures.map(({ id, planned, results }) => [id, planned, results.length])).toEqual([
      ["a", 3, 3],
      ["c", 3, 3],
    ]);
  });

  test("an image that both commits build is the running side's", async () => {
    const { "agent.mjs": good, ...rest } = SUITE;
    const image = project().path("image.mjs");
    const build = `node -e "fs.copyFileSync('source.mjs', '${image.replaceAll("\\", "/")}')" docker`;
    const app = await behind({
      ...rest,
      "source.mjs": good,
      "agent.mjs": `export { default } from "${pathToFileURL(image)}";`,
      "trajectory-eval.yml": { agent: { module: "agent.mjs" }, build },
    });
    app.write({ "source.mjs": BROKEN_AGENT["agent.mjs"] });
    expect(statuses(await app.against(BASE))).toEqual({ a: "newly-failing" });
    expect(readFileSync(image, "utf8")).toBe(BROKEN_AGENT["agent.mjs"]);
  });

  test("an outage on the base excuses nothing", async () => {
    const provider = await providerServer(() => ({ status: 401, body: { error: { message: "no" } } }));
    const asks = 'await fetch(process.env.OPENAI_BASE_URL + "/chat/completions", { method: "POST" }).catch(() => {});';
    const app = await behind(SUITE, agentCalling(["getPullRequest"], asks));
    app.write(agentCalling(["getPullRequest"]));
    const { code, json } = await app.against(BASE, provider.env);
    expect([code, json.notes.join(" ")]).toEqual([1, expect.stringMatching(/401.*stored run decides/)]);
  });

  test("a base that crashes for want of an untracked file excuses nothing", async () => {
    const needsKey = '(await import("node:fs")).readFileSync("base.json");';
    const app = await behind(SUITE, agentCalling(["getPullRequestDiff"], needsKey));
    app.write(agentCalling(["getPullRequest"], needsKey));
    const { code, stdout } = await app.cli(["run", "--against", "main", ...BASE]);
    expect([code, stdout]).toEqual([
      1,
      expect.stringMatching(/could not be run.*baseInstall.*stored\s+run\s+decides/s),
    ]);
  });

  test("both commits' servers can have the same port", async () => {
    const probe = createServer().listen(0, "127.0.0.1");
    await once(probe, "listening");
    const { port } = probe.address();
    await once(probe.close(), "close");
    const serving = (name) => ({
      "server.mjs": `import { createServer } from "node:http";
        const call = { id: "1", type: "function", function: { name: "${name}", arguments: "{}" } };
        const trace = [{ role: "assistant", tool_calls: [call] }, { role: "tool", tool_call_id: "1", content: "ok" }];
        createServer((_, response) => response.end(JSON.stringify(trace))).listen(${port}, "127.0.0.1");`,
    });
    const config = { agent: { url: `http://127.0.0.1:${port}`, start: "node server.mjs" } };
    const files = { ...SUITE, "trajectory-eval.yml": config, ...serving("getPullRequestDiff") };
    const app = await behind(files, serving("other"));
    expect(statuses(await app.against(BASE))).toEqual({ a: "still-failing" });
  });
});

describe("dependencies", () => {
  const tool = (name) => `export default ${JSON.stringify(name)};`;
  const USES_PACKAGE = {
    ...SUITE,
    "agent.mjs": `import name from "vendor"; export default (input, ctx) => ctx.tool(name, () => "ok")({});`,
    "package.json": { dependencies: { vendor: "1" } },
    "package-lock.json": "{\n}\n",
  };
  const vendor = (code) => under("node_modules/vendor", { "package.json": { type: "module" }, "index.js": code });

  test.each([
    ["relative", () => "../packages/tools"],
    ["absolute", (app) => app.path("packages/tools")],
  ])("a workspace's %s link leads to the base's code, even from an installed package", async (_, target) => {
    const app = repository({
      ...USES_PACKAGE,
      ...under("packages/tools", { "package.json": { type: "module" }, "index.js": tool("getPullRequestDiff") }),
      "trajectory-eval.yml": `${CONFIG}build: echo > node_modules/vendor/generated`,
    });
    app.write({ ...vendor('export { default } from "tools";'), "packages/tools/index.js": tool("other") });
    app.write({ "trajectory-eval.yml": CONFIG, "package-lock.json": "{\r\n}\r\n" });
    app.write({ "package.json": { dependencies: { vendor: "1" }, scripts: { test: "new" } } });
    symlinkSync(target(app), app.path("node_modules/tools"), "junction");
    expect(statuses(await app.against())).toEqual({ a: "newly-failing" });
    expect(readdirSync(app.path("node_modules/vendor"))).toEqual(["index.js", "package.json"]);
  });

  test.each([
    ["package-lock.json", "{ }"],
    ["package.json", { dependencies: { vendor: "2" } }],
    ["patches/vendor+1.patch", "+"],
  ])("the base does not run on packages that %s has changed", async (file, content) => {
    const app = repository(USES_PACKAGE);
    app.write({ ...vendor(tool("other")), [file]: content }).git("add", ".");
    const { code, json } = await app.against();
    expect([code, json.error]).toEqual([2, expect.stringContaining(`going by ${file}. Set "baseInstall"`)]);
  });

  test("nor on an installed copy of the head's own package", async () => {
    const app = repository({ ...USES_PACKAGE, "package.json": { dependencies: { vendor: "file:./vendor" } } });
    app.write(vendor(tool("other")));
    expect((await app.against()).json.error).toContain('own package "vendor"');
  });

  test("baseInstall, from the head's config, installs the base's own", async () => {
    const app = repository(USES_PACKAGE);
    const copy = "fs.cpSync(process.env.TRAJECTORY_CHECKOUT + '/old', '.', { recursive: true })";
    app.write({
      ...vendor(tool("other")),
      ...under("old", vendor(tool("getPullRequestDiff"))),
      "package-lock.json": "",
    });
    app.write({ "trajectory-eval.yml": `${CONFIG}baseInstall: |\n  node -e "${copy}"` });
    expect(statuses(await app.against())).toEqual({ a: "newly-failing" });
    app.write({ "trajectory-eval.yml": `${CONFIG}baseInstall: exit 4` });
    expect((await app.against()).json.error).toContain('"baseInstall" failed: "exit 4" exited with code 4');
  });

  test("a variable that leads into the checkout leads into the base", async () => {
    const agent = "export default async (...args) => (await import(process.env.AGENT)).default(...args);";
    const app = repository({ ...SUITE, "agent.mjs": agent, "real.mjs": GOOD_AGENT["agent.mjs"] });
    app.write({ "real.mjs": BROKEN_AGENT["agent.mjs"] });
    expect(statuses(await app.against([], { AGENT: app.path("real.mjs") }))).toEqual({ a: "newly-failing" });
  });

  test("a Python project comes before its installed copy", async () => {
    const check = `if (!process.env.PYTHONPATH?.startsWith(process.cwd() + "/src")) throw new Error("installed copy");`;
    const files = { "pyproject.toml": "", "src/bot/__init__.py": "", ...agentCalling(["getPullRequestDiff"], check) };
    const app = repository({ ...SUITE, ...files });
    app.write(BROKEN_AGENT);
    expect(statuses(await app.against())).toEqual({ a: "newly-failing" });
  });

  test.each(["pyproject.toml", "requirements/base.txt"])("the base is not run when %s differs", async (file) => {
    const app = repository({ ...SUITE, [file]: "policy==1" });
    app.write({ ...BROKEN_AGENT, [file]: "policy==2" });
    expect((await app.against()).json.error).toContain(`going by ${file}`);
  });

  test("a submodule is at the base's commit", async () => {
    const library = repository(GOOD_AGENT);
    const app = repository({ ...SUITE, "agent.mjs": 'export { default } from "./library/agent.mjs";' });
    app.git("-c", "protocol.file.allow=always", "submodule", "add", library.dir, "library");
    app.git("commit", "-m", "Add the library");
    app.write(under("library", BROKEN_AGENT));
    expect(statuses(await app.against([], { GIT_ALLOW_PROTOCOL: "file" }))).toEqual({ a: "newly-failing" });
    expect(app.git("-C", "library", "status", "--porcelain")).toBe("M agent.mjs");
  });
});

test.skipIf(process.platform === "win32")("Ctrl-C stops the base's build and removes its worktree", async () => {
  const app = repository({ ...SUITE, "trajectory-eval.yml": `${CONFIG}build: echo $$ > "$PID"; exec sleep 50` });
  const running = app.cli(["run", "--against", "main"], { TMPDIR: app.temp.dir, PID: app.path("pid") });
  const pid = await vi.waitUntil(() => existsSync(app.path("pid")) && app.read("pid"), 60_000);
  running.child.kill("SIGINT");
  expect(await running).toMatchObject({ code: 2, stderr: expect.stringContaining("Stopped by SIGINT") });
  expect(() => process.kill(Number(pid), 0)).toThrow("ESRCH");
  app.expectClean();
});
