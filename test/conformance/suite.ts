import { join } from "node:path";
import { expect, test } from "vitest";
import { startWorker } from "./raw-worker.js";

const REQUEST = { fixture: "a/b", input: null, state: {}, now: null, mocks: {}, history: [], trial: 0, turn: 0 };
const line = (order) =>
  `${JSON.stringify(order).replace(/[\u2028\u2029]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16)}`)}\n`;
const runOrder = (request, secondsLeft = 60) => line({ kind: "run", request: { ...REQUEST, ...request }, secondsLeft });

/** "start NAME" and "end NAME", in the order of their events. */
function orderOf(events) {
  const names = new Map(events.filter(({ kind }) => kind === "start").map(({ id, call }) => [id, call.name]));
  return events.filter(({ id }) => names.has(id)).map(({ kind, id }) => `${kind} ${names.get(id)}`);
}
const endsOf = (events) => events.filter(({ kind }) => kind === "end");

/**
 * What every worker must do. `command` starts it. The folder `agents` holds, as NAME + `extension`, the agents of
 * ./node in the worker's language.
 */
export function conformance({ command, agents, extension }) {
  async function load(name) {
    const worker = startWorker(command);
    worker.write(line({ kind: "load", path: join(agents, name + extension) }));
    return { worker, ...(await worker.outcome()) };
  }

  async function loaded(name) {
    const { worker, done } = await load(name);
    expect(done).toEqual({ kind: "done" });
    const run = (request, seconds) => {
      worker.write(runOrder(request, seconds));
      return worker.outcome();
    };
    return { worker, run };
  }

  test("announces its version unasked, and ends with its input", async () => {
    const worker = startWorker(command);
    expect(await worker.next()).toEqual({ kind: "hello", version: 1 });
    worker.endInput();
    expect(await worker.next()).toBeUndefined();
    await worker.closed;
  });

  test.each([
    ["absent", /absent/],
    ["throws-on-load", /no database/],
    ["no-function", /function/],
  ])("says why it cannot load: %s", async (name, cause) => {
    const { done } = await load(name);
    expect(done.abort).toEqual({ kind: "throw", message: expect.stringMatching(cause) });
  });

  test("hands over the request, and gives back the answer and the state, turn after turn", async () => {
    const { run } = await loaded("echo");
    const history = [{ role: "user", content: "hi" }];
    const context = { fixture: "c", now: "2026-01-02T03:04:05Z", history, trial: 3, turn: 1 };
    const input = { list: [1, 1.5, true, null], empty: {} };
    const { events, done } = await run({ ...context, input, state: { kept: 1 } });
    expect(events).toEqual([]);
    expect(done).toEqual({
      kind: "done",
      answer: { ...context, input },
      state: { kept: 1, last: input },
      seconds: expect.any(Number),
    });
    expect((await run({ input: "again" })).done.state).toEqual({ last: "again" });
  });

  test("joins the history of an order that continues the last one, and of no other", async () => {
    const { worker } = await loaded("echo");
    const told = async (contents, continues) => {
      const history = contents.map((content) => ({ role: "user", content }));
      worker.write(line({ kind: "run", request: { ...REQUEST, history }, secondsLeft: 60, continues }));
      return (await worker.outcome()).done.answer.history.map(({ content }) => content).join();
    };
    expect(await told(["a"])).toBe("a");
    expect(await told(["é", "c"], true)).toBe("a,é,c");
    expect(await told([], true)).toBe("a,é,c");
    expect(await told(["x"])).toBe("x");
    expect(await told(["y"], true)).toBe("x,y");
  });

  test("keeps big integers whole", async () => {
    const { worker } = await loaded("echo");
    worker.write(runOrder({ input: "BIG" }).replace('"BIG"', "12345678901234567891"));
    await worker.outcome();
    expect(worker.lines.at(-1).match(/: ?12345678901234567891[,}]/g)).toHaveLength(2);
  });

  test("keeps any text, on one line, however its bytes arrive", async () => {
    const { worker } = await loaded("echo");
    const input = `a\u2028b\u2029c\u0085d\r\ne\0${"서울🌤".repeat(50_000)}`;
    const bytes = Buffer.from(runOrder({ input }));
    for (let at = 0; at < bytes.length; at += 4099) worker.write(bytes.subarray(at, at + 4099));
    expect((await worker.outcome()).done.answer.input).toBe(input);
    expect(worker.lines.at(-1)).not.toMatch(/[\u2028\u2029]/);
  });

  test("leaves the standard streams to the agent", async () => {
    const { worker, run } = await loaded("noisy");
    for (const input of ["one", "two"]) {
      expect(await run({ input })).toMatchObject({ events: [], done: { answer: { input, stdin: "" } } });
    }
    worker.endInput();
    await worker.closed;
    for (const noise of ['{"kind":"done","answer":"forged"}', "no line break", "to stderr"]) {
      expect(worker.log).toContain(noise);
    }
  });

  test("records each call, with its arguments and its result or error", async () => {
    const { run } = await loaded("calls");
    const { events, done } = await run({ input: ["double", "fail", "think"] });
    expect(orderOf(events)).toEqual([
      "start double",
      "end double",
      "start fail",
      "end fail",
      "start think",
      "end think",
    ]);
    expect(events.filter(({ kind }) => kind === "start").map(({ call }) => call)).toEqual([
      { kind: "tool", name: "double", args: { n: 1 } },
      { kind: "tool", name: "fail", args: { n: 2 } },
      { kind: "model", name: "think", args: { n: 3 } },
    ]);
    const ended = { kind: "end", id: expect.any(Number), seconds: expect.any(Number) };
    expect(endsOf(events)).toEqual([
      { ...ended, result: 2 },
      { ...ended, error: "out of stock" },
      { ...ended, result: "hmm" },
    ]);
    expect(done.answer).toEqual({ got: [2, "caught out of stock", "hmm"], ran: 1 });

    const idle = await run({ input: [] });
    expect(new Set(idle.events.map(({ kind }) => kind))).toEqual(new Set(["recording"]));
    expect(idle.events.flatMap(({ tools }) => tools ?? [])).toEqual(["double", "fail"]);
  });

  test("shows a method's calls on its own object as inner, and mocks them", async () => {
    const { run } = await loaded("service");
    const { events, done } = await run({ mocks: { notify: { result: "mocked" } } });
    const [close, notify] = events.filter(({ kind }) => kind === "start");
    expect(close.call).toEqual({ kind: "tool", name: "close", args: {} });
    expect(notify.call).toEqual({ kind: "tool", name: "notify", args: {}, inner: true, parent: close.id });
    expect(done.answer).toBe("mocked");
  });

  test("reports a late call under the turn that started it, with that turn's mocks, when told to drain", async () => {
    const { worker, run } = await loaded("late");
    await run({ input: false });
    const first = await run({ input: true, mocks: { send: { result: "mocked" } } });
    expect(orderOf(first.events)).toEqual([]);
    const second = await run({ input: false });
    // The test would time out if the worker used all of this.
    worker.write(line({ kind: "drain", seconds: 600 }));
    const { events, done } = await worker.outcome();
    expect([...second.events, ...events].filter(({ kind }) => kind !== "recording")).toMatchObject([
      { kind: "start", late: 1, call: { name: "send" } },
      { kind: "end", late: 1, result: "mocked" },
    ]);
    expect(done).toEqual({ kind: "done" });
  });

  test("gives a tool the mock of its own name, or else the closest pattern", async () => {
    const { run } = await loaded("calls");
    const mocks = { "*": { result: "any" }, "*l*": { result: "with l" }, fail: { result: "own" } };
    expect((await run({ input: ["double", "fail", "think"], mocks })).done.answer.got).toEqual([
      "with l",
      "own",
      "any",
    ]);
  });

  test("asks the parent which case fits, and plays each case's own sequence", async () => {
    const { worker, run } = await loaded("calls");
    const cases = [
      { args: {}, sequence: [{ result: "a" }, { result: "b" }] },
      { args: {}, error: { message: "too large", status: 406 } },
    ];
    worker.choices = [{ case: 0 }, { case: 1 }, { case: 0 }, {}, { refusal: "no case fits" }, {}];
    const mocks = { "doub*": { cases }, fail: { cases, result: "own" } };
    const { events, done } = await run({ input: [...Array(5).fill("double"), "fail"], mocks });
    expect(done.answer).toEqual({
      got: ["a", "caught too large with 406", "b", 8, "caught no case fits", "own"],
      ran: 1,
    });
    expect(events.find(({ kind }) => kind === "which")).toEqual({
      kind: "which",
      mock: "doub*",
      call: { kind: "tool", name: "double", args: { n: 1 } },
    });
    expect(events).toContainEqual({ kind: "unusable", message: "no case fits" });
  });

  test("does not run a tool whose mock is misspelt, and says so though the agent goes on", async () => {
    const { run } = await loaded("calls");
    const { events, done } = await run({ input: ["double"], mocks: { doubel: { result: 1 } } });
    expect(events).toContainEqual({ kind: "unusable", message: expect.stringMatching(/doubel.*double/) });
    expect(done.answer.ran).toBe(0);
    expect((await run({ input: ["double"], mocks: { doubles: { result: 1 } } })).done.answer.ran).toBe(1);
  });

  test("does not take a failed import within a turn for the agent's own throw", async () => {
    const { run } = await loaded("ends");
    const { events } = await run({ input: "import" });
    expect(events).toContainEqual({ kind: "unusable", message: expect.stringContaining("not_installed") });
  });

  test("shows calls that overlap", async () => {
    const { run } = await loaded("overlap");
    expect(orderOf((await run({})).events)).toEqual(["start slow", "start quick", "end quick", "end slow"]);
  });

  test.each([
    ["a result", { result: { n: 9 } }, [{ n: 9 }, { n: 9 }, { n: 9 }]],
    ["a result of null", { result: null }, [null, null, null]],
    ["an error", { error: "503" }, ["caught 503", "caught 503", "caught 503"]],
    ["a sequence, whose last repeats", { sequence: [{ error: "503" }, { result: 7 }] }, ["caught 503", 7, 7]],
  ])("mocks %s, afresh in each turn, and never runs the real tool", async (_name, mock, got) => {
    const { run } = await loaded("calls");
    const input = ["double", "double", "double"];
    for (const turn of [0, 1]) {
      const { events, done } = await run({ input, turn, mocks: { double: mock } });
      expect(done.answer).toEqual({ got, ran: 0 });
      expect(endsOf(events).map(({ result, error }) => (error ? `caught ${error}` : result))).toEqual(got);
    }
    expect((await run({ input })).done.answer).toEqual({ got: [2, 4, 6], ran: 3 });
  });

  test("reports a throw with the calls and the state before it, and serves the next turn", async () => {
    const { run } = await loaded("ends");
    const { events, done } = await run({ input: "throw" });
    expect(orderOf(events)).toEqual(["start first", "end first", "start last", "end last"]);
    expect(done).toMatchObject({ abort: { kind: "throw", message: "boom" }, state: { began: true } });
    expect((await run({ input: "answer" })).done.answer).toBe("fine");
  });

  test("reports a time-out itself when the agent waits", async () => {
    const { run } = await loaded("ends");
    const { events, done } = await run({ input: "wait" }, 0.3);
    expect(orderOf(events)).toEqual(["start first", "end first", "start last"]);
    expect(done.abort.kind).toBe("timeout");
  });

  test("has written its events when the agent spins", async () => {
    const { worker } = await loaded("ends");
    worker.write(runOrder({ input: "spin" }));
    await expect.poll(() => worker.log, { timeout: 30_000 }).toContain("in the last call");
    worker.kill();
    expect(orderOf((await worker.outcome()).events)).toEqual(["start first", "end first", "start last"]);
  });

  test("has written its events and its log when the process dies", async () => {
    const { worker, run } = await loaded("ends");
    const { events, done } = await run({ input: "die" });
    expect(orderOf(events)).toEqual(["start first", "end first", "start last"]);
    expect(done).toBeUndefined();
    await worker.closed;
    expect(worker.log).toContain("in the last call");
  });

  test("names an error that nothing catches, and ends", async () => {
    const { run } = await loaded("ends");
    const { events, done } = await run({ input: "uncaught" });
    expect(events.at(-1)).toEqual({ kind: "crash", message: expect.stringContaining("from the background") });
    expect(done).toBeUndefined();
  });

  test("ends with its input in the middle of a turn, and so do its children", async () => {
    const { worker } = await loaded("ends");
    worker.write(runOrder({ input: "child" }, 600));
    await expect.poll(() => worker.log, { timeout: 30_000 }).toContain("the child is up");
    worker.endInput();
    expect((await worker.outcome()).done).toBeUndefined();
    // The child shares the worker's standard output, which closes only when both are gone.
    await worker.closed;
  });
}
