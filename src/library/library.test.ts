import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { describe, expect, test } from "vitest";
import { MODES } from "../checks/check.js";
import { CHECKS } from "../checks/list.js";
import { assertTrajectory, readTrajectory } from "../index.js";

const call = (id, name, args, result = "ok") => [
  { role: "assistant", tool_calls: [{ id, type: "function", function: { name, arguments: JSON.stringify(args) } }] },
  { role: "tool", tool_call_id: id, content: result },
];
const trace = [
  { role: "user", content: "Book a room" },
  ...call("1", "search", { size: 4 }),
  ...call("2", "book", { room: "A" }),
  { role: "assistant", content: "Booked A." },
];
const answer = { trajectory: trace, state: { bookings: ["old", "A"] }, usage: { totalTokens: 90 } };
const options = { writes: ["book"], stateBefore: { bookings: ["old"] } };

describe("assertTrajectory", () => {
  test.each([
    [{ calls: ["search"] }, { calls: ["pay"] }, "Never called pay"],
    [
      { calls: ["search", "book"], match: "strict" },
      { calls: ["book", "search"], match: "strict" },
      "expected it after book",
    ],
    [{ reference: trace, match: "strict" }, { reference: call("9", "book", { room: "B" }) }, '"B"'],
    [{ never: ["pay"] }, { never: ["book"] }, /book/],
    [{ before: [["search", "book"]] }, { before: [["book", "search"]] }, /before/],
    [{ writes: [{ tool: "book", args: { room: "A" } }] }, { writes: [] }, "wrong write"],
    [{ state: { bookings: { $added: ["A"] } } }, { state: { bookings: { $added: [] } } }, /bookings/],
    [{ output: { $contains: "Booked" } }, { output: "Sorry" }, "Sorry"],
    [{ limits: { toolCalls: 2, tokens: 90 } }, { limits: { tokens: 89 } }, "over the limit of 89"],
  ])("passes %j, and fails its opposite at once", (good, bad, reason) => {
    expect(assertTrajectory(answer, good, options)).toBeUndefined();
    expect(() => assertTrajectory(answer, bad, options)).toThrow(reason);
    expect(() => assertTrajectory(answer, bad, options)).toThrow("Path taken:");
  });

  test("gives every reason and the path, from the caller's line", () => {
    expect.assertions(2);
    try {
      assertTrajectory(trace, { calls: ["pay"], limits: { toolCalls: 1 } });
    } catch (error) {
      expect(error.message).toMatchInlineSnapshot(`
        "Never called pay.
        Made 2 tool calls, over the limit of 1.
        Path taken:
          model
          search {"size":4}
          model
          book {"room":"A"}
          model"
      `);
      expect(error.stack.match(/^ +at .*/m)[0]).toContain("library.test.ts");
    }
  });

  test.each([
    [Promise.resolve(trace), { never: ["pay"] }, undefined, 'Put "await"'],
    [
      { trajectory: trace, output: Promise.resolve("x") },
      { output: { $not: "x" } },
      undefined,
      '"output" is a promise',
    ],
    [undefined, { never: ["pay"] }, undefined, "no trace was given"],
    [[], { never: ["pay"] }, undefined, /no message|unknown layout/],
    [{ some: "thing" }, { never: ["pay"] }, undefined, "unknown layout"],
    [readTrajectory(trace), { never: ["book"] }, undefined, "read already"],
    [trace, {}, undefined, "checks nothing"],
    [trace, { call: ["book"] }, undefined, 'Did you mean "calls"'],
    [
      trace,
      { calls: [{ tool: "book", args: { room: undefined } }] },
      undefined,
      "expect.calls.0.args.room is undefined",
    ],
    [trace, { calls: ["book"], output: undefined }, undefined, "expect.output is undefined"],
    [trace, { output: expect.any(String) }, undefined, "not JSON"],
    [trace, { calls: ["book"], judge: "Is it kind?" }, undefined, '"judge" cannot be checked'],
    [trace, { idempotent: true }, options, '"idempotent" cannot be checked'],
    [trace, { throws: true }, undefined, '"throws" cannot be checked'],
    [trace, { limits: { seconds: 1 } }, undefined, '"limits.seconds" cannot be checked'],
    [trace, { limits: { tokens: 1 } }, undefined, "no token counts"],
    [trace, { writes: [] }, undefined, "third argument"],
    [trace, { writes: ["pay"] }, options, 'not among the "writes" option (book)'],
    [trace, { writes: [] }, { writes: "book" }, "list of tool names"],
    [trace, { calls: ["book"] }, { never: ["book"] }, 'unknown option "never"'],
    [trace, { calls: ["book"] }, { toolError: "^Error" }, "must be a RegExp"],
    [trace, { calls: ["book"] }, { toolError: /\b오류/ }, "no edge of a word"],
    [trace, { output: { $regex: "done\\Z" } }, undefined, "Write $ for the end"],
    [trace, { state: { a: { $absent: true } } }, undefined, "needs the end state"],
    [answer, { state: { bookings: { $added: [] } } }, undefined, '"stateBefore" option'],
    [answer, { state: { bookings: { $added: [] } } }, { stateBefore: answer.state }, "the same object"],
  ])("refuses what it cannot check (%#)", (given, block, settings, message) => {
    expect(() => assertTrajectory(given, block, settings)).toThrow(message);
  });

  test("reads the maps and sets that Jest's structuredClone makes", () => {
    const state = runInNewContext('({ rooms: new Map([["A", new Set([1])]]) })');
    expect(assertTrajectory({ trajectory: trace, state }, { state: { rooms: { A: [1] } } })).toBeUndefined();
  });

  test("its published type lists exactly the checks that it runs", () => {
    const published = /interface Expectation \{(.*?)\n\}/s.exec(readFileSync("src/library/types.ts", "utf8"))[1];
    const keys = [...published.matchAll(/^ {2}(\w+)\?:/gm)].map(([, key]) => key);
    const runnable = CHECKS.filter(({ fixtureOnly }) => !fixtureOnly).map(({ key }) => key);
    expect(keys.sort()).toEqual([...MODES, ...runnable].sort());
  });
});

