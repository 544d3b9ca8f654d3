import { sumUsage } from "../../model/trajectory.js";
import type { Json, JsonObject } from "../../util/json.js";
import type { CallRequest, CallResult } from "../builder.js";
import { asText, at, messagesOf, readArguments, resultValue } from "../fields.js";
import type { TraceFormat } from "../format.js";
import { callName, readTurns, type Turn, unknownCall } from "../turns.js";
import { SUB_AGENT } from "../unseen.js";
import { usageOf } from "../usage.js";

const NAME = "Codex turns or events";
const OWN_ITEM = /^(agent_message|command_execution|file_change|mcp_tool_call|collab_tool_call|web_search|todo_list)$/;
const EVENT = /^(thread|turn|item)\.\w+$|^error$/;

/** The SDK's turn, or the events of `codex exec --json`. A saved session holds Responses items instead. */
export const codex: TraceFormat = {
  name: NAME,
  read(trace) {
    const entries = messagesOf(trace, "items") ?? [];
    const isStream = entries.every(({ type }) => EVENT.test(asText(type) ?? ""));
    const items = isStream ? finalItems(entries) : entries;
    if (!items.some((item) => OWN_ITEM.test(asText(at(item, "type")) ?? "") && !at(item, "author"))) return undefined;
    const usage = isStream ? sumUsage(entries.map((event) => usageOf(event.usage))) : usageOf(at(trace, "usage"));
    return readTurns(items.flatMap(turnsOf), { usage });
  },
};

/** An item comes when it starts and again as it changes. Each turn numbers its own. */
function finalItems(events: readonly JsonObject[]): Json[] {
  const items = new Map<string, Json>();
  let turn = 0;
  for (const { type, item } of events) {
    if (type === "turn.started") turn++;
    if (item) items.set(`${turn} ${asText(at(item, "id")) ?? items.size}`, item);
  }
  return [...items.values()];
}

function turnsOf(item: Json): Turn[] {
  const type = asText(at(item, "type")) ?? "";
  if (type === "agent_message") return [{ role: "assistant", parts: [{ text: asText(at(item, "text")) ?? "" }] }];
  if (["reasoning", "todo_list", "error"].includes(type)) return [];
  const call = { id: asText(at(item, "id")), ...callOf(item, type), answer: answerOf(item) };
  return [{ role: "tool", parts: [{ call }] }];
}

function callOf(item: Json, type: string): CallRequest {
  const only = (key: string): CallRequest => ({ name: type, args: { [key]: at(item, key) ?? null } });
  if (type === "command_execution") return only("command");
  if (type === "file_change") return only("changes");
  if (type === "web_search") return only("query");
  if (type === "collab_tool_call") return { ...only("prompt"), name: callName(at(item, "tool")), unseen: SUB_AGENT };
  if (type !== "mcp_tool_call") throw unknownCall(type, NAME);
  const namespace = asText(at(item, "server"));
  return { name: callName(at(item, "tool")), namespace, ...readArguments(at(item, "arguments")) };
}

function answerOf(item: Json): CallResult {
  const status = at(item, "status");
  if (status === "in_progress") return { interim: "unknown" };
  const result =
    at(item, "error", "message") ?? at(item, "aggregated_output") ?? resultValue(at(item, "result", "content"));
  return { result, failed: status === "failed" || status === "declined" };
}
