import { isToolCall, type Usage } from "../../model/trajectory.js";
import type { Json, JsonObject } from "../../util/json.js";
import type { CallRequest, CallResult } from "../builder.js";
import { asList, asObjects, asText, at, contentText, objectsAt, readArguments, readUsage } from "../fields.js";
import type { TraceFormat } from "../format.js";
import { entriesOfRuns, lastRun } from "../runs.js";
import { callName, type Part, readTurns, type Turn, unknownCall } from "../turns.js";
import { SUB_AGENT } from "../unseen.js";

const NAME = "pydantic-ai messages or results";
/** Releases with no `outcome` give these as a tool's ordinary result. */
const NOT_RUN = /^(The tool call was denied\.$|Tool not executed - |Output tool not used - )/;
const FINAL = "Final result processed.";

/** `all_messages()` or `new_messages()`, a run's result, or a list of either. */
export const pydanticAi: TraceFormat = {
  name: NAME,
  read(trace) {
    const messages = entriesOfRuns(trace, messagesIn);
    if (!messages?.every(isMessage)) return undefined;
    const turns = messages.flatMap(turnsOf);
    const run = lastRun(trace);
    const deferred = deferredCalls(at(run, "output"));
    const pauses = deferred.map(callOf).map((call): Part => ({ result: { id: call.id, interim: "pending", call } }));
    // A result's counts include the agents that its tools delegated to.
    const totals = messagesIn(trace) ? (at(trace, "usage") ?? at(trace, "_state", "usage")) : undefined;
    const trajectory = readTurns([...turns, { role: "tool", parts: pauses }], {
      output: deferred.length > 0 ? undefined : (at(run, "output") ?? structuredOutput(turns)),
      usage: usageOf(totals),
    });
    const calls = trajectory.steps.filter(isToolCall);
    const last = calls.at(-1);
    if (last && Number(at(totals, "tool_calls")) > calls.length) {
      last.unseen = {
        why: `the result counts more tool calls than it holds, so here or earlier ${SUB_AGENT.why}`,
        counted: true,
      };
    }
    return trajectory;
  },
};

function messagesIn(run: Json): Json | undefined {
  const state = at(run, "_state") ?? run;
  return ["message_history", "messages", "all_messages", "new_messages"]
    .map((key) => at(state, key))
    .find(Array.isArray);
}

function isMessage({ kind, parts }: JsonObject): boolean {
  return (kind === "request" || kind === "response") && Array.isArray(parts);
}

function turnsOf(message: JsonObject): Turn[] {
  const parts = objectsAt(message, "parts");
  if (message.kind === "response") {
    const [model, usage] = [asText(message.model_name), usageOf(message.usage)];
    return [{ role: "assistant", parts: parts.flatMap(partsOf), model, usage }];
  }
  return parts.map((part): Turn => {
    const role = part.part_kind === "user-prompt" ? "user" : part.part_kind === "system-prompt" ? "system" : "tool";
    return { role, parts: role === "tool" ? partsOf(part) : [{ text: contentText(part.content) }] };
  });
}

function partsOf(part: JsonObject): Part[] {
  const kind = asText(part.part_kind) ?? "";
  if (kind === "text") return [{ text: contentText(part.content) }];
  if (kind.endsWith("tool-call")) return [{ call: callOf(part) }];
  // A retry with no tool's name is about the reply's text.
  if (kind.endsWith("tool-return") || (kind === "retry-prompt" && part.tool_name)) return [{ result: resultOf(part) }];
  if (part.tool_name) throw unknownCall(kind || "tool_name", NAME);
  return [];
}

function callOf(part: JsonObject): CallRequest {
  // The first releases wrap the arguments, and null stands for none.
  const args = at(part.args, "args_json") ?? at(part.args, "args_dict") ?? part.args ?? {};
  return { id: asText(part.tool_call_id), name: callName(part.tool_name), ...readArguments(args) };
}

function resultOf({ part_kind: kind, tool_call_id: id, tool_name: name, content, outcome }: JsonObject): CallResult {
  const answer = { id: asText(id), name: asText(name), result: content };
  if (outcome === "interrupted") return { ...answer, timedOut: true };
  const failed = kind === "retry-prompt" || (outcome ?? "success") !== "success" || NOT_RUN.test(asText(content) ?? "");
  if (failed) return { ...answer, failed, timedOut: /^Timed out after [\d.]+ seconds\.$/.test(asText(content) ?? "") };
  return outcome ? { ...answer, failed, succeeded: true } : answer;
}

/** A run that paused has a `DeferredToolRequests` as its output. */
function deferredCalls(output: Json | undefined): JsonObject[] {
  const calls = asObjects([...asList(at(output, "approvals")), ...asList(at(output, "calls"))]) ?? [];
  return calls.filter((call) => call.tool_name && call.tool_call_id);
}

/** A typed output is the arguments of the output tool that ended the run. */
function structuredOutput(turns: readonly Turn[]): Json | undefined {
  const lastReply = turns.findLastIndex(({ role }) => role === "assistant");
  const parts = turns.slice(lastReply).flatMap((turn) => turn.parts);
  const final = parts.flatMap((part) => ("result" in part && part.result.result === FINAL ? part.result : []))[0];
  return final && parts.flatMap((part) => ("call" in part && part.call.id === final.id ? part.call : []))[0]?.args;
}

/** Zeros stand for a model that gave no counts. */
function usageOf(usage: Json | undefined): Usage | undefined {
  const counts = readUsage(
    at(usage, "input_tokens") ?? at(usage, "request_tokens"),
    at(usage, "output_tokens") ?? at(usage, "response_tokens"),
  );
  return counts?.totalTokens ? counts : undefined;
}
