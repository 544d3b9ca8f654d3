import { describe, expect, test } from "vitest";
import { parseFixtureFile } from "./fixture.js";

const parse = (text, writes = ["book_*"]) => parseFixtureFile(text, { file: "f.yml", writes });
const withExpect = (block) => `input: hi\nexpect: ${block}\n`;
const MESSAGES = '[{ role: assistant, tool_calls: [{ function: { name: f, arguments: "{}" } }] }]';

test("reads the whole language, with lines", () => {
  const [fixture] = parse(`$schema: fixture.json
input: /review-pr 34
spec: review.spec.ts
state: { bookings: [] }
now: 2026-10-27T09:00:00+09:00
mocks:
  issues: { sequence: [{ error: GitHub 503 }, { result: null }] }
expect:
  match: ordered
  calls:
    - getPullRequest
    - tool: getDiff
      args: { number: 34 }
    - { model: "*", error: true }
  never: [merge]
  before: [[save, { model: "*" }]]
  writes: []
  state: { bookings: { $added: [] } }
  output: null
  limits: { toolCalls: 0 }
  idempotent: true
  judge: No detours.
`);
  const tool = (name, line) => ({ kind: "tool", name, line });
  const lines = { calls: 10, never: 15, before: 16, writes: 17, state: 18, output: 19, limits: 20 };
  const checks = {
    match: "ordered",
    calls: [
      tool("getPullRequest", 11),
      { ...tool("getDiff", 12), args: { number: 34 } },
      { kind: "model", name: "*", error: true, line: 14 },
    ],
    never: [tool("merge", 15)],
    before: [[tool("save", 16), { kind: "model", name: "*", line: 16 }]],
    writes: [],
    state: { bookings: { $added: [] } },
    output: null,
    limits: { toolCalls: 0 },
    idempotent: true,
    judge: "No detours.",
    lines: { ...lines, idempotent: 21, judge: 22 },
  };
  expect(fixture).toStrictEqual({
    id: "f",
    file: "f.yml",
    line: 1,
    spec: "review.spec.ts",
    scenario: {
      state: { bookings: [] },
      now: "2026-10-27T09:00:00+09:00",
      mocks: { issues: { sequence: [{ error: "GitHub 503" }, { result: null }] } },
      turns: [{ input: "/review-pr 34", expect: checks }],
    },
  });
});

test("checks beside turns cover the conversation", () => {
  const [{ scenario }] = parse("turns:\n- input: a\n- input: b\n  expect: { output: x }\nexpect: { throws: true }");
  expect(scenario).toStrictEqual({
    turns: [{ input: "a" }, { input: "b", expect: { output: "x", lines: { output: 4 } } }],
    expect: { throws: true, lines: { throws: 5 } },
  });
});

test.each([
  "{ match: strict, calls: [] }",
  "{ match: subset, calls: [] }",
  "{ output: false }",
  "{ output: { $literal: { $ref: a, b: 1 } } }",
  "{ output: { $gte: 1, $lte: 2 } }",
  "{ output: { $: 1, $5: 2 } }",
  "{ output: { $length: { $gte: 1 } } }",
  "{ writes: [book_room], argsMatch: exact }",
  `{ reference: ${MESSAGES} }`,
])("accepts %s", (block) => {
  expect(parse(withExpect(block))).toHaveLength(1);
});

