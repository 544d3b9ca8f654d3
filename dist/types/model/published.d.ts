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
    outcome?: "failed" | "ok" | "pending" | "unknown" | undefined;
    id?: string | undefined;
    parent?: string | undefined;
    agent?: string | undefined;
    onlyInTraffic?: true | undefined;
    unseen?: {
        why: string;
        inCode?: true | undefined;
        except?: string[] | undefined;
        counted?: true | undefined;
    } | undefined;
    start: number;
    end: number;
    seconds?: number | undefined;
    kind: "tool";
    rawArgs?: string | undefined;
    result?: Json | undefined;
    namespace?: string | undefined;
    inner?: true | undefined;
    otherNames?: string[] | undefined;
    resumed?: true | undefined;
    noResults?: true | undefined;
    errorFlag?: "clear" | "none" | undefined;
    doubt?: string | undefined;
};
declare const modelCall: {
    name: string;
    args?: Json | undefined;
    error?: string | undefined;
    outcome?: "failed" | "ok" | "pending" | "unknown" | undefined;
    id?: string | undefined;
    parent?: string | undefined;
    agent?: string | undefined;
    onlyInTraffic?: true | undefined;
    unseen?: {
        why: string;
        inCode?: true | undefined;
        except?: string[] | undefined;
        counted?: true | undefined;
    } | undefined;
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
    exact?: boolean | undefined;
    async?: boolean | undefined;
    byDefault?: true | undefined;
    cases: ({
        result: Json;
        args: Json;
    } | {
        error: string | {
            [x: string]: Json;
            message: string;
        };
        args: Json;
    } | {
        sequence: ({
            result: Json;
        } | {
            error: string | {
                [x: string]: Json;
                message: string;
            };
        })[];
        args: Json;
    })[];
} | {
    result: Json;
    cases?: ({
        result: Json;
        args: Json;
    } | {
        error: string | {
            [x: string]: Json;
            message: string;
        };
        args: Json;
    } | {
        sequence: ({
            result: Json;
        } | {
            error: string | {
                [x: string]: Json;
                message: string;
            };
        })[];
        args: Json;
    })[] | undefined;
    exact?: boolean | undefined;
    async?: boolean | undefined;
    byDefault?: true | undefined;
} | {
    error: string | {
        [x: string]: Json;
        message: string;
    };
    cases?: ({
        result: Json;
        args: Json;
    } | {
        error: string | {
            [x: string]: Json;
            message: string;
        };
        args: Json;
    } | {
        sequence: ({
            result: Json;
        } | {
            error: string | {
                [x: string]: Json;
                message: string;
            };
        })[];
        args: Json;
    })[] | undefined;
    exact?: boolean | undefined;
    async?: boolean | undefined;
    byDefault?: true | undefined;
} | {
    sequence: ({
        result: Json;
    } | {
        error: string | {
            [x: string]: Json;
            message: string;
        };
    })[];
    cases?: ({
        result: Json;
        args: Json;
    } | {
        error: string | {
            [x: string]: Json;
            message: string;
        };
        args: Json;
    } | {
        sequence: ({
            result: Json;
        } | {
            error: string | {
                [x: string]: Json;
                message: string;
            };
        })[];
        args: Json;
    })[] | undefined;
    exact?: boolean | undefined;
    async?: boolean | undefined;
    byDefault?: true | undefined;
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
