import { isObject, type Json, type JsonObject } from "../../util/json.js";
import { asList, asObjects, asText, at, field } from "../fields.js";
import type { TraceFormat } from "../format.js";
import { asRole, readTurns, type Turn } from "../turns.js";
import { usageOf } from "../usage.js";
import { isOutputItem, itemParts, withoutSettledApprovals } from "./openai-items.js";

const OWN_ITEM = /_call(_output|_result)?$|^(reasoning|program|item_reference|mcp_\w+)$/;
const OWN_PART = /^(input|output)_(text|image|file)$/;

/** A request, a response, `{input, output}`, `{items}`, or a list of items and responses, such as an Agents SDK history. */
export const openAiResponses: TraceFormat = {
  name: "OpenAI Responses items, requests or responses",
  read(trace) {
    const items = isObject(trace) ? itemsOfBody(trace) : asObjects(trace);
    if (!items?.every((item) => isResponse(item) || asText(item.type) || asRole(item.role))) return undefined;
    const isRequest = Array.isArray(at(trace, "input")) && at(trace, "model") !== undefined;
    if (!isRequest && !items.some(isDistinctive)) return undefined;
    const turns = itemTurns(items, asText(at(trace, "model")));
    const text = asText(at(trace, "instructions"));
    return readTurns(text ? [{ role: "system", parts: [{ text }] }, ...turns] : turns, {
      usage: at(trace, "output") ? undefined : usageOf(at(trace, "usage")),
    });
  },
};

function itemsOfBody(body: JsonObject): JsonObject[] | undefined {
  if (body.messages !== undefined) return asObjects(body.messages);
  if (Array.isArray(body.items)) return asObjects(body.items);
  if (body.type !== undefined) return [body];
  const input = inputItems(body.input);
  if (isResponse(body)) return [...(input ?? []), body];
  return body.output === undefined ? input : undefined;
}

export function inputItems(input: Json | undefined): JsonObject[] | undefined {
  return typeof input === "string" ? [{ role: "user", content: input }] : asObjects(input);
}

function isResponse(item: JsonObject): boolean {
  return item.type === undefined && item.role === undefined && asObjects(item.output) !== undefined;
}

function isDistinctive(item: JsonObject): boolean {
  if (isResponse(item)) return item.object === "response" || (asObjects(item.output) ?? []).some(isDistinctive);
  if (OWN_ITEM.test(asText(item.type) ?? "")) return true;
  return asList(item.content).some((part) => OWN_PART.test(asText(at(part, "type")) ?? ""));
}

/** A list does not mark where a reply ends, so the items between two inputs count as one reply. */
export function itemTurns(entries: readonly JsonObject[], model?: string): Turn[] {
  const itemsIn = (entry: JsonObject): JsonObject[] => (isResponse(entry) ? (asObjects(entry.output) ?? []) : [entry]);
  const partsOf = withoutSettledApprovals(entries.flatMap(itemsIn), itemParts);
  const turns: Turn[] = [];
  let reply: Turn | undefined;
  for (const entry of entries) {
    if (isResponse(entry)) {
      const parts = itemsIn(entry).flatMap(partsOf);
      turns.push({ role: "assistant", parts, model: asText(entry.model) ?? model, usage: usageOf(entry.usage) });
      reply = undefined;
      continue;
    }
    const parts = partsOf(entry);
    const role = asRole(entry.role);
    if (role ? role !== "assistant" : isOutputItem(entry)) {
      if (reply && field(entry, "execution") === "server") reply.parts.push(...parts);
      else {
        turns.push({ role: role ?? "tool", parts });
        reply = undefined;
      }
    } else if (reply) for (const part of parts) reply.parts.push(part);
    else if (parts.length > 0) {
      reply = { role: "assistant", parts, model };
      turns.push(reply);
    }
  }
  return turns;
}
