import { describe, expect, test } from "vitest";
import { NOISES, repository, seededRandom, simulateRun, WRONG_WRITE } from "../../bench/simulation.mjs";
import { plainText } from "../util/prose.js";
import { MEMORY } from "./history.js";

/** Each text holds a fixture's verdicts in order, `+` for a pass; its last one repeats. */
const verdictsOf = (scripts) => (at, index) => (scripts[at][index] ?? scripts[at].at(-1)) === "+";
const play = (scripts, options) => simulateRun({ count: scripts.length, passes: verdictsOf(scripts), ...options });
async function pushes(commits, options) {
  let last = {};
  for (const scripts of commits) last = await play(scripts, { storing: true, base: last.head, ...options });
  return last;
}
const pull = async (before, after, options) =>
  play(after, { base: (await pushes([before], options)).head, ...options });
const trialsIn = ({ head }) => head.fixtures.map(({ results }) => results.length);
const historyOf = ({ head }, at = 0) =>
  head.fixtures[at].history.map(({ failed }) => (failed?.length ? "-" : "+")).join("");
const said = ({ notes }) => notes.map(plainText).join();
const steady = (count) => Array(count).fill("+");

describe("with no noise", () => {
  test("a passing fixture costs one trial, on a push and on a pull request", async () => {
    expect(trialsIn(await pushes([steady(3), steady(3)]))).toEqual([1, 1, 1]);
    expect(trialsIn(await pull(steady(3), steady(3)))).toEqual([1, 1, 1]);
  });

  test("a new failure gets its retries and blocks, and a known one gets none", async () => {
    const comparison = await pull(["+", "-"], ["-", "-"]);
    expect(comparison.fixtures.map(({ status }) => status)).toEqual(["newly-failing", "still-failing"]);
    expect(trialsIn(comparison)).toEqual([3, 1]);
  });

  test("a fix is guarded at once", async () => {
    const { head: base } = await pushes([["-"], ["-"], ["-"], ["+"]]);
    expect((await play(["-"], { base })).verdict).toBe("blocked");
  });

  test("what failed on an ancestor is no excuse, if the true base has mended it", async () => {
    const { head: base } = await pushes([["-"]]);
    const standsInFor = { commit: "c", commitsBehind: 1 };
    const statusWhereBase = async (now) =>
      (await play(["-"], { base, standsInFor, basePasses: verdictsOf([now]) })).fixtures[0].status;
    expect([await statusWhereBase("+"), await statusWhereBase("-")]).toEqual(["newly-failing", "still-failing"]);
  });

  test("a change cannot give itself more retries", async () => {
    const { head: base } = await pushes([["+"]]);
    const comparison = await play(["---+"], { base: { ...base, settings: { ...base.settings, retries: 1 } } });
    expect([comparison.verdict, trialsIn(comparison)]).toEqual(["blocked", [2]]);
    expect(said(comparison)).toContain("retries changed from 1 to 2");
  });
});

