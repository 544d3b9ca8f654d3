import type { Json, JsonObject } from "../util/json.js";
import type { Mocks, Usage } from "./published.js";
/** What every kind of agent gets, once for each turn. */
export interface AgentRequest<Input = Json, State = Json> {
    /** The fixture's id. */
    fixture: string;
    input: Input;
    /** A fresh copy of the world before this turn; `{}` if the fixture gives none. */
    state: State;
    now: string | null;
    mocks: Mocks;
    /** The earlier turns, as OpenAI-style messages. */
    history: JsonObject[];
    /** Counts from 0 for each fixture, through every extra trial. */
    trial: number;
    /** Counts from 0. */
    turn: number;
    /** This trial's own folder, if it has a `world` or `mcp`. It is removed when the trial ends. */
    dir?: string;
    /** Each of the config's `mcp` servers, behind this trial's proxy: a `url`, or for stdio a `command` with `args`. */
    mcp?: Record<string, {
        url: string;
        command: string;
        args: string[];
    }>;
    /** A JSON file that holds `mcp` as `mcpServers`. */
    mcpConfig?: string;
}
/** A trace with more beside it. An agent with nothing to add answers with the trace alone. */
export interface AgentAnswer {
    /** A trace in any supported format. */
    trajectory: unknown;
    /** Default: the trace's last reply. */
    output?: unknown;
    state?: unknown;
    usage?: Partial<Usage>;
}
export type AnyFunction = (...args: never[]) => unknown;
export interface CallOptions {
    /** Names for the positional arguments. */
    params?: readonly string[];
}
export interface WrapOptions {
    /** Goes before each method's name, as it stands: `"github."`. */
    prefix?: string;
    /** The methods to record as tools, such as `"get"` or `"pulls.*"`. Default: all. */
    only?: readonly string[];
    /** The methods that are model calls, as a list or with a model's name for each. */
    models?: readonly string[] | Readonly<Record<string, string>>;
    /** Names for positional arguments, by method. */
    params?: Readonly<Record<string, readonly string[]>>;
}
/** Wrappers that record each call and apply the fixture's `mocks`. */
export interface Recorder {
    tool<Fn extends AnyFunction>(name: string, fn: Fn, options?: CallOptions): Fn;
    model<Fn extends AnyFunction>(name: string, fn: Fn, options?: CallOptions): Fn;
    wrap<Service extends object>(service: Service, options?: WrapOptions): Service;
    /** Wraps a framework's own tool objects in place, and gives them back: one, a list or a map. */
    tools<Tools extends object>(tools: Tools): Tools;
}
export interface AgentContext<Input = Json, State = Json> extends AgentRequest<Input, State>, Recorder {
    /** Aborts when the trial's time is up. */
    signal: AbortSignal;
}
/** A module's default export. It returns a trace or an `AgentAnswer`, or its output if it used the recorder. */
export type AgentFunction<Input = Json, State = Json> = (input: Input, ctx: AgentContext<Input, State>) => unknown;
