import { isToolCall, outcomeOf } from "../../src/model/trajectory.js";
import { readTrace } from "../../src/trace/read.js";

let count = 0;
/** Times are in milliseconds. */
export const span = (start, end, attributes, more = {}) => ({
  name: "span",
  trace_id: "ab",
  span_id: `s${count++}`,
  start_time: start * 1e6,
  end_time: end * 1e6,
  attributes,
  ...more,
});
export const tool = (name, args, id) => ({
  "gen_ai.operation.name": "execute_tool",
  "gen_ai.tool.name": name,
  ...(args && { "gen_ai.tool.call.arguments": JSON.stringify(args) }),
  ...(id && { "gen_ai.tool.call.id": id }),
});
export const chat = (...parts) => ({
  "gen_ai.operation.name": "chat",
  "gen_ai.request.model": "small",
  "gen_ai.usage.input_tokens": 5,
  "gen_ai.usage.output_tokens": 2,
  "gen_ai.output.messages": JSON.stringify([{ role: "assistant", parts }]),
});
export const asks = (name, id, args = {}) => ({ type: "tool_call", name, id, arguments: args });
/** A prompt with one user message, and then a result for each id. */
export const told = (results = {}) => ({
  "gen_ai.input.messages": JSON.stringify([
    { role: "user", parts: [{ type: "text", content: "Go" }] },
    ...Object.entries(results).map(([id, response]) => ({
      role: "tool",
      parts: [{ type: "tool_call_response", id, response }],
    })),
  ]),
});
export const tools = (spans) => readTrace(spans).steps.filter(isToolCall);
export const outcomes = (spans) =>
  tools(spans)
    .map((call) => `${call.name} ${outcomeOf(call)}`)
    .join(", ");
