import type { Sampling } from "../model/run.js";
import { rateOf, tallyOf } from "../model/trial.js";
import { prose } from "../util/prose.js";
import { percent, plural } from "../util/text.js";
import { floorOf, isWorse, missesFloor, plannedTally, trialsToConfirm } from "./evidence.js";
import type { Sampled } from "./plan.js";
import { inverse } from "./statistics.js";
import type { Ruling } from "./status.js";

/** The gate's table, for a fixture with several trials. `base` is absent when there is nothing to compare. */
export function ruleOnSamples(head: Sampled, base: Sampled | undefined, sampling: Sampling): Ruling {
  const ruling = ruleAgainstBase(head, base, sampling);
  const { minPassRate } = head;
  if (minPassRate === undefined || ruling.status === "newly-failing" || ruling.status === "failing") return ruling;
  const rate = rateOf(tallyOf(head.results));
  if (rate >= minPassRate) return ruling;

  const below = prose`It passed ${[percent(rate)]} of its trials, below its ${"minPassRate"} of ${[percent(minPassRate)]}`;
  if (floorOf(head, base) === undefined) return { ...ruling, note: prose`${below}, as it was on base.` };
  if (missesFloor(head, minPassRate, sampling)) {
    return { status: base ? "newly-failing" : "failing", note: prose`${below} by more than chance explains.` };
  }
  return { ...ruling, note: prose`${below}, but chance could explain that. More ${"trials"} would tell.` };
}

function ruleAgainstBase(head: Sampled, base: Sampled | undefined, sampling: Sampling): Ruling {
  const here = tallyOf(head.results);
  const [allPass, allFail] = [here.passes === here.trials, here.passes === 0];
  if (base === undefined) return { status: allPass ? "passing" : allFail ? "failing" : "flaky" };

  const [before, sample] = [tallyOf(base.results), plannedTally(base)];
  if (before.passes === 0) {
    if (!allPass) return { status: allFail ? "still-failing" : "flaky" };
    if (isWorse(inverse(sample), inverse(here), sampling)) return { status: "fixed" };
    const trials = [plural(here.trials, "passing trial")];
    return { status: "fixed", unconfirmed: true, note: prose`${trials} may be luck rather than a fix.` };
  }
  if (allPass) return { status: "passing" };
  if (isWorse(sample, here, sampling)) return { status: "newly-failing" };
  if (!allFail || before.passes < before.trials) return { status: "flaky" };
  const setting = `trials: ${trialsToConfirm(sampling)}`;
  return {
    status: "newly-failing",
    unconfirmed: true,
    note: prose`It blocks, though ${[plural(sample.trials, "trial")]} on base cannot rule out chance. A baseline with ${setting} or more bounds false alarms.`,
  };
}
