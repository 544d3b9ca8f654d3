import { expect, test } from "vitest";
import { fingerprintOf, sendsOf } from "../checks/fingerprint.js";
import { findDifference } from "../checks/match/value.js";
import { recordingFileOf } from "../trial/plugins/models/recording.js";
import { parseFixtureFile } from "./fixture.js";
import { findFixtures } from "./select.js";

const read = (text, options = {}) => parseFixtureFile(text, { file: "refund.yml", ...options });
const withValue = (value, rest) => read(`each: { one: { v: ${JSON.stringify(value)} } }\n${rest}`)[0].scenario;
const fits = (pattern, value) => findDifference(pattern, value, { mode: "superset" }) === undefined;
const CHECK = "expect: { calls: [a] }";

test("each entry is a fixture, and a value that stands alone keeps its type", () => {
  const fixtures = read(`each:
  small: { n: 2, tool: a }
  large: { n: 9, tool: b }
description: Refunds {{ n }}
input: { text: "Refund {{n}} items", count: "{{n}}", "k{{n}}": 1 }
mocks: { "{{tool}}": { result: "{{n}}" } }
expect: { calls: ["{{tool}}"], limits: { toolCalls: "{{n}}" } }`);
  expect(fixtures).toMatchObject([
    { id: "refund/small", line: 2, description: "Refunds 2" },
    { id: "refund/large", line: 3, scenario: { mocks: { b: { result: 9 } } } },
  ]);
  expect(fixtures[1].scenario.turns[0].input).toEqual({ text: "Refund 9 items", count: 9, k9: 1 });
  expect(new Set(fixtures.map(recordingFileOf)).size).toBe(2);
  expect(findFixtures(fixtures, ["refund"])).toEqual(fixtures);
});

test("braces stay as they are without each, and within a value", () => {
  expect(read(`input: Hi {{name}}\n${CHECK}`)[0].scenario.turns[0].input).toBe("Hi {{name}}");
  expect(withValue("{{v}} $& a: [", `input: Hi {{v}}\n${CHECK}`).turns[0].input).toBe("Hi {{v}} $& a: [");
});

test.each(["a.c", "$5 (x)", "C:\\data", "a|b", "[", "\\d+"])("%j matches literally in a $regex", (value) => {
  const { output } = withValue(value, "input: a\nexpect: { output: { $regex: '^{{v}}$' } }").turns[0].expect;
  expect([value, "abc", "a", "7"].map((text) => fits(output, text))).toEqual([true, false, false, false]);
});

test("a value never becomes a matcher", () => {
  const value = { to: { $any: true } };
  const { turns, mocks } = withValue(
    value,
    'input: "{{v}}"\nmocks: { a: { cases: [{ args: "{{v}}", result: "{{v}}" }] } }\nexpect: { output: "{{v}}" }',
  );
  for (const pattern of [turns[0].expect.output, mocks.a.cases[0].args]) {
    expect([fits(pattern, value), fits(pattern, { to: 1 })]).toEqual([true, false]);
  }
  expect([turns[0].input, mocks.a.cases[0].result]).toEqual([value, value]);
});

test.each([
  ["x", `input: Hi {{w}}\n${CHECK}`, 'refund.yml:2: for "one" of "each", "{{w}}" has no value.'],
  ["x", `input: Hi {v}\n${CHECK}`, 'refund.yml:1: "v" has no effect'],
  ["x", `input: {{v}}\n${CHECK}`, "in quotes"],
  ["x", 'input: a\nexpect: { reference: "{{v}}.json" }', "cannot stand here"],
  ["x", 'input: a\nexpect: { grade: "./{{v}}.mjs" }', "cannot stand here"],
  ["x", `input: a\nworld: { setup: "seed {{v}}" }\n${CHECK}`, "cannot stand here"],
  ["x", 'input: a\nexpect: { calls: [{ tool: a, args: { $from: "b.args.{{v}}" } }] }', "cannot stand here"],
  [
    "x",
    `input: "{{v}}"\nmocks: { a: { cases: [{ args: { id: { $seen: true } }, result: 1 }] } }\n${CHECK}`,
    "only its own call",
  ],
  ["*", 'input: a\nexpect: { calls: ["{{v}}"] }', 'a name with no "*"'],
  [{ calls: ["a"] }, 'input: a\nexpect: "{{v}}"', "Write the rest out"],
  ["$any", 'input: a\nexpect: { output: { "{{v}}": true } }', "would be a matcher"],
  ["", 'input: a\nexpect: { output: { $regex: "{{v}}" } }', "takes a regular expression"],
])("%j is refused in %j", (value, rest, message) => {
  expect(() => withValue(value, rest)).toThrow(message);
});

test("an empty each is refused", () => {
  expect(() => read(`each: {}\ninput: a\n${CHECK}`)).toThrow("nothing would run");
});

test("a fixture's own win over the defaults, which count as what it sends", () => {
  const defaults = { now: "2026-01-01", state: { a: 1 }, mocks: { "slack.post": { result: 1 }, b: { error: "down" } } };
  const scenarioOf = (text, given) => read(`input: a\n${CHECK}\n${text}`, { defaults: given })[0].scenario;
  expect(scenarioOf("", defaults)).toMatchObject(defaults);
  const own = scenarioOf('now: 2027-01-01\nstate: { c: 2 }\nmocks: { "slack.*": { result: 2 } }', defaults);
  expect([own.now, own.state, Object.keys(own.mocks)]).toEqual(["2027-01-01", { c: 2 }, ["slack.*", "b"]]);
  expect(sendsOf(scenarioOf("", defaults))).not.toBe(sendsOf(scenarioOf("", { ...defaults, now: "2026-01-02" })));
  expect(fingerprintOf(scenarioOf("description: x\ntags: [y]"))).toBe(fingerprintOf(scenarioOf("")));
});

test("tags select any of several, within the ids", () => {
  const tagged = (id, tags) => `- { id: ${id}, tags: [${tags}], input: a, ${CHECK} }\n`;
  const fixtures = read(tagged("a", "smoke") + tagged("b", "slow") + tagged("c", ""));
  const found = (ids, tags) => findFixtures(fixtures, ids, tags).map(({ id }) => id);
  expect(found([], ["smoke", "slow"])).toEqual(["a", "b"]);
  expect(found(["b", "c"], ["smoke", "slow"])).toEqual(["b"]);
  expect(() => found([], ["smok"])).toThrow('Did you mean "smoke"?');
  expect(() => found(["c"], ["smoke"])).toThrow("None of those");
});
