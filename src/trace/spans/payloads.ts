import { UserError } from "../../util/errors.js";
import { isObject, type Json, type JsonObject } from "../../util/json.js";
import type { CallRequest, CallResult } from "../builder.js";
import { asList, asText, at, field, readFlag, resultValue } from "../fields.js";
import { aiSdkPart } from "../formats/ai-sdk-messages.js";
import { anthropicBlock } from "../formats/anthropic.js";
import { itemParts } from "../formats/openai-items.js";
import { holdsCalls } from "../stray-calls.js";
import type { Part } from "../turns.js";
import {
  chatRequest,
  langChainFields,
  messageOf,
  type Prompt,
  promptFrom,
  requestOf,
  structured,
} from "./convention.js";

/** Where requests and responses keep their messages. */
const HOLDERS = [
  "generations",
  "choices",
  "candidates",
  "messages",
  "contents",
  "message",
  "output",
  "input",
  "prompt",
];
const ROLES: readonly [RegExp, string][] = [
  [/^(human|user|request)/i, "user"],
  [/^(system|developer)/i, "system"],
  [/^(tool|function)(message)?$/i, "tool"],
];
const ITEM = /_call(_output|_result)?$|^mcp_approval/;

/** A model's reply, as any provider or framework gave it. Throws for a block that may be a call in an unknown layout. */
export function readReply(payload: Json | undefined): {
  text?: string;
  requests: CallRequest[];
  answers: CallResult[];
} {
  const parts = messagesIn(payload).flatMap(partsOf);
  const requests = parts.flatMap((part) => {
    if (!("call" in part)) return [];
    const { answer: _answer, messageId: _messageId, ...request } = part.call;
    return [request];
  });
  if (requests.length === 0 && holdsCalls("", payload ?? null)) {
    throw new UserError(
      "a model's reply seems to hold a tool call in an unknown layout. Log replies as the provider gave them.",
    );
  }
  return { text: textOf(parts) || undefined, requests, answers: resultsOf(parts) };
}

/** What a model was sent, in any provider's or framework's layout. */
export function readPrompt(payload: Json | undefined): Prompt {
  const sent = messagesIn(payload).map((message) => {
    try {
      return { role: roleOf(message), parts: partsOf(message) };
    } catch (error) {
      // Calls are read from replies, so nothing is lost with a message that only repeats them.
      if (error instanceof UserError) return { role: undefined, parts: [] };
      throw error;
    }
  });
  return promptFrom(
    sent,
    ({ role, parts }) => messageOf(role, textOf(parts)),
    ({ parts }) => resultsOf(parts),
  );
}

function textOf(parts: readonly Part[]): string {
  return parts.flatMap((part) => ("text" in part && part.text ? part.text : [])).join("\n");
}

function resultsOf(parts: readonly Part[]): CallResult[] {
  return parts.flatMap((part) => ("result" in part && !part.result.interim ? part.result : []));
}

function messagesIn(payload: Json | undefined): Json[] {
  if (Array.isArray(payload)) {
    // LangChain takes a message as a role and its text.
    const [role, content] = payload;
    const isPair = payload.length === 2 && /^(user|human|system|ai|assistant)$/.test(asText(role) ?? "");
    return isPair ? [{ role: role ?? null, content: content ?? null }] : payload.flatMap(messagesIn);
  }
  if (!isObject(payload)) return typeof payload === "string" ? [payload] : [];
  if (payload.role !== undefined || isBlock(payload)) return [payload];
  if (at(payload, "content", "parts")) return messagesIn(payload.content);
  const holder = payload.tool_calls ? undefined : HOLDERS.find((key) => (payload[key] ?? null) !== null);
  if (holder === undefined) return [payload];
  // Further choices are other samples, which the agent did not act on.
  const held = holder === "choices" || holder === "candidates" ? asList(payload[holder])[0] : payload[holder];
  return messagesIn(held);
}

/** An item of the Responses API, or a call that stands outside any message. */
function isBlock(value: JsonObject): boolean {
  const type = asText(value.type) ?? "";
  if (value.role !== undefined) return false;
  return (
    ITEM.test(type) ||
    /^tool[-_](use|call)$/.test(type) ||
    "toolName" in value ||
    ("function" in value && "id" in value)
  );
}

