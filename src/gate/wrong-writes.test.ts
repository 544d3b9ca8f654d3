import { expect, test } from "vitest";
import { fixtureRun, found, missing, PASS, run, wrongWrite } from "../../test/support/runs.js";
import { compareRuns } from "./compare-runs.js";

const [book, pay, other] = [wrongWrite("book"), wrongWrite("pay"), missing("a")];
const gate = (base, head) =>
  compareRuns(run([fixtureRun("f", head)]), found(base ? [fixtureRun("f", base)] : [])).fixtures[0];

test.each([
  ["base passed", [PASS], [[book, pay]], "newly-failing", { count: 2, tools: ["book", "pay"] }],
  ["base made the same", [[book]], [[book]], "still-failing", undefined],
  ["base made fewer", [[book]], [[wrongWrite("book", 3)]], "newly-failing", { count: 2, tools: ["book"] }],
  ["base always failed", [[other]], [[book], PASS], "newly-failing", { count: 1, tools: ["book"] }],
  ["the fixture is new", undefined, [[book], [book], PASS], "failing", { count: 1, tools: ["book"] }],
])("new wrong writes where %s", (_name, base, head, status, newWrongWrites) => {
  expect(gate(base, head)).toMatchObject({ status, newWrongWrites });
});

test("the trial that made them is the one shown", () => {
  expect(gate(undefined, [[other], [book], PASS]).head.example.index).toBe(1);
});
