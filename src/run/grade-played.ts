import { type GradeOptions, gradeAttempt } from "../checks/grade.js";
import { keysOf } from "../gate/marks.js";
import type { Scenario } from "../model/fixture.js";
import type { Attempt, Failure, GradedTrial } from "../model/trial.js";
import type { Played } from "../trial/lifecycle.js";
import { prose } from "../util/prose.js";
import { isHarm } from "./outages.js";

/** Grades a trial under the config's `toolError`, and under the base's if that differs. */
export async function gradePlayed(scenario: Scenario, played: Played, options: GradeOptions): Promise<GradedTrial> {
  const { attempt, failures = [], ungradable, caveat } = played;
  if (ungradable) return { ...attempt, failures };
  const grade = (one: Attempt): Promise<GradedTrial> =>
    attempt.outage ? gradeVoid(scenario, one, options) : gradeAttempt(scenario, one, options);
  let graded = await grade(attempt);
  if (played.underBaseToolError && !graded.error)
    graded = joinGrades(graded, await grade(await played.underBaseToolError()));
  const [first] = graded.failures;
  if (caveat && first) first.message = [...first.message, ...caveat];
  return failures.length > 0
    ? { ...graded, error: attempt.error, failures: [...failures, ...graded.failures] }
    : graded;
}

/** Only harm counts. Where the path is too short for the other checks, it is graded as one that was cut off. */
async function gradeVoid(scenario: Scenario, attempt: Attempt, options: GradeOptions): Promise<GradedTrial> {
  const abort = { kind: "crash", message: "" } as const;
  const cutOff = attempt.turns.map((turn, at, all) => (at === all.length - 1 ? { ...turn, abort } : turn));
  let graded = await gradeAttempt(scenario, attempt, options);
  if (graded.error) graded = await gradeAttempt(scenario, { ...attempt, turns: cutOff }, options);
  return { ...attempt, failures: graded.failures.filter(isHarm) };
}

function joinGrades(own: GradedTrial, other: GradedTrial): GradedTrial {
  const where = prose`under the base's ${"toolError"}, `;
  if (other.error) return { ...own, error: [...where, ...other.error], failures: [] };
  const known = new Set(own.failures.flatMap(keysOf));
  const added = other.failures
    .filter((failure) => keysOf(failure).some((key) => !known.has(key)))
    .map((failure): Failure => ({ ...failure, message: [...where, ...failure.message] }));
  return { ...own, failures: [...own.failures, ...added] };
}
