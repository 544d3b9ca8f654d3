import { expect, test } from "vitest";
import { LIMITS } from "../util/limits.js";
import { parseYaml } from "./yaml.js";

function read(text, file = "f.yml") {
  const problems = [];
  const value = parseYaml(text, file, problems)?.value;
  return { value, problems: problems.map(({ line, message }) => `${line}: ${message}`) };
}

test.each([
  ["no", "no"],
  ["14:00", "14:00"],
  ["2026-10-27", "2026-10-27"],
  ["9007199254740993", 9007199254740993n],
  ["[0, 0.5, 1.0, 100, -3, 1e3]", [0, 0.5, 1, 100, -3, 1000]],
  ['"02134"', "02134"],
  ["!!str 1.10", "1.10"],
  ["{ 007: a }", { "007": "a" }],
  ["review PR # 42 is the one", "review PR"],
  ['"review PR" #42', "review PR"],
  ["hello #note", "hello"],
  ["issue#42", "issue#42"],
  ["a b\n#note", "a b"],
  ["#note\n  a: 1", { a: 1 }],
])("input: %s", (text, input) => {
  expect(read(`input: ${text}`)).toEqual({ value: { input }, problems: [] });
});

test.each([
  ["input: 02134", "1: YAML reads 02134 as the number 2134"],
  ["args:\n  version: 1.10", "2: YAML reads 1.10 as the number 1.1"],
  ["input: +81901234567", "as the number 81901234567"],
  ["input: 0x1F", "as the number 31"],
  ["input: .inf", "not a number that JSON can hold"],
  ["input: review PR #42", '"#42" as the start of a comment'],
  ["input: post to #general", '"#general" as the start of a comment'],
  ["args:\n  channel: #general\n  a: 1", '2: YAML reads "#general"'],
  ["input: { text: hello, world }", '"world" has no value'],
  ["input: {{name}}", "a key must be text"],
  ["input: !deploy now", 'starts with "!"'],
  ["input: note: this", 'holds ": "'],
  ["a: 1\nb: 2\na: 3", '3: the key "a" is already set on line 1'],
  ["a: &x [*x]", "Remove the cycle"],
  ["a: *_room", "has no anchor"],
  ["a: { <<: 1 }", "merges maps only"],
  ["a: 1\n---\nb: 2", "2: a second YAML document"],
  ["```yaml\na: 1\n```", "Remove the Markdown fence"],
  ["a: 1\nb:\u00a02\nc: 3", "Line 2 has a no-break or wide space"],
  ["a:\n\u3000b: 1", "2: this line is indented with a no-break or wide space"],
  ["a:\n\tb: 1", "2: not valid YAML"],
])("refuses %j", (text, message) => {
  expect(read(text).problems).toEqual([expect.stringContaining(message)]);
});

test("numbers and comments are taken as written where they cannot be text", () => {
  expect(read("timeout: 1.50\nbuild: npm run build #once").problems).toEqual([]);
  expect(read('{\n\t"input": 19.90\n}', "f.json")).toEqual({ value: { input: 19.9 }, problems: [] });
});

test.each(["\ufeffa: |\r\n  x\r\n  y\r\n", "a: |\r  x\r  y\r", "\n---\na: |\n  x\n  y\n---\n"])("reads %j", (text) => {
  expect(read(text)).toEqual({ value: { a: "x\ny\n" }, problems: [] });
});

test("a map's own keys win over merged ones, and the first merged map over the second", () => {
  expect(read("- &a { x: 1, y: 1 }\n- &b { y: 2, z: 2 }\n- { x: 3, <<: [*a, *b] }").value[2]).toEqual({
    x: 3,
    y: 1,
    z: 2,
  });
});

test("__proto__ is an ordinary key", () => {
  expect(Object.entries(read("__proto__: { a: 1 }").value)).toEqual([["__proto__", { a: 1 }]]);
});

test("one anchor serves a thousand aliases, but aliases cannot multiply without bound", () => {
  expect(read(`- &a { x: 1 }\n${"- *a\n".repeat(1000)}`).value).toEqual(Array(1001).fill({ x: 1 }));
  const levels = Array.from({ length: 30 }, (_, level) => `- &a${level + 1} [*a${level}, *a${level}]`);
  expect(read(["- &a0 x", ...levels].join("\n")).problems).toEqual([expect.stringContaining("aliases written out")]);
});

