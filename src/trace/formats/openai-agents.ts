import { isObject, type JsonObject } from "../../util/json.js";
import { memo } from "../../util/memo.js";
import type { CallRequest } from "../builder.js";
import { asList, asObjects, asText, at, field } from "../fields.js";
import type { TraceFormat } from "../format.js";
import { type Part, readTurns, type Turn } from "../turns.js";
import { answeredId, isOutputItem, itemId, itemParts } from "./openai-items.js";
import { inputItems, itemTurns } from "./openai-responses.js";

/** A run's result, state or new items, in JS or Python. Its history is a list of Responses items. */
export const openAiAgents: TraceFormat = {
  name: "OpenAI Agents SDK results or run items",
  read(trace) {
    const run = at(trace, "state") ?? trace;
    const runItems = asObjects(Array.isArray(run) ? run : (field(run, "newItems") ?? field(run, "generatedItems")));
    if (!runItems?.every((item) => isObject(field(item, "rawItem")))) return undefined;
    const responses = asObjects(field(run, "rawResponses") ?? field(run, "modelResponses")) ?? [];
    if (runItems.length === 0 && responses.length === 0) return undefined;
    const items = rawItems(runItems);
    const input = inputItems(field(run, "originalInput") ?? at(run, "input")) ?? [];
    const turns = itemTurns([...input, ...(responses.length > 0 ? withResults(responses, items) : items)]);
    const step = field(run, "currentStep");
    const interruptions = asObjects(at(step, "data", "interruptions") ?? at(trace, "interruptions")) ?? [];
    const pauses = [...runItems.filter(({ type }) => type === "tool_approval_item"), ...interruptions].flatMap(pauseOf);
    return readTurns([...withAgents(turns, runItems), { role: "tool", parts: pauses }], {
      output: field(run, "finalOutput") ?? at(step, "output"),
    });
  },
};

function agentOf(runItem: JsonObject): string | undefined {
  return asText(at(runItem.agent, "name"));
}

function callsIn(runItem: JsonObject): CallRequest[] {
  const item = field(runItem, "rawItem");
  return isObject(item) ? itemParts(item).flatMap((part) => ("call" in part ? part.call : [])) : [];
}

/** The call may be that of an agent used as a tool, which the run shows nowhere else. */
function pauseOf(runItem: JsonObject): Part[] {
  return callsIn(runItem).map((call) => ({
    result: { id: call.id, interim: "pending", call: { ...call, agent: agentOf(runItem) } },
  }));
}

function withAgents(turns: readonly Turn[], runItems: readonly JsonObject[]): Turn[] {
  const agents = new Map(runItems.flatMap((runItem) => callsIn(runItem).map(({ id }) => [id, agentOf(runItem)])));
  return turns.map((turn) => ({
    ...turn,
    parts: turn.parts.map((part) =>
      "call" in part ? { call: { ...part.call, agent: agents.get(part.call.id) } } : part,
    ),
  }));
}

/** An item that awaits approval repeats its call. */
function rawItems(runItems: readonly JsonObject[]): JsonObject[] {
  const seen = new Set<string | undefined>();
  return runItems.flatMap((runItem) => {
    const item = field(runItem, "rawItem");
    if (!isObject(item) || (runItem.type === "tool_approval_item" && seen.has(itemId(item)))) return [];
    seen.add(itemId(item));
    return [item];
  });
}

/** The responses hold every call, even one that a handoff's filter took from the items. Only results come from those. */
function withResults(responses: readonly JsonObject[], items: readonly JsonObject[]): JsonObject[] {
  const outputOf = (response: JsonObject): JsonObject[] => asObjects(response.output) ?? [];
  const ownResults = new Set(responses.flatMap(outputOf).filter(isOutputItem).map(answeredId));
  const results = new Map<string | undefined, JsonObject[]>();
  for (const item of items.filter(isOutputItem).reverse()) {
    const id = answeredId(item);
    if (!ownResults.has(id)) memo(results, id, () => []).push(item);
  }
  const entries = responses.flatMap((response): JsonObject[] => [
    { output: asList(response.output), usage: response.usage ?? null, model: asText(response.model) ?? "" },
    ...outputOf(response).flatMap<JsonObject>((item) => results.get(itemId(item))?.pop() ?? []),
  ]);
  // What is left answers calls from before the run was resumed.
  return [...[...results.values()].flat().reverse(), ...entries];
}
