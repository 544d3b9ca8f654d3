// Plays pull requests through the real scheduler and gate. Only the agent is simulated: a fixture is a pass rate.

import { compareRuns } from "../src/gate/compare-runs.js";
import { plannedTrials, samplingOf } from "../src/gate/plan.js";
import { sampleFixture } from "../src/gate/sample.js";
import { DEFAULT_ALPHA } from "../src/model/config.js";
import { RUN_FORMAT, RUN_VERSION } from "../src/model/run.js";

const FAILURES = [{ check: "calls", message: ["never called the tool"] }];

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

/** A run of `count` fixtures, in which `passes(fixture, trial)` gives each verdict. */
export async function simulateRun({ count, passes, trials, base, minPassRate }) {
  const config = { trials, alpha: DEFAULT_ALPHA };
  const request = { economical: base !== undefined };
  const suite = Array.from({ length: count }, (_, at) => ({
    id: String(at).padStart(5, "0"),
    file: "simulated.yml",
    line: 1,
    minPassRate,
    scenario: { turns: [{ input: at }] },
  }));
  const settings = { retries: 2, writes: [], sampling: samplingOf(suite, config, request) };
  const fixtures = [];
  for (const [at, fixture] of suite.entries()) {
    const planned = plannedTrials(fixture, config, request);
    const runTrial = async (index) => ({ index, turns: [], failures: passes(at, index) ? [] : FAILURES });
    const results = await sampleFixture({ minPassRate, planned }, base?.fixtures[at], settings, runTrial);
    fixtures.push({ ...fixture, fingerprint: fixture.id, specResult: { state: "unknown" }, planned, results });
  }
  const about = { createdAt: "2026-01-01T00:00:00.000Z", configFile: "trajectory-eval.yml", partial: false };
  return { format: RUN_FORMAT, version: RUN_VERSION, ...about, settings, fixtures, notes: [] };
}

/** A rule takes both sides' pass rates, and says whether it blocks, which fixtures it names, and what it spent. */
export const gate = (trials, minPassRate) => async (before, after, random) => {
  const suite = { count: before.length, trials, minPassRate };
  const base = await simulateRun({ ...suite, passes: (at) => random() < before[at] });
  const head = await simulateRun({ ...suite, passes: (at) => random() < after[at], base });
  const { verdict, fixtures } = compareRuns(head, { kind: "found", run: base });
  return {
    blocked: verdict !== "pass",
    named: fixtures.flatMap(({ blocking }, at) => (blocking ? [at] : [])),
    runs: head.fixtures.reduce((sum, { results }) => sum + results.length, 0),
  };
};

/** The usual rule: base ran once, and a fixture that passed there blocks if every attempt fails here. */
export const passedBefore = (retries) => async (before, after, random) => {
  let runs = 0;
  const named = [...before.keys()].filter((at) => {
    const passedOnBase = random() < before[at];
    for (let attempt = 0; attempt <= (passedOnBase ? retries : 0); attempt++) {
      runs++;
      if (random() < after[at]) return false;
    }
    return passedOnBase;
  });
  return { blocked: named.length > 0, named, runs };
};

const FIXTURES = 50;
const suiteOf = (rate) => Array.from({ length: FIXTURES }, rate);
const tauLike = (random) => suiteOf(() => beta(0.64, 0.88, random));
const unchanged = (rates) => [rates, rates];

/** Each draws the pass rates before and after a pull request. */
export const CASES = {
  tauLike: (random) => unchanged(tauLike(random)),
  coinFlips: () => unchanged(suiteOf(() => 0.5)),
  // Beta(9, 1)
  reliable: (random) => unchanged(suiteOf(() => random() ** (1 / 9))),
  oneBreaks: (random) => {
    const others = tauLike(random).slice(1);
    return [
      [0.98, ...others],
      [0, ...others],
    ];
  },
  allFall: (random) => {
    const rates = tauLike(random);
    return [rates, rates.map((rate) => rate * 0.6)];
  },
};

/** The shares of pull requests that are blocked, and blocked for the first fixture, and the mean runs a fixture. */
export async function simulate(rule, draw, pullRequests, seed = 1) {
  const random = seededRandom(seed);
  const totals = { blocked: 0, namedFirst: 0, runs: 0 };
  for (let played = 0; played < pullRequests; played++) {
    const [before, after] = draw(random);
    const { blocked, named, runs } = await rule(before, after, random);
    totals.blocked += Number(blocked);
    totals.namedFirst += Number(named.includes(0));
    totals.runs += runs / before.length;
  }
  return Object.fromEntries(Object.entries(totals).map(([name, total]) => [name, total / pullRequests]));
}
