import { isObject, type Json, type JsonObject } from "../../util/json.js";
import { asList, asObjects, asText, at, messagesOf } from "../fields.js";
import type { TraceFormat } from "../format.js";
import { type Part, readParts, readTurns, type Turn } from "../turns.js";
import { usageOf } from "../usage.js";
import { aiSdkCall, aiSdkCallKeys, aiSdkPart, aiSdkTurns, isAiSdkOutput, returned } from "./ai-sdk-messages.js";

/** `result.steps`, or the whole result of `generateText` or of an agent, from version 4 on. */
export const aiSdkSteps: TraceFormat = {
  name: "Vercel AI SDK steps",
  read(trace) {
    const steps = messagesOf(trace, "steps");
    if (!steps?.length || !steps.every(isStep)) return undefined;
    // Calls that were approved in an earlier turn run before the first step.
    const approved = (asObjects(at(trace, "initialResponseMessages")) ?? openingResults(steps[0])).flatMap(aiSdkTurns);
    return readTurns([...approved, ...steps.map(turnOf), suspension(trace)], {
      output: at(trace, "output") ?? at(trace, "_output") ?? at(trace, "resolvedOutput"),
    });
  },
};

/** Version 6 keeps their results only at the head of the first step's messages. */
function openingResults(step: JsonObject | undefined): JsonObject[] {
  const [first] = asObjects(at(step, "response", "messages")) ?? [];
  return first?.role === "tool" ? [first] : [];
}

/** Mastra names the call at which a run stopped for approval. */
function suspension(trace: Json): Turn {
  const payload = at(trace, "suspendPayload");
  if (!isObject(payload) || !payload.toolName) return { role: "tool", parts: [] };
  const call = aiSdkCall(payload);
  return { role: "tool", parts: [{ result: { id: call.id, interim: "pending", call } }] };
}

function isStep(step: JsonObject): boolean {
  return "finishReason" in step && step.role === undefined && Array.isArray(step.content ?? step.toolCalls);
}

function turnOf(step: JsonObject): Turn {
  const model = asText(at(step, "response", "modelId") ?? at(step, "model", "modelId"));
  const content = step.content ? asList(step.content) : contentOfVersion4(step);
  // In a stream a quick tool can answer before the model has written its next call; they were still made together.
  const isLocalResult = (part: Json): boolean =>
    /^tool-(result|error|approval-\w+)$/.test(asText(at(part, "type")) ?? "") && !at(part, "providerExecuted");
  const ordered = [...content.filter((part) => !isLocalResult(part)), ...content.filter(isLocalResult)];
  const parts = readParts(ordered, (part) => partOf(part, step));
  return { role: "assistant", parts, model, usage: usageOf(step.usage) };
}

function contentOfVersion4(step: JsonObject): Json[] {
  const typed = (type: string, parts: Json | undefined): Json[] =>
    asList(parts).map((part) => ({ ...(isObject(part) ? part : {}), type }));
  return [asText(step.text) ?? "", ...typed("tool-call", step.toolCalls), ...typed("tool-result", step.toolResults)];
}

/** Unlike a message, a step holds a tool's output as the tool returned it. Mastra's steps keep the wrapper. */
function partOf(part: JsonObject, step: JsonObject): Part[] {
  if (part.type === "tool-call") return [{ call: aiSdkCall(part) }];
  if (part.type === "tool-result" && !isAiSdkOutput(part.output)) {
    const result = "output" in part ? part.output : part.result;
    return [
      { result: { ...aiSdkCallKeys(part), ...returned(result), interim: part.preliminary ? "unknown" : undefined } },
    ];
  }
  if (part.type !== "tool-error") return aiSdkPart(part);
  return [{ result: { ...aiSdkCallKeys(part), result: errorOf(part, step), failed: true } }];
}

/** An Error becomes `{}` in JSON, but the step's messages keep the text that the model was given. */
function errorOf(part: JsonObject, step: JsonObject): Json | undefined {
  if (!isObject(part.error)) return part.error;
  return asText(part.error.message) ?? errorTexts(step).get(part.toolCallId) ?? part.error;
}

const errorTextsOfStep = new WeakMap<JsonObject, Map<Json | undefined, Json | undefined>>();

function errorTexts(step: JsonObject): Map<Json | undefined, Json | undefined> {
  const results = (): Json[] => asList(at(asList(at(step, "response", "messages")).at(-1), "content"));
  const texts =
    errorTextsOfStep.get(step) ??
    new Map(results().map((part) => [at(part, "toolCallId"), at(part, "output", "value")]));
  errorTextsOfStep.set(step, texts);
  return texts;
}
