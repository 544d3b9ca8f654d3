import { describe, expect, test } from "vitest";
import { simulateRun } from "../../bench/simulation.mjs";
import { tryReuse } from "./reuse.js";
import { levelOf, termsOf } from "./terms.js";

/** Each text holds a fixture's live verdicts in order, `+` for a pass; its last one repeats. */
const play = (scripts, options) =>
  simulateRun({
    count: scripts.length,
    passes: (at, index) => (scripts[at][index] ?? scripts[at].at(-1)) === "+",
    prompt: "first",
    ...options,
  });
const push = async (scripts, base, options) =>
  (await play(scripts, { storing: true, landed: true, base, ...options })).head;
const historyOf = ({ fixtures }) => fixtures[0].history.map(({ failed }) => (failed?.length ? "-" : "+")).join("");
const NOISY = ["-+-+", "+", "-"];

test("a fixture keeps the base's standing and history, and takes no share of alpha", async () => {
  const base = await push(NOISY);
  const { fixtures, spent, metrics, shared, head } = await play(["-", "-", "+"], { base, storing: true });
  expect([spent, fixtures.map(({ status }) => status)]).toEqual([0, ["passing", "passing", "still-failing"]]);
  expect([historyOf(head), metrics.successRate]).toEqual(["-+-+++++", shared.base.successRate]);
  expect(levelOf("fixture", termsOf(head, base))).toBeGreaterThan(3 * levelOf("fixture", termsOf(base, base)));
});

test("a push that edits the prompt tries until a fixture that sometimes passes has a pass to keep", async () => {
  const head = await push(["--+", "+", "-"], await push(NOISY), { prompt: "second" });
  expect(head.fixtures.map(({ results }) => results.length)).toEqual([3, 1, 1]);
  expect([historyOf(head), head.fixtures[0].kept.map(({ outcome }) => outcome)]).toEqual(["+-+++++-", [{}]]);
});

describe("a push that merges a prompt edit", () => {
  const SELDOM = ["-+---+--", "+", "-"];
  const pull = async (script, base, prompt = "second") => (await play([script, "+", "-"], { base, prompt })).head;
  const merge = (base, merged, options) => push(["-", "+", "-"], base, { prompt: "second", merged, ...options });
  const shown = ({ fixtures: [{ results, kept }] }) => [results.length, kept?.map(({ outcome }) => !outcome.failed)];

  test("keeps a pass of its pull request, which is no evidence", async () => {
    const base = await push(SELDOM);
    const head = await merge(base, [await pull("-", base), await pull("+", base)]);
    expect([...shown(head), historyOf(head)]).toEqual([1, [true], "+---+---"]);
    expect((await play(SELDOM, { base: head, prompt: "second" })).spent).toBe(0);
    expect((await play(SELDOM, { base: head, prompt: "second", hasBug: (at) => at === 0 })).verdict).toBe("blocked");
  });

  test("counts one failure for each run that asked the same", async () => {
    const base = await push(SELDOM);
    const merged = [await pull("-", base), await pull("-", base), await pull("-", base, "draft")];
    expect(shown(await merge(base, merged))).toEqual([6, [false]]);
  });

  test("takes no pass of another prompt or fixture, nor one that today's code fails", async () => {
    const base = await push(SELDOM);
    const passing = await pull("+", base);
    const edited = { ...passing, fixtures: passing.fixtures.map((each) => ({ ...each, fingerprint: "other" })) };
    const without = shown(await merge(base, []));
    expect(without).toEqual([8, [false]]);
    expect(shown(await merge(base, [await pull("+", base, "draft"), edited]))).toEqual(without);
    expect(shown(await merge(base, [passing], { hasBug: (at) => at === 0 }))).toEqual(without);
  });

  test("reads no more runs than it needs", async () => {
    const base = await push(SELDOM);
    const runs = [await pull("+", base), await pull("+", base)];
    const merged = {
      *[Symbol.iterator]() {
        while (runs.length > 0) yield runs.pop();
      },
    };
    await push(["+", "+", "-"], base, { prompt: "second", merged });
    expect(runs).toHaveLength(2);
    await merge(base, merged);
    expect(runs).toHaveLength(1);
  });
});

test("a failing trial of a fixture that sometimes passes is never reused", async () => {
  const base = await push(["-", "+", "-"], await push(NOISY), { prompt: "second", exactly: 1 });
  const { fixtures } = await play(["+", "+", "-"], { base, prompt: "second" });
  expect(fixtures.map(({ head }) => head.fixture.reuse !== undefined)).toEqual([false, true, true]);
});

test("code that fails by its own dice is run live, and not blocked on a reused trial", async () => {
  const base = await push(NOISY);
  const hasBug = (at, index) => at === 1 && index < 3;
  const { verdict, fixtures } = await play(NOISY, { base, hasBug });
  expect([verdict, fixtures[1].head.fixture.reuse]).toEqual(["pass", undefined]);
});

test("a bug that is merged is sampled live, so that the next change is not blamed for it", async () => {
  const hasBug = (at) => at === 0;
  const base = await push(NOISY, await push(["+", "-+", "-"]), { hasBug });
  expect(historyOf(base)).toBe("--------");
  expect(await play(NOISY, { base, hasBug })).toMatchObject({ verdict: "pass", spent: 0 });
});

test("a bug is not blamed on a change by an ancestor's run, where the true base has it too", async () => {
  const standsInFor = { commit: "c", commitsBehind: 1 };
  const options = { base: await push(["+"]), standsInFor, hasBug: () => true };
  expect((await play(["+"], { ...options, basePasses: () => false })).verdict).toBe("pass");
  expect((await play(["+"], { ...options, basePasses: () => true })).verdict).toBe("blocked");
});

test.each([
  ["code that is as quick", 2, 30, true],
  ["slower code within the limit", 6, 30, true],
  ["slower code that a live model would take past the limit", 12, 30, false],
  ["a limit that base's trial would not have met", 2, 10, false],
])("limits.seconds and %s", async (_name, seconds, limit, isReused) => {
  const fixtureOf = (most) => ({ scenario: { turns: [{ expect: { limits: { seconds: most } } }] }, results: [] });
  const base = { ...fixtureOf(30), kept: [{ traffic: { waited: 20 }, seconds: 22, outcome: {} }] };
  const head = fixtureOf(limit);
  await tryReuse(head, base, async () => ({ models: "reused", failures: [], turns: [{ seconds }] }), {}, {});
  expect(head.reuse !== undefined).toBe(isReused);
});

test("a break on one of several paths keeps the trials of those that pass", async () => {
  const kept = [0, 1].map((trial) => ({ trial, traffic: {}, seconds: 1, outcome: {} }));
  const fixtureOf = () => ({ scenario: { turns: [] }, results: [] });
  const head = fixtureOf();
  const playKept = async ({ trial }) => ({ models: "reused", failures: trial ? [{ check: "agent" }] : [], turns: [] });
  await tryReuse(head, { ...fixtureOf(), kept }, playKept, { retries: 1 }, {});
  expect(head.results.map(({ failures }) => failures.length)).toEqual([0, 1, 1]);
});

test.each([
  [30, true],
  [21, false],
])("a timeout of %i s, where the base waited 20 s for its model", async (timeout, isReused) => {
  const head = { scenario: { turns: [] }, results: [] };
  const base = { ...head, kept: [{ traffic: { waited: 20 }, seconds: 22, outcome: {} }] };
  await tryReuse(
    head,
    base,
    async () => ({ models: "reused", failures: [], turns: [{ seconds: 2 }] }),
    {},
    { timeout },
  );
  expect(head.reuse !== undefined).toBe(isReused);
});
