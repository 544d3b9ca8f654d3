import type { Json } from "../util/json.js";
declare const usage: {
    inputTokens?: number | undefined;
    outputTokens?: number | undefined;
    totalTokens: number;
};
declare const message: {
    kind: "message";
    role: "developer" | "system" | "user";
    text: string;
};
declare const toolCall: {
    name: string;
    args?: Json | undefined;
    error?: string | undefined;
    start: number;
    end: number;
    seconds?: number | undefined;
    kind: "tool";
    rawArgs?: string | undefined;
    result?: Json | undefined;
};
declare const modelCall: {
    name: string;
    args?: Json | undefined;
    error?: string | undefined;
    start: number;
    end: number;
    seconds?: number | undefined;
    kind: "model";
    text?: string | undefined;
    usage?: {
        inputTokens?: number | undefined;
        outputTokens?: number | undefined;
        totalTokens: number;
    } | undefined;
};
declare const mock: {
    result: Json;
} | {
    error: string;
} | {
    sequence: ({
        result: Json;
    } | {
        error: string;
    })[];
};
declare const matchMode: "ordered" | "strict" | "subset" | "superset" | "unordered";
declare const argsMode: "exact" | "ignore" | "subset" | "superset";
export type Usage = typeof usage;
export type Message = typeof message;
export type ToolCall = typeof toolCall;
export type ModelCall = typeof modelCall;
export type Call = ToolCall | ModelCall;
export type Step = Message | Call;
export type Mock = typeof mock;
export type Mocks = Record<string, Mock>;
export type MatchMode = typeof matchMode;
export type ArgsMode = typeof argsMode;
export interface Trajectory {
    /** In order of start. */
    steps: Step[];
    /** The final answer, where the trace holds one. */
    output?: Json;
    /** Token use of the whole run, where the trace holds it. */
    usage?: Usage;
}
export {};
