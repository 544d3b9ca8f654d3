import type { Usage } from "../../model/trajectory.js";
import { UserError } from "../../util/errors.js";
import { isObject, type Json, type JsonObject } from "../../util/json.js";
import type { CallRequest, CallResult } from "../builder.js";
import { addCounts, asList, asObjects, asText, at, field, readArguments, readUsage } from "../fields.js";
import type { TraceFormat } from "../format.js";
import { callName, type Part, readParts, readTurns, refuseHiddenCalls, skipUnlessCall, type Turn } from "../turns.js";
import { groundingParts } from "./gemini-grounding.js";

const NAME = "Gemini contents";
/** Google ADK asks the user to confirm a call with a call of its own. */
const CONFIRMATION = "adk_request_confirmation";
const ROLES = new Set(["user", "model", "function", "tool", "system", ""]);

/** A request, a response, `{history}`, or a list of contents, responses or a stream's chunks. */
export const gemini: TraceFormat = {
  name: NAME,
  read(trace) {
    const items = itemsOf(trace);
    if (!items?.length || !items.every((item) => isResponse(item) || isContent(item))) return undefined;
    if (at(trace, "contents") === undefined && !items.some((item) => isResponse(item) || item.role)) return undefined;
    const instruction = field(trace, "systemInstruction") ?? field(at(trace, "config"), "systemInstruction");
    const system = readParts(at(instruction, "parts") ?? instruction, partOf);
    const turns: Turn[] = system.length > 0 ? [{ role: "system", parts: system }] : [];
    let streamId: Json | undefined;
    for (const item of items) {
      // A streamed reply stays in pieces, as chunks under one id or as contents in a chat's history.
      const id = isResponse(item) ? field(item, "responseId") : "history";
      const last = turns.at(-1);
      const earlier = id !== undefined && id === streamId ? (last?.parts ?? []) : [];
      const next = isResponse(item) ? responseTurns(item, earlier) : [contentTurn(item, asText(at(trace, "model")))];
      const [turn] = next;
      if (id !== undefined && id === streamId && last?.role === "assistant" && turn?.role === "assistant") {
        for (const part of turn.parts) last.parts.push(part);
        last.usage = turn.usage ?? last.usage;
      } else for (const each of next) turns.push(each);
      streamId = id;
    }
    return readTurns(turns);
  },
};

function itemsOf(trace: Json): JsonObject[] | undefined {
  if (!isObject(trace)) return asObjects(trace);
  const contents = trace.contents ?? trace.history ?? trace.messages;
  if (contents === undefined) return [trace];
  const items = asObjects(isObject(contents) ? [contents] : contents);
  return items && isResponse(trace) ? [...items, trace] : items;
}

function isResponse(item: JsonObject): boolean {
  return Array.isArray(item.candidates) && item.candidates.every((candidate) => isCandidate(candidate));
}

function isCandidate(candidate: Json): boolean {
  return isObject(at(candidate, "content")) || field(candidate, "finishReason") !== undefined;
}

/** The AI SDK's messages have `parts` too, but each of those has a type. */
function isContent(item: JsonObject): boolean {
  if (!ROLES.has(asText(item.role) ?? "")) return false;
  const parts = item.role === "model" && !item.content ? (item.parts ?? []) : item.parts;
  return asObjects(parts)?.every((part) => part.type === undefined) === true;
}

function contentTurn(content: JsonObject, model?: string): Turn {
  refuseHiddenCalls(content, NAME, ["parts"]);
  const parts = readParts(content.parts, partOf);
  if (content.role === "model") return { role: "assistant", parts, model };
  return { role: content.role === "system" ? "system" : "user", parts };
}

function responseTurns(response: JsonObject, earlier: readonly Part[]): Turn[] {
  const history = (asObjects(field(response, "automaticFunctionCallingHistory")) ?? []).map((item) =>
    contentTurn(item),
  );
  const candidate = asList(response.candidates)[0];
  const parts = readParts(at(candidate, "content", "parts"), partOf);
  parts.unshift(...groundingParts(candidate, parts, earlier));
  const usage = usageOf(field(response, "usageMetadata"));
  return [...history, { role: "assistant", parts, model: asText(field(response, "modelVersion")), usage }];
}

function partOf(part: JsonObject): Part[] {
  const call = field(part, "functionCall") ?? field(part, "toolCall");
  if (call) {
    if (asList(field(call, "partialArgs")).length > 0) {
      throw new UserError("a Gemini call's arguments are still in streamed pieces. Give the assembled call.");
    }
    const original = toolName(call) === CONFIRMATION ? field(at(call, "args"), "originalFunctionCall") : undefined;
    if (original) {
      return [{ result: { id: idOf(original), approvalId: idOf(call), interim: "pending", call: callOf(original) } }];
    }
    return [{ call: callOf(call) }];
  }
  const answer = field(part, "functionResponse") ?? field(part, "toolResponse");
  if (answer) return [{ result: toolName(answer) === CONFIRMATION ? confirmationOf(answer) : resultOf(answer) }];
  const code = field(part, "executableCode");
  if (code) {
    const args = { language: at(code, "language") ?? null, code: at(code, "code") ?? null };
    return [{ call: { id: idOf(code), name: "code_execution", args } }];
  }
  const run = field(part, "codeExecutionResult");
  if (run) {
    const outcome = asText(at(run, "outcome")) ?? "";
    const marks = {
      failed: outcome.includes("FAILED"),
      timedOut: outcome.includes("DEADLINE"),
      succeeded: outcome.endsWith("OK"),
    };
    return [{ result: { id: idOf(run), name: "code_execution", result: at(run, "output"), ...marks } }];
  }
  if (typeof part.text === "string") return part.thought ? [] : [{ text: part.text }];
  return skipUnlessCall(part, NAME);
}

function callOf(call: Json): CallRequest {
  // The API leaves out the arguments of a call that has none.
  return { id: idOf(call), name: callName(toolName(call)), ...readArguments(at(call, "args") ?? {}) };
}

function resultOf(answer: Json): CallResult {
  const response = at(answer, "response");
  const error = at(response, "error");
  const keys = { id: idOf(answer), name: toolName(answer) };
  if (field(answer, "willContinue") === true) return { ...keys, interim: "unknown" };
  return { ...keys, result: error || response, failed: Boolean(error) || field(response, "isError") === true };
}

/** ADK's web client sends the decision as JSON text. */
function confirmationOf(answer: Json): CallResult {
  const response = at(answer, "response");
  const decision = readArguments(at(response, "response")).args ?? response;
  const approvalId = idOf(answer) ?? CONFIRMATION;
  if (at(decision, "confirmed") === false) return { approvalId, result: "not approved", failed: true };
  return { approvalId, interim: "unknown" };
}

function idOf(value: Json): string | undefined {
  return asText(at(value, "id"));
}

function toolName(value: Json): string | undefined {
  return asText(at(value, "name")) ?? asText(field(value, "toolType"))?.toLowerCase();
}

function usageOf(usage: Json | undefined): Usage | undefined {
  return readUsage(
    addCounts(field(usage, "promptTokenCount"), field(usage, "toolUsePromptTokenCount")),
    addCounts(field(usage, "candidatesTokenCount"), field(usage, "thoughtsTokenCount")),
    field(usage, "totalTokenCount"),
  );
}

// Google ADK wraps the same contents in its events.
export { partOf as geminiPart, usageOf as geminiUsage };
