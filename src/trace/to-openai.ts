import { groupOverlapping, isToolCall, type Step, type ToolCall } from "../model/trajectory.js";
import { stringifyJson } from "../util/json.js";
import { toText } from "./fields.js";
import { startsLikeException } from "./tool-error.js";

type OpenAiToolCall = { id: string; type: "function"; function: { name: string; arguments: string } };

export type OpenAiMessage =
  | { role: "user" | "system" | "developer"; content: string }
  | { role: "assistant"; content: string; tool_calls?: OpenAiToolCall[] }
  | { role: "tool"; content: string; tool_call_id: string };

/**
 * Steps as plain OpenAI messages, with text content and stable call ids. Calls made together join the reply before
 * them, or else get an assistant message of their own.
 */
export function toOpenAiMessages(steps: readonly Step[]): OpenAiMessage[] {
  const groups = new Map(groupOverlapping(steps.filter(isToolCall)).map((group) => [group[0], group]));
  const messages: OpenAiMessage[] = [];
  let count = 0;
  for (const step of steps) {
    if (step.kind === "message") messages.push({ role: step.role, content: step.text });
    else if (step.kind === "model") messages.push({ role: "assistant", content: step.text ?? "" });
    else {
      const calls = (groups.get(step) ?? []).map((call) => ({ call, id: `call_${++count}` }));
      if (calls.length === 0) continue;
      const requests = calls.map(({ call, id }) => requestOf(call, id));
      const last = messages.at(-1);
      if (last?.role === "assistant" && !last.tool_calls) last.tool_calls = requests;
      else messages.push({ role: "assistant", content: "", tool_calls: requests });
      for (const { call, id } of calls) {
        const answer = call.error === undefined ? call.result : errorText(call.error);
        if (answer !== undefined) messages.push({ role: "tool", content: toText(answer), tool_call_id: id });
      }
    }
  }
  return messages;
}

/** The format has no error flag, so the text must show the failure. */
function errorText(error: string): string {
  return startsLikeException(error) ? error : `Error: ${error}`;
}

function requestOf(call: ToolCall, id: string): OpenAiToolCall {
  const text = call.rawArgs ?? stringifyJson(call.args === undefined ? {} : call.args);
  return { id, type: "function", function: { name: call.name, arguments: text } };
}
