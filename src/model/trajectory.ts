import { sumOf } from "../util/lists.js";
import { nameMatches } from "../util/text.js";
import type { Call, Step, ToolCall, Usage } from "./published.js";

export type { Call, Message, ModelCall, Step, ToolCall, Trajectory, Usage } from "./published.js";

export function isCall(step: Step): step is Call {
  return step.kind !== "message";
}

export function isToolCall(step: Step): step is ToolCall {
  return step.kind === "tool";
}

export type CallOutcome = NonNullable<Call["outcome"]>;

export function outcomeOf({ outcome, error }: Call): CallOutcome {
  return outcome ?? (error === undefined ? "ok" : "failed");
}

export function succeeded(call: Call): boolean {
  return outcomeOf(call) === "ok";
}

/** Whether the call may have had its effect: nothing shows that it failed, or that it still waits. */
export function mayHaveRun(call: Call): boolean {
  return ["ok", "unknown"].includes(outcomeOf(call));
}

/** Whether a call that no entry lists is an extra, and counts toward limits. */
export function isCounted(call: Call): boolean {
  return !call.onlyInTraffic && !(call.kind === "tool" && call.inner);
}

/** The bare name, then each other that it goes by. */
export function namesOf(call: Call): string[] {
  if (call.kind === "model" || !(call.namespace || call.otherNames)) return [call.name];
  return [call.name, ...(call.namespace ? [`${call.namespace}.${call.name}`] : []), ...(call.otherNames ?? [])];
}

/** `*` in the pattern stands for any text. */
export function isNamed(call: Call, pattern: string): boolean {
  return namesOf(call).some((name) => nameMatches(pattern, name));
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
