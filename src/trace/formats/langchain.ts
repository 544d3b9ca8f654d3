import { isToolCall, mayHaveRun, type Step, type Trajectory } from "../../model/trajectory.js";
import { isObject, type Json, type JsonObject } from "../../util/json.js";
import { type CallRequest, TrajectoryBuilder } from "../builder.js";
import {
  asList,
  asObjects,
  asText,
  at,
  contentText,
  field,
  readArguments,
  readFlag,
  resultValue,
  toText,
} from "../fields.js";
import type { TraceFormat } from "../format.js";
import { addTurn, callName, finishHistory, type Part, readParts } from "../turns.js";
import { SUB_AGENT } from "../unseen.js";
import { usageOf } from "../usage.js";
import { anthropicBlock } from "./anthropic.js";
import { groundingParts } from "./gemini-grounding.js";
import { addChatMessage, chatCalls, isChatMessage } from "./openai-chat.js";
import { itemParts } from "./openai-items.js";

const TYPE = /^(human|ai|system|tool|function|chat|generic|remove)(?:message)?(?:chunk)?$/;
const REPEATED_CALL = /^(tool_use|(invalid_)?tool_call(_chunk)?|function_call|functionCall|custom_tool_call)$/;

interface LangChainMessage {
  type: string;
  fields: JsonObject;
}

/** Messages or a graph's state, as JS serialises them or as Python's `dumpd`, `messages_to_dict` and `model_dump` do. */
export const langChain: TraceFormat = {
  name: "LangChain or LangGraph messages",
  read(trace) {
    const items = asObjects(
      at(trace, "messages") ?? at(trace, "values", "messages") ?? (isObject(trace) ? [trace] : trace),
    );
    // A state may hold the caller's plain input messages beside LangChain's own.
    if (!items?.some(unwrap) || !items.every((item) => unwrap(item) || isChatMessage(item))) return undefined;
    const output = at(trace, "structuredResponse") ?? at(trace, "structured_response");
    return readLangChain(items, trace, { output });
  },
};

interface Known {
  output?: Json;
  /** Who wrote the messages that do not say. */
  agents?: ReadonlyMap<JsonObject, string | undefined>;
  holdsSubgraphs?: boolean;
}

export function readLangChain(items: readonly JsonObject[], state: Json, known: Known): Trajectory {
  const builder = new TrajectoryBuilder({ isWholeHistory: true });
  for (const item of items) {
    const message = unwrap(item);
    if (message) addMessage(builder, message, known.agents?.get(item));
    else addChatMessage(builder, item);
  }
  const trajectory = finishHistory(builder, { output: known.output });
  const steps = withPauses(trajectory.steps, state);
  // This is how Deep Agents runs a sub-agent, whose messages stay out of the state.
  for (const call of known.holdsSubgraphs ? [] : steps.filter(isToolCall)) {
    if (call.name === "task" && at(call.args, "subagent_type") && mayHaveRun(call)) call.unseen = SUB_AGENT;
  }
  return { ...trajectory, steps };
}

/** A graph that stopped says so beside its messages: in `__interrupt__`, or in a snapshot's tasks and next nodes. */
function withPauses(steps: Step[], state: Json): Step[] {
  const tasks = asList(at(state, "tasks"));
  const interrupts = [
    at(state, "__interrupt__"),
    ...[state, ...tasks].map((holder) => at(holder, "interrupts")),
  ].flatMap(asList);
  const stoppedBeforeTools = asList(at(state, "next")).includes("tools") && !tasks.some((task) => at(task, "error"));
  if (interrupts.length === 0 && !stoppedBeforeTools) return steps;
  const lastReply = steps.findLastIndex((step) => step.kind === "model");
  const open = steps
    .slice(lastReply + 1)
    .filter(isToolCall)
    .filter((call) => call.outcome === "unknown");
  // A review stops before any tool runs. An interrupt inside one tool loses the results of others, which did run.
  const isReview = interrupts.some((interrupt) => field(at(interrupt, "value"), "actionRequests"));
  const words = new Set(toText(interrupts).split(/[^\p{L}\p{N}_-]+/u));
  const allWait = isReview || interrupts.length === 0 || open.length === 1;
  const waiting = new Set<Step>(open.filter(({ id, name }) => allWait || words.has(name) || words.has(id ?? name)));
  return steps.map((step) => {
    if (step.kind !== "tool") return step;
    const { noResults: _noResults, ...call } = step;
    return waiting.has(step) ? { ...call, outcome: "pending" } : call;
  });
}

