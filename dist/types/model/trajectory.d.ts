import type { Call, Step, ToolCall, Usage } from "./published.js";
export type { Call, Message, ModelCall, Step, ToolCall, Trajectory, Usage } from "./published.js";
export declare function isCall(step: Step): step is Call;
export declare function isToolCall(step: Step): step is ToolCall;
export declare function precedes(earlier: Call, later: Call): boolean;
/** Splits calls, given in order of start, into runs that overlap. Each run is over before the next one starts. */
export declare function groupOverlapping<Item extends Call>(calls: readonly Item[]): Item[][];
/** The sum of the known counts, or nothing if none is known. */
export declare function sumUsage(usages: readonly (Usage | undefined)[]): Usage | undefined;
