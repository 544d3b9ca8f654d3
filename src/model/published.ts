// The stored types that the library exports. Its declarations must not need zod, and tsc spells out the type of a
// constant where it would only name that of an alias. So this file is only ever imported for its types.
import type * as z from "zod";
import type { Json } from "../util/json.js";
import * as fixture from "./fixture.schema.js";
import * as steps from "./step.schema.js";

declare function inferred<Schema extends z.ZodType>(schema: Schema): z.infer<Schema>;

const usage = inferred(steps.usage);
const message = inferred(steps.message);
const toolCall = inferred(steps.toolCall);
const modelCall = inferred(steps.modelCall);
const mock = inferred(fixture.mock);
const matchMode = inferred(fixture.matchMode);
const argsMode = inferred(fixture.argsMode);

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