test("nesting is read up to the limit, and refused past it however it is made", () => {
  const nested = (depth) => `${"[".repeat(depth)}1${"]".repeat(depth)}`;
  expect(read(nested(LIMITS.nesting)).problems).toEqual([]);
  const chain = Array.from({ length: 300 }, (_, level) => `- &a${level + 1} [*a${level}]`);
  for (const text of [nested(LIMITS.nesting + 1), nested(1e5), "- ".repeat(1e5), `- &a0 x\n${chain.join("\n")}`]) {
    expect(read(text).problems).toEqual([expect.stringContaining("nested deeper")]);
  }
});

test.each([
  ["expect:\n  output:\n    $regex: >\n      on its\n      way|sent\n", { output: { $regex: "on its way|sent" } }],
  ["expect:\n  output:\n    $contains: |\n      a\n      b\n", { output: { $contains: "a\nb" } }],
  ["expect:\n  output:\n    $contains: |+\n      a\n", { output: { $contains: "a\n" } }],
  ["expect:\n  output: |\n    a\n", { output: "a\n" }],
  ["expect:\n  never:\n    - >\n      pay\n  throws: |\n    no\n", { never: ["pay"], throws: "no" }],
  ["input: &a |\n  x\nexpect: { output: { $contains: *a } }", { output: { $contains: "x" } }],
  ["expect: { output: { $regex: 'C:\\\\data\\d' } }", { output: { $regex: "C:\\\\data\\d" } }],
  [`expect: { output: '{"$gte": 1}' }`, { output: '{"$gte": 1}' }],
])("a check's text is read as meant: %j", (text, checks) => {
  const { value, problems } = read(text);
  expect([value.expect, problems]).toEqual([checks, []]);
});

test("so is a pattern in the config", () => {
  expect(read("toolError: >\n  ^Err\nredact:\n  - |\n    k\\d+\n").value).toEqual({
    toolError: "^Err",
    redact: ["k\\d+"],
  });
});

test.each([
  ["expect:\n  output:\n    $regex: >\n      a|\n      b\n", "on one line"],
  ["expect:\n  output:\n    $regex: |\n      a\n      |b\n", "on one line"],
  ["redact:\n  - \\d{4}-\n    \\d{4}", "on one line"],
  ["expect: { output: { $regex: '\\\\d+' } }", "Write \\d"],
  ["expect:\n  output:\n    $regex: order #\\d+", "start of a comment"],
  ["expect:\n  never:\n    - pay\n      cancel", "one name"],
  ["expect:\n  never: ['pay, cancel']", "one name"],
  ["expect:\n  output:\n    $not: '{ $contains: x }'", "not as a matcher"],
  ["expect:\n  output:\n    $not: >\n      Sorry\n", '">-"'],
  ["expect:\n  never:\n    - tool: a\n      args:\n        b: |\n          c\n", '"|-"'],
  ['expect: { output: { $not: { $contains: "C:\\bin" } } }', "single quotes"],
  ["input:\n  a:\n    b: 1\n    expect:\n      never: [x]", '4: "expect" is inside "input"'],
  ["input: a\nstate:\n  b: 1\n  mocks:\n    f: { error: x }", '"mocks" is inside "state"'],
  ["input: a\nmocks:\n  f:\n    result:\n      b: 1\n      expect: { calls: [f] }", 'inside "mocks"'],
  ["turns:\n  - input:\n      a: 1\n      never: [x]", 'Move it under "expect"'],
  ["input:\n  a: 1\n  now: 2026-10-27", '"now" is inside'],
  ["input: |\n  hello\n  expect:\n    never: [x]", "into the text"],
])("refuses %j", (text, message) => {
  expect(read(text).problems).toEqual([expect.stringContaining(message)]);
});

test.each([
  'input:\n  a: 1\n  "expect": { never: [x] }',
  "input:\n  a: 1\n  expect: { status: 200 }\n  state: CA\n  now: true",
  "input:\n  now: 2026-10-27\n  a: 1",
  "now: 2026-10-27\ninput:\n  a: 1\n  now: 2026-10-27",
  "input: { a: 1, now: 2026-10-27 }",
  "input: |\n  I expect: a refund\n  expect: nothing",
])("leaves the data in %j alone", (text) => {
  expect(read(text).problems).toEqual([]);
});

test("in JSON, a key has slipped if it is missing above", () => {
  const input = { expect: { never: ["x"] } };
  expect(read(JSON.stringify({ input }), "f.json").problems).toHaveLength(1);
  expect(read(JSON.stringify({ input, ...input }), "f.json").problems).toEqual([]);
});
