import { isObject, type Json, type JsonObject } from "../../util/json.js";
import type { CallRequest, CallResult } from "../builder.js";
import { asList, asObjects, asText, at, contentText, objectsAt, readArguments, readFlag } from "../fields.js";
import type { TraceFormat } from "../format.js";
import { entriesOfRuns, lastRun } from "../runs.js";
import { asRole, callName, type Part, readTurns, refuseHiddenCalls, skipUnlessCall, type Turn } from "../turns.js";
import { usageOf } from "../usage.js";
import { judgeToolText } from "./llamaindex-raised.js";

const NAME = "LlamaIndex messages, events or results";
const OTHER_ROLES = new Map<Json | undefined, Turn["role"]>([
  ["model", "assistant"],
  ["chatbot", "assistant"],
  ["function", "tool"],
]);

/** A memory's messages or its chat store, an agent's result, or the events of its run. */
export const llamaIndex: TraceFormat = {
  name: NAME,
  read(trace) {
    const entries = entriesOfRuns(trace, messagesIn);
    if (entries?.some(isOwnMessage) && entries.every(roleOf)) return readTurns(entries.map(messageTurn));
    if (!entries?.every(isEvent)) return undefined;
    return readTurns(eventTurns(entries), { output: at(lastRun(trace), "structured_response") ?? undefined });
  },
};

function messagesIn(run: Json): Json | undefined {
  const store = at(at(run, "chat_store") ?? run, "store");
  if (!isObject(store)) return at(run, "messages") ?? at(run, "chat_history");
  const key = asText(at(run, "chat_store_key"));
  return key === undefined ? Object.values(store).flatMap(asList) : at(store, key);
}

function roleOf({ role }: JsonObject): Turn["role"] | undefined {
  return asRole(role) ?? OTHER_ROLES.get(role);
}

/** Python's messages, with or without blocks, or those of LlamaIndex.TS. */
function isOwnMessage(message: JsonObject): boolean {
  if ("type" in message || "tool_calls" in message) return false;
  const { blocks, additional_kwargs: extra, options } = message;
  if (asList(blocks).some((block) => at(block, "block_type"))) return true;
  return isObject(extra) || Boolean(at(options, "toolCall") ?? at(options, "toolResult"));
}

function textOf(holder: Json | undefined): string {
  const blocks = asList(at(holder, "blocks")).filter((block) => at(block, "block_type") === "text");
  return contentText(blocks.length > 0 ? blocks : at(holder, "content"));
}

function messageTurn(message: JsonObject): Turn {
  refuseHiddenCalls(message, NAME);
  const { additional_kwargs: extra, options } = message;
  const [role, text] = [roleOf(message) ?? "assistant", textOf(message)];
  const answer = at(options, "toolResult");
  if (answer) {
    const result = { id: asText(at(answer, "id")), result: at(answer, "result"), ...readFlag(at(answer, "isError")) };
    return { role: "tool", parts: [{ result }] };
  }
  if (role === "tool") {
    const [id, name] = [asText(at(extra, "tool_call_id") ?? message.tool_call_id), asText(at(extra, "name"))];
    const isText = text !== "" || asList(message.blocks).every((block) => at(block, "block_type") === "text");
    return { role, parts: [{ result: { id, name, result: text, ...(isText ? judgeToolText(text) : {}) } }] };
  }
  const blocks = objectsAt(message, "blocks").flatMap((block): JsonObject[] =>
    block.block_type === "tool_call" ? [block] : skipUnlessCall({ ...block, type: block.block_type ?? null }, NAME),
  );
  // Some models' messages repeat their calls in the provider's own form, and older releases have only that.
  const calls = blocks.length > 0 ? blocks : [...objectsAt(extra, "toolCalls"), ...objectsAt(options, "toolCall")];
  return { role, parts: [{ text }, ...calls.map((call) => ({ call: callOf(call) }))], usage: usageOf(extra) };
}

function callOf(call: JsonObject): CallRequest {
  const body = isObject(call.function) ? call.function : call;
  const input = at(body.raw_input, "kwargs") ?? body.raw_input;
  return {
    id: asText(call.tool_call_id ?? call.tool_id ?? call.id ?? call.toolUseId) || undefined,
    name: callName(body.tool_name ?? body.name),
    ...readArguments(body.tool_kwargs ?? body.arguments ?? body.input ?? body.args ?? input),
  };
}

function isEvent(entry: JsonObject): boolean {
  const isChatResponse = "response" in entry && Array.isArray(entry.sources) && "source_nodes" in entry;
  return isChatResponse || "current_agent_name" in entry || ("tool_name" in entry && "tool_kwargs" in entry);
}

function resultOf(call: JsonObject): CallResult | undefined {
  const output = call.tool_output ?? ("raw_output" in call ? call : undefined);
  if (!output) return undefined;
  const { id, name } = callOf(call);
  return { id, name, result: textOf(output), ...readFlag(at(output, "is_error")) };
}

function eventTurns(events: readonly JsonObject[]): Turn[] {
  const turns: Turn[] = [];
  // The last output lists all the calls of its run again, so a tool's own events outrank it.
  const ofTools = events.filter((event) => "tool_name" in event);
  const hasStarts = ofTools.some((event) => !event.tool_output);
  const listed = new Set<string>();
  let agent: string | undefined;
  let together: Part[] | undefined;
  for (const event of events) {
    agent = asText(event.current_agent_name) ?? agent;
    if ("tool_name" in event) {
      const [call, result] = [callOf(event), resultOf(event)];
      if (result) turns.push({ role: "tool", agent, parts: hasStarts ? [{ result }] : [{ call }, { result }] });
      else if (together) together.push({ call });
      else {
        together = [{ call }];
        turns.push({ role: "tool", agent, parts: together });
      }
    } else if (Array.isArray(event.input)) {
      const asked = asObjects(event.input)?.findLast(({ role }) => role === "user");
      if (asked && turns.length === 0) turns.push(messageTurn(asked));
    } else if (!("delta" in event)) {
      together = undefined;
      const calls = ofTools.length > 0 ? [] : [...objectsAt(event, "toolCalls"), ...objectsAt(event, "sources")];
      const fresh = calls.filter(({ tool_id: id }) => !listed.has(asText(id) ?? "?"));
      for (const { tool_id: id } of calls) listed.add(asText(id) ?? "");
      // An output names only the agent that spoke last, and not which calls were made together.
      for (const call of fresh)
        turns.push({ role: "tool", parts: [{ call: { ...callOf(call), answer: resultOf(call) } }] });
      const text = asText(event.response) ?? textOf(event.response);
      const usage = usageOf(at(event.response, "additional_kwargs"));
      turns.push({ role: "assistant", parts: [{ text }], usage: fresh.length > 0 ? undefined : usage });
    }
  }
  return turns;
}
