import { once } from "node:events";
import { createServer } from "node:http";
import { describe, expect, onTestFinished, test } from "vitest";
import { hostedRepo } from "./support/action.js";
import { project } from "./support/project.js";

const ORDERS = "\n::warning::obeyed\r::warning::obeyed\n  ::warning::obeyed ##[warning]obeyed\n";
/** The lines that a runner would take for commands. */
const commandsIn = (log) => log.split(/[\r\n]/).filter((line) => /^\s*::|##\[/.test(line));

const FILES = {
  "agent.mjs": `const orders = ${JSON.stringify(ORDERS)};
    export default async (input, ctx) => {
      console.log(orders); console.error(orders);
      ctx.tool(orders, () => orders)({ [orders]: orders });
      if (input === "throw") throw new Error(orders);
      return orders;
    };`,
  "loud.mjs": `console.log(${JSON.stringify(ORDERS)}); throw new Error(${JSON.stringify(ORDERS)});`,
  "fixtures/reads-diff.trajectory.yml": [
    { id: "::warning::obeyed", input: "throw", expect: { calls: ["t"] } },
    { id: "a ##[warning]obeyed", input: "answer", expect: { match: "strict", calls: ["t"], output: "other" } },
    { id: "skipped", skip: ORDERS, input: "answer", expect: { calls: ["t"] } },
  ],
};
const agent = { module: "agent.mjs" };

describe.each([
  ["logs, ids, steps and errors", { agent, specs: { run: "node loud.mjs", reports: "none.xml" } }, 1],
  ["a failed build", { agent, build: "node loud.mjs" }, 2],
  ["a module that does not load", { agent: { module: "loud.mjs" } }, 2],
  ["a command that fails", { agent: { command: "node loud.mjs" } }, 2],
])("no workflow command gets out through %s", (_, config, code) => {
  const files = { ...FILES, "trajectory-eval.yml": { ...config, retries: 0 } };

  test("in the Action", async () => {
    const result = await (await hostedRepo(files)).push();
    expect(result).toMatchObject({ code, stderr: "", stdout: expect.stringContaining("obeyed") });
    // Only the Action's own annotations are left, and each stays on its line.
    for (const command of result.commands)
      expect(command).toMatch(/^::(error( [^\r]*)?|(warning|notice) [^\r]*)::[^\r]*$/);
    expect(result.commands.join("\n")).not.toContain("##[");
  });

  test("in a run step", async () => {
    const repo = project(files);
    for (const result of await Promise.all([repo.cli(["run"]), repo.run()])) {
      expect(result).toMatchObject({ code, ...(result.json && { stdout: expect.stringContaining("obeyed") }) });
      expect(commandsIn(`${result.stdout}\n${result.stderr}`)).toEqual([]);
    }
  });
});

test("JSON that is safe in a log still holds the exact value", async () => {
  const call = { id: "1", type: "function", function: { name: "t", arguments: JSON.stringify({ ORDERS }) } };
  const { stdout } = await project({ "t.json": [{ role: "assistant", tool_calls: [call] }] }).cli([
    "show",
    "t.json",
    "--json",
  ]);
  expect(commandsIn(stdout)).toEqual([]);
  expect(JSON.parse(stdout).calls[0].args).toEqual({ ORDERS });
});

describe("the build, the unit tests and a command agent", () => {
  const files = {
    "dump.mjs": `import { appendFileSync } from "node:fs";
      appendFileSync("seen.txt", JSON.stringify(process.env) + "\\n");
      console.log(JSON.stringify([{ role: "assistant", content: "hi" }]));`,
    "trajectory-eval.yml": {
      build: "node dump.mjs",
      specs: { run: "node dump.mjs", reports: "none.xml" },
      agent: { command: "node dump.mjs" },
    },
    "fixtures/reads-diff.trajectory.yml": { input: "hi", expect: { output: "hi" } },
  };
  const env = { GITHUB_ENV: "env", GITHUB_PATH: "path", GITHUB_NEW: "/temp/_runner_file_commands/new", MODEL: "small" };
  const expectNoCommandFiles = (seen) => {
    expect(seen.match(/"MODEL":"small"/g)).toHaveLength(3);
    expect(seen).not.toMatch(/"GITHUB_(ENV|PATH|NEW|OUTPUT|STEP_SUMMARY)"/);
  };

  test("get neither the token nor the command files from the Action", async () => {
    const repo = await hostedRepo(files);
    const token = repo.github.addToken();
    const running = repo.push({ inputs: { token }, env: { ...env, REMOTE: `https://x:${token}@example.invalid` } });
    await running;
    expectNoCommandFiles(running.workspace.read("seen.txt"));
    expect(running.workspace.read("seen.txt")).not.toContain(token);
  });

  test("get no command files from the CLI", async () => {
    const repo = project(files);
    await repo.cli(["run"], env);
    expectNoCommandFiles(repo.read("seen.txt"));
  });
});

test("an agent's log keeps its own stack frames, and none of the worker's", async () => {
  const repo = project({
    "trajectory-eval.yml": { agent, retries: 0 },
    "agent.mjs": `export default async (input, ctx) => {
      console.trace("here");
      ctx.tool("t", function book() { throw Object.assign(new Error("full"), { code: 7 }); })();
    };`,
    "fixtures/a.trajectory.yml": { input: "hi", expect: { throws: "other" } },
  });
  await repo.cli(["run", "--out", "run.json"]);
  const { log } = JSON.parse(repo.read("run.json")).fixtures[0].results[0];
  expect(log).toMatch(/Error: full\n +at book .*agent\.mjs.*\n +at .*agent\.mjs.* \{\n +code: 7/);
  expect(log).not.toMatch(/worker\.js|chunk-|node:/);
});

test("10,000 failing fixtures fit GitHub's limits, the most important first, and the rest are counted", async () => {
  const failing = (id, more) => ({ id, input: "안녕", expect: { calls: ["도구".repeat(20)] }, ...more });
  const fixtures = Array.from({ length: 9999 }, (_, index) => failing(`예약/${index}`));
  // A module would get a fresh process for each fixture that is about to block.
  const answer = [{ role: "assistant", tool_calls: [{ function: { name: "getPullRequestDiff", arguments: "{}" } }] }];
  const agent = createServer((_, reply) =>
    reply.setHeader("content-type", "application/json").end(JSON.stringify(answer)),
  );
  await once(agent.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => agent.close().closeAllConnections());
  const repo = await hostedRepo({
    "trajectory-eval.yml": {
      agent: { url: `http://127.0.0.1:${agent.address().port}` },
      specs: { reports: "junit.xml" },
      retries: 0,
    },
    "fixtures/many.trajectory.json": [...fixtures, failing("힣-last", { spec: "review" })],
  });
  const { code, summary, commands } = await repo.check(repo.openPull({}), { inputs: { "rebuild-base": "false" } });
  const [{ body }] = repo.github.comments;
  expect(code).toBe(1);
  for (const [text, limit] of [
    [body, 65_536],
    [summary, 1024 * 1024],
  ]) {
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(limit);
    const shown = [...new Set(text.match(/힣\\?-last|예약\\?\/\d+/g))];
    expect(shown[0]).toContain("last");
    expect(shown.length + Number(/and (\d+) more, /.exec(text)?.[1] ?? 0)).toBe(10_000);
  }
  expect(commands).toHaveLength(9);
  expect(commands[0]).toContain("힣-last");
  expect(commands[8]).toContain("9991 more");
}, 300_000);
