import { describe, expect, test } from "vitest";
import { reviseFixture } from "../src/authoring/accept/fixture.js";
import { gradeAttempt } from "../src/checks/grade.js";
import { loadSuite } from "../src/suite/load.js";
import { model, timed, tool } from "./support/grading.js";
import { project } from "./support/project.js";

const ID = "3f2b8c1e-9a47-4d10-b6a2-0c5e7d9f1a34";
const failed = (name, args = {}) => tool(name, args, { error: "503" });
const ended = (name, outcome, more = {}) => tool(name, {}, { outcome, ...more });
const reference = (...names) =>
  `reference: ${JSON.stringify([{ role: "assistant", tool_calls: names.map((name) => ({ type: "function", function: { name, arguments: "{}" } })) }])}`;

/** The checks once these calls are accepted. */
async function accepted(checks, calls, { loosen = [], head = "" } = {}) {
  const text = `${head}\ninput: go\nexpect: { ${checks} }\n`;
  const config = { agent: { command: "true" }, writes: ["pay", "book"] };
  const repo = project({ "trajectory-eval.yml": config, "fixtures/a.trajectory.yml": text });
  const suite = await loadSuite(repo.path("trajectory-eval.yml"));
  const [fixture] = suite.fixtures;
  const steps = timed(calls.map((call) => (typeof call === "string" ? tool(call) : call)));
  const trial = await gradeAttempt(fixture.scenario, { index: 0, turns: [{ steps, seconds: 0 }] }, config);
  const session = { suite, secrets: {}, loosen, texts: new Map() };
  const { edits, regraded, notes } = await reviseFixture(fixture, trial, session);
  const [, now] = /expect: \{ (.*) \}/.exec(edits[0]?.after ?? text);
  return { checks: now, notes: notes.join("\n"), fails: regraded.failures.map(({ check }) => check) };
}

