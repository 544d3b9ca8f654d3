import { chmodSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { startWorker } from "./conformance/raw-worker.js";
import { dist, project } from "./support/project.js";
import { hasPython } from "./support/python.js";

const WORKER = join(dist, "python", "worker.py");

async function scenes() {
  const worker = startWorker(["python3", "-B", WORKER]);
  async function order(fields) {
    worker.write(`${JSON.stringify(fields)}\n`);
    const { events, done } = await worker.outcome();
    const of = (wanted) => events.filter(({ kind }) => kind === wanted);
    return { ...done, of, calls: of("start").map(({ call }) => call), ends: of("end") };
  }
  await order({ kind: "load", path: resolve("test/python-worker/scenes.py") });
  const request = { fixture: "a", state: {}, now: null, history: [], trial: 0, turn: 0 };
  const run = (input, mocks = {}, secondsLeft = 60) =>
    order({ kind: "run", request: { ...request, input, mocks }, secondsLeft });
  return { worker, order, run };
}

describe.skipIf(!hasPython)("the Python recorder (needs python3, 3.10 or later)", () => {
  test("names arguments by the signature, and no mock hides a call that does not fit it", async () => {
    const { answer, calls, ends } = await (await scenes()).run("arguments", { search: { result: "mocked" } });
    expect(calls.map(({ args }) => args)).toEqual([
      { query: "a" },
      { query: "a", limit: 2, tags: ["x", "y"], lang: "ko" },
      { limit: 1 },
    ]);
    expect(ends).toMatchObject([{ result: "mocked" }, { result: "mocked" }, { error: expect.stringMatching(/query/) }]);
    expect(answer).toEqual(["search", "Finds things.", "(query, limit=10, *tags, **filters)"]);
  });

  test("turns Python's values into JSON, and a mock into the annotated class", async () => {
    const { run } = await scenes();
    const order = { id: "A", lines: [{ cents: 1 }] };
    expect((await run("values")).answer).toEqual({
      order,
      red: ["red", 12.5, null, "hi", "/w==", ["a", "b"], [1]],
      7: ["2026-01-02T00:00:00+00:00", "00000000-0000-0000-0000-000000000000", "[object]", ["[Circular]"]],
      plain: { shown: 1 },
    });
    expect(await run("typed_mock", { get_order: { result: order } })).toMatchObject({
      answer: 1,
      ends: [{ result: order }],
    });
  });

  test("follows attributes, results and self, and leaves other objects of the class alone", async () => {
    const { run } = await scenes();
    const { answer, calls } = await run("service", { "*.merge": { result: "mocked" } });
    expect(calls.map(({ name, args, inner }) => [name, args, inner])).toEqual([
      ["pulls.get", { number: 1 }, undefined],
      ["pulls.get.merge", { squash: false }, undefined],
      ["close", { number: 2 }, undefined],
      ["_client.get", { number: 2 }, true],
      ["_client.get.merge", { squash: true }, true],
    ]);
    expect(answer).toEqual(["mocked", true, 1, "really merged"]);
    expect(await run("database")).toMatchObject({ answer: [[1]], calls: [{ name: "execute" }] });
  });

  test("a reused process records what a fresh one does", async () => {
    const { run } = await scenes();
    for (const turn of [0, 1]) {
      expect((await run("shared")).calls.map(({ name }) => name)).toEqual(["pulls.get"]);
      const kept = await run("keeps_wrapper", { "pulls.get": { result: turn } });
      expect(kept).toMatchObject({ answer: turn, calls: [{ name: "pulls.get" }] });
      const { calls } = await run("threads");
      expect(calls.map(({ args, parent }) => [args.where, parent])).toEqual([
        [undefined, undefined],
        ["thread", 0],
        ["pool", 0],
        ["task", 0],
      ]);
    }
  });

  test("sees a forked process's calls, and a task's after the answer", async () => {
    const { run, order } = await scenes();
    expect(new Set((await run("forks")).ends.map(({ id }) => id)).size).toBe(2);
    await run("late_task", { send: { result: "mocked" } });
    expect((await order({ kind: "drain", seconds: 600 })).ends).toMatchObject([{ late: 1, result: "mocked" }]);
  });

  test("records and mocks generators and decorated coroutines, each in its own manner", async () => {
    const { run } = await scenes();
    const real = await run("streams");
    expect(real.answer).toEqual([[1, 2], ["a"], "real"]);
    expect(real.ends.map(({ result }) => result)).toEqual(real.answer);
    expect((await run("streams", { "*": { result: [7] } })).answer).toEqual([[7], [7], [7]]);
    expect((await run("awaits_plain", { fetch: { result: 1 } })).of("unusable")[0].message).toContain('"async: true"');
    expect((await run("awaits_plain", { fetch: { result: 1, async: true } })).answer).toBe(1);
  });

  test("a cancelled call never ends, and a time-out cancels the agent", async () => {
    const { run, worker } = await scenes();
    expect(await run("gives_up")).toMatchObject({ answer: "gave up", calls: [{ name: "slow" }], ends: [] });
    expect((await run("hangs", {}, 0.2)).abort.kind).toBe("timeout");
    await expect.poll(() => worker.log, { timeout: 30_000 }).toContain("cancelled, with the signal True");
  });

  test("reports a provider's fault, also behind another exception", async () => {
    const { ends, thrown } = await (await scenes()).run("refused");
    const failure = { text: expect.stringContaining("slow down"), status: 429, retryAfter: 2 };
    expect([ends[0].failure, thrown]).toEqual([failure, failure]);
  });
});

describe.skipIf(!hasPython)("a python agent (needs python3, 3.10 or later)", () => {
  const suite = (agent, files) =>
    project({
      "trajectory-eval.yml": { agent: { python: "agent.py", ...agent } },
      "fixtures/a.trajectory.yml": { input: "hi", expect: { calls: ["send"] } },
      "agent.py": "def agent(input, ctx): pass",
      ...files,
    });
  const OLD = `import runpy, sys; sys.version_info, sys.version = (3, 9), "3.9.1 x"; runpy.run_path(sys.argv[1])`;

  test.each([
    ["a missing interpreter", { interpreter: "no-such-python" }, {}, /agent\.interpreter.*no-such-python.*not found/s],
    ["an old Python", { interpreter: "python3 old.py" }, { "old.py": OLD }, /agent\.interpreter.*Python 3\.9\.1/s],
    ["a failed import", {}, { "agent.py": "import absent" }, /No module named 'absent'.*agent\.interpreter/s],
  ])("%s gives its cause and remedy", async (_name, agent, files, message) => {
    const { code, stdout, stderr } = await suite(agent, files).cli(["run"]);
    expect(stdout + stderr).toMatch(message);
    expect(stdout + stderr).not.toContain("trajectory_eval_worker");
    expect(code).toBe(2);
  });

  test("runs from a package with mock cases, and its grader under the same interpreter", async () => {
    const { json } = await suite(
      { python: "evals/adapter.py", interpreter: "MARK=own python3" },
      {
        "evals/__init__.py": "",
        "evals/tools.py": "def send(to): return 'real'",
        "evals/adapter.py": `from trajectory_eval import Context
from .tools import send
def agent(input, ctx: Context): return " ".join(map(ctx.tools(send), "ab"))`,
        "fixtures/grade.py": "import os\ndef grade(run): return os.environ['MARK'] == 'own'",
        "fixtures/a.trajectory.yml": {
          input: "hi",
          mocks: { send: { cases: [{ args: { to: "b" }, result: "mocked" }] } },
          expect: { output: "real mocked", grade: "./grade.py" },
        },
      },
    ).run();
    expect(json.fixtures).toMatchObject([{ status: "passing" }]);
  });

  test("the base commit borrows the checkout's untracked environment", async () => {
    const agent = "def agent(input, ctx): return ctx.tool('send', lambda: 1)()";
    const files = { ".gitignore": ".venv", ".venv/python": '#!/bin/sh\nexec python3 "$@"', "agent.py": agent };
    const repo = suite({ interpreter: ".venv/python" }, files);
    chmodSync(repo.path(".venv/python"), 0o755);
    repo.git("init", "--quiet");
    repo.git("add", ".");
    repo.git("commit", "--quiet", "--message", "base");
    const { json } = await repo.write({ "agent.py": agent.replace("send", "other") }).run(["--against", "HEAD"]);
    expect(json.fixtures).toMatchObject([{ status: "newly-failing" }]);
  });
});