function roleOf(message: Json): string | undefined {
  if (typeof message === "string") return "user";
  const serialised = at(message, "type") === "constructor" ? asList(at(message, "id")).at(-1) : undefined;
  const label = asText(serialised ?? at(message, "role") ?? at(message, "type") ?? at(message, "kind")) ?? "";
  return ROLES.find(([pattern]) => pattern.test(label))?.[1];
}

function partsOf(message: Json): Part[] {
  if (!isObject(message)) return [{ text: asText(message) ?? "" }];
  if (isBlock(message)) return blockParts(message);
  const fields = langChainFields(message);
  const content = at(fields, "parts") ?? at(fields, "content") ?? at(fields, "blocks") ?? at(fields, "text") ?? null;
  const id = asText(field(fields, "toolCallId") ?? at(fields, "additional_kwargs", "tool_call_id"));
  if (roleOf(message) === "tool" && (id !== undefined || typeof content === "string")) {
    return [{ result: { id, result: resultValue(content), ...readFlag(at(fields, "status")) } }];
  }
  // Langfuse lists the tools on offer as messages.
  if (at(content, "type") === "function") return [];
  const listed = listedCalls(fields);
  const ids = new Set(listed.map((call) => call.id));
  const names = new Set(listed.map((call) => call.name));
  const blocks = (Array.isArray(content) ? content : [content]).flatMap((block) =>
    isObject(block) ? blockParts(block) : [{ text: asText(block) ?? "" }],
  );
  // LangChain keeps the provider's own block beside each call that it lists.
  const isRepeat = (part: Part): boolean =>
    "call" in part && (part.call.id ? ids.has(part.call.id) : names.has(part.call.name));
  return [...blocks.filter((part) => !isRepeat(part)), ...listed.map((call) => ({ call }))];
}

function listedCalls(message: Json | undefined): CallRequest[] {
  if (!isObject(message)) return [];
  const calls = [
    ...asList(structured(field(message, "toolCalls"))).map((call) => at(call, "tool_call") ?? call),
    ...asList(message.invalid_tool_calls),
    message.function_call ?? null,
  ].flatMap((call) =>
    field(call, "toolName")
      ? requestOf(field(call, "toolCallId"), field(call, "toolName"), at(call, "input") ?? at(call, "args"))
      : chatRequest(call),
  );
  return calls.length > 0 ? calls : listedCalls(message.additional_kwargs);
}

function blockParts(block: JsonObject): Part[] {
  const type = asText(block.type ?? block.part_kind ?? block.block_type) ?? "";
  const called = (id?: Json, name?: Json, args?: Json): Part[] => requestOf(id, name, args).map((call) => ({ call }));
  if (isObject(block.function) || (type === "" && "arguments" in block))
    return chatRequest(block).map((call) => ({ call }));
  if (type === "" && block.toolName) return called(block.toolCallId, block.toolName, block.input ?? block.args);
  const call = field(block, "functionCall") ?? block.toolUse;
  if (call)
    return called(at(call, "id") ?? at(call, "toolUseId"), at(call, "name"), at(call, "args") ?? at(call, "input"));
  const answer = field(block, "functionResponse") ?? block.toolResult;
  if (answer) {
    const result = at(answer, "response") ?? resultValue(at(answer, "content"));
    const id = asText(at(answer, "id") ?? at(answer, "toolUseId"));
    return [{ result: { id, result, ...readFlag(at(answer, "status")) } }];
  }
  if (block.thought === true || /^(reasoning|thinking|input_json_delta|tool_call_chunk|system-prompt)$/.test(type))
    return [];
  if (/^((in|out)put_)?text$|^user-prompt$|^$/.test(type) && typeof (block.text ?? block.content) === "string") {
    return [{ text: asText(block.text ?? block.content) ?? "" }];
  }
  if (/^(server_)?tool_call$/.test(type) || (block.part_kind && type.endsWith("tool-call"))) {
    const args = block.arguments ?? block.args ?? block.tool_kwargs;
    return called(block.id ?? block.tool_call_id, block.name ?? block.tool_name, args);
  }
  if (/tool_call_response$|tool-return$|^retry-prompt$|^server_tool_result$/.test(type)) {
    const result = block.response ?? block.result ?? block.content ?? block.output;
    const failed = type === "retry-prompt" || block.status === "error" || undefined;
    return [{ result: { id: asText(block.id ?? block.tool_call_id), result, failed } }];
  }
  if (type.startsWith("tool-")) return aiSdkPart(block);
  return ITEM.test(type) ? itemParts(block) : anthropicBlock(block);
}
