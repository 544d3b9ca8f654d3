import { sumUsage, type Usage } from "../../model/trajectory.js";
import { isObject, type Json, type JsonObject } from "../../util/json.js";
import { memo } from "../../util/memo.js";
import type { CallRequest, CallResult } from "../builder.js";
import {
  addCounts,
  asList,
  asObjects,
  asText,
  at,
  objectsAt,
  readArguments,
  readUsage,
  resultValue,
} from "../fields.js";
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
} from "../turns.js";

const NAME = "Inspect messages, samples or logs";

/** Messages, a sample, or a log in JSON. */
export const inspect: TraceFormat = {
  name: NAME,
  read(trace) {
    const listed = asObjects(at(trace, "samples") ?? (isObject(trace) ? [trace] : trace));
    const samples: JsonObject[] | undefined = listed?.every((item) => item.role) ? [{ messages: listed }] : listed;
    if (!samples?.every((sample) => asObjects(sample.messages)?.every(({ role }) => asRole(role)))) return undefined;
    if (!samples.some(isOwn)) return undefined;
    const usages = samples.map(usageOf);
    const turns = samples.flatMap((sample) => turnsOf(withAttachments(sample)));
    return readTurns(turns, { usage: usages.includes(undefined) ? undefined : sumUsage(usages) });
  },
};

function isOwn(sample: JsonObject): boolean {
  if ("epoch" in sample && "target" in sample) return true;
  return objectsAt(sample, "messages").some(
    (message) =>
      [message, ...asList(message.tool_calls)].some((holder) => asText(at(holder, "function"))) ||
      asList(message.content).some((block) => at(block, "tool_type")),
  );
}

/** A log keeps each long text once, and refers to it. */
function withAttachments(sample: JsonObject): JsonObject {
  const resolve = (value: Json): Json => {
    if (Array.isArray(value)) return value.map(resolve);
    if (isObject(value)) return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, resolve(item)]));
    const hash = /^attachment:\/\/(\w+)$/.exec(asText(value) ?? "")?.[1];
    return hash ? (at(sample.attachments, hash) ?? value) : value;
  };
  const events = asList(sample.events).filter((event) => at(event, "event") !== "model");
  return { messages: resolve(sample.messages ?? []), events: resolve(events) };
}

function turnsOf(sample: JsonObject): Turn[] {
  const turns = objectsAt(sample, "messages").map(turnOf);
  const places = new Map<string | undefined, Turn>();
  for (const turn of turns) for (const part of turn.parts) if ("call" in part) places.set(part.call.id, turn);
  // Only the events hold the calls of an agent used as a tool, and those that compaction took from the messages.
  const added = new Map<Turn | undefined, Turn[]>();
  let place: Turn | undefined;
  for (const { event, ...origin } of toolEvents(objectsAt(sample, "events"))) {
    const call = { ...callOf(event), ...origin, answer: event.pending ? undefined : resultOf(event, event.result) };
    if (places.has(call.id)) place = places.get(call.id);
    else memo(added, place, () => []).push({ role: "tool", parts: [{ call }] });
  }
  const first = turns.find(({ role }) => role === "assistant") ?? turns.at(-1);
  return turns.flatMap((turn) => [
    ...((turn === first && added.get(undefined)) || []),
    turn,
    ...(added.get(turn) ?? []),
  ]);
}

type ToolEvent = Pick<CallRequest, "agent" | "parent"> & { event: JsonObject };

/** Events nest by their spans, or in older logs within each other. */
function toolEvents(events: readonly JsonObject[], outer?: string): ToolEvent[] {
  const spans = new Map<Json | undefined, Omit<ToolEvent, "event">>();
  const ofTools = new Set(events.filter(({ type }) => type === "tool").map(({ id }) => id));
  return events.flatMap((event) => {
    if (event.event === "span_begin") {
      const name = event.type === "agent" ? { agent: asText(event.name) } : {};
      spans.set(event.id, { ...spans.get(event.parent_id), ...name });
    }
    const inner = objectsAt(event, "events");
    if (event.event !== "tool") return toolEvents(inner, outer);
    const { agent, parent = outer } = spans.get(event.span_id) ?? {};
    const id = asText(event.id);
    if (ofTools.has(event.span_id)) spans.set(event.span_id, { agent, parent: id });
    return [{ event, agent, parent }, ...toolEvents(inner, id)];
  });
}

function turnOf(message: JsonObject): Turn {
  refuseHiddenCalls(message, NAME, ["tool_calls", "tool_call_id"]);
  const role = asRole(message.role) ?? "user";
  if (role === "tool") {
    const keys = { id: asText(message.tool_call_id), name: asText(message.function) };
    return { role, parts: [{ result: { ...keys, ...resultOf(message, message.content) } }] };
  }
  const calls = objectsAt(message, "toolCalls").map((call) => ({ call: callOf(call) }));
  const parts = [...readParts(message.content, blockParts), ...calls];
  return { role, parts, id: asText(message.id), model: asText(message.model) };
}

function blockParts(block: JsonObject): Part[] {
  if (block.type === "text") return [{ text: asText(block.text) ?? "" }];
  if (block.type !== "tool_use") return skipUnlessCall(block, NAME);
  return [{ call: { ...callOf(block), namespace: asText(block.context), answer: resultOf(block, block.result) } }];
}

function callOf(call: JsonObject): CallRequest {
  return { id: asText(call.id), name: callName(call.function ?? call.name), ...readArguments(call.arguments) };
}

function resultOf({ error, failed }: JsonObject, content: Json | undefined): CallResult {
  if (!error) return { result: resultValue(content), failed: failed === true };
  const timedOut = /^(timeout|cancelled|limit|output_limit|unicode_decode)$/.test(asText(at(error, "type")) ?? "");
  return { result: at(error, "message") ?? error, failed: true, timedOut };
}

function usageOf({ model_usage: byModel }: JsonObject): Usage | undefined {
  const inputs = ["input_tokens", "input_tokens_cache_read", "input_tokens_cache_write"];
  return sumUsage(
    Object.values(isObject(byModel) ? byModel : {}).map((usage) =>
      readUsage(
        addCounts(...inputs.map((key) => at(usage, key))),
        at(usage, "output_tokens"),
        at(usage, "total_tokens"),
      ),
    ),
  );
}
