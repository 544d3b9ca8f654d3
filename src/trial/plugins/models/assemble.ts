// The whole reply of each API, from its stream.

import { asList, asText, at } from "../../../trace/fields.js";
import { isObject, type Json, type JsonObject } from "../../../util/json.js";

export function assembleChat(chunks: readonly Json[]): JsonObject {
  const calls: { id: Json; function: { name: string; arguments: string } }[] = [];
  const latest = new Map<Json, (typeof calls)[number]>();
  const message = { role: "assistant", content: "", refusal: "" };
  let usage: Json = null;
  let model: Json = null;
  for (const chunk of chunks) {
    usage = at(chunk, "usage") ?? usage;
    model = at(chunk, "model") || model;
    const choice = asList(at(chunk, "choices")).find((each) => !at(each, "index"));
    const delta = at(choice, "delta");
    message.content += asText(at(delta, "content")) ?? "";
    message.refusal += asText(at(delta, "refusal")) ?? "";
    const legacy = at(delta, "function_call");
    for (const piece of [...asList(at(delta, "tool_calls")), ...(legacy ? [{ function: legacy }] : [])]) {
      const body = at(piece, "function") ?? at(piece, "custom");
      const [id, name] = [at(piece, "id") ?? null, asText(at(body, "name")) ?? ""];
      // Some compatible servers give their calls no index, and some give all the same one.
      const key = at(piece, "index") ?? id;
      let call = latest.get(key);
      if (call === undefined || (name && id && call.id && id !== call.id)) {
        call = { id, function: { name, arguments: "" } };
        calls.push(call);
        latest.set(key, call);
      }
      call.function.name ||= name;
      call.function.arguments += asText(at(body, "arguments") ?? at(body, "input")) ?? "";
    }
  }
  return { model, usage, choices: [{ message: { ...message, tool_calls: calls } }] };
}

/** The last event that carries the response has all of it. */
export function assembleResponse(events: readonly Json[]): JsonObject {
  const response = events.map((event) => at(event, "response")).findLast(isObject) ?? {};
  const done = events.filter((event) => at(event, "type") === "response.output_item.done");
  const output = asList(response.output);
  return { ...response, output: output.length > 0 ? output : done.map((event) => at(event, "item") ?? null) };
}

export function assembleMessage(events: readonly Json[]): JsonObject {
  const blocks = new Map<Json | undefined, JsonObject>();
  const usage: JsonObject = {};
  let model: Json = null;
  for (const event of events) {
    model = at(event, "message", "model") ?? model;
    const counts = at(event, "message", "usage") ?? at(event, "usage");
    for (const [name, count] of Object.entries(isObject(counts) ? counts : {})) if (count !== null) usage[name] = count;
    const opened = at(event, "content_block");
    if (isObject(opened)) blocks.set(at(event, "index"), { ...opened });
    const block = blocks.get(at(event, "index"));
    const [text, input] = [asText(at(event, "delta", "text")), asText(at(event, "delta", "partial_json"))];
    if (block && text) block.text = (asText(block.text) ?? "") + text;
    if (block && input) block.input = (asText(block.input) ?? "") + input;
  }
  return { model, usage, content: [...blocks.values()] };
}
