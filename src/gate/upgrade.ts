import { expectationsOf } from "../checks/expectations.js";
import { sendsOf } from "../checks/fingerprint.js";
import { gradeAttempt } from "../checks/grade.js";
import type { Baseline } from "../model/baseline.js";
import { type FixtureRun, RUN_VERSION, type Run } from "../model/run.js";
import type { Failure, Trial } from "../model/trial.js";

/** A run of any version, with all that the gate needs. Nothing that it holds is changed or dropped. */
export async function upgraded(run: Run): Promise<Run> {
  if (run.version === RUN_VERSION) return run;
  const fixtures: FixtureRun[] = [];
  for (const fixture of run.fixtures) {
    const results = await Promise.all(fixture.results.map((trial) => withKeys(trial, fixture, run)));
    fixtures.push({
      ...fixture,
      sends: sendsOf(fixture.scenario),
      expectations: expectationsOf(fixture.scenario),
      results,
    });
  }
  return { ...run, version: RUN_VERSION, fixtures };
}

export async function upgradedBaseline(baseline: Baseline): Promise<Baseline> {
  return baseline.kind === "found" ? { ...baseline, run: await upgraded(baseline.run) } : baseline;
}

/** Version 1 knew a failure by its check. Grading the trial again tells which expectations of that check it failed. */
async function withKeys(trial: Trial, { scenario }: FixtureRun, { settings }: Run): Promise<Trial> {
  if (trial.failures.length === 0) return trial;
  const { failures: again } = await gradeAttempt(scenario, trial, settings);
  const failures = trial.failures.map((failure): Failure => {
    const alike = again.filter(({ check, turn, keys }) => keys && check === failure.check && turn === failure.turn);
    const same = alike.find(({ subject, amount }) => amount !== undefined && subject === failure.subject);
    if (alike.length === 0) return failure;
    return { ...failure, keys: same?.keys ?? alike.flatMap(({ keys = [] }) => keys), amount: same?.amount };
  });
  return { ...trial, failures };
}