describe("one mistake gives one message", () => {
  const expectOnly = (text, message, writes) => {
    expect(() => parse(text, writes)).toThrow(message);
    expect(() => parse(text, writes)).toThrow(/^f\.yml:\d+: [^\n]+$/);
  };

  test.each([
    ["{ cals: [a] }", 'f.yml:2: unknown key "cals". Did you mean "calls"?'],
    ["{ calls: [{ tol: a }] }", 'Did you mean "tool"?'],
    ["{ toolCalls: 3 }", 'It belongs under "expect.limits".'],
    [
      "{ calls: [{ getDiff: { a: 1 } }] }",
      "The keys here are tool, model, args, error, result, times, agent, pending, exact.",
    ],
    ["{ match: strcit, calls: [] }", 'Did you mean "strict"?'],
    ["{ calls: [a], argsByTool: { a: exakt } }", 'Did you mean "exact"?'],
    ["{ calls: a }", '"calls" must be a list, but is "a".'],
    ["{ calls: [3] }", 'entry 1 of "calls" must be text or a map of keys, but is 3.'],
    ["{ calls: [{ args: {} }] }", 'needs "tool" or "model"'],
    ["{ calls: [{ tool: a, model: b }] }", "cannot be used together"],
    ["{ limits: { tokens: -1 } }", "must be at least 0"],
    ["", '"expect" must be a map of keys, but is empty'],
    ["{}", "checks nothing"],
    ["{ idempotent: false }", "checks nothing"],
    ["{ calls: [] }", "checks nothing"],
    ["{ reference: [{ role: user, content: hi }] }", "checks nothing"],
    ["{ limits: {} }", "checks nothing"],
    ["{ state: {} }", "checks nothing"],
    ["{ output: { $any: true } }", "checks nothing"],
    ["{ never: [] }", "needs at least one entry"],
    ["{ before: [[a]] }", "needs at least 2 entries"],
    ["{ match: strict, never: [a] }", '"match" has no effect'],
    ["{ output: { $regexp: a } }", 'unknown matcher "$regexp". Did you mean "$regex"?'],
    ['{ output: { $not: { $regex: "(" } } }', "not a JavaScript regular expression"],
    ["{ output: { $oneOf: a } }", '"$oneOf" takes a list'],
    ["{ output: { a: { $absent: false } } }", '"$absent" takes true'],
    ["{ output: { $gte: 1, total: 2 } }", 'beside the field "total"'],
    ["{ calls: [{ tool: a, args: { b: { $added: [] } } }] }", 'only in "state"'],
    ["{ throws: { message: a } }", "is compared with a message"],
    ["{ throws: true, output: a }", "cannot both hold"],
    [`{ calls: [a], reference: ${MESSAGES} }`, "cannot be used together"],
    [`{ match: ordered, reference: ${MESSAGES} }`, 'no "ordered" mode'],
    ["{ reference: absent.json }", "absent.json: no such file"],
    ["{ reference: [1] }", "not a list of OpenAI-style messages"],
    ["{ writes: [search] }", '"search" is not among'],
    ["{ idempotent: [search] }", '"search" is not among'],
    ["{ writes: [{ model: a }] }", "only tool calls that succeed"],
  ])("expect: %s", (block, message) => expectOnly(withExpect(block), message));

  test.each(["{ writes: [] }", "{ idempotent: true }"])("%s with no writes in the config", (block) =>
    expectOnly(withExpect(block), 'List them under "writes" in the config', []),
  );

  const CHECK = "expect: { never: [a] }";
  test.each([
    ["# nothing yet\n", "holds no fixture"],
    ["[]", "needs at least one entry"],
    ["hello", "must be a map of keys or a list"],
    ["input: a", "the fixture checks nothing"],
    ["turns: [{ input: a }]", "the fixture checks nothing"],
    ["input: a\ncalls: [a]", 'f.yml:2: unknown key "calls". It belongs under "expect".'],
    [`inptu: a\n${CHECK}`, 'Did you mean "input"?'],
    [CHECK, 'needs "input" or "turns"'],
    [`turns: [{ ${CHECK} }]`, '"input" is missing'],
    [`input: a\nturns: [{ input: b }]\n${CHECK}`, "cannot be used together"],
    ["turns: [{ input: a }]\nexpect: { idempotent: true }", 'Move it to the "expect" of a turn'],
    [`- { input: a, ${CHECK} }`, 'needs an "id"'],
    [`- { id: a, input: a, ${CHECK} }\n- { id: a, input: b, ${CHECK} }`, "already used at f.yml:1"],
    [`id: 7\ninput: a\n${CHECK}`, "Put it in quotes"],
    [`now: 2026-02-30\ninput: a\n${CHECK}`, "not an ISO 8601 time"],
    [`mocks: { a: {} }\ninput: a\n${CHECK}`, 'needs "result" or "error" or "sequence"'],
    [`mocks: { a: { sequence: [{ result: 1, error: b }] } }\ninput: a\n${CHECK}`, "cannot be used together"],
  ])("%j", (text, message) => expectOnly(text, message));
});

test("reports mistakes of every kind at once, in the file's order", () => {
  const text = 'input: 02134\nspek: a\nexpect:\n  output: { $regex: "(" }\n  calls: []\n  limits: { tokens: many }';
  expect(() => parse(text)).toThrow(/^f.yml:1: .*\nf.yml:2: .*\nf.yml:4: .*\nf.yml:5: .*\nf.yml:6: .*$/);
});

test("a mock that is a bare value is told where it goes", () => {
  const text = "input: a\nmocks: { order: { total: 7 } }\nexpect: { calls: [order] }";
  expect(() => parseFixtureFile(text, { file: "f.yml" })).toThrow('What the call returns goes under "result".');
});
