import { describe, expect, test } from "vitest";
import { model, timed, tool } from "../../test/support/grading.js";
import { fixtureRun, missing, run } from "../../test/support/runs.js";
import { parseFixtureFile } from "../suite/fixture.js";
import { plainText } from "../util/prose.js";
import { findBlindSpots } from "./blind-spots.js";
import { compareRuns } from "./compare-runs.js";
import { whyNoBaseline } from "./usable.js";

function fixture(text, calls, { id = "a", failures = [], ...more } = {}) {
  const [{ scenario }] = parseFixtureFile(`input: hi\n${text}`, { file: "a.yml" });
  const steps = timed(calls.map((call) => (typeof call === "string" ? tool(call) : call)));
  return fixtureRun(id, [{ index: 0, turns: [{ steps, seconds: 0 }], failures, ...more }], { scenario });
}
const spots = (head, base, more) => findBlindSpots(run([head].flat(), more), base && run([base].flat())).map(plainText);
const never = (entries) => `expect: { never: [${entries}] }`;
const ANY = "expect: { output: x }";
const writing = (...entries) => ({
  settings: { retries: 0, writes: [], writeEntries: entries.map((entry) => ({ kind: "tool", line: 4, ...entry })) },
});

describe("a name", () => {
  test("that is a slip is an error, with its place, the real name and the way out", () => {
    expect(spots(fixture(never("cancelTrp"), ["cancelTrip"]))).toEqual([
      "a.trajectory.yml:2: never names cancelTrp, which no trial used, so it has no effect on cancelTrip. Correct the name. If it is meant as written, add exact: true to the entry, as in { tool: cancelTrp, exact: true }.",
    ]);
  });

  test.each([
    never("'cancel_*'"),
    "expect: { idempotent: [cancel_trip] }",
    "expect: { match: subset, calls: [cancel_trip] }",
    `mocks: { cancel_trip: { result: 1 } }\n${ANY}`,
  ])("is held to the rest of the run in %s", (text) => {
    const other = fixture(ANY, ["look"], { id: "b", declared: ["cancelTrip"] });
    expect(spots([fixture(text, []), other])).toEqual([expect.stringContaining("no effect on cancelTrip")]);
  });

  test("in the config's writes is placed in the config", () => {
    const head = fixture(ANY, ["mcp__air__cancel"]);
    expect(spots(head, undefined, writing({ name: "cancel" }))).toEqual([
      expect.stringMatching(/^trajectory-eval.yml:4: .*write \{ tool: cancel, exact: true \}/),
    ]);
    expect(spots(head, undefined, writing({ name: "cancel", exact: true }))).toEqual([]);
  });

  test("of a model is no tool's", () => {
    expect(spots(fixture(never("critic"), [model("critic"), "look"]))[0]).toContain("{ model: critic }");
    expect(spots(fixture(`mocks: { critic: { result: 1 } }\n${ANY}`, [model("critic"), "look"]))).toEqual([]);
  });

  test("that many fixtures get wrong is one error", () => {
    const fixtures = ["a", "b", "c"].map((id) => fixture(never("cancelTrp"), ["cancelTrip"], { id }));
    expect(spots(fixtures)).toEqual([expect.stringContaining("(and 2 more places)")]);
  });

  test.each([
    ["nobody calls it", fixture(never("dropTable, setTrip, getTrips"), ["getTrip"])],
    ["it is exact", fixture(never("{ tool: get_trip, exact: true }"), ["getTrip"])],
    ["its mock is exact", fixture(`mocks: { get_trip: { result: 1, exact: true } }\n${ANY}`, ["getTrip"])],
    ["it is declared", fixture(never("get_trip"), ["getTrip"], { declared: ["get_trip"] })],
    ["both spellings are listed", fixture(never("get_trip, getTrip"), ["getTrip"])],
    ["it has its namespace", fixture(never("air.get"), [tool("get", {}, { namespace: "air" })])],
    ["it fails anyway", fixture("expect: { calls: [get_trip] }", ["getTrip"], { failures: [missing("get_trip")] })],
  ])("is left alone when %s", (_, head) => {
    expect(spots(head)).toEqual([]);
  });

  test("may be known from the base, or from fixtures that did not run", () => {
    const head = fixture(never("get_trip"), ["getTrip"]);
    expect(spots(head, fixture(ANY, ["get_trip", "getTrip"]))).toEqual([]);
    expect(spots(head, undefined, { partial: true, expectedElsewhere: ["get_trip"] })).toEqual([]);
    expect(spots(head, undefined, { partial: true, shard: { index: 1, count: 2 } })).toEqual([]);
    expect(spots(head, undefined, { partial: true })).toHaveLength(1);
  });

  test("that is wrong keeps a run from being stored, and the change that mends it passes", () => {
    const other = fixture(ANY, ["cancelTrip"], { id: "b" });
    const wrong = run([fixture(never("cancelTrp"), ["look"]), other]);
    expect(compareRuns(wrong, { kind: "none" })).toMatchObject({ verdict: "error", storable: false });
    expect(whyNoBaseline(wrong)).toBeUndefined();
    const mended = run([fixture(never("cancelTrip"), ["look"]), other]);
    expect(compareRuns(mended, { kind: "found", run: wrong })).toMatchObject({ verdict: "pass", storable: true });
  });
});

