import { isObject, type Json, type JsonObject } from "../util/json.js";

const ROLES: readonly unknown[] = ["system", "developer", "user", "assistant", "tool"];
const MESSAGE_KEYS = ["role", "content", "refusal", "name", "tool_calls", "tool_call_id"];
const CALL_KEYS = ["id", "type", "function"];
const FUNCTION_KEYS = ["name", "arguments"];

/**
 * Whether this is a list of OpenAI chat messages with calls, and with nothing else that another reader could claim.
 * Its reader is among the last, and to ask all the others takes as long as to read it.
 */
export function isPlainChat(trace: Json): boolean {
  return Array.isArray(trace) && trace.every(isPlainMessage) && trace.some(({ tool_calls }) => tool_calls);
}

function isPlainMessage(message: Json): message is JsonObject {
  if (!hasOnly(MESSAGE_KEYS, message) || !ROLES.includes(message.role)) return false;
  const { content, refusal, name, tool_calls: calls, tool_call_id: id } = message;
  if (![content, refusal, name, id].every((text) => typeof (text ?? "") === "string")) return false;
  return calls === undefined || (Array.isArray(calls) && calls.length > 0 && calls.every(isPlainCall));
}

function isPlainCall(call: Json): boolean {
  if (!hasOnly(CALL_KEYS, call) || call.type !== "function" || typeof call.id !== "string") return false;
  const body = call.function;
  return hasOnly(FUNCTION_KEYS, body) && typeof body.name === "string" && typeof body.arguments === "string";
}

function hasOnly(keys: readonly string[], value: Json | undefined): value is JsonObject {
  return isObject(value) && Object.keys(value).every((key) => keys.includes(key));
}
