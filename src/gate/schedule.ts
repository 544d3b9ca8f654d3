// Decides which trials to run. It knows nothing of agents: its caller runs them.

import type { Baseline } from "../model/baseline.js";
import type { FixtureRun, KeptTrial, Run } from "../model/run.js";
import { isStale, passed, type Trial } from "../model/trial.js";
import { forEachAtOnce, sumOf } from "../util/lists.js";
import { findPasses, type Offers } from "./find-pass.js";
import { changeIn, inheritedBy } from "./history.js";
import { currentBase, joinRuns } from "./join.js";
import { showsNoise } from "./marks.js";
import { ProcessIsTheCause, suspicionOf } from "./process-state.js";
import { type PlayKept, tryReuse } from "./reuse.js";
import { isBlocking, ruleOn } from "./ruling.js";
import { HISTORY, sizesOf } from "./sizes.js";
import { findSuiteDrop, isSuspect, looksTwice, type Pair, testSuite, trialsToRecheck } from "./suite-drop.js";
import { termsOf } from "./terms.js";

/** A fall this unlikely is a change of the whole suite, whose history then starts again. */
const CERTAIN_FALL = 0.001;

export interface Schedule {
  /** The run so far. Its fixtures have no results yet, and gain them here. */
  head: Run;
  baseline: Baseline;
  /** Whether the run is to be stored as a baseline. */
  storing: boolean;
  /** How many fixtures may wait for a trial at one time. By default, all. */
  atOnce?: number;
  /** Runs more trials of the fixture, and adds them to its results. `fresh` asks for a process of its own. */
  addTrials(fixture: FixtureRun, count: number, fresh: boolean): Promise<void>;
  /** Runs these fixtures on the true base commit, each so many times. It gives nothing if that cannot be done. */
  askBase?(trials: ReadonlyMap<string, number>): Promise<Run["asked"]>;
  /** With `models: reuse`. */
  reuse?: {
    /** The run is to sample the model, so kept trials only tell why a fixture fell. */
    live: boolean;
    landed?: boolean;
    timeout?: number;
    offers?: Offers;
    /** Gives a trial that is not yet among the results. A `dry` one is never sent to a model. */
    play(fixture: FixtureRun, kept: KeptTrial, how: { fresh: boolean; dry: boolean }): Promise<Trial>;
  };
  /** Called between rounds, for what changes the results of trials that have ended. */
  settle?(): Promise<void>;
  /** Told of each fixture once its first round is over. */
  onSampled?(fixture: FixtureRun): void;
}

