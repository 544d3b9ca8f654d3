// Lets the gate's scheduler run real trials.
import { expectationsOf } from "../checks/expectations.js";
import { fingerprintOf, sendsOf } from "../checks/fingerprint.js";
import { fixturesById } from "../gate/compare-runs.js";
import type { Offers } from "../gate/find-pass.js";
import { ProcessIsTheCause } from "../gate/process-state.js";
import { type Schedule, sampleSuite } from "../gate/schedule.js";
import type { Fixture } from "../model/fixture.js";
import type { FixtureRun, Run } from "../model/run.js";
import { sumRequests, type Trial } from "../model/trial.js";
import { prose } from "../util/prose.js";
import type { SuiteRun } from "./context.js";
import { withExtraTrials } from "./extra-trials.js";
import { Keeping } from "./keeping.js";
import { thinVoided } from "./outages.js";
import { regradedIn, Thinning } from "./thinning.js";
import { type FoldLate, type RunTrial, type TrialsOptions, withTrials } from "./trials.js";

/** Enough to fill a batch while one runs. More would only stay in memory for longer. */
const FIXTURES_IN_LINE = 256;

export interface Sampling extends Pick<Schedule, "baseline" | "storing"> {
  /** As the scheduler's, and given the run so far. */
  askBase?(trials: ReadonlyMap<string, number>, head: Run): Promise<Run["asked"]>;
  /** All of the run but its fixtures. */
  about: Omit<Run, "fixtures">;
  fixtures: readonly Fixture[];
  /** The change is already merged, so the baseline's `toolError` no longer holds. */
  landed?: boolean;
  /** With `models: reuse`, the run is to sample the model all the same. */
  live?: boolean;
  /** With `models: reuse`, the run of a pull request is to offer its live trials to the push that merges it. */
  offering?: boolean;
  /** On that push, the runs that may have done so. */
  mergedRuns?: Offers["runs"];
  specOf(fixture: Fixture): FixtureRun["specResult"];
  /** Given the trials that had ended when the signal aborted. */
  onAborted?(soFar: Run): void;
}

/** Runs as many trials of these fixtures as the gate wants. */
export async function sampleFixtures(run: SuiteRun, sampling: Sampling): Promise<Run> {
  try {
    return await sampleOnce(run, sampling);
  } catch (error) {
    if (!(error instanceof ProcessIsTheCause)) throw error;
    const { suite } = run;
    const note = prose`Whether ${error.fixture} passes depends on what its process ran before, so the run started again with a fresh process for each trial. Set ${"agent.isolate: true"} to save that time, or keep no state between calls.`;
    const agent = { ...suite.config.agent, isolate: true };
    const about = { ...sampling.about, notes: [...sampling.about.notes, note] };
    return sampleOnce({ ...run, suite: { ...suite, config: { ...suite.config, agent } } }, { ...sampling, about });
  }
}

