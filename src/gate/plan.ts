import type { Config } from "../model/config.js";
import type { Fixture } from "../model/fixture.js";
import type { FixtureRun, Sampling } from "../model/run.js";

/** How much a run spends before it has seen any result. */
export interface TrialRequest {
  /** True for a run that is only compared with a baseline, as on a pull request. */
  economical: boolean;
  /** Overrides every fixture's planned trials. */
  trials?: number;
}

/** What the schedule and the tests need to know of a fixture, while it runs or afterwards. */
export type Sampled = Pick<FixtureRun, "trials" | "minPassRate" | "planned" | "results">;

export function trialsOf(fixture: Pick<Fixture, "trials">, { trials }: Pick<Sampling, "trials">): number {
  return fixture.trials ?? trials;
}

export function plannedTrials(fixture: Fixture, config: Pick<Config, "trials">, request: TrialRequest): number {
  if (fixture.skip !== undefined) return 0;
  // One lucky pass would wave through a fixture that is far below its floor.
  const once = request.economical && fixture.minPassRate === undefined;
  return request.trials ?? (once ? 1 : trialsOf(fixture, config));
}

/** Whether exact tests decide the fixture's status, as opposed to retries. */
export function hasSeveralTrials(fixture: Omit<Sampled, "results">, sampling: Pick<Sampling, "trials">): boolean {
  return fixture.planned > 0 && Math.max(fixture.planned, trialsOf(fixture, sampling)) > 1;
}

/** `suite` is every fixture, so that a shard or a few ids are held to the same bar as a whole run. */
export function samplingOf(
  suite: readonly Fixture[],
  { trials, maxTrials, alpha }: Pick<Config, "trials" | "maxTrials" | "alpha">,
  request: TrialRequest,
): Sampling | undefined {
  const tested = suite.filter((fixture) =>
    hasSeveralTrials({ ...fixture, planned: plannedTrials(fixture, { trials }, request) }, { trials }),
  );
  if (tested.length === 0) return undefined;
  const floors = tested.filter(({ minPassRate }) => minPassRate !== undefined).length;
  return { trials, maxTrials, alpha, tested: tested.length, floors };
}

/** The most trials that a fixture gets in one run. */
export function capOf(fixture: Omit<Sampled, "results">, sampling: Sampling): number {
  const trials = Math.max(fixture.planned, trialsOf(fixture, sampling));
  return Math.max(trials, sampling.maxTrials ?? 2 * trials);
}
