// The library. Every name here is public for ever: see docs/installing.md#the-library.

export { assertTrajectory } from "./library/assert.js";
export { readTrajectory } from "./library/read.js";
export type { AssertOptions, Expectation, ReadOptions } from "./library/types.js";
export type { AgentAnswer, AgentContext, AgentFunction, AgentRequest } from "./model/agent-api.js";
export type { ModelCall, Step, ToolCall, Trajectory } from "./model/published.js";
export type { Json } from "./util/json.js";
