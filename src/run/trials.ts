import { setMaxListeners } from "node:events";
import pLimit from "p-limit";
import { createJudge } from "../judge/judge.js";
import { createUserModel } from "../judge/user.js";
import { type Expect, expectsOf, type Fixture } from "../model/fixture.js";
import { outlineOf } from "../model/outline.js";
import { type Attempt, type GradedTrial, type Judgement, passed, type Trial } from "../model/trial.js";
import { clipTrial, sizeIfShort } from "../privacy/clipping.js";
import type { Played } from "../trial/lifecycle.js";
import type { Reusing } from "../trial/plugin.js";
import { type AgentOptions, startAgent } from "../trial/start.js";
import type { Prose } from "../util/prose.js";
import { unlessAborted } from "../util/time.js";
import type { SuiteRun } from "./context.js";
import { Finished } from "./finished.js";
import { gradePlayed } from "./grade-played.js";
import { graderOf } from "./graders.js";
import type { TrialTraffic } from "./keeping.js";
import { onlookersFor } from "./live.js";
import { affordableConcurrency } from "./open-files.js";
import { Backoff, clockOf, whyGiveUp } from "./outages.js";
import type { Thinning } from "./thinning.js";
import { TrialQueue } from "./trial-queue.js";

/**
 * Runs a trial under the fixture's next number, and again while it is void. What it gives is never void: if the
 * outage lasts, it has an `error`.
 */
export type RunTrial = (fixture: Fixture, fresh?: boolean, reusing?: Reusing) => Promise<Trial>;

export interface TrialsOptions extends Pick<AgentOptions, "base" | "baseKeys"> {
  /** Gets each trial that was played, void or not, with its model traffic. */
  onPlayed?(fixture: Fixture, trial: Trial, traffic: TrialTraffic): void;
  /** Sees each trial that is not void before it is redacted, each time that it is graded, and must keep its values out of all output. */
  onGraded?(fixture: Fixture, real: GradedTrial): void;
  /** Gets each void trial. Of its failures, only harm is kept. */
  onVoid?(fixture: Fixture, trial: Trial): void;
  /** Decides what is kept of each trial. */
  thinning?: Thinning;
}

interface Sized {
  trial: Trial;
  /** Given for a short trial that is kept just as it was played, so that it is measured only once. */
  size?: number;
}

/**
 * Gives queued work up to a second, and grades again each finished trial whose calls went on after its answer.
 * It maps each of those, as it was last handed out, to what takes its place. Call it before a verdict.
 */
export type FoldLate = () => Promise<Map<Trial, Trial>>;

/**
 * Starts the agent, lends `use` a way to run trials within the suite's concurrency, and stops it.
 * Each trial is graded on its real values, and handed on redacted and clipped.
 */