/** Runs the planned trials, and then more in rounds, for as long as they could change the verdict or the history. */
export async function sampleSuite(schedule: Schedule): Promise<void> {
  const { head, baseline, storing, addTrials, reuse } = schedule;
  const stored = baseline.kind === "found" ? baseline.run : undefined;
  const storedBases = joinRuns(head, stored);
  const standIn = baseline.kind === "found" && baseline.standsInFor !== undefined;
  let running = head.fixtures.filter(({ skip }) => skip === undefined);
  let [terms, bases] = [termsOf(head, stored), storedBases];
  let mayAsk = schedule.askBase !== undefined;
  const each = (work: (fixture: FixtureRun) => Promise<void>): Promise<void> =>
    forEachAtOnce(running, schedule.atOnce ?? running.length, work);
  const topUp = async (fixture: FixtureRun, count: number): Promise<void> => {
    const missing = count - fixture.results.length;
    if (missing > 0 && !fixture.results.some(({ error }) => error)) await addTrials(fixture, missing, false);
  };

  function plannedOf(fixture: FixtureRun): number {
    const { trials, sampled } = sizesOf(fixture, terms);
    // One lucky pass would wave through a fixture that is far below its floor.
    if (terms.exactly !== undefined || fixture.minPassRate !== undefined) return trials;
    if (storing) return Math.max(1, trials - inheritedBy(fixture, storedBases.get(fixture.id)).length);
    return sampled && baseline.kind === "none" && (fixture.trials ?? terms.trials) !== "auto" ? trials : 1;
  }

  async function sample(fixture: FixtureRun): Promise<void> {
    const { results, id } = fixture;
    // Every fixture is filled to the same number whatever it did, so retries that came first are part of a fair sample.
    const planned = plannedOf(fixture);
    if (results.length < planned) await topUp(fixture, planned);
    fixture.planned = Math.max(fixture.planned, Math.min(planned, results.length));
    for (;;) {
      const ruling = ruleOn(fixture, bases.get(id), terms);
      if (ruling.status === "error" || results.some(isStale)) return;
      const isSteady = !terms.noisy && !showsNoise(fixture);
      const blocks = isBlocking(ruling);
      const isSurprised = (): boolean =>
        storing && fixture.restartsAt === undefined && changeIn(fixture, storedBases.get(id), terms) === "open";
      const suspected = blocks || !terms.noisy ? suspicionOf(results) : undefined;
      if (suspected === "proven") throw new ProcessIsTheCause(id);
      if (suspected) await addTrials(fixture, 1, suspected === "fresh");
      else if (ruling.open || isSurprised()) await addTrials(fixture, 1, isSteady);
      else if (blocks && results.every(({ warm, models }) => warm && models !== "recorded"))
        await addTrials(fixture, 1, true);
      else return;
    }
  }

  /** One fixture's noise changes what all the others need, and a late call what its own trial came to. */
  async function round(): Promise<void> {
    const count = (): number => sumOf(running, ({ results }) => results.length);
    for (let before = -1; before < count(); ) {
      before = count();
      await schedule.settle?.();
      const base = currentBase(head, baseline);
      [terms, bases] = [termsOf(head, base), joinRuns(head, base)];
      await each(sample);
    }
  }

  const blockers = (): FixtureRun[] =>
    running.filter((fixture) => isBlocking(ruleOn(fixture, bases.get(fixture.id), terms)));
  const undecided = (): Pair[] => {
    const decided = new Set(blockers());
    return running.flatMap((fixture) => {
      const base = bases.get(fixture.id);
      return base && !decided.has(fixture) ? { head: fixture, base } : [];
    });
  };

  /** The fixtures that would block on the stored run's word alone, where that may be out of date. */
  function toAsk(): Map<string, number> {
    const isExact = baseline.kind === "found" && !baseline.standsInFor;
    const wanted = new Map<string, number>();
    const want = (fixture: FixtureRun, trials: number): void => {
      for (const id of [fixture.id, bases.get(fixture.id)?.id]) {
        if (id !== undefined && !head.asked?.ids.includes(id) && !wanted.has(id)) wanted.set(id, trials);
      }
    };
    for (const fixture of blockers()) {
      const { sampled, trials, cap } = sizesOf(fixture, terms);
      const mayHaveDrifted = terms.noisy && bases.has(fixture.id) && !fixture.results.some(({ models }) => models);
      if (mayHaveDrifted || !isExact) want(fixture, sampled ? Math.max(HISTORY, trials) : cap);
    }
    // The commits since an ancestor may have mended what it failed, and this change broken it again.
    for (const fixture of standIn ? running : []) {
      const { status } = ruleOn(fixture, bases.get(fixture.id), terms);
      const { sampled, trials, cap } = sizesOf(fixture, terms);
      if (status === "still-failing") want(fixture, sampled ? trials : cap);
    }
    const pairs = undecided();
    const falls = head.shard ? terms.noisy && isSuspect(pairs, terms) : findSuiteDrop(pairs, terms, true);
    const trials = trialsToRecheck(pairs);
    for (const pair of falls ? pairs : []) {
      // One that always failed on base has no part in a fall.
      if (inheritedBy(pair.head, pair.base).some(({ failed }) => !failed?.length)) want(pair.head, trials);
    }
    return wanted;
  }

  /** A fixture that falls live, though the code still passes with the base's replies, fell with the model. */
  async function diagnose(fixture: FixtureRun): Promise<void> {
    const kept = storedBases.get(fixture.id)?.kept?.find(({ outcome }) => !outcome.failed?.length);
    const trial = kept && (await reuse?.play(fixture, kept, { fresh: false, dry: true }));
    if (trial?.nowSees) fixture.nowSees ??= trial.nowSees;
    if (trial?.models === "reused" && !trial.nowSees && passed(trial)) fixture.drifted = true;
  }

  await each(async (fixture) => {
    const base = storedBases.get(fixture.id);
    if (base && reuse && !reuse.live) {
      const play: PlayKept = (kept, fresh) => reuse.play(fixture, kept, { fresh, dry: false });
      await tryReuse(fixture, base, play, terms, { ...reuse, storing, standIn });
    }
    if (!fixture.reuse) await sample(fixture);
    schedule.onSampled?.(fixture);
  });
  running = running.filter((fixture) => !fixture.reuse);
  await round();
  if (head.fixtures.some(({ results }) => results.some(({ error }) => error))) return;
  const isFalling = terms.noisy && !head.shard && looksTwice(terms) && isSuspect(undecided(), terms);
  if (isFalling) await each((fixture) => topUp(fixture, fixture.planned + 1));
  const hasFallen = isFalling && (testSuite(undecided(), 1)?.chance ?? 1) <= CERTAIN_FALL;
  if (isFalling) await round();
  if (storing && reuse && looksTwice(terms)) {
    const addTrial = (fixture: FixtureRun): Promise<void> => addTrials(fixture, 1, false);
    await findPasses({ fixtures: running, bases: storedBases, terms, offers: reuse.offers, each, addTrial });
    await round();
  }

  for (let wanted = mayAsk ? toAsk() : undefined; wanted?.size; wanted = mayAsk ? toAsk() : undefined) {
    const answer = await schedule.askBase?.(wanted);
    mayAsk = answer !== undefined;
    if (answer === undefined) break;
    const { ids = [], fixtures = [] } = head.asked ?? {};
    head.asked = { ...answer, ids: [...ids, ...answer.ids], fixtures: [...fixtures, ...answer.fixtures] };
    await round();
  }

  if (reuse?.live) {
    const fell = findSuiteDrop(undecided(), terms, true) ? running.filter(({ results }) => !results.every(passed)) : [];
    await Promise.all([...new Set([...blockers(), ...fell])].map(diagnose));
  }
  if (!storing) return;
  // The trials that showed a change were chosen for it, so a new history gets trials of its own.
  await each(async (fixture) => {
    const { sampled, trials } = sizesOf(fixture, terms);
    if (!sampled || !(hasFallen || changeIn(fixture, storedBases.get(fixture.id), terms) === "confirmed")) return;
    fixture.restartsAt = fixture.results.length;
    await topUp(fixture, fixture.restartsAt + trials);
  });
  await schedule.settle?.();
}
