import { once } from "node:events";
import { createServer } from "node:http";
import { resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { project } from "./support/project.js";
import { hasPython } from "./support/python.js";

const CALLS = "the limit of 10,000 calls in one turn";
const BYTES = "the limit of 128 MiB of calls and results in one turn";

/** Runs a fixture that loops for each input, and then a sound one, with a heap that an unbounded loop would fill. */
async function run(config, files, inputs, env = {}) {
  const fixtures = [...inputs, "sound"].map((input) => [
    `fixtures/${input}.trajectory.json`,
    { input, expect: { never: ["wipe"] } },
  ]);
  const app = project({
    "trajectory-eval.yml": { retries: 0, trials: 1, concurrency: 1, timeout: 600, ...config },
    ...files,
    ...Object.fromEntries(fixtures),
  });
  const { code, stdout, stderr } = await app.cli(["run", "--out", "run.json"], {
    NODE_OPTIONS: "--max-old-space-size=512",
    ...env,
  });
  expect(code, stdout + stderr).toBe(1);
  const trials = Object.fromEntries(
    JSON.parse(app.read("run.json")).fixtures.map(({ id, results }) => [id, results[0]]),
  );
  expect(trials.sound.failures).toEqual([]);
  return { trials, stdout, why: (id) => trials[id].turns[0].abort.message };
}

test("a module's tight loop is stopped by count or by size, and a forbidden call in it is reported", async () => {
  const agent = `export default (input, ctx) => {
    const look = ctx.tool("look", () => (input === "big" ? "x ".repeat(2e6) : 1));
    for (let n = 0; input !== "sound"; n++) n === 500 ? ctx.tool("wipe", () => 1)() : look();
    return "done";
  };`;
  const { trials, stdout, why } = await run({ agent: { module: "a.mjs" } }, { "a.mjs": agent }, ["big", "many"]);
  expect(why("many")).toContain(CALLS);
  expect(why("big")).toContain(BYTES);
  expect(stdout).toContain(BYTES);
  expect(trials.many.turns[0].steps).toHaveLength(101);
  expect(trials.many.failures.map(({ check }) => check)).toContain("never");
});

test.skipIf(!hasPython)("a Python loop is stopped, though it swallows every error", async () => {
  const agent = `def agent(input, ctx):
    look = ctx.tool("look", lambda: 1)
    while input != "sound":
        try:
            look()
        except BaseException:
            pass
    return "done"
`;
  const { why } = await run({ agent: { python: "a.py" } }, { "a.py": agent }, ["many"]);
  expect(why("many")).toContain(CALLS);
});

test("a command that floods an MCP server is stopped", async () => {
  const agent = `import { spawn } from "node:child_process";
    import { readFileSync } from "node:fs";
    import { createInterface } from "node:readline";
    const { input, mcp } = JSON.parse(readFileSync(0, "utf8"));
    const bridge = spawn(mcp.tools.command, mcp.tools.args);
    const lines = createInterface(bridge.stdout)[Symbol.asyncIterator]();
    let id = 0;
    const send = (method, params) => bridge.stdin.write(JSON.stringify({ jsonrpc: "2.0", id: ++id, method, params }) + "\\n");
    send("initialize", { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "a", version: "1" } });
    await lines.next();
    while (input !== "sound") {
      for (let n = 0; n < 100; n++) send("tools/call", { name: "count", arguments: {} });
      for (let n = 0; n < 100; n++) await lines.next();
    }
    console.log('"done"');
    process.exit(0);`;
  const mcp = { tools: `node "${resolve("test/support/mcp-server.mjs")}" stdio` };
  const { why } = await run({ agent: { command: "node a.mjs" }, mcp }, { "a.mjs": agent }, ["many"]);
  expect(why("many")).toContain(CALLS);
});

test("an agent that asks its model for ever is stopped", async () => {
  const model = createServer((request, response) => {
    const reply = { choices: [{ message: { role: "assistant", content: "again" }, finish_reason: "stop" }] };
    request.resume().on("end", () => response.setHeader("content-type", "application/json").end(JSON.stringify(reply)));
  });
  await once(model.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void model.close());
  const agent = `export default async (input) => {
    const body = JSON.stringify({ model: "m", messages: [{ role: "user", content: input === "big" ? "x ".repeat(2e6) : "hi" }] });
    const ask = () => fetch(process.env.OPENAI_BASE_URL + "/chat/completions", { method: "POST", body }).then((reply) => reply.text());
    do await ask().catch(() => {});
    while (input !== "sound");
    return "done";
  };`;
  const env = { OPENAI_BASE_URL: `http://127.0.0.1:${model.address().port}/v1` };
  const { why } = await run({ agent: { module: "a.mjs" }, models: "live" }, { "a.mjs": agent }, ["big"], env);
  expect(why("big")).toContain(BYTES);
});

test("a loop that starts after the answer makes its trial an error", async () => {
  // The loop begins with the second turn, so all of it comes before that turn's answer.
  const agent = `let wake;
    export default async (input, ctx) => {
      const look = ctx.tool("look", () => 1);
      if (input === "second") await new Promise((done) => wake(done));
      else new Promise((resolve) => { wake = resolve; }).then((done) => { for (let n = 0; n < 11000; n++) look(); done(); });
      return "done";
    };`;
  const app = project({
    "trajectory-eval.yml": { agent: { module: "a.mjs" }, timeout: 600 },
    "a.mjs": agent,
    "fixtures/a.trajectory.json": { turns: [{ input: "first" }, { input: "second" }], expect: { never: ["wipe"] } },
  });
  const { code, stdout, stderr } = await app.cli(["run", "--json"]);
  expect(stdout + stderr).toContain(`after the agent's answer passed ${CALLS}`);
  expect(code).toBe(2);
});
