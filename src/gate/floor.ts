// `minPassRate`: a floor that holds whatever base did, unless base was already under it.
import type { FixtureRun } from "../model/run.js";
import { rateOf, tallyOf } from "../model/trial.js";
import { prose } from "../util/prose.js";
import { percent } from "../util/text.js";
import type { Ruling } from "./ruling.js";
import { sizesOf } from "./sizes.js";
import { binomial } from "./statistics.js";
import { levelOf, type Terms } from "./terms.js";

/** Whether base too has a floor under which the fixture may fail now and then. */
export function sharesFloor({ minPassRate }: FixtureRun, base: FixtureRun | undefined): boolean {
  return minPassRate !== undefined && minPassRate < 1 && base?.minPassRate !== undefined && base.minPassRate < 1;
}

/** `ruling` is what the comparison with base came to, and does not block. */
export function ruleOnFloor(ruling: Ruling, head: FixtureRun, base: FixtureRun | undefined, terms: Terms): Ruling {
  const floor = head.minPassRate;
  if (floor === undefined) return ruling;
  const here = tallyOf(head.results);
  if (rateOf(here) >= floor) return ruling;
  const below = prose`It passed ${[percent(rateOf(here))]} of its trials, below its ${"minPassRate"} of ${[percent(floor)]}`;
  const wasBelow = base && (base.minPassRate ?? 0) >= floor && rateOf(tallyOf(base.results)) < floor;
  if (wasBelow) return { ...ruling, note: prose`${below}, as it was on base.` };
  const cap = Math.max(here.trials, sizesOf(head, terms).cap);
  const isBelowAtCap = (passes: number): boolean => binomial({ passes, trials: cap }, floor) <= levelOf("floor", terms);
  // Even if every trial that it has left were to pass.
  if (isBelowAtCap(here.passes + cap - here.trials)) {
    return { status: base ? "newly-failing" : "failing", note: prose`${below} by more than chance explains.` };
  }
  const note = prose`${below}, but chance could explain that. More ${"trials"} would tell.`;
  return { ...ruling, note, open: ruling.open || (here.trials < cap && isBelowAtCap(here.passes)) };
}