export async function withTrials<Result>(
  { suite, env, signal, privacy, progress, verbose, spare }: SuiteRun,
  use: (runTrial: RunTrial, foldLate: FoldLate, rest: () => Promise<void>) => Promise<Result>,
  { base, baseKeys, onPlayed, onGraded, onVoid, thinning }: TrialsOptions = {},
): Promise<Result> {
  const { config } = suite;
  const { writes, rules } = config;
  const rethrow = (error: unknown): never => {
    throw privacy.error(error);
  };
  const judge = config.judge && createJudge(config.judge, { env, signal });
  const onlookerFor = verbose ? onlookersFor(privacy.secrets, progress) : undefined;
  const userModel = config.user && createUserModel(config.user, env);
  const agent = await startAgent({
    suite,
    env,
    secrets: privacy.secrets,
    signal,
    userModel,
    base,
    baseKeys,
    onlookerFor,
    spare,
  }).catch(rethrow);
  const over = new AbortController();
  setMaxListeners(0, over.signal);
  const backoff = new Backoff(clockOf(over.signal));
  const { concurrency } = affordableConcurrency(config);
  const queue = new TrialQueue(concurrency, agent);
  const finish = async (fixture: Fixture, played: Played, known?: readonly Judgement[]): Promise<Sized> => {
    const runGrader = graderOf(fixture, { suite, env, signal });
    const attempt = withOwnTurns(played.attempt);
    const real = await gradePlayed(fixture.scenario, { ...played, attempt }, { writes, rules, runGrader });
    const clipped = (safe: Trial): Sized => {
      const size = safe === real ? sizeIfShort(safe) : undefined;
      return { trial: size === undefined ? clipTrial(safe, fixture.scenario, rules !== undefined) : safe, size };
    };
    if (real.outage) return clipped(privacy.trial(real, fixture));
    onGraded?.(fixture, real);
    // Most trials of a large run pass and lose their values, which then need no redacting.
    if (
      !judge &&
      passed(real) &&
      !real.nowSees &&
      !played.attempt.models?.endsWith("reused") &&
      thinning?.wouldOutline(fixture.id, real)
    ) {
      return { trial: clipTrial(privacy.trial(withoutIdleLog(real), fixture, outlineOf(real)), fixture.scenario) };
    }
    const graded = privacy.trial(judge ? real : withoutIdleLog(real), fixture);
    // The only place where a trial leaves the machine for a model.
    const judged = judge ? await judge(privacy.fixture(fixture).scenario, graded, known) : graded;
    return clipped(withoutIdleLog(judged === graded ? graded : privacy.trial(judged, fixture)));
  };
  const keep = ({ id }: Fixture, { trial, size }: Sized, maySetAside: boolean): Trial =>
    (maySetAside ? thinning?.keepWhole(trial) : thinning?.keep(id, trial, size)) ?? trial;
  const finished = new Finished();
  const numbers = new Map<string, number>();
  const nextNumber = ({ id }: Fixture): number => {
    const number = numbers.get(id) ?? 0;
    numbers.set(id, number + 1);
    return number;
  };
  const unevaluated = async (
    fixture: Fixture,
    error: Prose,
    log?: string,
    index = nextNumber(fixture),
  ): Promise<Trial> => (await finish(fixture, { attempt: { index, turns: [], error, log } })).trial;
  const runTrial: RunTrial = async (fixture, fresh, reusing) => {
    let log: string | undefined;
    const mayBatch = !fresh && !judge && agent.fitsBatch(fixture) && !expectsOf(fixture.scenario).some(needsOwnTurn);
    for (let tries = 1; ; tries++) {
      // A trial that its batch did not start keeps its number.
      let number: number | undefined;
      const valid = await queue.run(async (batch) => {
        signal.throwIfAborted();
        if (backoff.isPaused) await unlessAborted(signal, () => backoff.ready());
        const { round, stopped } = backoff;
        if (stopped && !reusing) return unevaluated(fixture, stopped, log, number);
        // Reused replies need no provider, so they go on through its outage.
        const how = reusing && { ...reusing, dry: reusing.dry || stopped !== undefined };
        number ??= nextNumber(fixture);
        const { pack, ...played } = await agent.runTrial(fixture, number, fresh, how, batch);
        if (stopped && played.attempt.models !== "reused") return unevaluated(fixture, stopped, log);
        const { fault, attempt } = played;
        const cause = attempt.outage?.cause ?? [];
        if (fault) backoff.noteVoid(fault, cause, round);
        else if (attempt.models !== "reused") backoff.noteValid();
        const whole = await finish(fixture, played, reusing?.kept.judgements);
        onPlayed?.(fixture, whole.trial, { pack, reusing });
        const maySetAside = fault !== undefined || Boolean(reusing && (reusing.dry || whole.trial.models));
        const trial = keep(fixture, whole, maySetAside);
        if (fault) log = attempt.log;
        finished.add({ fixture, played, trial, maySetAside }, whole.size);
        if (fault === undefined) return trial;
        onVoid?.(fixture, trial);
        const error = backoff.stopped ?? whyGiveUp(fault, cause, tries);
        return error && unevaluated(fixture, error, log);
      }, mayBatch);
      if (valid) return valid;
    }
  };
  const foldLate: FoldLate = async () => {
    await agent.drain();
    const changed = new Map<Trial, Trial>();
    await pLimit(concurrency).map(finished.takeThoseWithNews(), async (entry) => {
      const { fixture, played, trial: before, maySetAside } = entry;
      const trial = played.late?.fold() ? keep(fixture, await finish(fixture, played), maySetAside) : before;
      if (trial !== before) changed.set(before, trial);
      finished.add({ ...entry, trial });
    });
    return changed;
  };
  try {
    return await use(runTrial, foldLate, agent.rest);
  } catch (error) {
    return rethrow(error);
  } finally {
    queue.clear();
    over.abort();
    finished.close();
    await agent.close();
  }
}

/** A batch is graded all at once. That would start more graders than `concurrency` allows, and may keep the agent waiting. */
function needsOwnTurn({ grade, limits }: Expect): boolean {
  return grade !== undefined || limits?.seconds !== undefined;
}

/** Late calls and the shelf change a played trial's turns, and must not reach what was handed out. */
function withOwnTurns(attempt: Attempt): Attempt {
  const turns = attempt.turns.map((turn) => (turn.repeat ? { ...turn, repeat: { ...turn.repeat } } : { ...turn }));
  return { ...attempt, turns };
}

function withoutIdleLog<Same extends GradedTrial>(trial: Same): Same {
  return passed(trial) && trial.log !== undefined ? { ...trial, log: undefined } : trial;
}
