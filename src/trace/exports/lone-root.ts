// A graph's run that was saved without its children still has its messages.
import { isCall, isToolCall, mayHaveRun, type Trajectory } from "../../model/trajectory.js";
import { at } from "../fields.js";
import { langChain } from "../formats/langchain.js";
import { openAiChat } from "../formats/openai-chat.js";
import type { Span } from "../spans/span.js";
import type { Service, Totals } from "./service.js";

/** As LangGraph's supervisor and swarm name a handoff, and as people name an agent that is used as a tool. */
const DELEGATES =
  /^(transfer|hand_?off)_(back_)?to_|^delegate(_|$)|^(ask|call|run|invoke)_\w*agents?$|sub_?agent|^(?!(get|list|find|search|create|update|delete|set|add|remove|assign)_)\w+_agent$/i;

export function readLoneRoot(spans: readonly Span[], { whole }: Service, totals: Totals = {}): Trajectory | undefined {
  const [root, ...others] = spans.filter(({ parentId }) => parentId === undefined);
  const state = root?.stored?.output;
  if (state === undefined || others.length > 0 || !Array.isArray(at(state, "messages"))) return undefined;
  const trajectory = langChain.read(state) ?? openAiChat.read(state);
  if (trajectory === undefined) return undefined;

  const { steps, usage } = trajectory;
  const remedy = whole ?? "Export every span of the trace.";
  const counted = totals.usage && (true as const);
  const unseen = (sign: string) => ({ why: `the export holds only the root run, and ${sign}. ${remedy}`, counted });
  const spentMore = totals.usage && usage && totals.usage.totalTokens > usage.totalTokens;
  const sign = totals.hasChildren
    ? "it names children"
    : spentMore
      ? "it counts more tokens than its messages do"
      : undefined;
  const last = steps.findLast((step) => step.kind === "model") ?? steps.findLast(isCall);
  if (sign && last === undefined) return undefined;
  if (sign && last) last.unseen = unseen(sign);
  for (const call of steps.filter(isToolCall).filter(mayHaveRun)) {
    if (call.unseen || DELEGATES.test(call.name)) call.unseen = unseen("this tool hands work to another agent");
  }
  return { ...trajectory, usage: totals.usage ?? usage };
}
