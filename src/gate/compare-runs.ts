import type { Baseline } from "../model/baseline.js";
import type { Comparison, FixtureComparison, Side } from "../model/comparison.js";
import type { FixtureRun, Run, Sampling } from "../model/run.js";
import { isStale, passed, type Trial, tallyOf } from "../model/trial.js";
import { byId } from "../util/lists.js";
import { adviceOnTrials, type Pair } from "./advice.js";
import { findBlindSpots } from "./blind-spots.js";
import { findSuiteDrop } from "./evidence.js";
import { metricsOf } from "./metrics.js";
import { changedPath } from "./path.js";
import { hasSeveralTrials } from "./plan.js";
import { type Ruling, ruleOnRetries } from "./status.js";
import { ruleOnSamples } from "./status-sampled.js";
import { errorsOf, whyNoBaseline } from "./usable.js";
import { findNewWrongWrites } from "./wrong-writes.js";

export function baseFixturesOf(baseline: Baseline): Map<string, FixtureRun> {
  return new Map(baseline.kind === "found" ? baseline.run.fixtures.map((fixture) => [fixture.id, fixture]) : []);
}

/** The base's run of a fixture, if it ran the same scenario, and not on a stale recording. */
export function comparable(base: FixtureRun | undefined, fingerprint: string): FixtureRun | undefined {
  return base?.fingerprint === fingerprint && base.results.length > 0 && !base.results.some(isStale) ? base : undefined;
}

export function compareRuns(head: Run, baseline: Baseline): Comparison {
  const bases = baseFixturesOf(baseline);
  const headIds = new Set(head.fixtures.map(({ id }) => id));
  const removed = head.partial ? [] : [...bases.values()].filter(({ id }) => !headIds.has(id));
  const { sampling } = head.settings;
  const compared = head.fixtures.map((fixture) =>
    compareFixture(fixture, bases.get(fixture.id), baseline.kind === "found", sampling),
  );
  const fixtures = [...compared, ...removed.map(removedFixture)].sort(byId);
  const pairs: Pair[] = head.fixtures
    .filter(({ results }) => results.length > 0)
    .map((fixture) => ({ head: fixture, base: comparable(bases.get(fixture.id), fixture.fingerprint) }));
  const shared = pairs.filter((pair): pair is Required<Pair> => pair.base !== undefined);
  const undecided = new Set(compared.filter(({ sampled, blocking }) => sampled && !blocking).map(({ id }) => id));
  // The suite has one test, which is made on the merged run.
  const suiteSampling = head.shard ? undefined : sampling;
  const suiteDrop =
    suiteSampling &&
    findSuiteDrop(
      shared.filter((pair) => undecided.has(pair.head.id)),
      suiteSampling,
    );

  const blindSpots = findBlindSpots(head, baseline.kind === "found" ? baseline.run : undefined);
  const errors = [...(baseline.kind === "unreadable" ? [baseline.reason] : []), ...errorsOf(head), ...blindSpots];
  const unevaluated = errors.length > 0 || fixtures.some(({ status }) => status === "error");
  return {
    verdict: unevaluated ? "error" : suiteDrop || fixtures.some(({ blocking }) => blocking) ? "blocked" : "pass",
    errors,
    head,
    baseline,
    storable: whyNoBaseline(head) === undefined && blindSpots.length === 0,
    fixtures,
    suiteDrop,
    metrics: metricsOf(head.fixtures),
    shared: sharedMetrics(shared),
    notes: [...head.notes, ...adviceOnTrials(pairs, sampling)],
  };
}

function compareFixture(
  head: FixtureRun,
  base: FixtureRun | undefined,
  hasBaseline: boolean,
  sampling: Sampling | undefined,
): FixtureComparison {
  const same = comparable(base, head.fingerprint);
  const sampled = sampling !== undefined && hasSeveralTrials(head, sampling);
  const { status, example, note, unconfirmed } = rule(head, same, sampled ? sampling : undefined);
  const blocking = status === "newly-failing" || status === "failing" || status === "error";
  const wrote = findNewWrongWrites(head.results, base?.results ?? []);
  const edited = base !== undefined && base.fingerprint !== head.fingerprint;
  return {
    id: head.id,
    status,
    blocking,
    sampled: sampled || undefined,
    unconfirmed,
    spec: head.specResult.state,
    head: sideOf(head, example ?? wrote?.trial ?? head.results.find((trial) => !passed(trial))),
    base: base && sideOf(base, base.results.find(passed)),
    change: edited ? "edited" : hasBaseline && base === undefined ? "new" : undefined,
    // A live model takes many paths, so one that base's trials did not show is no news.
    changedPath: !sampled && status === "passing" && same !== undefined && changedPath(head.results, same.results),
    newWrongWrites: wrote && (sampled && same && !blocking ? { ...wrote.writes, unconfirmed: true } : wrote.writes),
    notes: note ? [note] : [],
  };
}

function rule(head: FixtureRun, base: FixtureRun | undefined, sampling: Sampling | undefined): Ruling {
  if (head.skip !== undefined) return { status: "skipped" };
  const unevaluated = head.results.find((trial) => trial.error);
  if (unevaluated) return { status: "error", example: unevaluated };
  return sampling ? ruleOnSamples(head, base, sampling) : ruleOnRetries(head.results, base?.results);
}

function removedFixture(base: FixtureRun): FixtureComparison {
  const side = sideOf(base, base.results.find(passed));
  return {
    id: base.id,
    status: "removed",
    blocking: false,
    spec: "unknown",
    base: side,
    changedPath: false,
    notes: [],
  };
}

function sideOf(fixture: FixtureRun, example: Trial | undefined): Side {
  return { fixture, ...tallyOf(fixture.results), example: example ?? fixture.results[0] };
}

function sharedMetrics(pairs: readonly Required<Pair>[]): Comparison["shared"] {
  if (pairs.length === 0) return undefined;
  return {
    fixtures: pairs.length,
    base: metricsOf(pairs.map(({ base }) => base)),
    head: metricsOf(pairs.map(({ head }) => head)),
  };
}
