import { sumUsage, type Usage } from "../../model/trajectory.js";
import { UserError } from "../../util/errors.js";
import { canonicalJson, isObject, type Json, type JsonObject } from "../../util/json.js";
import { TrajectoryBuilder } from "../builder.js";
import { asText, at, messagesOf } from "../fields.js";
import type { TraceFormat } from "../format.js";
import { addTurn, finishHistory, type Part, readParts, refuseHiddenCalls, type Turn } from "../turns.js";
import { usageOf } from "../usage.js";
import { anthropicBlock, trustFlag } from "./anthropic.js";
import { markUnseenSubagents, withSubagentFiles } from "./claude-subagents.js";

const NAME = "Claude Code stream or transcript";
/** What Claude Code itself writes in the user's name. */
const NOT_TYPED =
  /^\s*(?:\[Request interrupted by user|<(?:system-reminder|task-notification|ide_|bash-|local-command-))/;
const TIMED_OUT = /^Command timed out after \d/m;

interface Entry extends Turn {
  /** Set on a reply that is only an API's error. */
  error?: string;
  isSubagent?: boolean;
}

/** `--output-format stream-json`, the Agent SDK's messages, the Action's execution file, or a saved session. */
export const claudeCode: TraceFormat = {
  name: NAME,
  read(trace, readSibling) {
    const all = messagesOf(trace);
    if (!all?.some((line) => isMessage(line) || isResult(line) || isInit(line))) return undefined;
    const lines = withSubagentFiles(all.map(unwrapProgress), readSibling);
    for (const [index, line] of lines.entries()) {
      if (line.type === undefined || ((line.type === "assistant" || line.type === "user") && !isMessage(line))) {
        throw new UserError(`entry ${index + 1} is not part of a ${NAME}. Keep the trace to one format.`);
      }
    }
    const entries = entriesOf(lines.filter(isMessage));
    if (!entries.some(({ role }) => role === "assistant")) {
      throw new UserError(
        "the Claude Code trace holds no reply, so its calls are unknown. Use --output-format stream-json --verbose, and keep every message.",
      );
    }
    const builder = new TrajectoryBuilder({ isWholeHistory: true });
    for (const entry of entries) {
      if (entry.error === undefined) addTurn(builder, entry);
      else builder.reply({}).error = entry.error;
    }
    const results = lines.filter(isResult);
    for (const { deferred_tool_use: deferred } of results)
      builder.result({ id: asText(at(deferred, "id")), interim: "pending" });
    const trajectory = finishHistory(builder, { usage: totalUsage(results) });
    markUnseenSubagents(trajectory.steps, lines);
    // Without a result's totals, the count would leave out a subagent's replies.
    const isPartial = results.length === 0 && trajectory.steps.some((step) => step.kind === "tool" && step.unseen);
    return { ...trajectory, usage: isPartial ? undefined : trajectory.usage, output: outputOf(results, entries) };
  },
};

function isMessage(line: JsonObject): boolean {
  return (line.type === "assistant" || line.type === "user") && at(line.message, "content") !== undefined;
}

function isResult(line: JsonObject): boolean {
  return line.type === "result" && (line.session_id ?? line.total_cost_usd ?? line.num_turns) !== undefined;
}

function isInit(line: JsonObject): boolean {
  return line.type === "system" && line.subtype === "init";
}

/** Some versions save a subagent's messages inside progress lines. */
function unwrapProgress(line: JsonObject): JsonObject {
  const inner = line.type === "progress" ? at(line.data, "message") : undefined;
  return isObject(inner) && isMessage(inner) ? { ...inner, parent_tool_use_id: line.parentToolUseID ?? "?" } : line;
}

/** A reply comes one block a line, under one id, and the first call's result may arrive before the second call. */
function entriesOf(lines: readonly JsonObject[]): Entry[] {
  const entries: Entry[] = [];
  const seen = new Set<string>();
  const open = new Map<string, { id?: Json; entry: Entry; callIds: Set<unknown>; answered: boolean }>();
  const agentNames = new Map<string | undefined, string | undefined>();
  // A subagent's own file has no other agent in it.
  const hasMainAgent = lines.some((line) => agentOf(line) === "");
  for (const line of lines) {
    // A resumed session repeats earlier lines.
    const key = line.uuid ? canonicalJson([line.uuid, at(line.message, "content") ?? null]) : undefined;
    if (key !== undefined && seen.size === seen.add(key).size) continue;
    const agent = agentOf(line);
    const isSubagent = hasMainAgent && agent !== "";
    const message = line.message as JsonObject;
    refuseHiddenCalls(message, NAME);
    const parts = readParts(message.content, anthropicBlock).map(trustFlag).map(markTimeOut);
    for (const part of parts)
      if ("call" in part) agentNames.set(part.call.id, asText(at(part.call.args, "subagent_type")));
    let reply = open.get(agent);
    if (line.type === "user") {
      entries.push({ role: "tool", parts: parts.filter((part) => !("text" in part)) });
      if (reply) reply.answered = true;
      const isTyped = !(isSubagent || line.isMeta || line.isSynthetic || line.isCompactSummary);
      if (isTyped && addPrompt(entries, parts)) open.delete(agent);
      continue;
    }
    if (message.model === "<synthetic>" && parts.every((part) => "text" in part)) {
      if (line.error || line.isApiErrorMessage) entries.push({ role: "assistant", parts: [], error: textOf(parts) });
      continue;
    }
    // A stand-in model may give every reply one id.
    const startsAgain = (part: Part): boolean =>
      "text" in part || ("call" in part && !!reply?.callIds.has(part.call.id));
    if (!reply || !message.id || reply.id !== message.id || (reply.answered && parts.some(startsAgain))) {
      const entry: Entry = { role: "assistant", parts: [], model: asText(message.model), isSubagent };
      if (isSubagent) {
        entry.parent = line.parent_tool_use_id === "?" ? undefined : asText(line.parent_tool_use_id);
        entry.agent = (entry.parent && agentNames.get(entry.parent)) ?? asText(line.agentId);
      }
      reply = { id: message.id, entry, callIds: new Set(), answered: false };
      open.set(agent, reply);
      entries.push(entry);
    }
    for (const part of parts) {
      reply.entry.parts.push(part);
      if ("call" in part) reply.callIds.add(part.call.id);
    }
    reply.entry.usage = usageOf(message.usage) ?? reply.entry.usage;
  }
  return entries;
}

/** Claude Code flags a command that it stopped as an error, though it may have done its work by then. */
function markTimeOut(part: Part): Part {
  if (!("result" in part) || !part.result.failed || !TIMED_OUT.test(asText(part.result.result) ?? "")) return part;
  return { result: { ...part.result, timedOut: true } };
}

function agentOf(line: JsonObject): string {
  return asText(line.parent_tool_use_id) ?? (line.isSidechain ? (asText(line.agentId) ?? "?") : "");
}

/** Adds what the user typed, and says whether there was any. */
function addPrompt(entries: Entry[], parts: readonly Part[]): boolean {
  // A command such as /model is answered by Claude Code, and never reaches the agent.
  const before = entries.at(-2);
  const wasLocal = textOf(parts).startsWith("<local-command-std");
  if (wasLocal && before?.role === "user" && textOf(before.parts).startsWith("/")) before.role = "tool";

  const text = textOf(parts.filter((part) => "text" in part && !NOT_TYPED.test(part.text)));
  const tag = (name: string): string | undefined => text.split(`<command-${name}>`, 2)[1]?.split("</command-", 1)[0];
  const typed = text.startsWith("<command-") ? `${tag("name") ?? text} ${tag("args") ?? ""}`.trim() : text;
  if (typed !== "") entries.push({ role: "user", parts: [{ text: typed }] });
  return typed !== "";
}

function textOf(parts: readonly Part[]): string {
  return parts.flatMap((part) => ("text" in part ? part.text : [])).join("\n");
}

/** A run that ended in an error has no answer. */
function outputOf(results: readonly JsonObject[], entries: readonly Entry[]): Json | undefined {
  const result = results.at(-1);
  if (result?.is_error) return undefined;
  const reply = entries.findLast(({ role, isSubagent }) => role === "assistant" && !isSubagent);
  return result?.structured_output ?? result?.result ?? (textOf(reply?.parts ?? []) || undefined);
}

/**
 * A stream's replies carry counts from before they were written, so the results are the authority. `modelUsage`
 * includes subagents and is a running total for its session; `usage` is one turn of the main agent.
 */
function totalUsage(results: readonly JsonObject[]): Usage | undefined {
  const bySession = new Map<Json | undefined, Usage | undefined>();
  for (const { session_id: session, modelUsage, usage } of results) {
    const running = sumUsage(Object.values(isObject(modelUsage) ? modelUsage : {}).map(usageOf));
    // A crash reports zeros.
    const total = running?.totalTokens ? running : sumUsage([bySession.get(session), usageOf(usage)]);
    if (total?.totalTokens) bySession.set(session, total);
  }
  return sumUsage([...bySession.values()]);
}
