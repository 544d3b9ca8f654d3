import type { Message, Trajectory } from "../model/trajectory.js";
import { UserError } from "../util/errors.js";
import { isObject, type Json, type JsonObject } from "../util/json.js";
import { TrajectoryBuilder } from "./builder.js";
import { readArguments } from "./fields.js";
import type { TraceFormat } from "./format.js";
import { openAiChat } from "./formats/openai-chat.js";

interface PlainMessage {
  role: Message["role"] | "assistant" | "tool";
  content?: string | null;
  refusal?: string | null;
  name?: string | null;
  tool_call_id?: string | null;
  tool_calls?: { id: string; function: { name: string; arguments: string } }[];
}

const ROLES: readonly unknown[] = ["system", "developer", "user", "assistant", "tool"];
const MESSAGE_KEYS = ["role", "content", "refusal", "name", "tool_calls", "tool_call_id"];
const CALL_KEYS = ["id", "type", "function"];
const FUNCTION_KEYS = ["name", "arguments"];

/**
 * Whether this is a list of OpenAI chat messages with calls, and with nothing else that another reader could claim.
 * The general reader is among the last, and to ask all the others takes longer than to read it.
 */
export function isPlainChat(trace: Json): boolean {
  return Array.isArray(trace) && trace.every(isPlainMessage) && trace.some(({ tool_calls }) => tool_calls);
}

/** Reads such a list as `openAiChat` would. */
export const plainChat: Pick<TraceFormat, "read"> = {
  read(trace) {
    try {
      return readPlain(trace as unknown as PlainMessage[]);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      // It says where the fault is.
      return openAiChat.read(trace);
    }
  },
};

function readPlain(messages: readonly PlainMessage[]): Trajectory {
  const builder = new TrajectoryBuilder({ isWholeHistory: true });
  for (const { role, content, refusal, name, tool_call_id: id, tool_calls: calls = [] } of messages) {
    if (role === "tool") builder.result({ id: id ?? undefined, name: name ?? undefined, result: content });
    else if (role !== "assistant") builder.message(role, content ?? "");
    else {
      const requests = calls.map(({ id, function: body }) => ({
        id,
        name: body.name,
        ...readArguments(body.arguments),
      }));
      builder.reply({ text: content || (refusal ?? undefined) }, requests);
    }
  }
  return builder.finish();
}

function isPlainMessage(message: Json): message is JsonObject {
  if (!hasOnly(MESSAGE_KEYS, message) || !ROLES.includes(message.role)) return false;
  const { content, refusal, name, tool_calls: calls, tool_call_id: id } = message;
  if (!(isOptionalText(content) && isOptionalText(refusal) && isOptionalText(name) && isOptionalText(id))) return false;
  return calls === undefined || (Array.isArray(calls) && calls.length > 0 && calls.every(isPlainCall));
}

function isPlainCall(call: Json): boolean {
  if (!hasOnly(CALL_KEYS, call) || call.type !== "function" || typeof call.id !== "string") return false;
  const body = call.function;
  return (
    hasOnly(FUNCTION_KEYS, body) &&
    typeof body.name === "string" &&
    body.name !== "" &&
    typeof body.arguments === "string"
  );
}

function hasOnly(keys: readonly string[], value: Json | undefined): value is JsonObject {
  if (!isObject(value)) return false;
  for (const key in value) if (!keys.includes(key)) return false;
  return true;
}

function isOptionalText(value: Json | undefined): boolean {
  return typeof (value ?? "") === "string";
}