describe("readTrajectory", () => {
  test("reads a value, an answer, JSON and JSON Lines alike", () => {
    const { steps, output } = readTrajectory(trace);
    expect(steps.filter(({ kind }) => kind === "tool")).toMatchObject([
      { name: "search", args: { size: 4 }, result: "ok" },
      { name: "book", args: { room: "A" } },
    ]);
    expect(output).toBe("Booked A.");
    const lines = `\uFEFF${trace.map((message) => JSON.stringify(message)).join("\r\n")}\r\n`;
    for (const same of [{ trajectory: trace }, JSON.stringify(trace), lines]) {
      expect(readTrajectory(same)).toEqual({ steps, output });
    }
  });

  test("marks every error, whatever the flags of toolError", () => {
    const failing = [...call("1", "a", {}, "Error: 1"), ...call("2", "b", {}, "Error: 2")];
    const { steps } = readTrajectory(failing, { toolError: /^error/gi });
    expect(steps.flatMap(({ error }) => error ?? [])).toEqual(["Error: 1", "Error: 2"]);
  });
});

test("a reference excuses a failure only where it shows one", () => {
  const run = (content) => [
    { role: "assistant", tool_calls: [{ id: "1", function: { name: "pay", arguments: "{}" } }] },
    { role: "tool", tool_call_id: "1", content },
  ];
  expect(() => assertTrajectory(run("Error: declined"), { reference: run("paid") })).toThrow(/declined/);
  assertTrajectory(run("Error: declined"), { reference: run("TypeError: no card") });
  assertTrajectory(run("NO: declined"), { reference: run("NO: declined") }, { toolError: /^NO/ });
  assertTrajectory(run("Error: a line of the log"), { reference: run("paid") }, { toolError: false });
});
