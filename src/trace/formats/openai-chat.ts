import { UserError } from "../../util/errors.js";
import { isObject, type Json, type JsonObject } from "../../util/json.js";
import { type CallRequest, type CallResult, type ModelReply, TrajectoryBuilder } from "../builder.js";
import { asList, asText, at, contentText, messagesOf, readArguments, readFlag, resultValue } from "../fields.js";
import type { TraceFormat } from "../format.js";
import { holdsCalls } from "../stray-calls.js";
import { addTurn, callName, finishHistory, keyHidingCalls, MAY_HOLD_CALLS, type Part } from "../turns.js";
import { usageOf } from "../usage.js";

const ROLES = new Set(["system", "developer", "user", "assistant", "tool", "function"]);
/** Content parts that hold no call. Any other part means another format, whose calls this reader would miss. */
const PLAIN_PARTS = new Set([
  "text",
  "refusal",
  "image",
  "image_url",
  "input_audio",
  "audio_url",
  "video_url",
  "file",
  "thinking",
  "reasoning",
]);
const CALL_KEYS = ["tool_calls", "function_call", "tool_call_id"];
const SAYING_KEYS = ["content", "tool_calls", "function_call", "refusal", "audio"];
const NOTES = /^(usage|annotations|reasoning\w*|thinking\w*|\w*metadata|provider_?\w+)$/i;

/** A message list, a request or `{messages}`, a completion, or a list that mixes messages and completions. */
export const openAiChat: TraceFormat = {
  name: "OpenAI chat messages or completions",
  read(trace) {
    const listed = messagesOf(trace);
    const items = listed && isObject(trace) && trace.messages && completionMessage(trace) ? [...listed, trace] : listed;
    if (!items?.every((item) => isChatMessage(completionMessage(item) ?? item))) return undefined;
    const builder = new TrajectoryBuilder({ isWholeHistory: true });
    for (const [index, item] of items.entries()) {
      const message = completionMessage(item) ?? item;
      const name = asText(item.model ?? at(trace, "model"));
      try {
        addChatMessage(builder, message, { name, usage: usageOf(item.usage) });
      } catch (error) {
        throw error instanceof UserError ? new UserError(`at message ${index + 1}, ${error.message}`) : error;
      }
    }
    return finishHistory(builder, { usage: at(trace, "choices") ? undefined : usageOf(at(trace, "usage")) });
  },
};

export function isChatMessage(message: JsonObject): boolean {
  const role = asText(message.role) ?? "";
  if (!ROLES.has(role)) return false;
  if (role === "tool" || role === "function") {
    return !asList(message.content).some((part) => MAY_HOLD_CALLS.test(asText(at(part, "type")) ?? ""));
  }
  const isPlain = (part: Json): boolean => typeof part === "string" || PLAIN_PARTS.has(asText(at(part, "type")) ?? "");
  return (
    !isObject(message.content) &&
    asList(message.content).every(isPlain) &&
    keyHidingCalls(message, CALL_KEYS) === undefined &&
    !speaksElsewhere(message)
  );
}

/** Other frameworks have these roles too, but keep what was said or called under keys of their own. */
function speaksElsewhere(message: JsonObject): boolean {
  const isFilled = (value: Json | undefined): boolean =>
    typeof value === "object" && value !== null ? Object.keys(value).length > 0 : Boolean(value);
  if (isFilled(message.tool_calls) || isFilled(message.function_call)) return false;
  const isSilent = !SAYING_KEYS.some((key) => isFilled(message[key]));
  return Object.entries(message).some(([key, value]) => {
    if (SAYING_KEYS.includes(key) || typeof value !== "object" || !isFilled(value)) return false;
    return holdsCalls(key, value) || (isSilent && !NOTES.test(key));
  });
}

export function addChatMessage(builder: TrajectoryBuilder, message: JsonObject, reply: ModelReply = {}): void {
  const { role, content } = message;
  if (role === "assistant") {
    const refusal = message.refusal ?? asList(content).find((part) => at(part, "refusal"));
    const spoken = at(message, "audio", "transcript");
    const text = contentText(content) || asText(at(refusal, "refusal") ?? refusal ?? spoken);
    const parts = [...chatSearch(message), { text: text ?? "" }, ...chatCalls(message).map((call) => ({ call }))];
    addTurn(builder, { role, parts, model: reply.name, usage: reply.usage, id: asText(message.id) });
  } else if (role === "user" || role === "system" || role === "developer") {
    builder.message(role, contentText(content));
  } else builder.result(chatResult(message));
}

/** The API has no error flag, but some frameworks add one to their messages. */
export function chatResult(message: JsonObject): CallResult {
  const [id, name] = [asText(message.tool_call_id), asText(message.name)];
  const flag = message.status === "error" || (message.is_error ?? message.isError ?? message.status);
  return { id, name, result: resultValue(message.content), ...readFlag(flag) };
}

/** A search model shows that it searched only by what it cites. */
export function chatSearch(message: JsonObject): Part[] {
  if (!asList(message.annotations).some((note) => at(note, "type") === "url_citation")) return [];
  return [{ call: { name: "web_search" } }, { result: { name: "web_search" } }];
}

export function chatCalls(message: JsonObject): CallRequest[] {
  const calls = message.tool_calls ?? [];
  if (!Array.isArray(calls)) throw new UserError("a message's tool_calls is not a list");
  return [...calls, ...(message.function_call ? [message.function_call] : [])].map(readCall);
}

function readCall(call: Json): CallRequest {
  const body = at(call, "function") ?? at(call, "custom") ?? call;
  const name = callName(at(body, "name"));
  const id = asText(at(call, "id"));
  // A custom tool takes free text, which is its argument as it stands.
  if (at(call, "custom")) return { id, name, args: at(body, "input") };
  return { id, name, ...readArguments(at(body, "arguments") ?? at(body, "args")) };
}

function completionMessage(item: JsonObject): JsonObject | undefined {
  const message = at(asList(item.choices)[0], "message");
  return isObject(message) ? message : undefined;
}
