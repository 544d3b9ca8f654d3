import type { SuiteDrop } from "../model/comparison.js";
import type { Sampling } from "../model/run.js";
import { rateOf, type Tally, tallyOf } from "../model/trial.js";
import { sumOf } from "../util/lists.js";
import { capOf, type Sampled } from "./plan.js";
import { binomial, fisher, stratifiedFisher } from "./statistics.js";

/** The shares of `alpha`, which add up to 1. docs/trials.md gives the method. */
function sharesOf({ tested, floors }: Sampling): { fixtures: number; floors: number; suite: number } {
  const forFloors = floors > 0 ? 0.2 : 0;
  const forFixtures = tested > 1 ? 0.4 : 1 - forFloors;
  return { fixtures: forFixtures, floors: forFloors, suite: 1 - forFixtures - forFloors };
}

/** Extra trials went to failures, so only the planned ones are a fair sample. */
export function plannedTally({ results, planned }: Pick<Sampled, "results" | "planned">): Tally {
  return tallyOf(results.slice(0, planned));
}

/**
 * Whether head is worse than base beyond chance. It may be asked after every trial. For each count of head's passes,
 * the first "yes" needs a number of trials that shrinks as base's passes grow, so these events are disjoint in the total
 * of passes, and together no likelier than their level. The levels 1/1², 1/2², … are scaled to add up to the share.
 */
export function isWorse(base: Tally, head: Tally, sampling: Sampling): boolean {
  const share = (sampling.alpha * sharesOf(sampling).fixtures) / sampling.tested;
  return fisher(base, head) <= (share * 6) / (Math.PI * (head.passes + 1)) ** 2;
}

/** The fewest `trials` with which a fall from all passes to none can be confirmed. */
export function trialsToConfirm(sampling: Sampling): number {
  for (let trials = 2; ; trials++) {
    const cap = capOf({ trials, planned: 1 }, sampling);
    if (isWorse({ passes: trials, trials }, { passes: 0, trials: cap }, sampling)) return trials;
  }
}

/** Whether a tally of the cap's full number of trials is below a floor beyond chance. */
export function isBelowFloor(atCap: Tally, floor: number, sampling: Sampling): boolean {
  return binomial(atCap, floor) <= (sampling.alpha * sharesOf(sampling).floors) / sampling.floors;
}

/** Whether the fixture is below its floor, even if every trial that it has left were to pass. */
export function missesFloor(head: Sampled, floor: number, sampling: Sampling): boolean {
  const { passes, trials } = tallyOf(head.results);
  const cap = Math.max(trials, capOf(head, sampling));
  return isBelowFloor({ passes: passes + cap - trials, trials: cap }, floor, sampling);
}

/** The floor that a change answers for: none if base had one as high, and was already under it. */
export function floorOf({ minPassRate }: Sampled, base: Sampled | undefined): number | undefined {
  if (minPassRate === undefined || base?.minPassRate === undefined) return minPassRate;
  return base.minPassRate >= minPassRate && rateOf(tallyOf(base.results)) < minPassRate ? undefined : minPassRate;
}

/** A drop that is spread too thin for any one fixture to show it. */
export function findSuiteDrop(
  pairs: readonly { base: Sampled; head: Sampled }[],
  sampling: Sampling,
): SuiteDrop | undefined {
  if (pairs.length < 2) return undefined;
  const strata = pairs.map((pair) => {
    const [base, head] = [plannedTally(pair.base), plannedTally(pair.head)];
    // A failure of a reliable fixture says more than one of a fixture that seldom passes.
    const pooledRate = (base.passes + head.passes) / (base.trials + head.trials);
    return { base, head, weight: Math.ceil(4 * pooledRate ** 2) };
  });
  const chance = stratifiedFisher(strata);
  const meanRate = (side: "base" | "head"): number => sumOf(strata, (stratum) => rateOf(stratum[side])) / strata.length;
  const [baseRate, headRate] = [meanRate("base"), meanRate("head")];
  const dropped = chance <= sampling.alpha * sharesOf(sampling).suite && headRate < baseRate;
  return dropped ? { fixtures: pairs.length, baseRate, headRate, chance } : undefined;
}
