import type { Json, JsonObject } from "../../util/json.js";
import { asList, asText, at, readArguments, readFlag, resultValue } from "../fields.js";
import type { TraceFormat } from "../format.js";
import { entriesOfRuns } from "../runs.js";
import {
  asRole,
  callName,
  type Part,
  readParts,
  readTurns,
  refuseHiddenCalls,
  skipUnlessCall,
  type Turn,
} from "../turns.js";

const NAME = "Azure AI Evaluation messages or rows";

/** Messages, a conversation, or rows of `query` and `response`. */
export const azureEvaluation: TraceFormat = {
  name: NAME,
  read(trace) {
    const messages = entriesOfRuns(trace, messagesIn);
    if (!messages?.every(({ role }) => asRole(role))) return undefined;
    const isRow = at(trace, "query") !== undefined && Array.isArray(at(trace, "response"));
    if (!isRow && !messages.some(({ content }) => asList(content).some(isOwnBlock))) return undefined;
    return readTurns(messages.map(turnOf));
  },
};

function messagesIn(row: Json): Json | undefined {
  const [query, response] = [at(row, "query"), at(row, "response")];
  const listed = [at(row, "tool_calls") ?? []].flat();
  if (query === undefined) return at(row, "messages") ?? at(row, "conversation", "messages");
  const said = (role: string, content: Json | undefined): Json[] =>
    typeof content === "string" ? [{ role, content }] : asList(content);
  const answer = said("assistant", response);
  // A row may list its calls beside a response that is only text.
  const holdsCalls = answer.some((message) => asList(at(message, "content")).some(isOwnBlock));
  const calls = holdsCalls || listed.length === 0 ? [] : [{ role: "assistant", content: listed }];
  return [...said("user", query), ...calls, ...answer];
}

function isOwnBlock(block: Json): boolean {
  if (at(block, "type") === "tool_result") return at(block, "tool_result") !== undefined;
  return at(block, "type") === "tool_call" && (at(block, "tool_call_id") ?? at(block, "tool_call")) !== undefined;
}

function turnOf(message: JsonObject): Turn {
  refuseHiddenCalls(message, NAME);
  const role = asRole(message.role) ?? "user";
  const answer = (result: Json | undefined, block: JsonObject = {}): Part => {
    const status = block.status ?? message.status;
    const id = asText(block.tool_call_id ?? message.tool_call_id);
    return { result: { id, result, ...readFlag(status === "failed" || status), timedOut: status === "incomplete" } };
  };
  if (role === "tool" && !asList(message.content).some(isOwnBlock)) {
    return { role, parts: [answer(resultValue(message.content))] };
  }
  const parts = readParts(message.content, (block): Part[] => {
    if (block.type === "tool_result") return [answer(block.tool_result, block)];
    if (block.type !== "tool_call") {
      return typeof block.text === "string" ? [{ text: block.text }] : skipUnlessCall(block, NAME);
    }
    const body = at(block.tool_call, "function") ?? block;
    const id = asText(block.tool_call_id ?? at(block.tool_call, "id"));
    const call = { id, name: callName(at(body, "name")), ...readArguments(at(body, "arguments")) };
    return "tool_result" in block ? [{ call }, answer(block.tool_result, block)] : [{ call }];
  });
  return { role, parts };
}
