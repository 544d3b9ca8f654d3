// Reads a sub-agent's calls from what it sent to its model, and from what came back.
import { brotliDecompressSync, unzipSync } from "node:zlib";
import { isToolCall, type Step, sumUsage, type ToolCall, type Usage } from "../../../model/trajectory.js";
import { asList, asText, at } from "../../../trace/fields.js";
import { readTrace } from "../../../trace/read.js";
import { usageOf } from "../../../trace/usage.js";
import { UserError } from "../../../util/errors.js";
import { isObject, type Json, type JsonObject, stringifyJson, tryParseJson } from "../../../util/json.js";
import { groupBy } from "../../../util/lists.js";
import { assembleChat, assembleMessage, assembleResponse } from "../../plugins/models/assemble.js";
import { looksLikeStream, readEvents } from "../../plugins/models/stream.js";

/** The calls since the last user message, of tools that the request offers. Any others are only being quoted. */
export function callsInRequest(request: JsonObject): ToolCall[] {
  const offered = stringifyJson(toolsOffered(request) ?? null);
  const steps = stepsIn(request.messages ?? request.input ?? request.contents);
  const task = steps.findLastIndex((step) => step.kind === "message" && step.role === "user");
  return steps
    .slice(task + 1)
    .filter(isToolCall)
    .filter(({ name }) => offered.includes(stringifyJson(name)));
}

export function toolsOffered(request: JsonObject): Json | undefined {
  return request.tools ?? request.toolConfig ?? undefined;
}

export interface ModelReply {
  calls: ToolCall[];
  usage?: Usage;
}

/** Gives nothing for an error, or for what is no model's reply. */
export function readReply(body: Buffer, encoding: string | undefined): ModelReply | undefined {
  const bytes = inflated(body, encoding);
  const text = String(bytes);
  if (!looksLikeStream(text)) {
    const reply = tryParseJson(text) ?? assembleConverse(bytes);
    return replyOf(stepsIn([reply ?? []].flat()), at(reply, "usage"));
  }
  const events = readEvents(text).map(({ data }) => data);
  const completion = assembleChat(events);
  const chat = at(asList(completion?.choices)[0], "message");
  const message = isObject(chat) ? chat : assembleMessage(events);
  const response = message ? undefined : assembleResponse(events);
  const items = message ? [{ ...message, role: "assistant" }] : response?.output;
  return replyOf(stepsIn(items ?? events), (isObject(chat) ? completion : (message ?? response))?.usage);
}

function replyOf(steps: readonly Step[], counts: Json | undefined): ModelReply | undefined {
  const models = steps.filter((step) => step.kind === "model").filter(({ error }) => error === undefined);
  const calls = steps.filter(isToolCall);
  if (models.length === 0 && calls.length === 0) return undefined;
  return { calls, usage: sumUsage(models.map(({ usage }) => usage)) ?? usageOf(counts) };
}

function stepsIn(trace: Json | undefined): Step[] {
  try {
    return readTrace(trace ?? null).steps;
  } catch (error) {
    // A tool may send anything to any server.
    if (error instanceof UserError) return [];
    throw error;
  }
}

function inflated(body: Buffer, encoding: string | undefined): Buffer {
  try {
    return encoding === undefined ? body : (encoding === "br" ? brotliDecompressSync : unzipSync)(body);
  } catch {
    return body;
  }
}

/** Bedrock streams binary frames: their length, the headers' length, a checksum, headers, JSON and a checksum. */
function assembleConverse(bytes: Buffer): Json | undefined {
  const events: (Json | undefined)[] = [];
  for (let rest = bytes; rest.length >= 16 && rest.readUInt32BE(0) >= 16; rest = rest.subarray(rest.readUInt32BE(0))) {
    events.push(tryParseJson(String(rest.subarray(12 + rest.readUInt32BE(4), rest.readUInt32BE(0) - 4))));
  }
  const content = [...groupBy(events, (event) => at(event, "contentBlockIndex")).values()].flatMap((block) => {
    const [name, toolUseId] = ["name", "toolUseId"].map((key) => asText(at(block[0], "start", "toolUse", key)));
    const input = block.map((event) => asText(at(event, "delta", "toolUse", "input")) ?? "").join("");
    return name ? [{ toolUse: { name, toolUseId: toolUseId ?? "", input: tryParseJson(input) ?? {} } }] : [];
  });
  if (!events.some(isObject)) return undefined;
  const usage = events.map((event) => at(event, "usage")).findLast(isObject) ?? null;
  return { output: { message: { role: "assistant", content } }, stopReason: "end_turn", usage };
}