async function sampleOnce(
  run: SuiteRun,
  { about, fixtures, specOf, askBase, landed, live = false, offering, mergedRuns, onAborted, ...schedule }: Sampling,
): Promise<Run> {
  const { privacy } = run;
  const { progress, onTrial } = withExtraTrials(run.progress);
  const real = new Map(fixtures.map((fixture) => [fixture.id, fixture]));
  const head: Run = { ...about, fixtures: fixtures.map((fixture) => notYetRun(fixture, specOf(fixture))) };
  const total = fixtures.filter(({ skip }) => skip === undefined).length;
  let done = 0;
  progress({ kind: "start", fixtures: total });
  const { baseline } = schedule;
  const thinning = new Thinning(regradedIn(head, baseline));
  const isReusing = run.suite.config.models?.mode === "reuse";
  const keeping = isReusing && (schedule.storing || offering) ? new Keeping() : undefined;
  const stored = baseline.kind === "found" ? baseline.run.fixtures : [];
  const running = fixturesById(head);
  const options: TrialsOptions = {
    baseKeys: [...new Set(stored.flatMap(({ kept = [] }) => kept.flatMap(({ traffic }) => traffic.keyVariables)))],
    onPlayed({ id }, trial, traffic) {
      // A pull request offers only what it paid for.
      if (schedule.storing || trial.models !== "reused") keeping?.note(id, trial, traffic);
      // It is no trial of this run.
      if (traffic.reusing?.dry) return;
      const fixture = running.get(id) as FixtureRun;
      if (trial.nowSees) fixture.nowSees ??= trial.nowSees;
      if (trial.modelRequests) fixture.modelRequests = sumRequests([fixture.modelRequests, trial.modelRequests]);
    },
    thinning,
    base: baseline.kind === "found" && !landed ? baseline.run.settings : undefined,
    onVoid({ id }, trial) {
      const fixture = running.get(id) as FixtureRun;
      fixture.voided = [...(fixture.voided ?? []), trial];
    },
  };
  /** Trials that wait for the rest of their round before they join the results. */
  const waiting = new Map<string, Set<Trial>>();
  // Only at the end, since a fixture is also rid of the secrets that its trials showed.
  const runSoFar = (): Run => ({
    ...head,
    fixtures: head.fixtures.map((fixture) => {
      const written = real.get(fixture.id) as Fixture;
      const safe = privacy.fixture(written);
      const shown = safe === written ? { ...fixture } : { ...fixture, ...safe };
      shown.results = [...fixture.results, ...(waiting.get(fixture.id) ?? [])];
      if (fixture.voided) shown.voided = thinVoided(fixture.voided);
      return shown;
    }),
  });
  await withTrials(
    run,
    (runTrial, foldLate, rest) =>
      sampleSuite({
        ...schedule,
        head,
        atOnce: FIXTURES_IN_LINE + run.suite.config.concurrency,
        askBase:
          askBase &&
          (async (trials) => {
            // The base's server may need the port that this one holds.
            await rest();
            return askBase(trials, head);
          }),
        reuse: isReusing
          ? {
              live,
              timeout: run.suite.config.timeout,
              landed,
              offers: mergedRuns && {
                runs: mergedRuns,
                play: ({ id }, kept) => runTrial(real.get(id) as Fixture, false, { kept, dry: true }),
                takeUp: ({ id }, played) => keeping?.takeUp(id, played),
              },
              play: ({ id }, kept, { fresh, dry }) => runTrial(real.get(id) as Fixture, fresh, { kept, dry }),
            }
          : undefined,
        async addTrials({ id, results }, count, fresh) {
          const fixture = real.get(id) as Fixture;
          if (count === 1) {
            const trial = await runTrial(fixture, fresh);
            onTrial();
            run.signal.throwIfAborted();
            results.push(trial);
            return;
          }
          const round = new Set<Trial>();
          waiting.set(id, round);
          const trials = await Promise.all(
            Array.from({ length: count }, async () => {
              const trial = await runTrial(fixture, fresh).finally(onTrial);
              // An abort may have cut off its judge or its grader.
              if (!run.signal.aborted) round.add(trial);
              return trial;
            }),
          );
          run.signal.throwIfAborted();
          waiting.delete(id);
          results.push(...trials.sort((a, b) => a.index - b.index));
        },
        async settle() {
          const late = await foldLate();
          keeping?.settle(late);
          for (const fixture of late.size > 0 ? head.fixtures : []) {
            if (fixture.results.some((trial) => late.has(trial)))
              fixture.results = fixture.results.map((trial) => late.get(trial) ?? trial);
            fixture.voided &&= fixture.voided.map((trial) => late.get(trial) ?? trial);
          }
        },
        onSampled: (fixture) => progress({ kind: "fixture", fixture, trials: fixture.results, done: ++done, total }),
      }),
    options,
  ).catch((error) => {
    if (run.signal.aborted) onAborted?.(runSoFar());
    throw error;
  });
  for (const fixture of head.fixtures) {
    if (keeping && schedule.storing) fixture.kept = keeping.keptOf(fixture);
    else if (keeping && !fixture.reuse) fixture.offered = keeping.keptOf(fixture)?.[0];
    fixture.results = thinning.finish(fixture);
  }
  return runSoFar();
}

/** Runs those of these fixtures that the suite has, each so many times whatever comes of it. */
export async function runExactly(run: SuiteRun, trials: ReadonlyMap<string, number>): Promise<FixtureRun[]> {
  const { suite, privacy, progress } = run;
  const fixtures = suite.fixtures.filter(({ id }) => trials.has(id));
  const total = fixtures.filter(({ skip }) => skip === undefined).length;
  let done = 0;
  progress({ kind: "start", fixtures: total });
  const thinning = new Thinning();
  const play = async (runTrial: RunTrial, foldLate: FoldLate): Promise<FixtureRun[]> => {
    const ran = await Promise.all(
      fixtures.map(async (fixture) => {
        const planned = fixture.skip === undefined ? (trials.get(fixture.id) ?? 0) : 0;
        // No retry follows, so state in a reused process must not get to fail one.
        const results = await Promise.all(Array.from({ length: planned }, () => runTrial(fixture, true)));
        if (planned > 0) progress({ kind: "fixture", fixture, trials: results, done: ++done, total });
        return { fixture, planned, results };
      }),
    );
    const late = await foldLate();
    return ran.map(({ fixture, planned, results }) => ({
      ...notYetRun(fixture, { state: "unknown" }),
      ...privacy.fixture(fixture),
      planned,
      modelRequests: sumRequests(results.map(({ modelRequests }) => modelRequests)),
      results: thinning.finish({ id: fixture.id, results: results.map((trial) => late.get(trial) ?? trial) }),
    }));
  };
  return withTrials(run, play, { thinning });
}

function notYetRun(fixture: Fixture, specResult: FixtureRun["specResult"]): FixtureRun {
  const { scenario } = fixture;
  return {
    ...fixture,
    fingerprint: fingerprintOf(scenario),
    sends: sendsOf(scenario),
    expectations: expectationsOf(scenario),
    specResult,
    planned: 0,
    results: [],
  };
}
