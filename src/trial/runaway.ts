// Bounds what an agent that never stops calling can make this process hold.
import type { Step } from "../model/trajectory.js";
import { LIMITS, MEBIBYTE } from "../util/limits.js";
import type { Evidence } from "./reconcile.js";
import type { Reply } from "./session.js";

/** What one source has seen of one turn. */
export class CallBudget {
  /** The limit that was passed, in words. */
  passed?: string;
  private calls = 0;
  private bytes = 0;

  constructor(private readonly onPassed?: (limit: string) => void) {}

  /** Says whether the turn is still within the limits. */
  spend(calls: number, bytes: number): boolean {
    if (this.passed !== undefined) return false;
    this.calls += calls;
    this.bytes += bytes;
    if (this.calls > LIMITS.turnCalls) this.passed = `${LIMITS.turnCalls.toLocaleString("en")} calls in one turn`;
    else if (this.bytes > LIMITS.turnBytes)
      this.passed = `${LIMITS.turnBytes / MEBIBYTE} MiB of calls and results in one turn`;
    else return true;
    this.onPassed?.(this.passed);
    return false;
  }
}

/** Makes a failed turn, small enough to keep, of one that passed `limit`. */
export function asRunaway(
  { recorded, arrivals, declared, seconds }: Reply,
  evidence: readonly Evidence[],
  limit: string,
): { reply: Reply; evidence: Evidence[] } {
  const message = `it was stopped at the limit of ${limit}. Look for a loop that never ends`;
  return {
    reply: { recorded: recorded && opening(recorded), arrivals, declared, seconds, abort: { kind: "crash", message } },
    // Stopping the agent breaks off its requests, which is no outage.
    evidence: evidence.map(({ path, fault: _, ...rest }) => ({
      ...rest,
      path: path && { ...path, steps: opening(path.steps) },
    })),
  };
}

/** The first call of each tool stays, so that a forbidden one is still reported. */
function opening<Kept extends Step>(steps: readonly Kept[]): Kept[] {
  const names = new Set<string>();
  return steps.filter((step, at) => {
    const isFirst = step.kind === "tool" && !names.has(step.name);
    if (isFirst) names.add(step.name);
    return isFirst || at < LIMITS.runawaySteps;
  });
}
