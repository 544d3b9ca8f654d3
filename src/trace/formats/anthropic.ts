import type { Json, JsonObject } from "../../util/json.js";
import { asList, asText, at, messagesOf, readArguments, resultValue } from "../fields.js";
import type { TraceFormat } from "../format.js";
import {
  asRole,
  callName,
  type Part,
  readParts,
  readTurns,
  refuseHiddenCalls,
  skipUnlessCall,
  type Turn,
  unknownCall,
} from "../turns.js";
import { usageOf } from "../usage.js";

const NAME = "Anthropic messages";
const CALL = /(^|_)tool_use$/;
const RESULT = /(^|_)tool_result$/;
const TOOL_LISTS = new Set(["mcp_tool_listing", "tool_addition", "tool_removal"]);
const OTHER_OWN_BLOCKS = new Set(["redacted_thinking", "document", "search_result", "container_upload", "compaction"]);

/** A message list, a request, a response, or a list that mixes messages and responses. */
export const anthropic: TraceFormat = {
  name: NAME,
  read(trace) {
    const items = messagesOf(trace);
    if (!items?.every((item) => asRole(item.role) && (item.type ?? "message") === "message")) return undefined;
    if (!items.some(isDistinctive)) return undefined;
    const system = readParts(at(trace, "system"), anthropicBlock);
    const turns = items.map((item) => turnOf(item, trace));
    return readTurns(system.length > 0 ? [{ role: "system", parts: system }, ...turns] : turns, {
      usage: usageOf(at(trace, "usage")),
    });
  },
};

/** Plain text looks the same in several formats, and the OpenAI chat reader takes it. */
function isDistinctive(message: JsonObject): boolean {
  if ("stop_reason" in message && !("tool_calls" in message)) return true;
  return asList(message.content).some((block) => {
    const type = asText(at(block, "type")) ?? "";
    const isOwn = CALL.test(type) || RESULT.test(type) || TOOL_LISTS.has(type) || OTHER_OWN_BLOCKS.has(type);
    return type !== "" && (isOwn || Boolean(at(block, "source") ?? at(block, "citations")));
  });
}

function turnOf(message: JsonObject, trace: Json): Turn {
  refuseHiddenCalls(message, NAME);
  const role = asRole(message.role) ?? "user";
  const parts = readParts(message.content, anthropicBlock).map(trustFlag);
  if (role === "tool" && parts.some((part) => "text" in part)) throw unknownCall("role: tool", NAME);
  return {
    role,
    parts,
    model: asText(message.model ?? at(trace, "model")),
    usage: usageOf(message.usage),
    id: asText(message.id),
  };
}

/** In this SDK's own history, a result with no `is_error` is a success. A request that another SDK built may omit it. */
export function trustFlag(part: Part): Part {
  return "result" in part ? { result: { ...part.result, succeeded: !part.result.failed } } : part;
}

export function anthropicBlock(block: JsonObject): Part[] {
  const type = asText(block.type) ?? "";
  if (type === "text") return [{ text: asText(block.text) ?? "" }];
  if (CALL.test(type)) {
    const namespace = asText(block.server_name ?? block.toolset_name);
    const origin = { id: asText(block.id), namespace, parent: asText(at(block.caller, "tool_id")) };
    return [{ call: { ...origin, name: callName(block.name), ...readArguments(block.input) } }];
  }
  if (TOOL_LISTS.has(type)) return [];
  if (!RESULT.test(type)) return skipUnlessCall(block, NAME);
  // A server tool reports its failure as content such as {type: "web_search_tool_result_error", error_code}.
  const serverFailed = type !== "tool_result" && asText(at(block.content, "type"))?.endsWith("_error") === true;
  const failed = block.is_error === true || serverFailed;
  const timedOut = serverFailed && at(block.content, "error_code") === "execution_time_exceeded";
  const marks = { failed, timedOut, succeeded: block.is_error === false };
  return [{ result: { id: asText(block.tool_use_id), result: resultValue(block.content ?? ""), ...marks } }];
}
