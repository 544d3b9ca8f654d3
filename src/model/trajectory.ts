import type { Json } from "../util/json.js";
import { sumOf } from "../util/lists.js";

export interface Usage {
  inputTokens?: number;
  outputTokens?: number;
  totalTokens: number;
}

export interface Message {
  kind: "message";
  role: "user" | "system" | "developer";
  text: string;
}

interface CallBase {
  /** The tool's or model's name. Empty for a model that the trace does not name. */
  name: string;
  /** Absent when the arguments were not recorded, or are malformed. */
  args?: Json;
  /** Present exactly when the call failed. */
  error?: string;
  /**
   * Ticks of a logical clock within one turn. One call precedes another when it ends before the other starts;
   * calls that overlap were made together.
   */
  start: number;
  end: number;
  seconds?: number;
}

export interface ToolCall extends CallBase {
  kind: "tool";
  /** The text of arguments that are not valid JSON. */
  rawArgs?: string;
  result?: Json;
}

export interface ModelCall extends CallBase {
  kind: "model";
  text?: string;
  usage?: Usage;
}

export type Call = ToolCall | ModelCall;
export type Step = Message | Call;

export interface Trajectory {
  /** In order of start. */
  steps: Step[];
  /** The final answer, where the trace holds one. */
  output?: Json;
  /** Token use of the whole run, where the trace holds it. */
  usage?: Usage;
}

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
