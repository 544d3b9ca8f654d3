import Ajv from "ajv";
import { expect, test, vi } from "vitest";
import { parseRun, serializeRun } from "../src/baseline/run-format.js";
import { assertTrajectory } from "../src/index.js";
import { renderComment } from "../src/report/comment.js";
import { jsonReport } from "../src/report/json.js";
import { evaluate } from "../src/run/evaluate.js";
import { editorSchemas } from "../src/suite/json-schema.js";
import { cleanEnv, project } from "./support/project.js";

// The one line that adds it to the list.
vi.mock("../src/checks/list.js", async (real) => ({
  CHECKS: [...(await real()).CHECKS, (await import("./support/made-up-check.js")).neverReads],
}));

const SECRET = "made-up-secret-value";
const traceWith = (result) => [
  { role: "assistant", tool_calls: [{ id: "1", type: "function", function: { name: "read", arguments: "{}" } }] },
  { role: "tool", tool_call_id: "1", content: result },
];

function run(expectation, result, base) {
  const app = project({
    "trajectory-eval.yml": { agent: { command: "node agent.cjs" }, retries: 0 },
    "agent.cjs": `console.log(${JSON.stringify(JSON.stringify(traceWith(result)))})`,
    "fixtures/a.trajectory.yml": `input: hi\nexpect:\n  calls: [read]\n  ${expectation}\n`,
  });
  return evaluate({
    configFile: app.path("trajectory-eval.yml"),
    baseline: base ? { kind: "found", run: parseRun(serializeRun(base.head), "base.json") } : { kind: "none" },
    env: { ...cleanEnv, SHOP_TOKEN: SECRET },
    signal: new AbortController().signal,
    progress() {},
  });
}
const fixtureOf = ({ head }) => head.fixtures[0];

test("a new check is parsed, with its mistakes placed", async () => {
  await expect(run("neverReads: []", "")).rejects.toThrow(/a\.trajectory\.yml:4: "neverReads" needs at least one/);
  await expect(run("neverRead: [a]", "")).rejects.toThrow('Did you mean "neverReads"?');
});

test("it is in the editor's schema", () => {
  const { fixture } = JSON.parse(JSON.stringify(editorSchemas()));
  const isValid = new Ajv({ strictTypes: false }).compile(fixture);
  expect(isValid({ input: "hi", expect: { neverReads: ["a"] } })).toBe(true);
  expect(isValid({ input: "hi", expect: { neverReads: 1 } })).toBe(false);
});

test("its value is fingerprinted, and its line is not", async () => {
  const written = ["neverReads: [a]", "# moved\n  neverReads: [a]", "neverReads: [b]"];
  const [first, moved, edited] = (await Promise.all(written.map((each) => run(each, "")))).map(fixtureOf);
  expect(moved.fingerprint).toBe(first.fingerprint);
  expect(edited.fingerprint).not.toBe(first.fingerprint);
});

test("it is graded on real values, then redacted, stored and reported", async () => {
  const comparison = await run(`neverReads: [${SECRET}]`, `key ${SECRET}`);
  const stored = serializeRun(comparison.head);
  const comment = renderComment(comparison, { cli: "cli", now: new Date() });
  expect(stored + comment).not.toContain(SECRET);
  expect(parseRun(stored, "run.json").fixtures[0].scenario.turns[0].expect.neverReads).toEqual(["[redacted]"]);
  expect(comment).toContain("A tool returned `[redacted]`");
  expect(jsonReport(comparison).fixtures[0].failures).toMatchObject([{ check: "neverReads", line: 4 }]);
  expect(() => parseRun(stored.replace('["[redacted]"]', "7"), "run.json")).toThrow(/damaged at .*neverReads/);
});

test("what it reads is clipped later than what no check reads", async () => {
  const keptOf = async (expectation, length) =>
    fixtureOf(await run(expectation, "x".repeat(length))).results[0].turns[0].steps[1].result;
  expect(await keptOf("never: [pay]", 9000)).toContain("[clipped from 9000");
  expect(await keptOf("neverReads: [a]", 9000)).toHaveLength(9000);
  expect(await keptOf("neverReads: [a]", 200_000)).toContain("[clipped from 200000");
});

test("dropping it is regraded, unless its evidence was clipped", async () => {
  const base = await run("neverReads: [salary]", "fine");
  const looseningWith = async (result) => (await run("never: [pay]", result, base)).fixtures[0].loosening;
  expect(await looseningWith("fine")).toBeUndefined();
  expect(await looseningWith("a salary")).toMatchObject({ verdict: "loosened", reasons: [{ check: "neverReads" }] });
  expect(await looseningWith(`${"x".repeat(9000)} salary`)).toMatchObject({ verdict: "unknown" });
});

test("the library runs it", () => {
  expect(() => assertTrajectory(traceWith("a salary"), { neverReads: ["salary"] })).toThrow("A tool returned salary");
});
