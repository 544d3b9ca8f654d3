import { identityOf } from "../model/subject.js";
import type { Failure, Trial } from "../model/trial.js";

/** Whether `known` accounts for `failure`. Values and wording may differ from run to run, so they play no part. */
function covers(known: Failure, failure: Failure): boolean {
  if (known.check !== failure.check || known.turn !== failure.turn) return false;
  if (failure.wrongWrites && !known.wrongWrites) return false;
  // A failure with no subject, such as a wrong order, can be hidden by any other failure of its check.
  return (
    failure.subject === undefined ||
    (known.subject !== undefined && identityOf(known.subject) === identityOf(failure.subject))
  );
}

export function hasFailure(trial: Trial, failure: Failure): boolean {
  return trial.failures.some((known) => covers(known, failure));
}

/** Whether the trial got far enough for this failure to have shown. */
function couldShow(trial: Trial, failure: Failure): boolean {
  if (failure.check === "judge") return trial.failures.every(({ check }) => check === "judge");
  if (failure.check === "never" || failure.wrongWrites) return true;
  const abort = trial.failures.find(({ check }) => check === "agent");
  return abort === undefined || (failure.turn !== undefined && failure.turn < (abort.turn ?? 0));
}

/** Whether base passed the check that `failure` belongs to. */
export function isNewFailure(failure: Failure, base: readonly Trial[]): boolean {
  return !base.some((trial) => hasFailure(trial, failure)) && base.some((trial) => couldShow(trial, failure));
}

export interface Finding {
  trial: Trial;
  failure: Failure;
}

export function findFailure(trials: readonly Trial[], wanted: (failure: Failure) => boolean): Finding | undefined {
  for (const trial of trials) {
    const failure = trial.failures.find(wanted);
    if (failure) return { trial, failure };
  }
  return undefined;
}
