import type { FixtureComparison } from "../model/comparison.js";
import type { Tally } from "../model/trial.js";

/** "passed its one trial on main, failed all 3 here", or nothing if the fixture has no verdict here. */
export function scoreOf({ base, head, status }: FixtureComparison, baseLabel: string): string | undefined {
  if (head === undefined || head.trials === 0 || status === "error") return undefined;
  if (base === undefined || base.trials === 0) return tallyWords(head);
  const isSame = head.passes === base.passes && head.trials === base.trials;
  return `${tallyWords(base)} on ${baseLabel}, ${isSame ? "and here too" : `${verbOf(head)} ${shareOf(head)} here`}`;
}

/** "passed 6 of 8 trials" */
export function tallyWords(tally: Tally): string {
  return `${verbOf(tally)} ${shareOf(tally)} ${tally.trials === 1 ? "trial" : "trials"}`;
}

function verbOf({ passes }: Tally): string {
  return passes === 0 ? "failed" : "passed";
}

function shareOf({ passes, trials }: Tally): string {
  if (passes > 0 && passes < trials) return `${passes} of ${trials}`;
  return trials === 1 ? "its one" : trials === 2 ? "both" : `all ${trials}`;
}
