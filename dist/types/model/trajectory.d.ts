import type { Call, Step, ToolCall, Usage } from "./published.js";
export type { Call, Message, ModelCall, Step, ToolCall, Trajectory, Usage } from "./published.js";
export declare function isCall(step: Step): step is Call;
export declare function isToolCall(step: Step): step is ToolCall;
export type CallOutcome = NonNullable<Call["outcome"]>;
export declare function outcomeOf({ outcome, error }: Call): CallOutcome;
export declare function succeeded(call: Call): boolean;
/** Whether the call may have had its effect: nothing shows that it failed, or that it still waits. */
export declare function mayHaveRun(call: Call): boolean;
/** Whether a call that no entry lists is an extra, and counts toward limits. */
export declare function isCounted(call: Call): boolean;
/** The bare name, then each other that it goes by. */
export declare function namesOf(call: Call): string[];
/** `*` in the pattern stands for any text. */
export declare function isNamed(call: Call, pattern: string): boolean;
export declare function precedes(earlier: Call, later: Call): boolean;
/** Splits calls, given in order of start, into runs that overlap. Each run is over before the next one starts. */
export declare function groupOverlapping<Item extends Call>(calls: readonly Item[]): Item[][];
/** The sum of the known counts, or nothing if none is known. */
export declare function sumUsage(usages: readonly (Usage | undefined)[]): Usage | undefined;
