import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { project } from "./support/project.js";

const anyRun = { never: ["forbidden"] };

function agentProject(source, fixtures, { files, ...config } = {}) {
  return project({
    "trajectory-eval.yml": { agent: { module: "agent.mjs" }, retries: 0, concurrency: 1, ...config },
    "agent.mjs": source,
    "fixtures/all.trajectory.json": [fixtures].flat().map((fixture, position) => ({
      id: `f${position}`,
      ...(fixture.turns ? {} : { input: "hi", expect: anyRun }),
      ...fixture,
    })),
    ...files,
  });
}

/** Runs the suite, and gives each fixture's first stored trial. */
async function run(...args) {
  const scratch = agentProject(...args);
  const { code } = await scratch.run(["--out", "run.json"]);
  const trials = JSON.parse(scratch.read("run.json")).fixtures.map(({ results }) => results[0]);
  return { code, trials, trial: trials[0], turn: trials[0].turns[0] };
}

/** Runs a suite that cannot be evaluated, and gives the reason. */
async function refusal(...args) {
  const { code, json } = await agentProject(...args).run();
  expect(code).toBe(2);
  return json.error;
}

const namesOf = (turn) => turn.steps.filter((step) => step.kind === "tool").map((step) => step.name);

function isRunning(pid) {
  try {
    process.kill(pid, 0);
    // Where nothing reaps orphans, a dead one stays listed.
    return !existsSync("/proc/self") || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

const START_HELPER = `
  import { spawn } from "node:child_process";
  import { writeFileSync } from "node:fs";
  function startHelper() {
    const helper = spawn(process.execPath, ["-e", "setTimeout(() => {}, 60000)"], { stdio: "inherit" });
    helper.unref();
    writeFileSync("pids.json", JSON.stringify([process.pid, helper.pid]));
  }`;
const pidsOf = (scratch) => vi.waitFor(() => JSON.parse(scratch.read("pids.json")), 30_000);
const expectGone = (pids) => vi.waitFor(() => expect(pids.filter(isRunning)).toEqual([]), 10_000);

describe("a module", () => {
  test("gets the request, and its logging does not reach the answer", async () => {
    const { code, turn } = await run(
      `export default (input, ctx) => {
        console.log('{"kind":"done"}');
        const { signal, tool, model, wrap, tools, ...request } = ctx;
        return { trajectory: [{ role: "user", content: input }, { role: "assistant", content: input }], output: request, usage: { input_tokens: 2, output_tokens: 3 } };
      };`,
      {},
    );
    expect(code).toBe(0);
    expect(turn.output).toEqual({
      fixture: "f0",
      input: "hi",
      state: {},
      now: null,
      mocks: {},
      history: [],
      trial: 0,
      turn: 0,
    });
    expect(turn.usage.totalTokens).toBe(5);
    expect(turn.state).toBeUndefined();
  });

  test.each([
    "module.exports = agent;",
    'Object.defineProperty(exports, "__esModule", { value: true }); exports.default = agent;',
  ])("may be CommonJS: %s", async (line) => {
    const files = {
      "agent.cjs": `const agent = () => [{ role: "user", content: "hi" }, { role: "assistant", content: "ok" }]; ${line}`,
    };
    expect((await run("", {}, { agent: { module: "agent.cjs" }, files })).turn.output).toBe("ok");
  });

  test.each([
    ["export default 3;", "default export is not a function"],
    ["throw new Error('no key');", "agent.mjs cannot be loaded: no key"],
    ["process.exit(3);", "exited with code 3"],
    ["export default () => {};", "returned nothing"],
    ["export default () => [];", "holds no message"],
    ["export default () => ({ reply: 1 });", "unknown layout"],
  ])("cannot be evaluated: %s", async (source, cause) => {
    expect(await refusal(source, [{}, {}])).toContain(cause);
  });

  test.each([
    [false, [1, 2]],
    [true, [1, 1]],
  ])("isolate: %s", async (isolate, counts) => {
    const source = `let count = 0; export default (_, ctx) => ctx.tool("count", () => ++count)();`;
    const { trials } = await run(source, [{}, {}], { agent: { module: "agent.mjs", isolate } });
    expect(trials.map((trial) => trial.turns[0].output)).toEqual(counts);
  });

  test("a throw, crash or time-out keeps the steps and the log, and spares the next trial", async () => {
    const endings = {
      throw: ["throw", "boom"],
      exit: ["crash", "its process exited with code 0"],
      reject: ["crash", "unhandled rejection: boom"],
      hang: ["timeout", "still running after 1 s in slow"],
      spin: ["timeout", "still running after 1 s"],
      fine: [],
    };
    const { trials } = await run(
      `export default async (input, ctx) => {
        ctx.tool("first", () => 1)();
        console.log("about to " + input);
        if (input === "throw") throw new Error("boom");
        if (input === "exit") process.exit(0);
        if (input === "reject") Promise.reject(new Error("boom"));
        if (input === "hang") await ctx.tool("slow", () => new Promise(() => {}))();
        while (input === "spin");
      };`,
      Object.keys(endings).map((input) => ({ input })),
      { timeout: 1 },
    );
    Object.entries(endings).forEach(([input, [kind, message]], position) => {
      const { turns, log } = trials[position];
      expect(turns[0].abort).toEqual(kind && { kind, message });
      expect(turns[0].steps[0]).toMatchObject({ name: "first", result: 1 });
      if (kind) expect(log.match(/about to \w+/g)).toEqual([`about to ${input}`]);
    });
  });

  test("start-up does not count toward the time-out", async () => {
    const source = `await new Promise((done) => setTimeout(done, 1200)); export default (_, ctx) => ctx.tool("a", () => 1)();`;
    expect((await run(source, {}, { timeout: 1 })).code).toBe(0);
  });

  test("what one trial left running is charged to it, and not to the next", async () => {
    const { trials } = await run(
      `let release;
      export default async (input, ctx) => {
        const stray = ctx.tool("forbidden", () => { throw new Error("late"); });
        if (input === "leave") new Promise((done) => { release = done; }).then(stray);
        else { release?.(); await new Promise((done) => setTimeout(done, 50)); }
      };`,
      [{ input: "leave" }, {}],
    );
    expect(trials.map(({ turns }) => namesOf(turns[0]))).toEqual([["forbidden"], []]);
    expect(trials.map(({ failures }) => failures.map(({ check }) => check))).toEqual([["never"], []]);
  });
});

describe("the recorder", () => {
  test("records arguments, results, overlap and models", async () => {
    const { turn } = await run(
      `class Service {
        #name = "private";
        async get(repo, number) { return this.#name; }
        find(query) { query.changed = true; return new Date(0); }
        async ask(prompt) { return { text: "fine", usage: { inputTokens: 1, outputTokens: 2 } }; }
        hidden() { return this.#name; }
      }
      export default async (_, ctx) => {
        const options = { prefix: "gh.", only: ["get", "find"], models: { ask: "reviewer" }, params: { get: ["repo", "number"] } };
        const service = ctx.wrap(Object.freeze(new Service()), options);
        await Promise.all([service.get("foo/bar", 34), service.get("foo/baz")]);
        const year = service.find({ q: 1 }).getUTCFullYear();
        await service.ask("why");
        await ctx.tool("sdk", async ({ city }) => city)({ city: "Kyoto" }, { toolCallId: "1" });
        return [year, service.hidden(), service instanceof Service];
      };`,
      {},
    );
    expect(turn.steps.map(({ kind, name, args, start, end }) => [kind, name, args, start, end])).toEqual([
      ["tool", "gh.get", { repo: "foo/bar", number: 34 }, 0, 2],
      ["tool", "gh.get", { repo: "foo/baz" }, 1, 3],
      ["tool", "gh.find", { q: 1 }, 4, 5],
      ["model", "reviewer", ["why"], 6, 7],
      ["tool", "sdk", { city: "Kyoto" }, 8, 9],
    ]);
    expect(turn.steps[3].text).toBe("fine");
    expect(turn).toMatchObject({ output: [1970, "private", true], usage: { totalTokens: 3 } });
  });

  test("applies mocks and toolError", async () => {
    const { turn } = await run(
      `export default async (_, ctx) => {
        const flaky = ctx.tool("flaky", async () => "real");
        ctx.tool("soft", () => "Error: full")();
        return [await flaky().catch((error) => error.message), await flaky(), await flaky(), ctx.tool("sync", () => 0)() + 1];
      };`,
      { mocks: { flaky: { sequence: [{ error: "503" }, { result: "ok" }] }, sync: { result: 4 } } },
      { toolError: "^Error" },
    );
    expect(turn.output).toEqual(["503", "ok", "ok", 5]);
    expect(turn.steps.map((step) => step.error)).toEqual(["Error: full", "503", undefined, undefined, undefined]);
  });

  test("waits briefly for calls that were not awaited", async () => {
    const { turn } = await run(
      `export default (_, ctx) => {
        ctx.tool("soon", () => new Promise((done) => setTimeout(done, 20, 1)))().then(ctx.tool("next", () => 2));
        ctx.tool("never", () => new Promise(() => {}))();
      };`,
      {},
    );
    expect(turn.steps.map(({ name, result }) => [name, result])).toEqual([
      ["soon", 1],
      ["never", undefined],
      ["next", 2],
    ]);
    expect(turn.steps[1].outcome).toBe("unknown");
    expect(turn.abort).toBeUndefined();
  });

  test.each([false, true])("the last trial's queued work is seen and mocked, with isolate: %s", async (isolate) => {
    const { trial, turn } = await run(
      `export default (_, ctx) => void setTimeout(ctx.tool("forbidden", () => "real"), 200);`,
      { mocks: { "forb*": { result: "mocked" } } },
      { agent: { module: "agent.mjs", isolate } },
    );
    expect(turn.steps).toMatchObject([{ name: "forbidden", result: "mocked" }]);
    expect(trial.failures).toMatchObject([{ check: "never" }]);
  });

  test("a mock that was taken for a promise says what to add", async () => {
    const { json } = await agentProject(
      `export default (_, ctx) => ctx.tool("get", () => Promise.resolve("real"))().catch(() => "fallback");`,
      [{ result: 1 }, { error: "503" }, { error: "503", async: true }].map((get) => ({ mocks: { get } })),
    ).run();
    expect(json.fixtures[0].error).toMatch(/mock of get .* "async: true"/);
    expect(json.fixtures[1].failures[0].message).toMatch(/503\. If get .* "async: true"/);
    expect(json.fixtures[2].status).toBe("passing");
  });

  test("an import that fails within a turn is no throw", async () => {
    const files = { "syntax.mjs": "export default (;", "key.mjs": 'throw new Error("no key");', "fine.mjs": "" };
    const { json } = await agentProject(
      `export default async (file) => { await import(file); JSON.parse("{"); };`,
      ["absent", ...Object.keys(files).map((file) => `./${file}`)].map((input) => ({
        input,
        expect: { throws: true },
      })),
      { files },
    ).run();
    const unloaded = (cause) => expect.stringMatching(`could not be loaded: .*${cause}`);
    expect(json.fixtures.map(({ error }) => error ?? undefined)).toEqual([
      ...["absent", "SyntaxError", "no key"].map(unloaded),
      undefined,
    ]);
  });

  test("an error that a module made as it loaded, and throws later, is a throw", async () => {
    const files = {
      "errors.mjs": 'export const refusal = new Error("refused");',
      "errors.cjs":
        'class Refusal extends Error {}\nconst make = () => new Refusal("refused");\nexports.refusal = make();',
      "key.cjs": 'throw new Error("no key");',
    };
    const { json } = await agentProject(
      `const own = new Error("refused"); export default async (file) => { throw file === "own" ? own : (await import(file)).refusal; };`,
      ["own", ...Object.keys(files).map((file) => `./${file}`)].map((input) => ({ input, expect: { throws: true } })),
      { files },
    ).run();
    expect(json.fixtures.map(({ error }) => error ?? undefined)).toEqual([
      ...Array(3).fill(undefined),
      expect.stringMatching("could not be loaded: .*no key"),
    ]);
  });

  test("wrappers that outlive a trial record each call once, in the trial that makes it", async () => {
    const { trials } = await run(
      `let kept; const patched = { send() {} };
      export default (_, ctx) => {
        kept ??= ctx.tool("kept", () => 1);
        patched.send = ctx.tool("send", patched.send);
        kept(); patched.send();
      };`,
      [{}, {}],
    );
    expect(trials.map(({ turns }) => namesOf(turns[0]))).toEqual([
      ["kept", "send"],
      ["kept", "send"],
    ]);
  });
});

test("a module's turns share state and history", async () => {
  const { trial } = await run(
    `export default (input, ctx) => {
      ctx.tool("book", () => ctx.state.rooms.push(input))();
      return ctx.history.map((message) => message.role + " " + message.content).join("|") || "first";
    };`,
    { state: { rooms: [] }, turns: ["a", "b", "c"].map((input) => ({ input, expect: anyRun })) },
  );
  expect(trial.turns.map(({ state, output }) => [state.rooms, output])).toEqual([
    [["a"], "first"],
    [["a", "b"], "user a|assistant first"],
    [["a", "b", "c"], "user a|assistant first|user b|assistant user a|assistant first"],
  ]);
});

describe("a command", () => {
  const config = { agent: { command: "node agent.mjs" } };

  test("answers on standard output or in the file, and fails in words", async () => {
    const { trials } = await run(
      `import { readFileSync, writeFileSync } from "node:fs";
      const { input, fixture } = JSON.parse(readFileSync(0, "utf8"));
      const trace = JSON.stringify([{ role: "assistant", content: fixture, tool_calls: [{ function: { name: "look", arguments: "{}" } }] }]);
      if (input !== "stdout") console.log("starting");
      if (input === "stdout") console.log("\\ufeff" + trace + "\\r");
      else writeFileSync(process.env.TRAJECTORY_OUT, trace);
      if (input === "throw") throw new Error("no room");`,
      ["stdout", "file", "throw"].map((input) => ({ input })),
      config,
    );
    const [stdout, file, thrown] = trials.map(({ turns }) => turns[0]);
    expect([stdout.output, file.output, namesOf(thrown)]).toEqual(["f0", "f1", ["look"]]);
    expect(thrown.abort).toEqual({ kind: "throw", message: expect.stringMatching(/code 1: .*Error: no room$/s) });
    expect(trials[2].log).toContain("starting");
  });

  test("that logs to standard output is told about the file", async () => {
    const reason = await refusal(`console.log("starting"); console.log("[]");`, {}, config);
    expect(reason).toContain("write it to the file $TRAJECTORY_OUT");
  });

  test.skipIf(process.platform === "win32")("that is not installed cannot be evaluated", async () => {
    expect(await refusal("", {}, { agent: { command: "./missing-program" } })).toContain("Check agent.command");
  });
});

describe.skipIf(process.platform === "win32")("no process is left", () => {
  const asModule = (body) => [
    `${START_HELPER} export default async (_, ctx) => { ctx.tool("a", startHelper)(); ${body} };`,
    {},
  ];
  const asCommand = (body) => [`${START_HELPER} startHelper(); ${body}`, { agent: { command: "node agent.mjs" } }];
  const wait = "await new Promise((done) => setTimeout(done, 60000));";

  test.each([
    ["a module that passes", ...asModule("")],
    ["a module that spins", ...asModule("for (;;);")],
    ["a module that exits", ...asModule("process.exit(1);")],
    ["a command that ends", ...asCommand("")],
    ["a command that hangs", ...asCommand(wait)],
  ])("after %s", async (_name, source, config) => {
    const scratch = agentProject(source, {}, { ...config, timeout: 2 });
    await scratch.run();
    await expectGone(await pidsOf(scratch));
  });

  test.each([
    ["SIGINT", "module", ...asModule("for (;;);")],
    ["SIGTERM", "command", ...asCommand(wait)],
    ["SIGKILL", "module", ...asModule(wait)],
  ])("after %s, with a %s", async (signal, _kind, source, config) => {
    const scratch = agentProject(source, {}, config);
    const running = scratch.cli(["run"]);
    const pids = await pidsOf(scratch);
    running.child.kill(signal);
    expect((await running).code).not.toBe(0);
    await expectGone(pids);
  });
});
