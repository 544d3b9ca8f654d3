import type { Fixture } from "../model/fixture.js";
import type { GradedTrial } from "../model/trial.js";
import type { SuiteRun } from "./context.js";
import { buildAgent } from "./prepare.js";
import { withTrials } from "./trials.js";

/** Builds the agent and runs each fixture once, with no unit tests and no judge. The trials are not redacted. */
export async function runOnce(run: SuiteRun, fixtures: readonly Fixture[]): Promise<Map<Fixture, GradedTrial>> {
  const { suite, progress } = run;
  const unjudged = { ...suite, config: { ...suite.config, judge: undefined } };
  const running = fixtures.filter(({ skip }) => skip === undefined);
  const trials = new Map<Fixture, GradedTrial>();
  await buildAgent(run);
  progress({ kind: "start", fixtures: running.length });
  await withTrials(
    { ...run, suite: unjudged },
    (runTrial, foldLate) => Promise.all(running.map((fixture) => runTrial(fixture))).then(foldLate),
    { onGraded: (fixture, trial) => trials.set(fixture, trial) },
  );
  return trials;
}
