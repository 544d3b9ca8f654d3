import type { ArgsMode, MatchMode } from "../model/published.js";
/** A JSON value, which may hold matchers such as `{ $contains: "Review" }`. */
type Pattern = string | number | bigint | boolean | null | object;
interface CallDetails {
    args?: Pattern;
    /** The call must fail: `true` for any error, a part of its message, or a matcher. */
    error?: boolean | string | object;
    /** What the tool returned. JSON text is parsed. */
    result?: Pattern;
    /** How many calls fit this entry: a number, or a matcher such as `{ $lte: 2 }`. */
    times?: number | object;
    /** The agent that makes the call. */
    agent?: string;
    /** The call must await approval, and not have run. */
    pending?: boolean;
    /** The name and argument keys are meant as written, however like others they look. */
    exact?: boolean;
}
/** A tool's name, or a tool or model call in detail. In a name, `*` stands for any text. */
type ExpectedCall = string | (CallDetails & ({
    tool: string;
    model?: never;
} | {
    model: string;
    tool?: never;
}));
/** A fixture's `expect` block, less the checks that must run the agent or a model. */
export interface Expectation {
    /** How `calls` or `reference` is compared. Default: superset. */
    match?: MatchMode;
    /** How arguments compare. Default: superset for `calls` and `writes`, exact for `reference`. */
    argsMatch?: ArgsMode;
    /** Overrides `argsMatch` for a tool, with a mode or a list of the fields to compare. */
    argsByTool?: Readonly<Record<string, ArgsMode | readonly string[]>>;
    calls?: readonly ExpectedCall[];
    /** An agentevals reference: OpenAI-style messages, or a file's path from the working directory. */
    reference?: string | object;
    /** Calls that must not be attempted. */
    never?: readonly ExpectedCall[];
    /** Lists of calls. In each, every call occurs, and succeeds before the next begins. */
    before?: readonly (readonly ExpectedCall[])[];
    /** Exactly the successful calls to the tools in the `writes` option, in any order. */
    writes?: readonly ExpectedCall[];
    /** The end state, which is passed as `{ trajectory, state }`. Objects match partially. */
    state?: Pattern;
    /** All of the state that `state` does not name is as in the `stateBefore` option, less the paths in `except`. */
    unchanged?: boolean | {
        except: readonly string[];
    };
    /** The final answer. Objects match partially. */
    output?: Pattern;
    /** Every reply to the user. */
    replies?: Pattern;
    limits?: {
        toolCalls?: number;
        modelCalls?: number;
        tokens?: number;
    };
}
export interface ReadOptions {
    /** Marks more results as failures. With `false`, a result that starts like `TypeError:` is no failure. */
    toolError?: RegExp | false;
}
export interface AssertOptions extends ReadOptions {
    /** The tools with side effects, which `expect.writes` needs. */
    writes?: readonly string[];
    /** A copy of the state from before the run, which `unchanged`, `$added`, `$removed` and `$changed` need. */
    stateBefore?: unknown;
}
export {};
