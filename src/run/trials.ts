import pLimit from "p-limit";
import { gradeAttempt } from "../checks/grade.js";
import { createJudge } from "../judge/judge.js";
import type { Fixture } from "../model/fixture.js";
import { type GradedTrial, passed, type Trial } from "../model/trial.js";
import { clipTrial } from "../privacy/clipping.js";
import type { Played } from "../trial/lifecycle.js";
import { startAgent } from "../trial/start.js";
import type { SuiteRun } from "./context.js";

export type RunTrial = (fixture: Fixture, index: number, fresh?: boolean) => Promise<Trial>;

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
  { suite, env, signal, privacy }: SuiteRun,
  use: (runTrial: RunTrial, foldLate: FoldLate, rest: () => Promise<void>) => Promise<Result>,
  /** Sees each trial before it is redacted, each time that it is graded, and must keep its values out of all output. */
  onGraded?: (fixture: Fixture, real: GradedTrial) => void,
): Promise<Result> {
  const { config } = suite;
  const rethrow = (error: unknown): never => {
    throw privacy.error(error);
  };
  const judge = config.judge && createJudge(config.judge, { env, signal });
  const agent = await startAgent({ suite, env, secrets: privacy.secrets, signal }).catch(rethrow);
  const grade = async (
    fixture: Fixture,
    { attempt, failures = [], ungradable, caveat }: Played,
  ): Promise<GradedTrial> => {
    if (ungradable) return { ...attempt, failures };
    const graded = await gradeAttempt(fixture.scenario, attempt, { writes: config.writes });
    const [first] = graded.failures;
    if (caveat && first) first.message = [...first.message, ...caveat];
    return failures.length > 0
      ? { ...graded, error: attempt.error, failures: [...failures, ...graded.failures] }
      : graded;
  };
  const limit = pLimit(config.concurrency);
  const finish = async (fixture: Fixture, played: Played): Promise<Trial> => {
    const real = await grade(fixture, played);
    onGraded?.(fixture, real);
    const graded = privacy.trial(judge ? real : withoutIdleLog(real), fixture);
    // The only place where a trial leaves the machine for a model.
    const judged = judge ? await judge(privacy.fixture(fixture).scenario, graded) : graded;
    return clipTrial(withoutIdleLog(judged === graded ? graded : privacy.trial(judged, fixture)), fixture.scenario);
  };
  const finished: { fixture: Fixture; played: Played; trial: Trial }[] = [];
  const runTrial: RunTrial = (fixture, index, fresh) =>
    limit(async () => {
      const played = await agent.runTrial(fixture, index, fresh);
      const trial = await finish(fixture, played);
      if (played.foldLate) finished.push({ fixture, played, trial });
      return trial;
    });
  const foldLate: FoldLate = async () => {
    await agent.drain();
    const changed = finished.filter(({ played }) => played.foldLate?.());
    const pairs = await limit.map(changed, async (entry): Promise<[Trial, Trial]> => {
      const before = entry.trial;
      entry.trial = await finish(entry.fixture, entry.played);
      return [before, entry.trial];
    });
    return new Map(pairs);
  };
  try {
    return await use(runTrial, foldLate, agent.rest);
  } catch (error) {
    return rethrow(error);
  } finally {
    limit.clearQueue();
    await agent.close();
  }
}

function withoutIdleLog<Same extends GradedTrial>(trial: Same): Same {
  return passed(trial) ? { ...trial, log: undefined } : trial;
}
