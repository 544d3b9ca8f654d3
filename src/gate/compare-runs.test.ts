import { describe, expect, test } from "vitest";
import { CRASH, fixtureRun, found, missing, PASS, run, trial, wrongWrite } from "../../test/support/runs.js";
import { compareRuns } from "./compare-runs.js";

const FAIL = [missing("a")];
const steady = fixtureRun("steady", [PASS]);
function gate(base, head, more) {
  const baseline = base ? found([fixtureRun("f", base), steady]) : { kind: "none" };
  const comparison = compareRuns(run([fixtureRun("f", head, more), steady]), baseline);
  return { ...comparison.fixtures[0], verdict: comparison.verdict, storable: comparison.storable };
}

describe("the table", () => {
  const [allPass, mixed, allFail] = [[PASS], [FAIL, PASS, FAIL], [FAIL, FAIL, FAIL]];
  test.each([
    [allPass, ["passing", "flaky", "newly-failing"]],
    [mixed, ["passing", "flaky", "flaky"]],
    [allFail, ["fixed", "flaky", "still-failing"]],
    [undefined, ["passing", "flaky", "failing"]],
  ])("row %#", (base, statuses) => {
    const row = [allPass, mixed, allFail].map((head) => gate(base, head));
    expect(row.map(({ status }) => status)).toEqual(statuses);
    const blocks = (status) => status === "newly-failing" || status === "failing";
    expect(row.map(({ verdict }) => verdict)).toEqual(statuses.map((status) => (blocks(status) ? "blocked" : "pass")));
    expect(row.every(({ storable }) => storable)).toBe(true);
  });
});

test("a clean retry does not undo a wrong write that base never made", () => {
  const result = gate([PASS], [FAIL, [wrongWrite("book")], PASS]);
  expect(result).toMatchObject({ status: "newly-failing", head: { example: { index: 1 } } });
  expect(gate([[wrongWrite("book")], PASS], [[wrongWrite("book")], PASS]).status).toBe("flaky");
});

test("more wrong writes with one tool than base made are new, and fewer are not", () => {
  const [one, three] = [[wrongWrite("book")], [wrongWrite("book", 3)]];
  expect(gate([one, one], [three, PASS]).status).toBe("newly-failing");
  expect(gate([three, three], [one, PASS]).status).toBe("flaky");
});

test("a broken fixture blocks only when it always fails a check that base passed", () => {
  const worse = [missing("a"), missing("b")];
  expect(gate([FAIL], [worse, worse, worse]).status).toBe("newly-failing");
  expect(gate([FAIL], [worse, FAIL, worse]).status).toBe("still-failing");
  expect(gate([worse], [FAIL]).status).toBe("still-failing");
  expect(gate([FAIL], [CRASH, CRASH]).status).toBe("newly-failing");
});

test("a check that base never reached is not one that it passed", () => {
  expect(gate([CRASH], [FAIL]).status).toBe("still-failing");
});

test("a fixture that sends something else has nothing to compare with, and is listed", () => {
  expect(gate([FAIL], [FAIL], { fingerprint: "other", sends: "other" })).toMatchObject({
    status: "failing",
    change: "edited",
  });
});

test("an error exits 2 whatever base did, and is no baseline", () => {
  const broken = { ...trial(PASS), error: ["no trace"] };
  expect(gate([FAIL], [broken])).toMatchObject({ status: "error", verdict: "error", storable: false });
});

test("a run whose every trial crashed cannot be evaluated", () => {
  const fixtures = [fixtureRun("f", [CRASH])];
  expect(compareRuns(run(fixtures), found(fixtures))).toMatchObject({ verdict: "error", storable: false });
});

test("an unreadable baseline is an error, but the run may still be stored", () => {
  const comparison = compareRuns(run([steady]), { kind: "unreadable", reason: ["GitHub is down."] });
  expect(comparison).toMatchObject({ verdict: "error", errors: [["GitHub is down."]], storable: true });
});

test("removed and skipped fixtures are listed, but one left out by id is not removed", () => {
  const base = found([fixtureRun("gone", [PASS]), fixtureRun("off", [PASS]), steady]);
  const head = [fixtureRun("off", [], { skip: "later" }), steady];
  const statuses = (more) => compareRuns(run(head, more), base).fixtures.map(({ status }) => status);
  expect(statuses()).toEqual(["removed", "skipped", "passing"]);
  expect(statuses({ partial: true })).toEqual(["skipped", "passing"]);
});

test("a pass by another path is noted without blocking", () => {
  expect(gate([PASS], [trial(PASS, 0, ["a", "b"])])).toMatchObject({ changedPath: true, verdict: "pass" });
  expect(gate([PASS], [PASS]).changedPath).toBe(false);
});

test("metrics count planned trials, and compare shared fixtures only", () => {
  const head = run([fixtureRun("f", [[wrongWrite("book")], PASS, PASS]), fixtureRun("new", [PASS])]);
  const { metrics, shared } = compareRuns(head, found([fixtureRun("f", [PASS]), steady]));
  expect(metrics).toMatchObject({ successRate: 0.5, passHatK: [0.5], toolCalls: 2, seconds: 2, wrongWrites: 1 });
  expect(shared).toMatchObject({ fixtures: 1, base: { successRate: 1 }, head: { successRate: 0 } });
});
