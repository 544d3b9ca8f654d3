import { isObject, type Json, type JsonObject, tryParseJson } from "../../util/json.js";
import { asList, asText, at } from "../fields.js";
import type { TraceFormat } from "../format.js";
import { entriesOfRuns } from "../runs.js";
import { asRole, type Part, readTurns, type Turn } from "../turns.js";
import { aiSdkCall, aiSdkTurns } from "./ai-sdk-messages.js";

/** Messages as Mastra's memory and its tables hold them, or the run that a scorer is given. */
export const mastra: TraceFormat = {
  name: "Mastra's stored messages",
  read(trace) {
    const messages = entriesOfRuns(trace, messagesIn);
    if (!messages?.some(contentOf) || !messages.every(({ role }) => asRole(role))) return undefined;
    return readTurns(messages.flatMap(turnsOf));
  },
};

function messagesIn(run: Json): Json | undefined {
  const output = at(run, "output");
  if (!Array.isArray(output)) return at(run, "messagesV2") ?? at(run, "messages");
  return [...["rememberedMessages", "inputMessages"].flatMap((key) => asList(at(run, "input", key))), ...output];
}

/** A table's row has it as JSON text. */
function contentOf({ content, thread_id: thread }: JsonObject): JsonObject | undefined {
  const value = typeof content === "string" && thread ? tryParseJson(content) : content;
  return isObject(value) && typeof value.format === "number" && Array.isArray(value.parts) ? value : undefined;
}

function turnsOf(message: JsonObject): Turn[] {
  const content = contentOf(message);
  if (content === undefined) return aiSdkTurns(message);
  const parts = asList(content.parts);
  const ids = new Set(parts.map((part) => at(at(part, "toolInvocation") ?? part, "toolCallId")));
  const unlisted = asList(content.toolInvocations)
    .filter((call) => !ids.has(at(call, "toolCallId")))
    .map((toolInvocation) => ({ type: "tool-invocation", toolInvocation }));
  const { id = null, role = null } = message;
  const turns = aiSdkTurns({ id, role, content: content.content ?? null, parts: [...unlisted, ...parts] });
  return [...turns, { role: "tool", parts: pausesOf(content) }];
}

function pausesOf({ metadata, parts }: JsonObject): Part[] {
  const noted = ["pendingToolApprovals", "suspendedTools"].flatMap((key) => Object.values(at(metadata, key) ?? {}));
  const shown = asList(parts)
    .filter((part) => /^data-tool-call-(approval|suspended)$/.test(asText(at(part, "type")) ?? ""))
    .map((part) => at(part, "data") ?? null);
  return [...noted, ...shown].flatMap((pause: Json): Part[] => {
    if (!isObject(pause) || !pause.toolCallId || pause.resumed) return [];
    const call = pause.toolName ? aiSdkCall(pause) : undefined;
    return [{ result: { id: asText(pause.toolCallId), interim: "pending", call } }];
  });
}
