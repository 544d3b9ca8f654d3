import { isObject, type Json, type JsonObject } from "../../util/json.js";
import { asList, asText, at, readUsage } from "../fields.js";
import type { Span } from "../spans/span.js";
import type { Stored } from "../spans/stored.js";
import { usageOf } from "../usage.js";
import { agentAttribute, isGraphStep, objectIn, partError, type Service, spanFrom } from "./service.js";

const REMEDY = "Give the root run with load_child_runs=True, or every run that has its trace_id.";

/** A run with its `child_runs`, or runs side by side. */
export const langSmith: Service = {
  name: "LangSmith",
  recordsOf(items) {
    const isRun = (item: JsonObject): boolean => typeof item.run_type === "string" && "start_time" in item;
    if (!items.every(isRun)) return undefined;
    const runs = items.flatMap((run) => flatten(run));
    const parents = new Map(runs.map((run) => [run.id, run.parent_run_id]));
    // Early releases have no trace_id.
    const rootOf = (id: Json | undefined): Json => {
      const path = new Set([id]);
      for (const each of path) if (parents.get(each)) path.add(parents.get(each));
      return [...path].at(-1) ?? null;
    };
    return runs.map((run) => (run.trace_id ? run : { ...run, trace_id: rootOf(run.id) }));
  },
  traceIdOf: (run) => run.trace_id,
  spansOf(runs) {
    const ids = new Set(runs.map(({ id }) => id));
    for (const run of runs) {
      if (run.parent_run_id && !ids.has(run.parent_run_id)) throw partError("a run's parent is missing", REMEDY);
      // Its messages can be read, with a mark of what they may lack.
      const isLoneGraph =
        runs.length === 1 && run.run_type === "chain" && asList(objectIn(run.outputs).messages).length > 0;
      if (!isLoneGraph && childIds(run).some((id) => !ids.has(id)))
        throw partError("a run's children are missing", REMEDY);
      if (!run.parent_run_id && !run.end_time) throw partError("its root has not ended", "Export it once it has.");
    }
    const graphs = new Set(runs.filter(({ tags }) => isGraphStep(tags)).map((run) => run.parent_run_id));
    return runs.map((run) => spanOf(run, graphs.has(run.id)));
  },
  whole: REMEDY,
  totalsOf(runs) {
    const root = runs.find((run) => !run.parent_run_id) ?? {};
    const usage = readUsage(root.prompt_tokens, root.completion_tokens, root.total_tokens);
    return {
      hasChildren: runs.length === 1 && childIds(root).length > 0,
      usage: usage?.totalTokens ? usage : undefined,
    };
  },
};

function childIds(run: JsonObject): Json[] {
  return [...asList(run.child_run_ids), ...asList(run.direct_child_run_ids)];
}

function flatten({ child_runs: children, ...run }: JsonObject, parent?: JsonObject): JsonObject[] {
  const own = { ...run, parent_run_id: run.parent_run_id ?? parent?.id ?? null };
  return [own, ...asList(children).flatMap((child) => (isObject(child) ? flatten(child, own) : []))];
}

function spanOf(run: JsonObject, isGraph: boolean): Span {
  const extra = objectIn(run.extra);
  const metadata = objectIn(extra.metadata ?? run.metadata ?? run.custom_metadata);
  const isAgent = isGraph || [metadata, extra.invocation_params].some((holder) => at(holder, "handoffs"));
  const attributes = agentAttribute(metadata, isAgent ? run.name : undefined) as JsonObject;
  const ids = { trace_id: run.trace_id, span_id: run.id, parent_id: run.parent_run_id };
  const span = spanFrom({ ...ids, name: run.name, attributes }, run.start_time, run.end_time);
  // The stack's paths differ from one machine to the next.
  const error = asText(run.error)?.split(/\s*Traceback \(most recent call last\)|\n {4}at /, 1)[0] || asText(run.error);
  const mark = run.status === "interrupted" ? "GraphInterrupt" : run.status === "error" ? "" : undefined;
  return { ...span, error: error || mark, stored: storedOf(run, extra, metadata) };
}

function storedOf(run: JsonObject, extra: JsonObject, metadata: JsonObject): Stored {
  const [input, outputs] = [objectIn(run.inputs), objectIn(run.outputs)];
  const keys = Object.keys(outputs);
  const output =
    keys.length === 0
      ? undefined
      : keys.length === 1 && /^outputs?$/.test(keys[0] ?? "")
        ? Object.values(outputs)[0]
        : outputs;
  const type = asText(run.run_type)?.toLowerCase();
  if (type === "llm") {
    const [generation] = asList(outputs.generations).flat();
    const counts = [
      outputs.usage_metadata,
      metadata.usage_metadata,
      at(generation, "message", "kwargs", "usage_metadata") ?? at(generation, "message", "usage_metadata"),
      outputs.usage,
      at(outputs, "llm_output", "token_usage"),
    ];
    const usage = [readUsage(run.prompt_tokens, run.completion_tokens, run.total_tokens), ...counts.map(usageOf)];
    const name = asText(metadata.ls_model_name ?? at(extra, "invocation_params", "model") ?? input.model);
    // The server gives 0 for a count that it does not have.
    return { kind: "model", name, input, output, usage: usage.find((each) => each?.totalTokens) };
  }
  // The Agents SDK's guardrails are given the type of tools.
  const isTool = type === "tool" && !("triggered" in metadata);
  const callId = asText(extra.tool_call_id ?? metadata.tool_call_id);
  const unfinished = !run.end_time && !run.error;
  return { kind: isTool ? "tool" : undefined, input, output, callId, unfinished };
}
