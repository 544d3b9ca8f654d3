// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the config writes variables this way
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { describe, expect, test, vi } from "vitest";
import { startAgent } from "../src/trial/start.js";
import { cleanEnv, project } from "./support/project.js";

const SERVER = readFileSync(new URL("support/http-agent.mjs", import.meta.url), "utf8");
const TOKEN = "s3/cr3t-value";
const headers = { Authorization: "Bearer ${TOKEN}" };

async function listen(handler?) {
  const server = createServer(handler);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return { port: server.address().port, close: () => new Promise((resolve) => server.close(resolve)) };
}

async function freePort() {
  const { port, close } = await listen();
  await close();
  return port;
}

/** One fixture for each input, named after it. */
async function setUp(inputs, { agent = () => ({}), mode = "", config = {}, expects = {} } = {}) {
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  return project({
    "server.mjs": SERVER,
    "trajectory-eval.yml": {
      agent: { url: `${origin}/agent`, start: `node server.mjs ${port} ${mode}`, ...agent(origin) },
      retries: 0,
      ...config,
    },
    "fixtures/all.trajectory.json": inputs.map((input) => ({
      id: `${input}`,
      input,
      expect: expects[input] ?? { calls: ["search"] },
    })),
  });
}

const outcomes = ({ json }) =>
  Object.fromEntries(
    json.fixtures.map(({ id, status, failures, error = "" }) => [
      id,
      [status, ...failures.map(({ message }) => message), error].join(" ").trim(),
    ]),
  );

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // A container with no init leaves its orphans as zombies.
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

const patiently = (check) => vi.waitFor(check, { timeout: 20_000 });
const expectAllGone = (repo) =>
  patiently(() => expect(JSON.parse(repo.read("pids.json")).filter(isRunning)).toEqual([]));

