// Scenes for the tests of reports. Each is stated as two runs, and the real gate decides what they come to.
import { expectationsOf } from "../../src/checks/expectations.js";
import { fingerprintOf } from "../../src/checks/fingerprint.js";
import { gradeAttempt } from "../../src/checks/grade.js";
import { compare } from "../../src/gate/compare.js";
import { parseExpect } from "../../src/suite/parse-expect.js";
import { prose } from "../../src/util/prose.js";
import { fixtureRun, run } from "./runs.js";

export const context = { cli: "npx trajectory-eval", now: new Date("2026-10-27T12:00:00Z") };

export const tool = (name, args, more = {}) => ({ kind: "tool", name, args, ...more });

/** A trial that no check has seen. Calls with no ticks of their own follow one another. */
export function trial(calls, more = {}, turn = {}) {
  const steps = calls.map((call, tick) => ({ start: tick, end: tick, ...call }));
  return { index: 0, turns: [{ steps, seconds: 0.1, ...turn }], failures: [], ...more };
}

/** `block` is an `expect` as a user writes it, and `lines` says where its keys stand. */
export function scenarioOf(block, lines = {}, writes = []) {
  return { turns: [{ input: "", expect: { ...parseExpect(block, { writes }), lines } }] };
}

export const graded = (scenario, attempt, writes = []) => gradeAttempt(scenario, attempt, { writes });

const REVIEW = scenarioOf({ calls: ["getPullRequestDiff"] }, { calls: 7 });
const pullRequest = { repo: "foo/bar", number: 34 };
const [get, diff] = [tool("getPullRequest", pullRequest), tool("getPullRequestDiff", pullRequest)];
const reviewer = { kind: "model", name: "code-reviewer" };
export const good = await graded(REVIEW, trial([get, diff, reviewer]));
export const bad = await graded(REVIEW, trial([get, reviewer]));
const unloadable = await graded(
  REVIEW,
  trial([], {
    error: prose`could not load ${"dist/agent.js"}`,
    log: "\u001b[31mError: Cannot find module 'slack'\u001b[0m\r\n\tat dist/agent.js:1\r\n",
  }),
);

export function ran(id, trials, { scenario = REVIEW, specResult = { state: "unknown" }, ...more } = {}) {
  const results = trials.map((each, index) => ({ ...each, index }));
  const file = `fixtures/${id}.trajectory.yml`;
  // Each story sends something of its own.
  const known = { fingerprint: `${id} ${fingerprintOf(scenario)}`, expectations: expectationsOf(scenario) };
  return fixtureRun(id, results, { file, scenario, ...known, specResult, ...more });
}

/** One fixture's trials on base and here. It is absent from a side that has none. `here` holds for this side alone. */
export function story(id, { base, head, here, ...both }) {
  return { base: base && ran(id, base, both), head: head && ran(id, head, { ...both, ...here }) };
}

export const many = (count, name, trials) => Array.from({ length: count }, (_, at) => story(`${name}-${at}`, trials));

export const PASSES = { base: [good], head: [good] };
export const BREAKS = { base: [good], head: [bad, bad, bad] };
export const WAVERS = { base: [good], head: [bad, good] };
export const NEW_AND_FAILS = { head: [bad, bad, bad] };
export const MENDED = { base: [bad], head: [good] };
export const STAYS_BROKEN = { base: [bad], head: [bad] };
export const GONE = { base: [good] };
export const PARKED = { base: [good], head: [], here: { skip: "waits for @octocat in #12" } };
export const UNLOADABLE = { base: [good], head: [unloadable] };
export const GREEN = { specResult: { state: "green" } };

/** Compares the stories' runs. `head` and `base` add to a run, `settings` to both, and `baseline` to what was found. */
export function scene(stories, { head, base, settings, baseline } = {}) {
  const runOf = (side, more) =>
    run(
      stories.flatMap((each) => each[side] ?? []),
      { createdAt: "2026-10-27T09:30:00Z", settings: { retries: 2, writes: [], ...settings }, ...more },
    );
  const found = { kind: "found", run: runOf("base", { commit: "41d07e60000", branch: "main", ...base }) };
  return compare(
    runOf("head", { commit: "9f3c2ab0000", ...head }),
    baseline?.kind ? baseline : { ...found, ...baseline },
  );
}

/** As the Action leaves a comparison when a label lifts its block. */
export const acceptedByLabel = (comparison) => ({
  ...comparison,
  verdict: "pass",
  accepted: { label: "accept", pullRequest: 7 },
});

const ofTen = (passes) => Array.from({ length: 10 }, (_, at) => (at < passes ? good : bad));
/** No one fixture falls beyond chance, but twenty do together. */
export const SUITE_DROP = await scene(many(20, "dicey", { base: ofTen(9), head: ofTen(5), planned: 10 }), {
  settings: { sampling: { trials: 10, alpha: 0.05, tested: 20, floors: 0 } },
});

const BOOK = scenarioOf({ never: ["book_room"], limits: { toolCalls: 1 } }, { never: 9, limits: 11 });
const booked = await graded(
  BOOK,
  trial([tool("search", { day: "Tue" }, { error: "503" }), tool("book_room", { room: "A" })], {
    log: "falling back to room A",
  }),
);
const STRICTER = scenarioOf({ calls: ["getPullRequestDiff"], never: ["merge"] });

export const SCENES = {
  "dropped-call": await scene([
    story("digest/empty", MENDED),
    story("digest/weekly", { base: [await graded(REVIEW, trial([diff, reviewer]))], head: [good] }),
    story("review-pr/reads-diff", { ...BREAKS, ...GREEN }),
    ...many(10, "unchanged", PASSES),
  ]),
  clean: await scene(many(12, "passing", PASSES)),
  "no-baseline": await scene([story("book", { head: [booked], scenario: BOOK })], {
    baseline: { kind: "absent", reason: prose`No run of ${"main"} is stored. Push to it to store one.` },
    head: { configFile: "apps/my bot/trajectory-eval.yml" },
  }),
  "shrunken-suite": await scene(
    [
      story("greets", { ...PASSES, here: { scenario: STRICTER } }),
      story("reviews", { ...WAVERS, ...GREEN }),
      story("gone", GONE),
      story("parked", PARKED),
    ],
    {
      base: { createdAt: "2026-10-20T00:00:00Z" },
      baseline: { standsInFor: { commit: "77aa01b0000", commitsBehind: 3 } },
    },
  ),
  "agent-error": await scene(["a", "b", "c"].map((id) => story(id, UNLOADABLE))),
};
