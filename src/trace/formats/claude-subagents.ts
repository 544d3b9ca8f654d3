// A saved session keeps each subagent in a file of its own.
import { isToolCall, type Step, type ToolCall } from "../../model/trajectory.js";
import type { Json, JsonObject } from "../../util/json.js";
import { groupBy } from "../../util/lists.js";
import { clip } from "../../util/text.js";
import { asList, asText, at, field, messagesOf, toText } from "../fields.js";
import type { ReadSibling } from "../format.js";

interface Report {
  callId?: string;
  agentId?: string;
  toolCalls?: Json;
}

/** What a line with a call's result says of the subagent that the call ran. */
function reportOf(line: JsonObject): Report | undefined {
  const block = asList(at(line.message, "content")).find((part) => at(part, "type") === "tool_result");
  if (block === undefined) return undefined;
  const details = field(line, "toolUseResult");
  const callId = asText(at(block, "tool_use_id"));
  return { callId, agentId: asText(at(details, "agentId")), toolCalls: at(details, "totalToolUseCount") };
}

/** Puts the lines of each subagent's file before the result of the call that ran it, in place of any copies. */
export function withSubagentFiles(lines: readonly JsonObject[], readSibling?: ReadSibling): JsonObject[] {
  const read = new Set(lines.flatMap((line) => (line.isSidechain && !line.parent_tool_use_id ? [line.agentId] : [])));
  const replaced = new Set<Json | undefined>();
  const added = new Set<JsonObject>();
  const expand = (line: JsonObject): JsonObject[] => {
    const { callId, agentId } = reportOf(line) ?? {};
    if (!callId || !agentId || read.size === read.add(agentId).size) return [line];
    const file = `agent-${agentId}.jsonl`;
    const session = asText(field(line, "sessionId"));
    const found =
      readSibling?.(`${session}/subagents/${file}`) ?? readSibling?.(`subagents/${file}`) ?? readSibling?.(file);
    const inner = (messagesOf(found ?? null) ?? []).map((own) => ({ ...own, parent_tool_use_id: callId }));
    for (const own of inner) added.add(own);
    if (inner.length > 0) replaced.add(callId);
    return [...inner.flatMap(expand), line];
  };
  return lines.flatMap(expand).filter((line) => added.has(line) || !replaced.has(line.parent_tool_use_id));
}

/** Marks each call that ran a subagent whose own calls the lines lack. */
export function markUnseenSubagents(steps: readonly Step[], lines: readonly JsonObject[]): void {
  const reports = new Map(lines.flatMap((line) => reportOf(line) ?? []).map((report) => [report.callId, report]));
  const replies = lines.filter(({ type }) => type === "assistant");
  const parents = new Set(replies.map((line) => line.parent_tool_use_id));
  const inline = new Set(
    replies.flatMap((line) => (line.isSidechain && !line.parent_tool_use_id ? [line.agentId] : [])),
  );
  const calls = steps.filter(isToolCall);
  const children = groupBy(calls, ({ parent }) => parent);
  const heldAgents = new Set([...reports.values()].flatMap((it) => (parents.has(it.callId) ? (it.agentId ?? []) : [])));
  for (const call of calls) {
    const { agentId, toolCalls } = reports.get(call.id) ?? {};
    if (!agentId && !ranSubagent(call)) continue;
    // Early versions keep a subagent's lines in the session, and do not say whose they are.
    if (inline.has(agentId) || inline.has(undefined) || parents.has("?")) continue;
    const stated = toolCalls ?? /^tool_uses: (\d+)$/m.exec(asText(call.result) ?? "")?.[1];
    const held = children.get(call.id)?.length ?? 0;
    const isResumed = !parents.has(call.id) && heldAgents.has(agentId ?? "");
    if (isResumed || (stated === undefined ? parents.has(call.id) : held >= Number(stated))) continue;
    const file = `SESSION/subagents/agent-${clip(agentId ?? "ID", 40)}.jsonl`;
    call.unseen = {
      why: `it ran a subagent whose calls are not in the trace. Keep ${file} beside the session's file, or use --output-format stream-json --verbose.`,
      // A result's totals include subagents, and without a result there is no count.
      counted: true,
    };
  }
}

/** One that failed was refused or unknown, unless it was stopped on its way. */
function ranSubagent({ name, outcome, error }: ToolCall): boolean {
  if ((name !== "Task" && name !== "Agent") || outcome === "pending") return false;
  return outcome !== "failed" || /interrupted|API Error/i.test(toText(error ?? ""));
}
