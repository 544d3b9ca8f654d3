import { describe, expect, test } from "vitest";
import { model, timed, tool, verdicts } from "../../test/support/grading.js";
import { parseExpect } from "../suite/parse-expect.js";
import { plainText } from "../util/prose.js";
import { gradeAttempt } from "./grade.js";

const book = (args, more) => tool("book", args, more);
const said = async (...given) => (await verdicts(...given)).join("\n");

describe("writes", () => {
  const options = { writes: ["book", "cancel_*"] };
  const block = { writes: [{ tool: "book", args: { hour: 14 } }] };

  test("ignores reads and failed attempts", async () => {
    const calls = [tool("find"), book({ hour: 2 }, { error: "taken" }), book({ hour: 14, room: "A" })];
    expect(await said(block, calls, options)).toBe("");
  });

  test.each([
    ["other arguments", [book({ hour: 2 })]],
    ["a second write", [book({ hour: 14 }), book({ hour: 14 })]],
    ["another tool", [tool("cancel_all"), tool("cancel_all")]],
    ["a write that failed", [book({ hour: 14 }, { error: "taken" })]],
    ["unrecorded arguments", [{ kind: "tool", name: "book" }]],
  ])("names %s", async (_, calls) => {
    expect(await said(block, calls, options)).toMatchSnapshot();
  });

  test("a wrong write still counts when the agent then throws", async () => {
    const turn = { abort: { kind: "throw", message: "boom" } };
    expect(await said({ writes: [] }, [book()], { ...options, turn })).toMatchSnapshot();
  });
});

test("idempotent refuses any write on the second pass, or only the listed ones", async () => {
  const options = {
    writes: ["book", "log"],
    turn: { repeat: { steps: timed([tool("find"), tool("log")]), seconds: 0 } },
  };
  expect(await said({ idempotent: true }, [book()], options)).toMatchSnapshot();
  expect(await said({ idempotent: ["book"] }, [book()], options)).toBe("");
});

describe("before", () => {
  const block = { before: [["save", { model: "*" }]] };
  const save = tool("save");

  test("holds however the second call ends", async () => {
    expect(await said(block, [save, model("pm", { error: "503" }), save])).toBe("");
  });

  test.each([
    ["the wrong order", [model("pm"), save]],
    ["an early first call of the second", [model("pm"), save, model("pm")]],
    ["calls made together", [[save, model("pm")]]],
    ["a first call that failed", [tool("save", {}, { error: "full" }), model("pm")]],
    ["a missing second call", [save]],
  ])("names %s", async (_, calls) => {
    expect(await said(block, calls)).toMatchSnapshot();
  });
});

describe("state", () => {
  const block = { state: { bookings: { $added: [{ hour: 14 }] } } };
  const scenario = { state: { bookings: [{ hour: 9 }] } };
  const after = (bookings) => ({ scenario, turn: { state: { bookings } } });

  test("$added takes a partial item, wherever it is put", async () => {
    expect(await said(block, [], after([{ hour: 14, id: 2 }, { hour: 9 }]))).toBe("");
  });

  test.each([
    ["nothing added", [{ hour: 9 }]],
    ["a wrong item", [{ hour: 9 }, { hour: 2 }]],
    ["one item too many", [{ hour: 9 }, { hour: 14 }, { hour: 14 }]],
    ["an old item changed", [{ hour: 9, moved: true }, { hour: 14 }]],
  ])("names %s", async (_, bookings) => {
    expect(await said(block, [], after(bookings))).toMatchSnapshot();
  });

  test.each([
    [[], [{ hour: 9 }, { hour: 2 }], 'to gain nothing, but it gained {"hour":2}'],
    [
      [{ hour: 2 }, { hour: 3 }],
      [{ hour: 9 }, { hour: 2 }],
      'to gain 2 items, but it gained only 1, and lacks {"hour":3}',
    ],
    [[], {}, "to be still a list, got {}"],
    [[], undefined, "to be still a list, got nothing"],
  ])("$added: %j refuses %j", async ($added, bookings, message) => {
    expect(await said({ state: { bookings: { $added } } }, [], after(bookings))).toBe(
      `state: expected state.bookings ${message}`,
    );
  });

  test("no end state is an error", async () => {
    expect(await said(block, [], { scenario })).toMatch(/^error: the agent reported no end state/);
  });
});

test("output matches partially, and silence does not satisfy $not", async () => {
  expect(await said({ output: { ok: true } }, [], { turn: { output: { ok: true, id: 1 } } })).toBe("");
  expect(await said({ output: { $regex: "^Review" } }, [], { turn: { output: "Sorry" } })).toMatchSnapshot();
  expect(await said({ output: { $not: { $contains: "error" } } }, [])).toMatchSnapshot();
});

test.each([
  [{ $contains: "Sorry" }, { text: "Sorry" }],
  [{ $regex: "Sorry" }, ["Sorry"]],
])("$not of %j does not hold just because it cannot search %j", async ($not, value) => {
  expect(await said({ output: { $not } }, [], { turn: { output: value } })).toContain("can search, but it is");
  expect(await said({ state: { a: { $not } } }, [], { turn: { state: { a: value } } })).toContain("can search");
  expect(await said({ output: { $not } }, [], { turn: { output: "Booked" } })).toBe("");
});

