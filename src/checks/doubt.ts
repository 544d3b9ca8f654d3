import { isToolCall, type Step, succeeded, type ToolCall } from "../model/trajectory.js";
import type { Attempt, Failure, GradedTrial } from "../model/trial.js";
import { toText } from "../trace/fields.js";
import { prose } from "../util/prose.js";
import { clip, plural } from "../util/text.js";

const isInDoubt = (step: Step): step is ToolCall => isToolCall(step) && step.doubt !== undefined && succeeded(step);

/** Where a trace cannot say whether calls failed, grades both readings. A verdict that depends on the reading is an error. */
export async function gradeBothWays(
  attempt: Attempt,
  grade: (attempt: Attempt) => Promise<GradedTrial>,
): Promise<GradedTrial> {
  const graded = await grade(attempt);
  if (!attempt.turns.some(({ steps }) => steps.some(isInDoubt))) return graded;
  const doubted = attempt.turns.flatMap(({ steps }) => steps.filter(isInDoubt));
  const last = doubted.at(-1);
  if (last === undefined || graded.error !== undefined) return graded;
  const turns = attempt.turns.map((turn) => ({ ...turn, steps: turn.steps.map(asRaised) }));
  const other = await grade({ ...attempt, turns });
  if (other.error !== undefined) return { ...attempt, error: other.error, failures: [] };
  if (graded.failures.length + other.failures.length === 0) return graded;
  const eitherWay = new Set(other.failures.map(keyOf));
  if (graded.failures.some((failure) => eitherWay.has(keyOf(failure)))) return graded;
  const said = JSON.stringify(clip(toText(last.result ?? ""), 80));
  const more = doubted.length > 1 ? `, or ${plural(doubted.length - 1, "call")} like it` : "";
  const error = prose`the verdict depends on whether ${last.name} failed when it gave ${said}${[more]}: ${[last.doubt ?? ""]}`;
  return { ...attempt, error, failures: [] };
}

function asRaised(step: Step): Step {
  return isInDoubt(step) ? { ...step, outcome: "failed", error: toText(step.result ?? ""), result: undefined } : step;
}

function keyOf({ check, turn, subject }: Failure): string {
  return JSON.stringify([check, turn, subject]);
}