describe("a failure", () => {
  test.each([
    ["of a listed call", "calls: [find, pay]", ["find", failed("pay")]],
    ["that is a denial", "calls: [pay]", [ended("pay", "failed")]],
    ["that is a time-out", "calls: [pay]", [ended("pay", "unknown", { error: "timed out" })]],
    ["to finish", "match: strict, calls: [find]", ["find", ended("pay", "unknown")]],
    ["other than the expected one", "calls: [{ tool: pay, error: declined }]", [failed("pay")]],
    ["of a successor", "calls: [find, refund]", ["find", failed("pay")]],
    ["that a closed list would have to expect", "match: strict, calls: [pay]", [failed("pay"), "pay"]],
    ["of an unlisted call, which kept a listed one from being made", "calls: [a, pay]", ["a", failed("x"), "y"]],
    ["that changed a later argument", "calls: [{ tool: pay, args: { n: 5 } }]", [failed("x"), tool("pay", { n: 0 })]],
    ["of the model", "calls: [find, pay]", ["find", model("m", { error: "429" })]],
    ["under a reference", `match: subset, ${reference("find")}`, ["find", failed("pay")]],
  ])("%s is refused", async (_, checks, calls) => {
    await expect(accepted(checks, calls)).rejects.toThrow(/no mock asked for that.*mock it with "mocks: /);
  });

  test("does not empty a guard", async () => {
    const options = { loosen: ["writes", "before"] };
    await expect(accepted("writes: [pay]", [failed("pay")], options)).rejects.toThrow("pay failed (503)");
    await expect(accepted("before: [[a, pay]], never: [x]", [failed("a")], options)).rejects.toThrow("a failed");
  });

  test.each([
    ["mocked", "calls: [pay]", [failed("pay")], "calls: [{ tool: pay, error: true }]", "mocks: { pay: { error: x } }"],
    ["made good", "calls: [find, refund]", ["find", failed("pay"), "pay"], "calls: [find, pay]"],
    ["expected", "calls: [{ tool: x, error: true }, a]", [failed("x"), "b"], "calls: [{ tool: x, error: true }, b]"],
    ["inner", "calls: [a]", ["b", { ...failed("x"), inner: true }], "calls: [b]"],
    ["only a trace with no results", "calls: [a]", [ended("b", "unknown", { noResults: true })], "calls: [b]"],
    [
      "later than the change",
      "calls: [{ tool: a, args: { n: 1 } }]",
      [tool("a", { n: 2 }), failed("log")],
      "calls: [{ tool: a, args: { n: 2 } }]",
    ],
  ])("that is %s is no obstacle", async (_, checks, calls, wanted, head = "") => {
    expect(await accepted(checks, calls, { head })).toMatchObject({ checks: wanted, fails: [] });
  });
});

describe("a pinned argument", () => {
  const pay = (args) => `calls: [{ tool: pay, args: ${args} }]`;
  test.each([
    ["renamed, in another unit", "{ id: 7, sum: 20 }", { id: 7, cents: 2000 }, "{ id: 7, cents: 2000 }"],
    ["moved down", "{ sum: 2, by: { card: x } }", { by: { card: "x", sum: 2 } }, "{ by: { card: x, sum: 2 } }"],
    ["moved up", "{ by: { card: x, sum: 2 } }", { by: { card: "x" }, sum: 2 }, "{ by: { card: x }, sum: 2 }"],
    ["moved within a list", "{ all: [{ a: x, n: 2 }] }", { all: [{ a: "x", m: 3 }] }, "{ all: [{ a: x, m: 3 }] }"],
    ["equal to another by chance", "{ sum: 7 }", { order: 7, cents: 700 }, "{ order: 7, cents: 700 }"],
    ["re-typed", "{ to: ann }", { to: [ID] }, `{ to: [${ID}] }`],
    ["emptied", "{ to: ann }", { to: {} }, "{ to: { $literal: {} } }"],
    ["renamed beside a fresh id", "{ user: 1 }", { user_id: ID, nonce: "n1" }, `{ user_id: ${ID} }`],
    ["another fits its bound", "{ sum: { $lte: 5 } }", { nonce: 0.4, cents: 900 }, "{ cents: 900 }"],
    [
      "another fits its guard",
      "{ to: { $not: eve }, n: 1 }",
      { m: 1, who: "ann" },
      "{ to: { $not: eve }, m: 1, who: ann }",
    ],
    ["renamed with its bound", "{ sum: { $lte: 5 } }", { total: 4 }, "{ total: { $lte: 5 } }"],
    ["renamed alone", "{ user: ann }", { name: "ann", note: "hi" }, "{ name: ann }"],
  ])("stays pinned when %s", async (_, old, args, wanted) => {
    expect((await accepted(pay(old), [tool("pay", args)])).checks).toBe(pay(wanted));
  });

  test.each([
    [pay("{ id: 7, sum: 20 }"), tool("pay", { id: 7 }), "pay.sum (20) is gone"],
    [pay("{ sum: 20 }"), tool("pay", { nonce: "n1" }), "pay.sum (20) is gone"],
    [`argsByTool: { pay: [sum] }, ${pay("{ sum: 20 }")}`, tool("pay", { cents: 1 }), '"argsByTool"'],
    [pay("{ sum: 20 }"), { kind: "tool", name: "pay", rawArgs: "{" }, "cannot be pinned"],
    ["calls: [{ tool: pay, pending: true }]", tool("pay"), "no longer awaits approval"],
  ])("%s is not let go", async (checks, call, message) => {
    await expect(accepted(checks, [call])).rejects.toThrow(message);
  });

  test("may go where its absence is pinned too", async () => {
    const { checks, notes } = await accepted(`argsMatch: exact, ${pay("{ a: 1, b: 2 }")}`, [tool("pay", { a: 1 })]);
    expect([checks, notes]).toEqual([`argsMatch: exact, ${pay("{ a: 1 }")}`, "pay.b (2) is gone."]);
  });

  test("a bound on a time gives way to the time, never to any time", async () => {
    const { checks, notes } = await accepted(pay("{ on: { $lte: a } }"), [tool("pay", { on: "b 2027-03-03T14:00" })]);
    expect(checks).toContain("2027-03-03T14:00");
    expect(notes).toContain("pay.on breaks { $lte: a }");
  });
});

test.each([
  ["calls: [find, verify_user]", ["find"], '"calls" no longer expects verify_user.'],
  [reference("find", "verify_user"), ["find"], '"reference" no longer expects verify_user.'],
  ["calls: [{ tool: pay, error: denied }]", ["pay"], 'pay is no longer expected to fail with "error: denied".'],
  ["calls: [pay]", [ended("pay", "pending")], "pay is now expected to await approval, not to succeed."],
])("what %s gives up is said", async (checks, calls, notes) => {
  expect(await accepted(checks, calls)).toMatchObject({ notes, fails: [] });
});

test("a renamed tool keeps each of its entries, with their keys", async () => {
  const list = (name) =>
    `match: strict, calls: [{ tool: ${name}, args: { n: { $lte: 5 } }, exact: true }, { tool: ${name}, pending: true }]`;
  const calls = [tool("pay", { n: 1 }), ended("pay", "pending")];
  expect((await accepted(list("charge"), calls)).checks).toBe(list("pay"));
});

test("a list gains a call under its namespace, and no inner or traffic-only call unless it is a write", async () => {
  const calls = ["a", tool("b", {}, { namespace: "crm" }), tool("pay", {}, { inner: true })];
  const all = [...calls, tool("c", {}, { onlyInTraffic: true })];
  const { checks } = await accepted("match: strict, calls: [a], writes: []", all, { loosen: ["writes"] });
  expect(checks).toBe("match: strict, calls: [a, crm.b], writes: [pay]");
});

describe("before", () => {
  const both = (first) => `calls: [${first}, pay], before: [[${first}, pay]]`;
  test("follows a rename", async () => {
    expect(await accepted(both("getOrder"), ["fetchOrder", "pay"])).toMatchObject({ checks: both("fetchOrder") });
    expect((await accepted("before: [[getOrder, pay]]", ["get_order", "pay"])).checks).toBe(
      "before: [[get_order, pay]]",
    );
  });

  test.each([
    ["replaced", ["a", "log", "pay"], "[[a, log, pay], [a, pay]]"],
    ["dropped", ["a", "pay"], "[[a, pay], [a, pay]]"],
    ["reordered", ["a", "pay", "verify"], "[[a, pay, verify], [a, pay]]"],
    ["made together", [[tool("a"), tool("pay")], "verify"], "[[a, verify]]"],
  ])("is rewritten for a call that is %s only with --loosen", async (_, calls, wanted) => {
    const old = "before: [[a, verify, pay], [a, pay]]";
    const checks = `calls: [a, verify, pay], ${old}`;
    const kept = await accepted(checks, calls);
    expect([kept.checks.endsWith(old), kept.fails.includes("before")]).toEqual([true, true]);
    const loosened = await accepted(checks, calls, { loosen: ["before"] });
    expect([loosened.checks.split("before: ")[1], loosened.fails]).toEqual([wanted, []]);
    expect(loosened.notes).toContain('"before" ');
  });
});
