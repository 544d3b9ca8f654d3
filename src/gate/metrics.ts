import type { Metrics } from "../model/comparison.js";
import type { FixtureRun } from "../model/run.js";
import { isToolCall, sumUsage } from "../model/trajectory.js";
import { rateOf, secondsOf, stepsOf, type Tally, type Trial, tallyOf } from "../model/trial.js";
import { sumOf } from "../util/lists.js";
import { allPassChances, inverse, wilson } from "./statistics.js";

function meanOf<Item>(items: readonly Item[], amountOf: (item: Item) => number): number {
  return items.length === 0 ? 0 : sumOf(items, amountOf) / items.length;
}

/** Rates come from `tallyFor`, such as a base's history, or else from the planned trials. */
export function metricsOf(fixtures: readonly FixtureRun[], tallyFor?: (fixture: FixtureRun) => Tally): Metrics {
  const samples = fixtures.map(({ results, planned }) => results.slice(0, planned)).filter(({ length }) => length > 0);
  const tallies = tallyFor ? fixtures.map(tallyFor) : samples.map(tallyOf);
  const perPass = (measure: (trial: Trial) => number): number => sumOf(samples, (trials) => meanOf(trials, measure));
  const fewestTrials = tallies.reduce((fewest, { trials }) => Math.min(fewest, trials), tallies[0]?.trials ?? 0);
  const tokensKnown = samples.some((trials) => trials.some((trial) => tokensOf(trial) !== undefined));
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
    toolCalls: perPass((trial) => stepsOf(trial).filter(isToolCall).length),
    seconds: perPass(secondsOf),
    wrongWrites: perPass((trial) => sumOf(trial.failures, (failure) => failure.wrongWrites ?? 0)),
    tokens: tokensKnown ? perPass((trial) => tokensOf(trial) ?? 0) : undefined,
  };
}

function tokensOf(trial: Trial): number | undefined {
  return sumUsage(trial.turns.map((turn) => turn.usage))?.totalTokens;
}
