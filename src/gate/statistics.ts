import type { Tally } from "../model/trial.js";
import { memo } from "../util/memo.js";

/** A tail this thin cannot move a verdict. Dropping it keeps the test of a large suite quick. */
const NEGLIGIBLE = 1e-30;
const Z_95 = 1.959963984540054;

// In logarithms, since a binomial coefficient of 2,000 overflows a double.
const logFactorials = [0];
function logFactorial(n: number): number {
  for (let next = logFactorials.length; next <= n; next++) {
    logFactorials.push((logFactorials[next - 1] ?? 0) + Math.log(next));
  }
  return logFactorials[n] ?? 0;
}

function logChoose(n: number, k: number): number {
  return k < 0 || k > n ? -Infinity : logFactorial(n) - logFactorial(k) - logFactorial(n - k);
}

/** A suite asks about the same few tallies over and over. */
const deals = new Map<string, number[]>();

/** At index k, the chance that head gets k of the passes of both sides, if they are dealt out at random. */
function dealChances(base: Tally, head: Tally): number[] {
  const passes = base.passes + head.passes;
  return memo(deals, `${base.trials} ${head.trials} ${passes}`, () => {
    const ways = logChoose(base.trials + head.trials, passes);
    return Array.from({ length: Math.min(passes, head.trials) + 1 }, (_, k) =>
      Math.exp(logChoose(head.trials, k) + logChoose(base.trials, passes - k) - ways),
    );
  });
}

function totalChance(chances: Iterable<number>): number {
  let total = 0;
  for (const chance of chances) total += chance;
  return Math.min(1, total);
}

/** Fisher's exact test, one-sided: the chance that head does this badly or worse, if both have one pass rate. */
export function fisher(base: Tally, head: Tally): number {
  return totalChance(dealChances(base, head).slice(0, head.passes + 1));
}

/** The chance of this many passes or fewer, at a known pass rate. */
export function binomial({ passes, trials }: Tally, rate: number): number {
  if (passes >= trials) return 1;
  const exactly = (k: number): number =>
    Math.exp(logChoose(trials, k) + k * Math.log(rate) + (trials - k) * Math.log1p(-rate));
  return totalChance(Array.from({ length: passes + 1 }, (_, k) => exactly(k)));
}

export interface Stratum {
  base: Tally;
  head: Tally;
  /** A whole number. It may depend on the passes of both sides together, but not on their split. */
  weight: number;
}

/** Fisher's test over many fixtures at once: the chance of a weighted sum of head's passes this low or lower. */
export function stratifiedFisher(strata: readonly Stratum[]): number {
  let chances = Float64Array.of(1);
  /** The observed sum, as an index into `chances`. */
  let observed = 0;
  for (const { base, head, weight } of strata) {
    const own = dealChances(base, head);
    const next = new Float64Array(chances.length + (own.length - 1) * weight);
    for (const [passes, deal] of own.entries()) {
      if (deal < NEGLIGIBLE) continue;
      const shift = passes * weight;
      for (let sum = 0; sum < chances.length; sum++) {
        next[sum + shift] = (next[sum + shift] ?? 0) + (chances[sum] ?? 0) * deal;
      }
    }
    const first = next.findIndex((chance) => chance >= NEGLIGIBLE);
    chances = next.subarray(first, next.findLastIndex((chance) => chance >= NEGLIGIBLE) + 1);
    observed += head.passes * weight - first;
  }
  return totalChance(chances.subarray(0, Math.max(0, observed + 1)));
}

/** Wilson's 95% interval for a rate seen in `trials` trials. */
export function wilson(rate: number, trials: number): [low: number, high: number] {
  const pull = Z_95 ** 2 / trials;
  const centre = (rate + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * rate * (1 - rate) + pull ** 2 / 4) / (1 + pull);
  return [rate === 0 ? 0 : centre - reach, rate === 1 ? 1 : centre + reach];
}

/** At index k-1, the chance that k of these trials, drawn without replacement, all pass. */
export function allPassChances({ passes, trials }: Tally): number[] {
  let chance = 1;
  return Array.from({ length: trials }, (_, drawn) => {
    chance *= Math.max(0, passes - drawn) / (trials - drawn);
    return chance;
  });
}

/** The same trials, with failures counted as passes. */
export function inverse({ passes, trials }: Tally): Tally {
  return { passes: trials - passes, trials };
}

/**
 * Whether head is worse than base beyond chance. It may be asked after every trial. For each count of head's passes,
 * the first "yes" needs a number of trials that shrinks as base's passes grow, so these events are disjoint in the total
 * of passes, and together no likelier than their level. The levels 1/1², 1/2², … are scaled to add up to `level`.
 */
export function isWorse(base: Tally, head: Tally, level: number): boolean {
  return fisher(base, head) <= (level * 6) / (Math.PI * (head.passes + 1)) ** 2;
}
