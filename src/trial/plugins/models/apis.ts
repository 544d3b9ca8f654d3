// The three APIs whose traffic shows an agent's path.

import { asList, asObjects, asText, at, readArguments } from "../../../trace/fields.js";
import { anthropicBlock } from "../../../trace/formats/anthropic.js";
import { chatCalls, chatResult, chatSearch } from "../../../trace/formats/openai-chat.js";
import { itemParts, withoutSettledApprovals } from "../../../trace/formats/openai-items.js";
import { inputItems, itemTurns } from "../../../trace/formats/openai-responses.js";
import { asRole, type Part, readParts, refuseHiddenCalls, skipUnlessCall, type Turn } from "../../../trace/turns.js";
import { canonicalJson, isObject, type Json, type JsonObject, stringifyJson } from "../../../util/json.js";
import { assembleChat, assembleMessage, assembleResponse } from "./assemble.js";
import { isPending, responseIdIn } from "./background.js";

export interface Api {
  name: string;
  handles(endpoint: string): boolean;
  assemble(events: readonly Json[]): JsonObject | undefined;
  hasEnded(events: readonly Json[]): boolean;
  input(request: Json): Turn[];
  /** Nothing if it is no reply of this API. `turn` has all the requests and replies around it. */
  reply(response: Json, turn: { requests: readonly Json[]; replies: readonly Json[] }): Part[] | undefined;
}

const CHAT = "Chat Completions";
const END = "[DONE]";

const textOnly = (block: JsonObject): Part[] => (typeof block.text === "string" ? [{ text: block.text }] : []);
const instructions = (content: Json | undefined): Turn[] =>
  content ? [{ role: "system", parts: readParts(content, textOnly) }] : [];

const APIS: readonly Api[] = [
  {
    name: CHAT,
    handles: (endpoint) => /POST .*\/chat\/completions\/?(\?|$)/.test(endpoint),
    assemble: assembleChat,
    hasEnded: (events) =>
      events.some((event) => event === END || asList(at(event, "choices")).some((each) => at(each, "finish_reason"))),
    input: (request) =>
      asList(at(request, "messages")).map((message) => {
        const role = asRole(at(message, "role")) ?? "tool";
        const isResult = role === "tool" && isObject(message);
        return {
          role,
          parts: isResult ? [{ result: chatResult(message) }] : readParts(at(message, "content"), textOnly),
        };
      }),
    reply(response, { requests }) {
      const choices = at(response, "choices");
      if (!Array.isArray(choices)) return undefined;
      // A filter may withhold a choice's message.
      const shown = choices.filter(
        (choice) => at(choice, "message") || at(choice, "finish_reason") !== "content_filter",
      );
      const messages = shown.map((choice) => at(choice, "message"));
      return messages.every(isObject) ? partsOfChoices(messages, requests) : undefined;
    },
  },
  {
    name: "Responses",
    handles: (endpoint) => /POST .*\/responses\/?(\?|$)/.test(endpoint) || responseIdIn(endpoint) !== undefined,
    assemble: assembleResponse,
    hasEnded: (events) =>
      events.some(
        (event) =>
          event === END ||
          /^response\.(completed|done|failed|incomplete|cancelled)$/.test(asText(at(event, "type")) ?? ""),
      ),
    input(request) {
      // A reference stands for an item of an earlier reply, which was read then.
      const items = (inputItems(at(request, "input")) ?? []).filter(({ type }) => type !== "item_reference");
      return [...instructions(at(request, "instructions")), ...itemTurns(items)];
    },
    reply(response, { replies }) {
      const output =
        at(response, "output") ?? (isPending(response) || at(response, "object") === "response" ? [] : null);
      if (!Array.isArray(output) || !output.every(isObject)) return undefined;
      const items = replies.flatMap((reply) => asObjects(at(reply, "output")) ?? []);
      return output.flatMap(withoutSettledApprovals(items, itemParts));
    },
  },
  {
    name: "Anthropic Messages",
    handles: (endpoint) => /^anthropic POST .*\/messages\/?(\?|$)/.test(endpoint),
    assemble: assembleMessage,
    hasEnded: (events) =>
      events.some(
        (event) => event === END || at(event, "type") === "message_stop" || at(event, "delta", "stop_reason"),
      ),
    input: (request) => [
      ...instructions(at(request, "system")),
      ...asList(at(request, "messages")).map((message) => ({
        role: asRole(at(message, "role")) ?? "user",
        parts: readParts(at(message, "content"), anthropicBlock),
      })),
    ],
    reply(response) {
      const content = at(response, "content");
      return content === undefined ? undefined : readParts(content, anthropicBlock);
    },
  },
];

export function apiOf(endpoint: string): Api | undefined {
  return APIS.find((api) => api.handles(endpoint));
}

/** Of several choices, those count whose calls the agent sent back. If it sent none back, any of them may have run. */
function partsOfChoices(messages: readonly JsonObject[], requests: readonly Json[]): Part[] {
  if (messages.length < 2) return messages.flatMap(chatParts);
  const idsOf = (message: Json): string[] =>
    asList(at(message, "tool_calls")).map((call) => stringifyJson([at(call, "id"), at(call, "function", "name")]));
  const sentBack = new Set(requests.flatMap((request) => asList(at(request, "messages")).flatMap(idsOf)));
  const taken = messages.filter((message) => idsOf(message).some((id) => sentBack.has(id)));
  const [parts = [], ...others] = (taken.length > 0 ? taken : messages).map(chatParts);
  const keyOf = (part: Part): string =>
    "call" in part ? canonicalJson([part.call.name, part.call.args ?? part.call.rawArgs ?? null]) : "";
  const known = new Set(parts.map(keyOf));
  for (const part of others.flat()) {
    if ("call" in part && !known.has(keyOf(part))) parts.push(part);
    known.add(keyOf(part));
  }
  return parts;
}

function chatParts(message: JsonObject): Part[] {
  refuseHiddenCalls(message, CHAT, ["tool_calls", "function_call", "executed_tools"]);
  const text = readParts(message.content || message.refusal, (block) =>
    typeof block.text === "string" ? textOnly(block) : skipUnlessCall(block, CHAT),
  );
  // Groq lists here the tools that it ran itself.
  const executed = asList(message.executed_tools).flatMap((tool): Part[] => {
    const name = asText(at(tool, "name") ?? at(tool, "type")) ?? "";
    const result = { name, result: at(tool, "output") ?? undefined };
    return [{ call: { name, ...readArguments(at(tool, "arguments")) } }, { result }];
  });
  return [...executed, ...chatSearch(message), ...text, ...chatCalls(message).map((call) => ({ call }))];
}