export function unwrap(item: JsonObject): LangChainMessage | undefined {
  const serialised = item.type === "constructor";
  const label = asText(serialised ? asList(item.id).at(-1) : item.type);
  const type = TYPE.exec(label?.toLowerCase() ?? "")?.[1];
  const fields = serialised ? item.kwargs : (item.data ?? item);
  return type && isObject(fields) && ("content" in fields || serialised) ? { type, fields } : undefined;
}

function addMessage(builder: TrajectoryBuilder, { type, fields }: LangChainMessage, node?: string): void {
  const text = contentText(fields.content);
  if (type === "ai") {
    const metadata = fields.response_metadata;
    const model = asText(at(metadata, "model_name") ?? at(metadata, "model"));
    const calls = callsOf(fields);
    const parts = [...otherCalls(fields, calls), ...calls.map((call) => ({ call })), { text }];
    const usage = usageOf(fields.usage_metadata) ?? usageOf(field(metadata, "tokenUsage"));
    parts.unshift(...groundingParts(metadata, parts));
    addTurn(builder, {
      role: "assistant",
      parts,
      model,
      usage,
      id: asText(fields.id),
      agent: asText(fields.name) ?? node,
    });
  } else if (type === "tool" || type === "function") {
    builder.result({
      id: asText(fields.tool_call_id),
      name: asText(fields.name),
      result: resultValue(fields.content),
      ...readFlag(fields.status),
    });
  } else if (fields.role === "assistant") builder.reply({ text });
  else if (type !== "remove") builder.message(type === "system" ? "system" : "user", text);
}

function callsOf(fields: JsonObject): CallRequest[] {
  const read = (call: Json, name: string): CallRequest => ({
    id: asText(at(call, "id")),
    name,
    ...readArguments(at(call, "args")),
  });
  const calls = [
    ...asList(fields.tool_calls).map((call) => read(call, callName(at(call, "name")))),
    // A call may be so malformed that it has no name.
    ...asList(fields.invalid_tool_calls).map((call) => read(call, asText(at(call, "name")) ?? "")),
  ];
  // additional_kwargs repeats the provider's own form of the same calls; old releases have only that.
  return calls.length === 0 && isObject(fields.additional_kwargs) ? chatCalls(fields.additional_kwargs) : calls;
}

/** Tools that the provider ran are not in tool_calls, but only among the content's blocks, which may repeat the rest. */
function otherCalls(fields: JsonObject, listed: readonly CallRequest[]): Part[] {
  const blocks = [...asList(fields.content), ...asList(at(fields, "additional_kwargs", "tool_outputs"))];
  const ids = new Set(listed.map((call) => call.id));
  const parts = readParts(blocks, (block) => {
    const isRepeat = listed.length > 0 && REPEATED_CALL.test(asText(block.type) ?? "");
    return isRepeat ? [] : blockParts(block);
  });
  return parts.filter((part) => ("call" in part ? !part.call.id || !ids.has(part.call.id) : "result" in part));
}

/** One of LangChain's standard blocks, or a provider's own. */
function blockParts(block: JsonObject): Part[] {
  const type = asText(block.type) ?? "";
  if (type === "non_standard" && isObject(block.value)) return blockParts(block.value);
  if (type === "tool_call" || type === "server_tool_call") {
    return [{ call: { id: asText(block.id), name: callName(block.name), ...readArguments(block.args) } }];
  }
  if (type === "server_tool_result" || type === "server_tool_call_result") {
    const id = asText(field(block, "toolCallId"));
    return [{ result: { id, result: block.output, failed: block.status === "error" } }];
  }
  if (type === "input_json_delta") return [];
  return /_call(_output)?$|^tool_search_output$|^mcp_(list|approval)/.test(type)
    ? itemParts(block)
    : anthropicBlock(block);
}