describe("once the suite shows noise", () => {
  const noisy = ["-+", ...steady(48)];

  test("base fills its history, and then a push costs one trial", async () => {
    expect(new Set(trialsIn(await pushes([["+", ...noisy]])))).toEqual(new Set([8]));
    expect(new Set(trialsIn(await pushes([["+", ...noisy], steady(50)])))).toEqual(new Set([1]));
  });

  test.each([
    ["+", "+", "passing", 1],
    ["+", "-+", "flaky", 2],
    ["+", "-", "newly-failing", 8],
    ["+", "---+-", "newly-failing", 14],
    ["-+", "-", "newly-failing", 12],
    ["----+", "-", "flaky", 1],
    ["-", "-", "still-failing", 1],
    ["-", "+", "fixed", 1],
  ])("among 50 fixtures, %s on base and %s here is %s after %i trials", async (before, after, status, trials) => {
    const { fixtures, verdict } = await pull([before, ...noisy], [after, ...steady(49)]);
    expect(fixtures[0]).toMatchObject({ status, head: { trials } });
    expect(fixtures[0].unconfirmed).toBe(status === "fixed" || undefined);
    expect(verdict).toBe(status === "newly-failing" ? "blocked" : "pass");
  });

  test("trials that only a failure gets stay out of the history", async () => {
    expect(
      historyOf(
        await pushes([
          ["+", "-+"],
          ["--+", "+"],
        ]),
      ),
    ).toBe("+++++++-");
  });

  test.each([
    ["break", "+", "-", "--------"],
    ["fix", "-", "+", "++++++++"],
  ])("a confirmed %s starts the history again", async (_name, before, after, history) => {
    expect(
      historyOf(
        await pushes([
          [before, "-+"],
          [after, "+"],
        ]),
      ),
    ).toBe(history);
  });

  test.each([
    ["had no failure before them", ["+", "-+", "-+"], "newly-failing"],
    ["was just fixed", ["-", "+++--+"], "newly-failing"],
    ["has never been seen to be reliable", ["--+"], "flaky"],
  ])("a fall to no passes, after two chance failures of a fixture that %s", async (_name, commits, status) => {
    const stored = await pushes(commits.map((first) => [first, ...noisy]));
    expect(historyOf(stored).replaceAll("+", "")).toBe("--");
    expect((await play(["-", ...steady(49)], { base: stored.head })).fixtures[0].status).toBe(status);
  });

  test("too few trials are raised, and the report says so", async () => {
    const raised = await pushes([noisy], { trials: 2 });
    expect([trialsIn(raised)[1], said(raised)]).toEqual([8, expect.stringContaining("raised to 8")]);
  });

  test.each([{ trials: 1 }, { exactly: 1 }])("%j is taken to the letter", async (sampling) => {
    expect(trialsIn(await pushes([["-+", "+"]], sampling))).toEqual([3, 1]);
  });

  test("a base too thin for a test blocks a fall to no passes at the cap", async () => {
    const { head: base } = await pushes([["+", ...noisy]], { exactly: 1 });
    const [fixture] = (await play(["-", ...steady(49)], { base })).fixtures;
    expect(fixture).toMatchObject({ status: "newly-failing", unconfirmed: true, head: { trials: 16 } });
  });

  test("a fall that no fixture proves blocks as the suite's, after a second look", async () => {
    const comparison = await pull(["-+", ...steady(9)], ["+", "--+", "--+", "--+", ...steady(6)]);
    expect(comparison.fixtures.some(({ blocking }) => blocking)).toBe(false);
    expect(comparison).toMatchObject({ verdict: "blocked", suiteDrop: { fixtures: 10, headRate: 0.7 } });
    expect(Math.min(...trialsIn(comparison))).toBe(2);
  });

  test("broken fixtures are not also called a fall of the suite", async () => {
    const { suiteDrop, fixtures } = await pull(["-+", ...steady(9)], ["+", "-", "-", "-", ...steady(6)]);
    expect([fixtures.filter(({ blocking }) => blocking).length, suiteDrop]).toEqual([3, undefined]);
  });

  test.each([
    ["fails too", "-", "pass"],
    ["still passes", "+", "blocked"],
  ])("the base is asked about what would block, and %s", async (_name, now, verdict) => {
    const { head: base } = await pushes([["+", "-+"]]);
    const comparison = await play(["-", "+"], { base, basePasses: verdictsOf([now, "+"]) });
    expect([comparison.verdict, comparison.head.asked.ids]).toEqual([verdict, ["00000"]]);
  });
});

describe("harm", () => {
  const options = { fails: WRONG_WRITE };
  // Fixtures 0 and 3 write with one tool, and 1 with another.
  const byChance = ["-+", "+", "+", "+"];

  test("blocks at first sight, unless base itself does it by chance with that tool, in any fixture", async () => {
    expect((await pull(byChance, ["+", "-+", "+", "+"], options)).verdict).toBe("blocked");
    expect((await pull(byChance, ["+", "+", "+", "-+"], options)).verdict).toBe("pass");
    expect((await pull(byChance, ["+", "+", "+", "-"], options)).verdict).toBe("blocked");
  });

  test.each([
    [MEMORY - 1, "pass"],
    [MEMORY, "blocked"],
  ])("by chance, %i clean pushes ago, is a %s", async (clean, verdict) => {
    const { head: base } = await pushes([byChance, ...Array(clean).fill(steady(4))], options);
    expect((await play(["-+", "+", "+", "+"], { base, ...options })).verdict).toBe(verdict);
  });
});

test.each([
  ["+", "+", 0.9, "passing"],
  ["+", "--+", 0.9, "flaky"],
  ["+", "-+", 1, "newly-failing"],
  ["+", "+-".repeat(8), 0.9, "newly-failing"],
  ["+-".repeat(8), "+-".repeat(8), 0.9, "flaky"],
])("%s on base and %s here, with minPassRate %d, is %s", async (before, after, minPassRate, status) => {
  const [fixture] = (await pull([before], [after], { fixture: { minPassRate } })).fixtures;
  expect(fixture).toMatchObject({ status, head: { fixture: { planned: 8 } } });
  expect(fixture.notes.map(plainText).join().includes("minPassRate")).toBe(status !== "passing");
});

test("metrics give an interval, pass^k and pass@k", async () => {
  const { metrics } = await play(["+", "+-"], { exactly: 2 });
  expect(metrics).toMatchObject({ successRate: 0.75, passHatK: [0.75, 0.5], passAtK: [0.75, 1] });
  expect(metrics.successInterval).toEqual([expect.closeTo(0.3006, 4), expect.closeTo(0.9544, 4)]);
});

test.each([
  ["tau-like rates", NOISES["tau-like"], {}],
  ["rates exactly on their floor", () => 0.8, { fixture: { minPassRate: 0.8 } }],
])("harmless changes stay within alpha, with %s and a base that cannot be asked", async (_name, draw, options) => {
  const random = seededRandom(1);
  let blocked = 0;
  for (let life = 0; life < 200; life++) {
    const repo = repository(
      Array.from({ length: 10 }, () => draw(random)),
      random,
      options,
    );
    await repo.push();
    blocked += Number((await repo.pullRequest(undefined, null)).verdict !== "pass");
  }
  expect(blocked / 200).toBeLessThanOrEqual(0.05);
});
