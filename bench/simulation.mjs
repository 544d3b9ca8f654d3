// Plays a repository's pushes and pull requests through the real scheduler and gate.
// Only the agent is simulated: a commit is a pass rate for each fixture.
import { compareRuns } from "../src/gate/compare-runs.js";
import { sampleSuite } from "../src/gate/schedule.js";
import { DEFAULT_ALPHA } from "../src/model/config.js";
import { keyOfPart } from "../src/model/expectation.js";
import { RUN_FORMAT, RUN_VERSION } from "../src/model/run.js";
import { Keeping } from "../src/run/keeping.js";

const failure = (check, part, more) => [{ check, message: ["simulated"], keys: [keyOfPart(0, check, part)], ...more }];
export const MISSED_CALL = () => failure("calls", { of: "the call" });
/** A failure is a wrong write with one of three tools. */
export const WRONG_WRITE = (at) => {
  const tool = `write${at % 3}`;
  return failure("writes", { of: null, harm: { by: tool, nth: 1 } }, { subject: tool, wrongWrites: 1 });
};

/** Mulberry32: uniform in [0, 1). */
export function seededRandom(seed) {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** Jöhnk's method. */
export function beta(a, b, random) {
  for (;;) {
    const [x, y] = [random() ** (1 / a), random() ** (1 / b)];
    if (x + y <= 1 && x + y > 0) return x / (x + y);
  }
}

/** Each draws one fixture's pass rate. */
export const NOISES = {
  "tau-like": (random) => beta(0.64, 0.88, random),
  "all 0.5": () => 0.5,
  "Beta(9, 1)": (random) => random() ** (1 / 9),
};

/**
 * One run of `count` fixtures, in which `passes(fixture, trial)` gives each verdict, and `basePasses` those of the true
 * base commit if it can be asked. `spent` counts the live trials of both. With a `prompt`, the run is one with
 * `models: reuse`, in which the code fails each trial for which `hasBug(fixture, trial)` holds. `merged` has the runs
 * of the pull request that a push merges.
 */
export async function simulateRun({
  count,
  passes,
  basePasses,
  base,
  standsInFor,
  storing,
  fails = MISSED_CALL,
  fixture,
  prompt,
  hasBug = () => false,
  landed,
  merged,
  ...sampling
}) {
  let spent = 0;
  const blank = (at) => {
    const id = String(at).padStart(5, "0");
    const about = { id, file: "simulated.yml", line: 1, scenario: { turns: [{ input: at }] }, ...fixture };
    return { ...about, fingerprint: id, sends: id, specResult: { state: "unknown" }, planned: 0, results: [] };
  };
  const numbers = new Map();
  const trialOf = (each, verdictOf, more) => {
    const [at, index] = [Number(each.id), numbers.get(each) ?? 0];
    numbers.set(each, index + 1);
    return { index, turns: [], failures: verdictOf(at, index) ? [] : fails(at), ...more };
  };
  const keeping = prompt === undefined ? undefined : new Keeping();
  const live = (each, verdictOf) => {
    spent++;
    return trialOf(each, verdictOf, keeping && { modelRequests: { live: 1, reused: 0 } });
  };
  const liveHere = (each) => {
    const trial = live(each, (at, index) => !hasBug(at, index) && passes(at, index));
    keeping?.note(each.id, trial, { pack: () => ({ recording: prompt }) });
    return trial;
  };
  const reused = (each, kept) => {
    const passesAgain = (at, index) => !hasBug(at, index) && !kept.outcome.failed?.length;
    const trial = trialOf(each, passesAgain, { models: "reused" });
    keeping.note(each.id, trial, { reusing: { kept }, pack: () => kept.traffic });
    return trial;
  };
  const refused = (each) => trialOf(each, () => true, { error: ["it needs a live model call"] });
  const offers = merged && {
    runs: () => merged,
    play: async (each, kept) => (kept.traffic.recording === prompt ? reused(each, kept) : refused(each)),
    takeUp: ({ id }, played) => keeping.takeUp(id, played),
  };
  const playKept = async (each, kept) => (kept.traffic.recording === prompt ? reused(each, kept) : liveHere(each));
  const floors = fixture?.minPassRate ? count : 0;
  const head = {
    format: RUN_FORMAT,
    version: RUN_VERSION,
    createdAt: "2026-01-01T00:00:00.000Z",
    configFile: "trajectory-eval.yml",
    partial: false,
    settings: {
      retries: 2,
      writes: [],
      sampling: { trials: "auto", alpha: DEFAULT_ALPHA, tested: count, floors, ...sampling },
    },
    fixtures: Array.from({ length: count }, (_, at) => blank(at)),
    notes: [],
  };
  const askBase = async (wanted) => {
    const fixtures = [...wanted].map(([id, planned]) => ({ ...blank(Number(id)), planned }));
    for (const each of fixtures) each.results = Array.from({ length: each.planned }, () => live(each, basePasses));
    return { commit: "base", ids: [...wanted.keys()], fixtures };
  };
  const baseline = base ? { kind: "found", run: base, standsInFor } : { kind: "none" };
  const addTrials = async (each, trials) => {
    for (let left = trials; left > 0; left--) each.results.push(liveHere(each));
  };
  const reuse = keeping && { live: false, landed, offers, play: playKept };
  await sampleSuite({ head, baseline, storing, addTrials, reuse, askBase: basePasses ? askBase : undefined });
  for (const each of keeping ? head.fixtures : []) {
    if (storing) each.kept = keeping.keptOf(each);
    else if (!each.reuse) each.offered = keeping.keptOf(each)?.[0];
  }
  return { ...compareRuns(head, baseline), spent: spent / count };
}

/** A repository whose base branch has these pass rates. */
export function repository(rates, random, options = {}) {
  const roll = (given) => (at) => random() < given[at];
  let base;
  const play = (after, before, storing) =>
    simulateRun({
      count: rates.length,
      passes: roll(after),
      basePasses: base && before && roll(before),
      base,
      storing,
      ...options,
    });
  return {
    /** `before` is how the base commit does now, which is not how it did if the model has drifted, and `null` if it cannot be run. */
    pullRequest: (after = rates, before = rates) => play(after, before, false),
    async push(after = rates) {
      const comparison = await play(after, rates, true);
      [base, rates] = [comparison.head, after];
      return comparison;
    },
  };
}