test.each(["calls", "writes"])("a misspelt field in argsByTool does not let %s take any arguments", async (key) => {
  const block = { [key]: [{ tool: "book", args: { hour: 14 } }], argsByTool: { book: ["huor"] } };
  expect(await said(block, [book({ hour: 2 })], { writes: ["book"] })).toMatch(/^error: argsByTool compares only huor/);
});

describe("a check of a whole conversation", () => {
  const writes = ["book"];
  const grade = async (whole, second) => {
    const turns = [{ input: "a" }, { input: "b", expect: second && parseExpect(second, { writes }) }];
    const made = [[tool("find")], [tool("find"), book()]].map((calls) => ({ steps: timed(calls), seconds: 0 }));
    const scenario = { turns, expect: parseExpect(whole, { writes }) };
    return (await gradeAttempt(scenario, { index: 0, turns: made }, { writes })).failures;
  };

  test.each([{ writes: [] }, { never: ["book"] }, { match: "subset", calls: ["find", "find"] }])(
    "names the turn of a call that breaks %j",
    async (block) => {
      expect(plainText((await grade(block))[0].message)).toMatch(/book at step 2 of turn 2$/);
    },
  );

  test("sums tokens over the turns in which a model answered", async () => {
    const scenario = { turns: [{ input: "a" }, { input: "b" }], expect: parseExpect({ limits: { tokens: 5 } }) };
    const first = { steps: timed([model("pm")]), seconds: 0, usage: { totalTokens: 6 } };
    const after = (call) =>
      gradeAttempt(scenario, { index: 0, turns: [first, { steps: timed([call]), seconds: 0 }] }, { writes });
    expect(plainText((await after(tool("find"))).failures[0].message)).toContain("used 6 tokens");
    expect(plainText((await after(model("pm"))).error)).toContain("no token counts");
  });

  test("says that a turn's mock may hide the fixture's mocked error", async () => {
    const turns = [{ input: "a", mocks: { find: { result: 1 } } }, { input: "b" }];
    const made = [[tool("find")], []].map((calls) => ({ steps: timed(calls), seconds: 0 }));
    const scenario = { turns, mocks: { find: { error: "503" } } };
    const { failures } = await gradeAttempt(scenario, { index: 0, turns: made }, { writes });
    expect(plainText(failures[0].message)).toContain("a turn's mock replaces it");
  });

  test("does not count again a wrong write that the turn found", async () => {
    const failures = await grade({ writes: [] }, { writes: [] });
    expect(failures.map(({ wrongWrites }) => wrongWrites)).toEqual([1, undefined]);
  });
});

test("throws wants that error, and no time-out in its place", async () => {
  const ending = (kind, message) => ({ turn: { abort: { kind, message } } });
  expect(await said({ throws: "bad link" }, [], ending("throw", "a bad link!"))).toBe("");
  expect(await said({ throws: "bad link" }, [], ending("throw", "boom"))).toMatchSnapshot();
  expect(await said({ throws: true }, [], ending("timeout", ""))).toBe("agent: the agent timed out");
  expect(await said({ throws: true }, [], { turn: { output: "fine" } })).toMatchSnapshot();
});

test("limits count failed calls, take 0 like any number, and need token counts", async () => {
  expect(await said({ limits: { toolCalls: 0, modelCalls: 1 } }, [model("pm")])).toBe("");
  const turn = { seconds: 1.0001, usage: { totalTokens: 11 } };
  const limits = { toolCalls: 0, modelCalls: 1, seconds: 1, tokens: 10 };
  expect(await said({ limits }, [book({}, { error: "x" }), model("a"), model("a")], { turn })).toMatchSnapshot();
  expect(await said({ limits: { tokens: 10 } }, [model("pm", { error: "503" })])).toBe("");
  expect(await said({ limits: { tokens: 10 } }, [model("pm")])).toMatch(/^error: the agent reported no token counts/);
});

describe("a mocked error", () => {
  const check = (mock, calls) => said({ never: ["book"] }, calls, { scenario: { mocks: { getIssues: mock } } });
  const fault = { error: "503" };

  test("has fired when the trace shows that call failing", async () => {
    expect(await check(fault, [tool("getIssues", {}, fault)])).toBe("");
    expect(await check({ result: [] }, [])).toBe("");
  });

  test.each([
    ["a misspelt name", fault, [tool("getIssue")]],
    ["a sequence that ended early", { sequence: [{ result: 1 }, fault] }, [tool("getIssues")]],
    ["an agent that ignores it", fault, [tool("getIssues")]],
  ])("never fires with %s", async (_, mock, calls) => {
    expect(await check(mock, calls)).toMatchSnapshot();
  });
});

test.each([
  [{ start: "2026-10-28T14:00" }, 1],
  [{ start: { $gte: "2026-10-28T13:00" } }, 1],
  [{ seats: { $gte: "5" } }, 1],
  [{ start: "2026-10-30T14:00" }, 0],
  [{ seats: { $gte: "7" } }, 0],
])("never takes a doubt for a hit: %j", async (args, count) => {
  const steps = [book({ start: "2026-10-28T14:00+09:00", seats: 6 }), book({})];
  expect(await verdicts({ never: [{ tool: "book", args }] }, steps)).toHaveLength(count);
});