describe("a url agent", () => {
  test("is started, waited for, asked and closed, with all that it started", async () => {
    const request = { fixture: "会議室", input: "会議室", trial: 0, turn: 0, history: [] };
    const repo = await setUp(["会議室", "bom"], {
      agent: (origin) => ({ readyUrl: `${origin}/health`, headers }),
      expects: { 会議室: { calls: ["search"], state: { request, allowed: true } }, bom: { output: "予約" } },
    });
    const result = await repo.run([], { TOKEN: `${TOKEN}\n` });
    expect(outcomes(result)).toEqual({ 会議室: "passing", bom: "passing" });
    expect(repo.read("requests.log")).toBe(`${"GET /health\n".repeat(3)}${"POST /agent\n".repeat(2)}`);
    expect(existsSync(repo.path("closed"))).toBe(true);
    await expectAllGone(repo);
  });

  test("fails a trial on 5xx, a time-out or a dropped connection, and stores no header's value", async () => {
    const repo = await setUp([500, "partial", "hang", "half", "drop", "echo"], {
      agent: () => ({ headers }),
      config: { timeout: 3, concurrency: 6 },
      expects: { partial: { throws: { $contains: "no rooms" }, calls: ["search"] }, echo: { output: "other" } },
    });
    const result = await repo.run(["--out", "run.json", "--markdown", "comment.md"], { TOKEN });
    expect(result.code).toBe(1);
    expect(outcomes(result)).toEqual({
      500: expect.stringMatching(/^failing .*answered 500 Internal Server Error: no luck for Bearer \*\*\*/),
      partial: "passing",
      hang: expect.stringMatching(/^failing .*still running after 3 s/),
      half: expect.stringMatching(/^failing .*still running after 3 s/),
      drop: expect.stringMatching(/^failing .*closed the connection/),
      echo: expect.stringMatching(/^failing .*done for Bearer/),
    });
    expect(repo.read("run.json")).toContain("handling 500 for Bearer");
    expect(result.stdout + result.stderr + repo.read("run.json") + repo.read("comment.md")).not.toContain("cr3t");
  });

  test("cannot be evaluated on any other answer, and follows no redirect", async () => {
    const repo = await setUp([307, 401, 404, 422, 429, 204, "html", "endless"], { agent: () => ({ headers }) });
    const result = await repo.run([], { TOKEN });
    expect(result.code).toBe(2);
    expect(outcomes(result)).toEqual({
      204: expect.stringMatching(/^error .*cannot be read/),
      307: expect.stringMatching(/^error .*Redirects are not followed/),
      401: expect.stringMatching(/^error .*401 Unauthorized. Check agent.headers/),
      404: expect.stringMatching(/^error .*route that takes POST/),
      422: expect.stringMatching(/^error .*whole request as JSON/),
      429: expect.stringMatching(/^error .*concurrency/),
      html: expect.stringMatching(/^error .*Send the trace as JSON/),
      endless: expect.stringMatching(/^error .*limit of 128 MiB/),
    });
    expect(repo.read("requests.log")).not.toContain("elsewhere");
    expect(result.stdout + result.stderr).not.toContain("cr3t");
  });

  test("names the request that a dying server had open, with its log", async () => {
    const repo = await setUp(["a", "die", "z"], { config: { concurrency: 1 } });
    const result = await repo.run();
    const death = expect.stringMatching(/^error .*exited with code 1 with a request open for die\..*out of rooms/s);
    expect([result.code, outcomes(result)]).toEqual([2, { a: "passing", die: death, z: death }]);
    await expectAllGone(repo);
  });

  test.each([
    [
      { start: "node -e \"throw Error('no database')\"" },
      /exited with code 1 before it was ready.*Error: no database/s,
    ],
    [{ start: "node -e 0" }, /Keep it in the foreground. It printed nothing/],
    [{ start: "no-such-program" }, /before it was ready.*no-such-program/s],
    [{ start: 'node -e "setInterval(() => {}, 99)"', startTimeout: 0.5 }, /not ready after 0.5 s: nothing listens on/],
    [{ start: undefined }, /cannot be reached \(ECONNREFUSED\). Start the server/],
    [{ headers }, /agent.headers.Authorization: the environment variable TOKEN is not set/],
    [{ headers: { A: "${EMPTY}" } }, /EMPTY is empty/],
    [{ headers: { A: "${LINES}" } }, /LINES holds a line break/],
    [{ headers: { A: "${{ secrets.KEY }}" } }, /yml:\d+.*each variable written as \$\{NAME\}/],
    [{ headers: { "A b": "c" } }, /not a header's name/],
    [{ url: "localhost:8000" }, /must be an http or https URL/],
    [{ url: "http://127.0.0.1:${PORT}/" }, /takes no variables/],
    [{ url: undefined, command: "node a.mjs" }, /"start" applies only with "url"/],
    [{ start: undefined, startTimeout: 5 }, /"startTimeout" applies only with "start"/],
  ])("says why it cannot start: %j", async (agent, message) => {
    const repo = await setUp(["a"], { agent: () => agent });
    const { code, stdout, stderr } = await repo.cli(["run"], { EMPTY: "", LINES: "cr3t\ncr3t" });
    expect(stdout + stderr).toMatch(message);
    expect(stdout + stderr).not.toContain("cr3t");
    expect(code).toBe(2);
  });

  test("names the last answer of a ready URL that never turns healthy", async () => {
    const agent = (origin) => ({ readyUrl: `${origin}/health?key=k`, startTimeout: 4 });
    const repo = await setUp(["a"], { agent, mode: "unwell" });
    expect(outcomes(await repo.run()).a).toMatch(/not ready after 4 s: \S+health answered 503/);
    await expectAllGone(repo);
  });

  test("never takes a stale server for the fresh build, but tests it when there is no start", async () => {
    const stale = await listen((_, response) => response.end('[{"role": "assistant", "content": "old"}]'));
    const url = `http://localhost:${stale.port}/`;
    const run = async (agent) =>
      outcomes(await (await setUp(["a"], { agent: () => agent, expects: { a: { output: "old" } } })).run()).a;
    try {
      expect(await run({ url })).toMatch(/^error .*something already listens on localhost:\d+/);
      expect(await run({ url, start: undefined })).toBe("passing");
    } finally {
      await stale.close();
    }
  });

  test.skipIf(process.platform === "win32").each([
    ["in a request, though it ignores SIGTERM", "stubborn", "hanging"],
    ["while it is not ready", "unwell", "requests.log"],
  ])("is ended by a cancellation %s", async (_, mode, sign) => {
    const repo = await setUp(["hang"], { mode, agent: (origin) => ({ readyUrl: `${origin}/health` }) });
    const running = repo.cli(["run"]);
    await patiently(() => expect(existsSync(repo.path(sign))).toBe(true));
    running.child.kill("SIGTERM");
    expect((await running).code).not.toBe(0);
    await expectAllGone(repo);
  });

  test("shares one seat among its trials, and sends each the headers that plugins add", async () => {
    const repo = await setUp([]);
    const { agent: keys } = JSON.parse(repo.read("trajectory-eval.yml"));
    const variables = vi.fn(() => ({ LANE: "one" }));
    const forTrial = ({ index }) => ({ beforeTurn: () => ({ headers: { traceparent: `t${index}` } }) });
    const config = { agent: { kind: "url", ...keys, startTimeout: 30, headers: {} }, timeout: 30 };
    const options = { suite: { dir: repo.dir, config }, env: cleanEnv, signal: new AbortController().signal };
    const agent = await startAgent(options, [() => ({ variables, forTrial })]);
    const fixture = { id: "a", scenario: { turns: [{ input: "a" }] } };
    const attempts = await Promise.all([0, 1].map((trial) => agent.runTrial(fixture, trial))).finally(agent.close);
    expect(attempts.map(({ attempt }) => attempt.turns[0].state)).toMatchObject([
      { lane: "one", traceparent: "t0" },
      { lane: "one", traceparent: "t1" },
    ]);
    expect(variables.mock.calls).toMatchObject([[{ shared: true }]]);
  });
});
