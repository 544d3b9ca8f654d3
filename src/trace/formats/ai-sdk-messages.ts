import { isObject, type Json, type JsonObject } from "../../util/json.js";
import type { CallRequest, CallResult } from "../builder.js";
import { asList, asObjects, asText, at, messagesOf, readArguments, resultValue } from "../fields.js";
import type { TraceFormat } from "../format.js";
import { MASTRA_REFUSAL } from "../tool-error.js";
import {
  asRole,
  callName,
  type Part,
  readParts,
  readTurns,
  refuseHiddenCalls,
  skipUnlessCall,
  type Turn,
  unknownCall,
} from "../turns.js";

const NAME = "Vercel AI SDK messages";
const ERROR_OUTPUTS = new Set(["error-text", "error-json", "execution-denied"]);

/** Model messages or UI messages, from version 4 on. */
export const aiSdkMessages: TraceFormat = {
  name: NAME,
  read(trace) {
    const items = asObjects(at(trace, "responseMessages")) ?? messagesOf(trace);
    if (!items?.every((item) => asRole(item.role)) || !items.some(isDistinctive)) return undefined;
    return readTurns(items.flatMap(aiSdkTurns));
  },
};

function isDistinctive(message: JsonObject): boolean {
  const typeOf = (part: Json): string => asText(at(part, "type")) ?? "";
  // Only this format writes a type with a hyphen.
  const isOwn = (part: Json): boolean => typeOf(part).includes("-") || typeOf(part) === "custom";
  return (
    asList(message.content).some(isOwn) ||
    asList(message.parts).some((part) => typeOf(part) !== "") ||
    Array.isArray(message.toolInvocations)
  );
}

export function aiSdkTurns(message: JsonObject): Turn[] {
  refuseHiddenCalls(message, NAME, ["parts", "toolInvocations"]);
  const role = asRole(message.role) ?? "user";
  if (role === "tool" && typeof message.content === "string") throw unknownCall("role: tool", NAME);
  const uiParts = uiPartsOf(message);
  const id = asText(message.id);
  if (!uiParts) return [{ role, id, parts: readParts(message.content, aiSdkPart) }];
  // The steps of one message may reuse a call's id.
  return uiSteps(uiParts).map((step, index) => ({
    role,
    id: id && `${id} ${index}`,
    parts: resultsLast(step.flatMap(uiPart)),
  }));
}

/** A part of a model message. Version 4 says `args` and `result` for `input` and `output`. */
export function aiSdkPart(part: JsonObject): Part[] {
  if (part.type === "text") return [{ text: asText(part.text ?? part.content) ?? "" }];
  if (part.type === "tool-call") return [{ call: aiSdkCall(part) }];
  if (part.type === "tool-result") return [{ result: { ...aiSdkCallKeys(part), ...outcome(part) } }];
  if (part.type === "tool-approval-request" || part.type === "tool-approval-response")
    return [{ result: approvalOf(part) }];
  return skipUnlessCall(part, NAME);
}

function approvalOf(part: JsonObject): CallResult {
  const keys = { id: asText(part.toolCallId ?? at(part.toolCall, "toolCallId")), approvalId: asText(part.approvalId) };
  if (part.type === "tool-approval-request") return { ...keys, interim: "pending" };
  if (part.approved === false) return { ...keys, result: part.reason ?? "not approved", failed: true };
  return { ...keys, interim: "unknown" };
}

export function aiSdkCall(part: JsonObject): CallRequest {
  const input = "input" in part ? part.input : (part.args ?? part.rawInput);
  return { id: asText(part.toolCallId), name: callName(part.toolName), ...readArguments(input) };
}

export function aiSdkCallKeys(part: JsonObject): CallResult {
  return { id: asText(part.toolCallId), name: asText(part.toolName) };
}

/** Whether a value is the wrapper in which a message holds a tool's output. */
export function isAiSdkOutput(value: Json | undefined): boolean {
  if (!isObject(value) || Object.keys(value).length > 2) return false;
  const type = asText(value.type) ?? "";
  return ERROR_OUTPUTS.has(type) || ("value" in value && ["json", "text", "content"].includes(type));
}

function outcome({ output, result, isError }: JsonObject): CallResult {
  const type = asText(at(output, "type"));
  if (type === undefined)
    return isError === true ? { result: output ?? result, failed: true } : returned(output ?? result);
  const value = type === "execution-denied" ? (at(output, "reason") ?? "not approved") : at(output, "value");
  if (ERROR_OUTPUTS.has(type)) return { result: value, failed: true };
  return returned(type === "content" ? resultValue(value) : value);
}

/** What a tool returned. The SDK has other parts for a failure, so this is its word that the call succeeded. */
export function returned(result: Json | undefined): CallResult {
  return { result, failed: false, succeeded: !MASTRA_REFUSAL.test(asText(at(result, "message") ?? result) ?? "") };
}

function resultsLast(parts: readonly Part[]): Part[] {
  return [...parts.filter((part) => !("result" in part)), ...parts.filter((part) => "result" in part)];
}

/** Version 4 repeats its calls in toolInvocations, and its early releases have only that. */
function uiPartsOf(message: JsonObject): Json[] | undefined {
  const parts = asList(message.parts);
  const invocations = parts.some((part) => at(part, "toolInvocation")) ? [] : asList(message.toolInvocations);
  if (parts.length === 0 && invocations.length === 0) return undefined;
  const calls = invocations.map((toolInvocation) => ({ type: "tool-invocation", toolInvocation }));
  const text = asText(message.content);
  const rest: Json[] = parts.length > 0 || !text ? parts : [{ type: "step-start" }, { type: "text", text }];
  return [...calls, ...rest];
}

/** One UI message holds a whole run, with a mark before each model call. */
function uiSteps(parts: readonly Json[]): Json[][] {
  const steps: Json[][] = [[]];
  let lastNumber: Json | undefined;
  for (const part of parts) {
    const number = at(part, "toolInvocation", "step") ?? lastNumber;
    const isMark = at(part, "type") === "step-start";
    if (isMark || (lastNumber !== undefined && number !== lastNumber)) steps.push([]);
    if (!isMark) steps.at(-1)?.push(part);
    lastNumber = isMark ? undefined : number;
  }
  return steps.filter((step) => step.length > 0);
}

function uiPart(item: Json): Part[] {
  return readParts(item, (part) => {
    const type = asText(part.type) ?? "";
    if (type.startsWith("data-")) return [];
    if (type !== "dynamic-tool" && !type.startsWith("tool-")) return aiSdkPart(part);
    const body = isObject(part.toolInvocation) ? part.toolInvocation : part;
    const call = aiSdkCall({ toolName: type.replace(/^tool-|^dynamic-tool$/, ""), ...body });
    return [{ call: { ...call, answer: uiOutcome(body) } }];
  });
}

function uiOutcome(part: JsonObject): CallResult | undefined {
  if (part.state === "output-error") return { result: part.errorText, failed: true };
  if (part.state === "output-denied" || at(part, "approval", "approved") === false) {
    return { result: at(part, "approval", "reason") ?? "not approved", failed: true };
  }
  const result = "output" in part ? part.output : part.result;
  if (part.state === "approval-requested") return { interim: "pending" };
  if (part.state === "approval-responded" || part.preliminary === true) return { interim: "unknown" };
  const isOver = result !== undefined || part.state === "output-available" || part.state === "result";
  return isOver ? returned(result) : undefined;
}
