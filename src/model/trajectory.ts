import { sumOf } from "../util/lists.js";
import type { Call, Step, ToolCall, Usage } from "./published.js";

export type { Call, Message, ModelCall, Step, ToolCall, Trajectory, Usage } from "./published.js";

export function isCall(step: Step): step is Call {
  return step.kind !== "message";
}

export function isToolCall(step: Step): step is ToolCall {
  return step.kind === "tool";
}

export function precedes(earlier: Call, later: Call): boolean {
  return earlier.end < later.start;
}

/** Splits calls, given in order of start, into runs that overlap. Each run is over before the next one starts. */
export function groupOverlapping<Item extends Call>(calls: readonly Item[]): Item[][] {
  const groups: Item[][] = [];
  let end = Number.NEGATIVE_INFINITY;
  for (const call of calls) {
    if (call.start > end) groups.push([]);
    groups.at(-1)?.push(call);
    end = Math.max(end, call.end);
  }
  return groups;
}

/** The sum of the known counts, or nothing if none is known. */
export function sumUsage(usages: readonly (Usage | undefined)[]): Usage | undefined {
  const known = usages.filter((usage) => usage !== undefined);
  if (known.length === 0) return undefined;
  const total: Usage = { totalTokens: 0 };
  for (const key of ["inputTokens", "outputTokens", "totalTokens"] as const) {
    if (known.every((usage) => usage[key] !== undefined)) {
      total[key] = sumOf(known, (usage) => usage[key] ?? 0);
    }
  }
  return total;
}
