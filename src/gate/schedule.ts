import type { RunSettings, Sampling } from "../model/run.js";
import { passed, rateOf, type Trial, tallyOf } from "../model/trial.js";
import { floorOf, isBelowFloor, isWorse, missesFloor, plannedTally } from "./evidence.js";
import { isNewFailure } from "./failures.js";
import { capOf, hasSeveralTrials, type Sampled, trialsOf } from "./plan.js";

/**
 * Whether a fixture's trials so far, its planned ones among them, leave its status open.
 * `base` is its comparable run on the base branch.
 */
export function wantsAnotherTrial(head: Sampled, base: Sampled | undefined, settings: RunSettings): boolean {
  const { results } = head;
  const { retries, sampling } = settings;
  if (results.every(passed) || results.some((trial) => trial.error)) return false;
  if (results.some(wouldRepeat)) return false;
  if (sampling === undefined || !hasSeveralTrials(head, sampling)) return wantsRetry(results, base?.results, retries);
  if (results.length >= capOf(head, sampling)) return false;
  return mayProveWorse(head, base, sampling) || mayMissFloor(head, base, sampling);
}

/** With the model's replies fixed, only a time-out or a crash may be the machine's doing. */
function wouldRepeat({ models, turns }: Trial): boolean {
  return (
    models !== undefined && turns.every(({ abort, repeat }) => ((abort ?? repeat?.abort)?.kind ?? "throw") === "throw")
  );
}

function wantsRetry(head: readonly Trial[], base: readonly Trial[] | undefined, retries: number): boolean {
  if (head.length > retries) return false;
  if (base === undefined || base.some(passed)) return true;
  return head[0]?.failures.some((failure) => isNewFailure(failure, base)) ?? false;
}

function mayProveWorse(head: Sampled, base: Sampled | undefined, sampling: Sampling): boolean {
  const here = tallyOf(head.results);
  // With nothing to compare, only a fixture that never passes blocks.
  if (base === undefined) return here.passes === 0 && here.trials < trialsOf(head, sampling);
  const sample = plannedTally(base);
  if (isWorse(sample, here, sampling)) return false;
  // This blocks even unconfirmed, so it gets every chance to pass.
  if (here.passes === 0 && base.results.every(passed)) return true;
  // Above half of base's rate, more trials seldom confirm anything. The suite's test looks for such drops.
  if (rateOf(here) >= rateOf(sample) / 2) return false;
  return isWorse(sample, { passes: here.passes, trials: capOf(head, sampling) }, sampling);
}

function mayMissFloor(head: Sampled, base: Sampled | undefined, sampling: Sampling): boolean {
  const floor = floorOf(head, base);
  const here = tallyOf(head.results);
  if (floor === undefined || rateOf(here) >= floor || missesFloor(head, floor, sampling)) return false;
  return isBelowFloor({ passes: here.passes, trials: capOf(head, sampling) }, floor, sampling);
}
