import type { Baseline } from "../model/baseline.js";
import type { Comparison, FixtureComparison, Side } from "../model/comparison.js";
import type { FixtureRun, Run } from "../model/run.js";
import { passed, tallyOf } from "../model/trial.js";
import { byId } from "../util/lists.js";
import { notesOnAsking } from "./asked.js";
import { findBlindSpots } from "./blind-spots.js";
import { rollForward } from "./history.js";
import { currentBase, joinRuns } from "./join.js";
import { notesOnWaivers } from "./loosening/rules.js";
import { historyTally, sampleOf, tallyOfMarks } from "./marks.js";
import { metricsOf, modelRequestsIn } from "./metrics.js";
import { changedPath } from "./path.js";
import { notesOnReuse } from "./reuse-notes.js";
import { isBlocking, ruleOn } from "./ruling.js";
import { notesOnSettings } from "./settings.js";
import { sizesOf } from "./sizes.js";
import { findSuiteDrop, type Pair } from "./suite-drop.js";
import { type Terms, termsOf } from "./terms.js";
import { errorsOf, whyNoBaseline } from "./usable.js";
import { notesOnVoided } from "./voided.js";
import { findNewWrongWrites } from "./wrong-writes.js";

export function fixturesById(run: Run | undefined): Map<string, FixtureRun> {
  return new Map(run?.fixtures.map((fixture) => [fixture.id, fixture]));
}

/** Both runs are of today's version. */
export function compareRuns(head: Run, baseline: Baseline): Comparison {
  const stored = baseline.kind === "found" ? baseline.run : undefined;
  const base = currentBase(head, baseline);
  const [terms, joined, namesakes] = [termsOf(head, base), joinRuns(head, base), fixturesById(base)];
  const headIds = new Set(head.fixtures.map(({ id }) => id));
  const removed = head.partial ? [] : [...namesakes.values()].filter(({ id }) => !headIds.has(id));
  const asked = new Set(head.asked?.fixtures);
  const compared = head.fixtures.map((fixture): FixtureComparison => {
    const [same, namesake] = [joined.get(fixture.id), namesakes.get(fixture.id)];
    const edited = namesake !== undefined && namesake.fingerprint !== fixture.fingerprint;
    return {
      ...compareFixture(fixture, same, namesake, terms),
      change: edited ? "edited" : stored && namesake === undefined ? "new" : undefined,
      askedBase: (same && asked.has(same)) || undefined,
    };
  });
  const fixtures = [...compared, ...removed.map(removedFixture)].sort(byId);

  const pairs = head.fixtures.flatMap((fixture, at) => {
    const same = joined.get(fixture.id);
    return same && fixture.results.length > 0 ? { head: fixture, base: same, blocking: compared[at]?.blocking } : [];
  });
  const undecided = pairs.filter((pair) => !pair.blocking && !pair.head.reuse);
  // The suite has one test, which is made on the merged run.
  const suiteDrop = head.shard ? undefined : findSuiteDrop(undecided, terms, !head.merged);
  const blindSpots = findBlindSpots(head, base);
  const errors = [...(baseline.kind === "unreadable" ? [baseline.reason] : []), ...errorsOf(head), ...blindSpots];
  const likelyCauses = notesOnReuse(head);
  const unevaluated = errors.length > 0 || fixtures.some(({ status }) => status === "error");
  return {
    verdict: unevaluated ? "error" : suiteDrop || fixtures.some(({ blocking }) => blocking) ? "blocked" : "pass",
    errors,
    // A stored run that is only reported on again keeps the history that it has.
    head: head.shard || (head.memory && !stored) ? head : rollForward(head, stored),
    baseline,
    storable: whyNoBaseline(head) === undefined && blindSpots.length === 0,
    fixtures,
    suiteDrop,
    metrics: { ...metricsOf(head.fixtures), modelRequests: modelRequestsIn(head) },
    shared: sharedMetrics(pairs.filter((pair) => pair.head.fingerprint === pair.base.fingerprint)),
    likelyCauses,
    notes: [
      ...head.notes,
      ...notesOnWaivers(head),
      ...notesOnVoided(head),
      ...likelyCauses,
      ...notesOnAsking(head, baseline, compared, terms),
      ...notesOnSettings(head, stored, terms),
    ],
  };
}

/** `same` is the base's run of what the fixture sends, and `namesake` the one with its id. */
function compareFixture(
  head: FixtureRun,
  same: FixtureRun | undefined,
  namesake: FixtureRun | undefined,
  terms: Terms,
): FixtureComparison {
  const ruling = ruleOn(head, same, terms);
  const { status, example, note, unconfirmed } = ruling;
  const blocking = isBlocking(ruling) || status === "error";
  const { sampled } = sizesOf(head, terms);
  const base = same ?? namesake;
  const wrote = findNewWrongWrites([...head.results, ...(head.voided ?? [])], base);
  return {
    id: head.id,
    status,
    blocking,
    harm: ruling.harm,
    sampled: sampled || undefined,
    unconfirmed,
    spec: head.specResult.state,
    head: {
      fixture: head,
      ...tallyOf(head.results),
      example: example ?? wrote?.trial ?? head.results.find((trial) => !passed(trial)) ?? head.results[0],
    },
    base: base && baseSide(base),
    // A live model takes many paths, so one that base's trials did not show is no news.
    changedPath:
      !sampled && !terms.noisy && status === "passing" && same !== undefined && changedPath(head.results, same.results),
    newWrongWrites: wrote && (blocking ? wrote.writes : { ...wrote.writes, unconfirmed: true }),
    notes: note ? [note] : [],
  };
}

function removedFixture(base: FixtureRun): FixtureComparison {
  return {
    id: base.id,
    status: "removed",
    blocking: false,
    spec: "unknown",
    base: baseSide(base),
    changedPath: false,
    notes: [],
  };
}

function baseSide(fixture: FixtureRun): Side {
  const { results } = fixture;
  return { fixture, ...historyTally(fixture), example: results.find(passed) ?? results[0] };
}

function sharedMetrics(pairs: readonly Pair[]): Comparison["shared"] {
  if (pairs.length === 0) return undefined;
  return {
    fixtures: pairs.length,
    base: metricsOf(
      pairs.map(({ base }) => base),
      (fixture) => tallyOfMarks(sampleOf(fixture)),
    ),
    head: metricsOf(pairs.map(({ head }) => head)),
  };
}
