import type { Metrics } from "../model/comparison.js";
import type { FixtureRun, Run } from "../model/run.js";
import { isToolCall, sumUsage } from "../model/trajectory.js";
import { type ModelRequests, rateOf, secondsOf, sumRequests, type Tally, type Trial, tallyOf } from "../model/trial.js";
import { sumOf } from "../util/lists.js";
import { breakOnReuse } from "./reuse.js";
import { allPassChances, inverse, wilson } from "./statistics.js";

function meanOf<Item>(items: readonly Item[], amountOf: (item: Item) => number): number {
  return items.length === 0 ? 0 : sumOf(items, amountOf) / items.length;
}

/** Rates come from `tallyFor`, such as a base's history, or else from the planned trials. */
export function metricsOf(fixtures: readonly FixtureRun[], tallyFor?: (fixture: FixtureRun) => Tally): Metrics {
  const ran = fixtures.filter(({ results, planned }) => results.length > 0 && planned > 0);
  const samples = ran.map(plannedOf);
  const tallies = ran.map((fixture) => {
    // Kept trials were chosen for passing, so a fixture that they left as it was counts as on base.
    const given = tallyFor?.(fixture) ?? (breakOnReuse(fixture) ? undefined : fixture.reuse?.standing);
    return given?.trials ? given : tallyOf(plannedOf(fixture));
  });
  const perPass = (measure: (trial: Trial) => number): number => sumOf(samples, (trials) => meanOf(trials, measure));
  const fewestTrials = tallies.reduce((fewest, { trials }) => Math.min(fewest, trials), tallies[0]?.trials ?? 0);
  const tokensKnown = samples.some((trials) => trials.some(({ turns }) => turns.some(({ usage }) => usage)));
  const allOfK = (sides: Tally[]): number[] => {
    const chances = sides.map(allPassChances);
    return Array.from({ length: fewestTrials }, (_, index) => meanOf(chances, (byK) => byK[index] ?? 0));
  };
  const successRate = meanOf(tallies, rateOf);
  // Fixtures weigh the same whatever their trials, so their mean is as steady as this many plain trials.
  const effectiveTrials = tallies.length ** 2 / sumOf(tallies, ({ trials }) => 1 / trials);
  return {
    successRate,
    successInterval: tallies.length === 0 ? [0, 1] : wilson(successRate, effectiveTrials),
    passHatK: allOfK(tallies),
    passAtK: allOfK(tallies.map(inverse)).map((allFail) => 1 - allFail),
    toolCalls: perPass((trial) => sumOf(trial.turns, ({ steps }) => steps.filter(isToolCall).length)),
    seconds: sumOf(ran, (fixture) => fixture.reuse?.seconds ?? meanOf(plannedOf(fixture), secondsOf)),
    wrongWrites: perPass((trial) => sumOf(trial.failures, (failure) => failure.wrongWrites ?? 0)),
    tokens: tokensKnown ? perPass((trial) => tokensOf(trial) ?? 0) : undefined,
  };
}

export function modelRequestsIn({ fixtures, asked }: Run): ModelRequests | undefined {
  // A fixture with a history comes from the base's own job.
  const ran = [...fixtures, ...(asked?.fixtures.filter(({ history }) => !history) ?? [])];
  return sumRequests(ran.map(({ modelRequests }) => modelRequests));
}

function plannedOf({ results, planned }: FixtureRun): Trial[] {
  return results.slice(0, planned);
}

function tokensOf(trial: Trial): number | undefined {
  return sumUsage(trial.turns.map((turn) => turn.usage))?.totalTokens;
}