describe("an argument's key", () => {
  const paid = [tool("pay", { bill_id: 1, lines: [{ unitPrice: 2 }] })];
  test.each([
    ["{ billId: 1 }", "bill_id"],
    ["{ lines: { $contains: { unit_price: 2 } } }", "lines.unitPrice"],
  ])("%s is an error", (args, real) => {
    expect(spots(fixture(never(`{ tool: pay, args: ${args} }`), paid))).toEqual([
      expect.stringContaining(`no effect on ${real}.`),
    ]);
  });

  test("that was renamed is an error", () => {
    const text = never("{ tool: pay, args: { billId: 9 } }");
    expect(spots(fixture(text, paid), fixture(text, [tool("pay", { billId: 1 })]))).toHaveLength(1);
  });

  test.each([
    "{ tool: pay, args: { force: true } }",
    "{ tool: pay, args: { billId: 2 }, exact: true }",
    "{ tool: pay, args: { billId: 2 } }, { tool: pay, args: { bill_id: 2 } }",
    "{ tool: void, args: { billId: 2 } }",
  ])("is left alone in %s", (entries) => {
    expect(spots(fixture(never(entries), paid))).toEqual([]);
  });
});

describe("a watched tool that vanished", () => {
  const base = fixture(never("pay"), ["look"], { declared: ["look", "pay"] });
  const offering = (text, ...declared) => fixture(text, ["look"], { declared });

  test("is an error when a new one appeared", () => {
    expect(spots(offering(never("pay"), "forecast", "payBill"), base)).toEqual([
      expect.stringContaining("pay, which the base had and this run has not, while payBill is new"),
    ]);
    expect(spots(fixture(ANY, ["settle"]), fixture(ANY, ["pay"]), writing({ name: "pay" }))).toHaveLength(1);
  });

  test.each([
    ["none appeared", offering(never("pay")), base],
    ["the guard follows it", offering(never("payBill"), "payBill"), base],
    ["both are guarded", offering(never("pay, payBill"), "payBill", "forecast"), base],
    ["its fixture did not run", fixture(never("pay"), ["forecast"], { id: "b" }), base],
    [
      "calling it was the fault",
      fixture(never("pay"), ["escalate"]),
      fixture(never("pay"), ["pay"], { failures: [{ check: "never", message: [] }], declared: ["pay"] }),
    ],
  ])("is fine when %s", (_, head, before) => {
    expect(spots(head, before)).toEqual([]);
  });
});

describe("last replies alone", () => {
  const reply = model("", { text: "Done" });
  const head = fixture(never("pay"), [reply]);

  test("are no evidence for a check on calls", () => {
    expect(spots(head, head)).toEqual([expect.stringContaining("last reply, so never cannot see")]);
  });

  test("are enough where anything shows more, or nothing asks for more", () => {
    expect(spots(fixture(never("pay"), [{ kind: "message", role: "user", text: "hi" }, reply]))).toEqual([]);
    expect(spots(fixture(never("pay"), [], { declared: [] }))).toEqual([]);
    expect(spots([head, fixture(ANY, ["look"], { id: "b" })])).toEqual([]);
    expect(spots(head, fixture(ANY, ["look"]))).toEqual([]);
    expect(spots(head, undefined, { partial: true })).toEqual([]);
    expect(spots(fixture(ANY, [reply]))).toEqual([]);
  });
});
