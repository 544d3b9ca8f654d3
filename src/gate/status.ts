import type { Status } from "../model/comparison.js";
import { isStale, passed, type Trial } from "../model/trial.js";
import { type Prose, prose } from "../util/prose.js";
import { type Finding, findFailure, hasFailure, isNewFailure } from "./failures.js";
import { findNewWrongWrites } from "./wrong-writes.js";

export interface Ruling {
  status: Status;
  /** The trial that explains the status, where that is not just the first one to fail. */
  example?: Trial;
  note?: Prose;
  unconfirmed?: true;
}

/** The gate's table, for one trial a fixture and its retries. `base` is absent when there is nothing to compare. */
export function ruleOnRetries(head: readonly Trial[], base: readonly Trial[] | undefined): Ruling {
  const baseAllFail = base !== undefined && !base.some(passed);
  if (head.every(passed)) return { status: baseAllFail ? "fixed" : "passing" };
  // Nothing was checked past the stale request, so no failure on base can excuse it.
  const stale = head.find(isStale);
  if (stale) return { status: base === undefined ? "failing" : "newly-failing", example: stale };
  const allFail = !head.some(passed);
  if (base === undefined) return { status: allFail ? "failing" : "flaky" };
  if (allFail && base.every(passed)) return { status: "newly-failing" };
  if (baseAllFail && !allFail) return { status: "flaky" };

  // Where base always failed this very check, more of the same is marked, and still failing.
  const wrongWrite =
    findFailure(head, (failure) => Boolean(failure.wrongWrites) && isNewFailure(failure, base)) ??
    (baseAllFail ? undefined : findNewWrongWrites(head, base));
  if (wrongWrite) {
    return blockOn(wrongWrite, prose`It made a wrong write that base never made, which no clean retry can undo.`);
  }
  if (!baseAllFail) return { status: "flaky" };

  const worse = findFailure(
    head.slice(0, 1),
    (failure) => isNewFailure(failure, base) && head.every((trial) => hasFailure(trial, failure)),
  );
  if (worse === undefined) return { status: "still-failing" };
  return blockOn(worse, prose`It failed on base too, but now also fails in a new way: ${worse.failure.message}.`);
}

function blockOn({ trial }: Pick<Finding, "trial">, note: Prose): Ruling {
  return { status: "newly-failing", example: trial, note };
}
