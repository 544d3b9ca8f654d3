import { ANY_STAGE, definitionOf, EVERY_PART, JUDGE_STAGE } from "../model/expectation.js";
import type { FixtureRun, Mark } from "../model/run.js";
import { identityOf } from "../model/subject.js";
import { type Failure, passed, type Tally, type Trial, tallyOf } from "../model/trial.js";

const PASSED: Mark = {};
const marks = new WeakMap<Trial, Mark>();

export function markOf(trial: Trial): Mark {
  if (trial.failures.length === 0 && !trial.outage) return PASSED;
  let mark = marks.get(trial);
  if (mark === undefined) {
    const abort = trial.failures.find(({ check }) => check === "agent");
    const limits = trial.failures.flatMap(({ keys, amount }) => (amount === undefined ? [] : [[keys?.[0], amount]]));
    // A simulated conversation is one stage, however many turns it took.
    const isUnfinished = trial.user && (abort || trial.user.ending === "out-of-turns");
    mark = {
      failed: [...new Set(trial.failures.flatMap(keysOf))],
      amounts: limits.length > 0 ? Object.fromEntries(limits) : undefined,
      stopped: trial.outage || isUnfinished ? 0 : abort && (abort.turn ?? 0),
    };
    marks.set(trial, mark);
  }
  return mark;
}

/** A failure that is of no definition, such as a crash, goes by its check and subject. */
export function keysOf({ keys, check, turn = 0, subject }: Omit<Failure, "message">): string[] {
  const stage = check === "agent" || check === "recording" ? ANY_STAGE : check === "judge" ? JUDGE_STAGE : turn;
  return keys ?? [`${stage}.${check}${subject === undefined ? "" : `:${identityOf(subject)}`}`];
}

/** Whether the trial met the expectation, or nothing if it did not get far enough to show. */
export function meets({ failed = [], stopped, unasked }: Mark, key: string): boolean | undefined {
  if (failed.length === 0 && stopped === undefined && unasked === undefined) return true;
  const definition = definitionOf(key);
  if (failed.includes(key) || failed.includes(`${definition}:${EVERY_PART}`)) return false;
  if (unasked?.includes(definition)) return undefined;
  if (key.startsWith(JUDGE_STAGE)) return failed.every((other) => other.startsWith(JUDGE_STAGE)) || undefined;
  return key.startsWith(ANY_STAGE) || stopped === undefined || Number.parseInt(key, 10) < stopped || undefined;
}

export function tallyOfShown(outcomes: readonly (boolean | undefined)[]): Tally {
  return { passes: outcomes.filter(Boolean).length, trials: outcomes.filter((met) => met !== undefined).length };
}

/** A fair sample of a stored fixture. Extra trials went to failures, so they are no part of it. */
export function sampleOf({ history, results, planned }: FixtureRun): Mark[] {
  return history ?? results.slice(0, planned).map(markOf);
}

export function tallyOfMarks(marks: readonly Mark[]): Tally {
  return tallyOfShown(marks.map(({ failed }) => !failed?.length));
}

/** What reports show of a base: its history, unless its last run alone has more trials. */
export function historyTally({ history = [], results, restartsAt }: FixtureRun): Tally {
  return history.length >= results.length || restartsAt !== undefined ? tallyOfMarks(history) : tallyOf(results);
}

/** Whether a fixture both passed and failed on one commit. A time-out or a crash may be the machine's doing. */
export function showsNoise({ results, reuse }: Pick<FixtureRun, "results" | "reuse">): boolean {
  if (reuse || results.length < 2 || !results.some(passed)) return false;
  return results.some((trial) => trial.failures.length > 0 && !wasCutOff(trial));
}

export function wasCutOff({ turns }: Trial): boolean {
  return turns.some(({ abort, repeat }) => ((abort ?? repeat?.abort)?.kind ?? "throw") !== "throw");
}
