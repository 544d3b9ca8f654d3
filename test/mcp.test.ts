import { existsSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test, vi } from "vitest";
import { project } from "./support/project.js";

const FILESYSTEM = `node "${resolve("node_modules/@modelcontextprotocol/server-filesystem/dist/index.js")}" "$TRAJECTORY_DIR"`;
const TEST_SERVER = `node "${resolve("test/support/mcp-server.mjs")}" stdio`;

/** Makes the calls in its input with the official client, over stdio, and keeps no trace unless it is told to wrap. */
const AGENT = `
import { readFileSync, writeFileSync } from "node:fs";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
export default async ({ calls, prefix }, ctx) => {
  const { command, args } = JSON.parse(readFileSync(ctx.mcpConfig, "utf8")).mcpServers.files;
  const client = new Client({ name: "agent", version: "1" });
  await client.connect(new StdioClientTransport({ command, args }));
  await client.listTools();
  writeFileSync("connected", "");
  const said = [];
  for (const [name, given = {}] of calls) {
    const call = (values) => client.callTool({ name, arguments: values });
    const result = await (prefix ? ctx.tool(prefix + name, call) : call)(given);
    said.push(result.content[0].text);
  }
  await client.close();
  return said.join("|");
};`;

function suite(server, fixtures, config = {}) {
  const app = project({
    "trajectory-eval.yml": { agent: { module: "agent.mjs" }, mcp: { files: server }, retries: 0, ...config },
    "agent.mjs": AGENT,
    ...Object.fromEntries(Object.entries(fixtures).map(([id, fixture]) => [`fixtures/${id}.trajectory.json`, fixture])),
  });
  symlinkSync(resolve("node_modules"), app.path("node_modules"), "junction");
  mkdirSync(app.path("tmp"));
  return { ...app, env: { TMPDIR: app.path("tmp"), PIDS: app.path("pids") } };
}

const trialOf = (app, id) => JSON.parse(app.read("run.json")).fixtures.find((fixture) => fixture.id === id).results[0];

function expectNothingLeft(app) {
  expect(readdirSync(app.path("tmp"))).toEqual([]);
  for (const pid of app.read("pids").trim().split("\n")) expect(() => process.kill(Number(pid), 0)).toThrow();
}

test("the official client reaches the filesystem server over stdio, and each call counts once", async () => {
  const write = ["write_file", { path: "a.txt", content: "real" }];
  const read = ["read_text_file", { path: "a.txt" }];
  const app = suite(FILESYSTEM, {
    untraced: {
      input: { calls: [write, read] },
      expect: { calls: ["files.write_file", "read_text_file"], output: { $regex: "real$" } },
    },
    wrapped: {
      input: { calls: [write, read, read], prefix: "mcp__files__" },
      mocks: { read_text_file: { sequence: [{ result: "one" }, { result: "two" }, { result: "three" }] } },
      expect: { calls: ["mcp__files__write_file", "files.read_text_file"], output: { $regex: "one\\|two$" } },
    },
  });
  const { code, stdout } = await app.cli(["run", "--out", "run.json"], app.env);
  expect(stdout).toContain("2 paths pass");
  expect(code).toBe(0);
  expect(trialOf(app, "untraced").declared).toContain("move_file");
  expect(trialOf(app, "wrapped").turns[0].steps).toMatchObject([
    { name: "write_file", namespace: "files", otherNames: ["mcp__files__write_file"] },
    { name: "read_text_file", result: "one" },
    { name: "read_text_file", result: "two" },
  ]);
});

test("a server that will not start is an error with its place and last words", async () => {
  const app = suite("echo no such database >&2; exit 4", { a: { input: { calls: [] }, expect: { throws: true } } });
  const { code, stdout, stderr } = await app.cli(["run"], app.env);
  expect((stdout + stderr).replace(/\s+/g, " ")).toMatch(
    /trajectory-eval.yml:6: mcp.files did not start: the server exited with code 4\. Check .* no such database/,
  );
  expect(code).toBe(2);
});

test("a call with no answer is unknown, and a time-out leaves nothing behind", async () => {
  const calling = (name) => ({ input: { calls: [[name]] }, expect: { calls: [name] } });
  const app = suite(TEST_SERVER, { a: calling("hang"), b: calling("count") }, { timeout: 10 });
  expect((await app.cli(["run", "--out", "run.json"], app.env)).code).toBe(1);
  expect(trialOf(app, "a").turns[0].steps).toMatchObject([{ name: "hang", outcome: "unknown" }]);
  expectNothingLeft(app);
});

test("Ctrl-C leaves nothing behind", async () => {
  const app = suite(TEST_SERVER, { a: { input: { calls: [["hang"]] }, expect: { calls: ["hang"] } } });
  const running = app.cli(["run"], app.env);
  await vi.waitUntil(() => existsSync(app.path("connected")), 60_000);
  running.child.kill("SIGINT");
  expect((await running).code).not.toBe(0);
  expectNothingLeft(app);
});

test("the agent's own tools and a server's keep their order", async () => {
  const input = { calls: [["list_allowed_directories"]] };
  const expected = { match: "strict", calls: ["before", "list_allowed_directories", "after"] };
  const app = suite(FILESYSTEM, { both: { input, expect: expected } });
  const own = (name) => `await ctx.tool("${name}", () => 1)();`;
  app.write({
    "agent.mjs": AGENT.replace("const said", `${own("before")} $&`).replace("await client.close", `${own("after")} $&`),
  });
  expect(await app.cli(["run"], app.env)).toMatchObject({ code: 0 });
});
