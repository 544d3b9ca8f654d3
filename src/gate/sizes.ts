// How many trials a fixture gets, at least and at most.
import type { Fixture } from "../model/fixture.js";
import type { FixtureRun } from "../model/run.js";
import type { Tally } from "../model/trial.js";
import { memo } from "../util/memo.js";
import { isWorse } from "./statistics.js";
import { levelOf, type Terms } from "./terms.js";

/** Fewer outcomes can confirm a fall from all passes to none, but miss it after a single failure on base. */
export const HISTORY = 8;

export interface Sizes {
  /** Whether the trials are a sample that tests decide on, as opposed to one trial and its retries. */
  sampled: boolean;
  /** The outcomes that base should hold. */
  trials: number;
  /** The most trials in one run. */
  cap: number;
  /** The settings that were too small to keep `alpha`. */
  raised: ("trials" | "maxTrials")[];
}

const known = new WeakMap<Terms, Map<string, Sizes>>();

export function sizesOf(
  { trials, minPassRate }: Pick<Fixture, "trials" | "minPassRate">,
  terms: Terms,
  base?: Pick<FixtureRun, "reliableFor">,
): Sizes {
  const asked = terms.exactly ?? trials ?? terms.trials;
  const wanted = asked === "auto" && (terms.noisy || minPassRate !== undefined) ? HISTORY : asked;
  if (wanted === "auto" || wanted === 1) return { sampled: false, trials: 1, cap: 1 + terms.retries, raised: [] };
  if (!known.has(terms)) known.set(terms, new Map());
  // Any reliable fixture may have failed once on base. Allowing for twice costs trials, which only a likely suspect is worth.
  const slips = terms.asked || base?.reliableFor ? 2 : 1;
  return memo(known.get(terms) as Map<string, Sizes>, `${wanted} ${slips}`, () => sampleSizes(wanted, slips, terms));
}

function sampleSizes(wanted: number, slips: number, terms: Terms): Sizes {
  const level = levelOf("fixture", terms);
  const confirms = (base: Tally, cap: number): boolean => isWorse(base, { passes: 0, trials: cap }, level);
  /** The fewest trials, from `least` on, in which a fall to no passes is confirmed. */
  const capFor = (base: Tally, least: number): number => {
    let cap = least;
    while (cap < 4 * base.trials && !confirms(base, cap)) cap++;
    return cap;
  };
  const mayRaise = terms.noisy && terms.exactly === undefined;
  const isThin =
    mayRaise && wanted < HISTORY && !confirms({ passes: wanted, trials: wanted }, terms.maxTrials ?? 2 * wanted);
  const trials = isThin ? HISTORY : wanted;
  const raised: Sizes["raised"] = isThin ? ["trials"] : [];
  const usual = mayRaise
    ? capFor({ passes: Math.ceil(trials * (1 - slips / HISTORY)), trials }, 2 * trials)
    : 2 * trials;
  if (terms.maxTrials === undefined) return { sampled: true, trials, cap: usual, raised };
  const least = Math.max(trials, terms.maxTrials);
  const cap = mayRaise ? capFor({ passes: trials, trials }, least) : least;
  return { sampled: true, trials, cap, raised: mayRaise && cap > terms.maxTrials ? [...raised, "maxTrials"] : raised };
}
