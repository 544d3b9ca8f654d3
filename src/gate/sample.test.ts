import { expect, test } from "vitest";
import { CASES, gate, simulate, simulateRun } from "../../bench/simulation.mjs";
import { plainText } from "../util/prose.js";
import { compareRuns } from "./compare-runs.js";

/** Each text holds a fixture's verdicts in order, `+` for a pass; its last one repeats. */
const scripted = (scripts) => ({
  count: scripts.length,
  passes: (at, index) => (scripts[at][index] ?? scripts[at].at(-1)) === "+",
});

async function play(before, after, options = {}) {
  const base = await simulateRun({ trials: 8, ...options, ...scripted(before) });
  const head = await simulateRun({ trials: 8, ...options, ...scripted(after), base });
  return compareRuns(head, { kind: "found", run: base });
}

const steady = Array(49).fill("+");

test.each([
  ["+", "+", "passing", 1],
  ["+", "-+", "flaky", 2],
  ["+", "-", "newly-failing", 7],
  ["+", "---+-", "newly-failing", 13],
  ["-+", "+", "passing", 1],
  ["-+", "-", "newly-failing", 11],
  ["----+", "-", "flaky", 1],
  ["-", "-", "still-failing", 1],
  ["-", "+", "fixed", 1],
])("among 50 fixtures, %s on base and %s here is %s after %i trials", async (before, after, status, trials) => {
  const { fixtures, verdict } = await play([before, ...steady], [after, ...steady]);
  expect(fixtures[0]).toMatchObject({ status, head: { trials } });
  expect(fixtures[0].unconfirmed).toBe(status === "fixed" || undefined);
  expect(verdict).toBe(status === "newly-failing" ? "blocked" : "pass");
});

test("too few trials still block a fall from all to none, and say how many would do", async () => {
  const [fixture] = (await play(["+", ...steady], ["-", ...steady], { trials: 2 })).fixtures;
  expect(fixture).toMatchObject({ status: "newly-failing", unconfirmed: true, head: { trials: 4 } });
  expect(plainText(fixture.notes[0])).toContain("trials: 6");
  const [enough] = (await play(["+", ...steady], ["-", ...steady], { trials: 6 })).fixtures;
  expect(enough).toMatchObject({ status: "newly-failing", unconfirmed: undefined });
});

test("a drop that no fixture proves blocks as the suite's", async () => {
  const { verdict, fixtures, suiteDrop } = await play(Array(10).fill("+"), [
    ...Array(3).fill("-+"),
    ...Array(7).fill("+"),
  ]);
  expect(fixtures.some(({ blocking }) => blocking)).toBe(false);
  expect(verdict).toBe("blocked");
  expect(suiteDrop).toEqual({ fixtures: 10, baseRate: 1, headRate: 0.7, chance: expect.closeTo(1 / 9 ** 3, 12) });
});

test("broken fixtures are not also called a drop of the suite", async () => {
  const { suiteDrop, fixtures } = await play(Array(10).fill("+"), [...Array(3).fill("-"), ...Array(7).fill("+")]);
  expect(fixtures.filter(({ blocking }) => blocking)).toHaveLength(3);
  expect(suiteDrop).toBeUndefined();
});

test.each([
  ["+", "+", 0.9, "passing"],
  ["+", "--+", 0.9, "flaky"],
  ["+", "-+", 1, "newly-failing"],
  ["+", "+-".repeat(8), 0.9, "newly-failing"],
  ["+-".repeat(8), "+-".repeat(8), 0.9, "flaky"],
])("%s on base and %s here, with minPassRate %d, is %s", async (before, after, minPassRate, status) => {
  const [fixture] = (await play([before], [after], { minPassRate })).fixtures;
  expect(fixture).toMatchObject({ status, head: { fixture: { planned: 8 } } });
  expect(fixture.notes.map(plainText).join().includes("minPassRate")).toBe(status !== "passing");
});

test("one trial a fixture says what to set when it meets flakiness, and only then", async () => {
  expect((await play(["+"], ["-+"], { trials: 1 })).notes.map(plainText).join()).toContain("trials: 8");
  expect((await play(["+"], ["-"], { trials: 1 })).notes).toEqual([]);
});

test("metrics give an interval, pass^k and pass@k", async () => {
  const { metrics } = compareRuns(await simulateRun({ trials: 2, ...scripted(["+", "+-"]) }), { kind: "none" });
  expect(metrics).toMatchObject({ successRate: 0.75, passHatK: [0.75, 0.5], passAtK: [0.75, 1] });
  expect(metrics.successInterval).toEqual([expect.closeTo(0.3006, 4), expect.closeTo(0.9544, 4)]);
});

test("a short simulation meets the targets", async () => {
  const quiet = await simulate(gate(8), CASES.tauLike, 300);
  expect(quiet.blocked).toBeLessThanOrEqual(0.05);
  expect(quiet.runs).toBeLessThanOrEqual(1.25);
  expect((await simulate(gate(8), CASES.oneBreaks, 100)).namedFirst).toBeGreaterThanOrEqual(0.98);
  expect((await simulate(gate(8), CASES.allFall, 100)).blocked).toBeGreaterThanOrEqual(0.75);
});

test("fixtures that sit exactly on their floor stay within alpha", async () => {
  const onFloor = () => [Array(10).fill(0.8), Array(10).fill(0.8)];
  expect((await simulate(gate(8, 0.8), onFloor, 300)).blocked).toBeLessThanOrEqual(0.05);
});
