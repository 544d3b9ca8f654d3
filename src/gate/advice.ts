import { DEFAULT_ALPHA } from "../model/config.js";
import type { FixtureRun, Sampling } from "../model/run.js";
import { passed } from "../model/trial.js";
import { type Prose, prose } from "../util/prose.js";
import { plural } from "../util/text.js";
import { trialsToConfirm } from "./evidence.js";
import { hasSeveralTrials, trialsOf } from "./plan.js";

/** Fewer can confirm a fall from all passes to none, but miss it after a single failure on base. */
const USUAL_TRIALS = 8;

export interface Pair {
  head: FixtureRun;
  /** Its comparable run on the base branch. */
  base?: FixtureRun;
}

/** What to set, where the number of trials does not suit the agent. */
export function adviceOnTrials(pairs: readonly Pair[], sampling: Sampling | undefined): Prose[] {
  const isSampled = ({ head }: Pair): boolean => sampling !== undefined && hasSeveralTrials(head, sampling);
  const dicey = pairs.filter((pair) => !isSampled(pair) && (isMixed(pair.head) || isMixed(pair.base))).length;
  const thin = pairs.filter(({ head, base }) => sampling && base && base.planned < trialsOf(head, sampling)).length;
  const advice: Prose[] = [];
  if (dicey > 0) {
    const planned = { trials: 1, alpha: sampling?.alpha ?? DEFAULT_ALPHA, tested: pairs.length, floors: 0 };
    const setting = `trials: ${Math.max(USUAL_TRIALS, trialsToConfirm(planned))}`;
    advice.push(
      prose`${[plural(dicey, "fixture")]} both passed and failed on the same code, so with ${"trials: 1"} this check can block by chance. Set ${setting} in the config to bound that, at little more cost for a pull request.`,
    );
  }
  if (thin > 0) {
    advice.push(
      prose`For ${[plural(thin, "fixture")]} the baseline holds fewer trials than ${"trials"} asks for, so a drop is harder to see. The next full run of the base branch mends that.`,
    );
  }
  return advice;
}

function isMixed(fixture: FixtureRun | undefined): boolean {
  const evaluated = fixture?.results.filter((trial) => trial.error === undefined) ?? [];
  return evaluated.some(passed) && !evaluated.every(passed);
}
