// A fall that is spread too thin for any one fixture to show it.

import type { SuiteDrop } from "../model/comparison.js";
import type { FixtureRun } from "../model/run.js";
import { rateOf } from "../model/trial.js";
import { sumOf } from "../util/lists.js";
import { claimsOf } from "./claims.js";
import { sampleOf, tallyOfMarks, tallyOfShown } from "./marks.js";
import { HISTORY } from "./sizes.js";
import { stratifiedFisher } from "./statistics.js";
import { levelOf, type Terms } from "./terms.js";

/** A first look this unlikely, as a multiple of `alpha`, earns every fixture one more trial. */
const SUSPECT = 2;

/** Trials times squared pass rates, summed, at which a fall by 40% shows nineteen times in twenty. */
const RECHECK = 60;

export interface Pair {
  head: FixtureRun;
  base: FixtureRun;
}

/** The suite's test, on each fixture's planned trials and `extra` more, which all must have. */
export function testSuite(pairs: readonly Pair[], extra: number): SuiteDrop | undefined {
  if (pairs.length < 2) return undefined;
  const strata = pairs.map((pair) => {
    const [whole] = claimsOf(pair.head, pair.base);
    const head = tallyOfShown(whole.here.slice(0, pair.head.planned + extra));
    const base = whole.base?.sample ?? head;
    // A failure of a reliable fixture says more than one of a fixture that seldom passes.
    const pooledRate = (base.passes + head.passes) / (base.trials + head.trials);
    return { base, head, weight: Math.ceil(4 * pooledRate ** 2) };
  });
  const meanRate = (side: "base" | "head"): number => sumOf(strata, (stratum) => rateOf(stratum[side])) / strata.length;
  const [baseRate, headRate] = [meanRate("base"), meanRate("head")];
  return headRate < baseRate
    ? { fixtures: pairs.length, baseRate, headRate, chance: stratifiedFisher(strata) }
    : undefined;
}

export function isSuspect(pairs: readonly Pair[], terms: Terms): boolean {
  return (testSuite(pairs, 0)?.chance ?? 1) <= SUSPECT * terms.alpha;
}

/** Whether a suspect suite gets a second look. `--trials` and `trials: 1` are taken to the letter. */
export function looksTwice({ exactly, trials }: Terms): boolean {
  return exactly === undefined && trials !== 1;
}

/**
 * Only the last look decides, so the first takes none of `alpha`. Shards have no second look, and once the base has
 * been asked, the first is past.
 */
export function findSuiteDrop(pairs: readonly Pair[], terms: Terms, twice: boolean): SuiteDrop | undefined {
  const hasSecond = twice && looksTwice(terms) && pairs.every(({ head }) => head.results.length > head.planned);
  if (!terms.noisy && ["auto", 1].includes(terms.exactly ?? terms.trials)) return undefined;
  if (hasSecond && !terms.asked && !isSuspect(pairs, terms)) return undefined;
  const drop = testSuite(pairs, Number(hasSecond));
  return drop && drop.chance <= levelOf("suite", terms) ? drop : undefined;
}

/** How many trials of each fixture on the true base are enough to see a fall again. Many reliable fixtures need few. */
export function trialsToRecheck(pairs: readonly Pair[]): number {
  const weight = sumOf(pairs, ({ base }) => rateOf(tallyOfMarks(sampleOf(base))) ** 2);
  return Math.min(HISTORY, Math.max(2, Math.round(RECHECK / weight)));
}
