// The whole reply of each API, from its stream. Nothing if no event belongs to that API.

import { asList, asText, at, contentText, toText } from "../../../trace/fields.js";
import { isObject, type Json, type JsonObject, tryParseJson } from "../../../util/json.js";
import { memo } from "../../../util/memo.js";

export function assembleChat(chunks: readonly Json[]): JsonObject | undefined {
  if (!chunks.some((chunk) => Array.isArray(at(chunk, "choices")))) return undefined;
  const byIndex = new Map<Json, Json[]>();
  for (const choice of chunks.flatMap((chunk) => asList(at(chunk, "choices")))) {
    memo(byIndex, at(choice, "index") ?? 0, () => []).push(choice);
  }
  return {
    usage: chunks.map((chunk) => at(chunk, "usage")).findLast(isObject) ?? null,
    choices: [...byIndex]
      .sort(([one], [other]) => Number(one) - Number(other))
      .map(([, pieces]) => ({ message: assembleChoice(pieces) })),
  };
}

function assembleChoice(pieces: readonly Json[]): JsonObject {
  const deltas = pieces.map((piece) => at(piece, "delta")).filter(isObject);
  const joined = (key: string): string => deltas.map((delta) => contentText(delta[key])).join("");
  const calls = joinCalls(
    deltas.flatMap((delta) => [
      ...asList(delta.tool_calls),
      ...(delta.function_call ? [{ function: delta.function_call }] : []),
    ]),
  );
  const [content, refusal] = [joined("content"), joined("refusal")];
  // Some compatible servers send the finished message in place of its pieces.
  const whole = pieces.map((piece) => at(piece, "message")).findLast(isObject);
  if (whole && calls.length === 0 && (!content || asList(whole.tool_calls).length > 0)) return whole;
  // A tool that the server runs is told when it starts, and again with its output.
  const executed = new Map(
    deltas.flatMap((delta) => asList(delta.executed_tools)).map((tool) => [at(tool, "index"), tool]),
  );
  // Any other field is kept, so that calls in an unknown layout are noticed.
  const rest = Object.fromEntries(
    deltas.flatMap(Object.entries).filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value !== null)),
  );
  return { ...rest, content, refusal, function_call: null, tool_calls: calls, executed_tools: [...executed.values()] };
}

interface StreamedCall {
  id: Json;
  name: string;
  text: string;
  isCustom: boolean;
}

/** Some compatible servers give their calls no index or no id, and some give all the same one. */
function joinCalls(pieces: readonly Json[]): JsonObject[] {
  const calls: StreamedCall[] = [];
  const latest = new Map<Json, StreamedCall>();
  for (const piece of pieces) {
    const body = at(piece, "function") ?? at(piece, "custom");
    const [id, name] = [at(piece, "id") || null, asText(at(body, "name")) ?? ""];
    const text = toText(at(body, "arguments") ?? at(body, "input") ?? "");
    const key = at(piece, "index") ?? id;
    let call = key === null ? calls.at(-1) : latest.get(key);
    if (call === undefined || startsAnother(call, id, name, text)) {
      if (!name && !text && !id) continue;
      call = { id, name, text: "", isCustom: isObject(at(piece, "custom")) };
      calls.push(call);
      latest.set(key, call);
    }
    call.id ||= id;
    call.name ||= name;
    call.text += text;
  }
  return calls.map(
    ({ id, name, text, isCustom }): JsonObject =>
      isCustom ? { id, custom: { name, input: text } } : { id, function: { name, arguments: text } },
  );
}

function startsAnother(call: StreamedCall, id: Json, name: string, text: string): boolean {
  if (!name || !call.name) return false;
  if (name !== call.name || (id && call.id && id !== call.id)) return true;
  return text.startsWith("{") && call.text.endsWith("}") && tryParseJson(call.text) !== undefined;
}

/** The last event that carries the response has all of it, unless the stream broke off or the server saves words. */
export function assembleResponse(events: readonly Json[]): JsonObject | undefined {
  if (!events.some((event) => asText(at(event, "type"))?.startsWith("response."))) return undefined;
  const items: JsonObject[] = [];
  const places = new Map<Json | undefined, number>();
  for (const event of events) {
    const [type, item] = [at(event, "type"), at(event, "item")];
    const key = at(event, "output_index") ?? at(item, "id") ?? at(event, "item_id");
    const place = places.get(key) ?? items.length;
    const open = items[place];
    if (isObject(item)) {
      const isSame = open?.id === item.id && open?.call_id === item.call_id && open?.type === item.type;
      places.set(key, isSame ? place : items.length);
      items[isSame ? place : items.length] = { ...item };
    } else if (open && type === "response.function_call_arguments.delta") {
      open.arguments = (asText(open.arguments) ?? "") + (asText(at(event, "delta")) ?? "");
    }
  }
  const response = events.map((event) => at(event, "response")).findLast(isObject) ?? {};
  const output = asList(response.output);
  return { ...response, output: output.length >= items.length ? output : items };
}

export function assembleMessage(events: readonly Json[]): JsonObject | undefined {
  if (!events.some((event) => /^(message|content_block)_/.test(asText(at(event, "type")) ?? ""))) return undefined;
  const content: JsonObject[] = [];
  const byIndex = new Map<Json | undefined, JsonObject>();
  const usage: JsonObject = {};
  const open = (block: Json | undefined, index: Json | undefined): void => {
    if (!isObject(block)) return;
    const known = block.id ? content.find(({ id, name }) => id === block.id && name === block.name) : undefined;
    const opened = known ?? { ...block };
    if (!known) content.push(opened);
    byIndex.set(index, opened);
  };
  for (const event of events) {
    const counts = at(event, "message", "usage") ?? at(event, "usage");
    for (const [name, count] of Object.entries(isObject(counts) ? counts : {})) if (count !== null) usage[name] = count;
    // A call that the model's own code makes comes whole, in `message_start`.
    asList(at(event, "message", "content")).forEach(open);
    open(at(event, "content_block"), at(event, "index"));
    const block = byIndex.get(at(event, "index")) ?? content.at(-1);
    const [text, input] = [asText(at(event, "delta", "text")), asText(at(event, "delta", "partial_json"))];
    if (block && text) block.text = (asText(block.text) ?? "") + text;
    if (block && input) block.input = (asText(block.input) ?? "") + input;
  }
  return { usage, content };
}
