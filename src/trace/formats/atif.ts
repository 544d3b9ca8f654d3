import type { Usage } from "../../model/trajectory.js";
import { UserError } from "../../util/errors.js";
import { isObject, type Json, type JsonObject } from "../../util/json.js";
import { clip } from "../../util/text.js";
import { type CallRequest, TrajectoryBuilder } from "../builder.js";
import {
  asList,
  asObjects,
  asText,
  at,
  contentText,
  objectsAt,
  readArguments,
  readFlag,
  readUsage,
  resultValue,
} from "../fields.js";
import type { ReadSibling, TraceFormat } from "../format.js";
import { callName, refuseHiddenCalls } from "../turns.js";

const NAME = "ATIF (Harbor)";
/** A count in the file must not decide how much memory is used. */
const MAX_MODEL_CALLS_A_STEP = 1000;

/** A trajectory in the Agent Trajectory Interchange Format, or a list of the parts of one that was continued. */
export const atif: TraceFormat = {
  name: NAME,
  read(trace, readSibling) {
    const given = asObjects(isObject(trace) ? [trace] : trace);
    if (!given?.length || !given.every(isAtif)) return undefined;
    const files = new Files(readSibling);
    const builder = new TrajectoryBuilder({ isWholeHistory: true });
    const parts = addParts(builder, given, { skipsCopies: false, files, folder: "" });
    const last = parts.at(-1);
    const answer = asList(last?.steps).findLast((step) => at(step, "source") === "agent");
    const trajectory = builder.finish();
    // Producers differ on whether the totals cover subagents and earlier parts, so the larger figure stands.
    const stated = usageOf(last?.final_metrics, "total_");
    const usage = (stated?.totalTokens ?? -1) >= (trajectory.usage?.totalTokens ?? 0) ? stated : trajectory.usage;
    const isPartial = !stated && parts.some((part) => asList(part.steps).some(lacksCount));
    return {
      ...trajectory,
      usage: isPartial ? undefined : usage,
      output: contentText(at(answer, "message")) || undefined,
    };
  },
};

function isAtif(value: Json | undefined): value is JsonObject {
  return asText(at(value, "schema_version"))?.startsWith("ATIF") === true;
}

/** The files that a trajectory refers to. Each is read once, so that references may go in a circle. */
class Files {
  private readonly read = new Set<string>();

  constructor(private readonly readSibling: ReadSibling | undefined) {}

  /** Nothing for a file that has been read, or that is missing, which the builder is told. */
  take(builder: TrajectoryBuilder, path: string, within?: string): JsonObject | undefined {
    if (this.read.size === this.read.add(path).size) return undefined;
    const content = this.readSibling?.(path);
    if (isAtif(content)) return content;
    const why = `a part of the run is in "${clip(path, 120)}", which was not found. Keep that trajectory in or under the trace's folder, or embed it.`;
    builder.lacksCalls({ why }, within);
    return undefined;
  }
}

function pathFrom(folder: string, reference: string): string {
  if (/^\/|^\w+:/.test(reference)) return reference;
  const names: string[] = [];
  for (const name of `${folder}${reference}`.split("/")) {
    if (name === ".." && names.length > 0 && names.at(-1) !== "..") names.pop();
    else if (name !== "." && (name !== "" || names.length === 0)) names.push(name);
  }
  return names.join("/");
}

function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/** Adds the parts of one trajectory and the files in which it is continued, and returns them all. */
function addParts(builder: TrajectoryBuilder, given: readonly JsonObject[], reading: Reading): JsonObject[] {
  const parts = [...given];
  let { folder } = reading;
  for (const [index, part] of parts.entries()) {
    addTrajectory(builder, part, { ...reading, folder, skipsCopies: reading.skipsCopies || index > 0 });
    const reference = asText(part.continued_trajectory_ref);
    if (!reference || index < parts.length - 1) continue;
    const path = pathFrom(folder, reference);
    const next = reading.files.take(builder, path, reading.origin?.parent);
    if (next) parts.push(next);
    folder = folderOf(path);
  }
  return parts;
}

function lacksCount(step: Json): boolean {
  const isReply = at(step, "source") === "agent" && at(step, "llm_call_count") !== 0;
  return isReply && at(step, "is_copied_context") !== true && usageOf(at(step, "metrics")) === undefined;
}

interface Reading {
  isSubagent?: boolean;
  origin?: Pick<CallRequest, "agent" | "parent">;
  /** Steps marked as copied context have been read already, where they first stood. */
  skipsCopies: boolean;
  files: Files;
  /** Of the file that is being read, from the trace's own. */
  folder: string;
}

function addTrajectory(builder: TrajectoryBuilder, trajectory: JsonObject, reading: Reading): void {
  if (!Array.isArray(trajectory.steps)) throw new UserError('an ATIF trajectory has no list of "steps". Add it.');
  const embedded = objectsAt(trajectory, "subagent_trajectories");
  const byId = new Map(embedded.map((subagent) => [subagent.trajectory_id ?? subagent.session_id, subagent]));
  const read = new Set<JsonObject>();
  const addSubagent = (subagent: JsonObject | undefined, parent?: string, folder = reading.folder): void => {
    const origin = { agent: asText(at(subagent, "agent", "name")), parent };
    if (subagent && read.size < read.add(subagent).size)
      addParts(builder, [subagent], { ...reading, isSubagent: true, skipsCopies: true, origin, folder });
  };
  const follow = (reference: Json, parent?: string): void => {
    const subagent = byId.get(at(reference, "trajectory_id") ?? at(reference, "session_id") ?? "");
    const file = asText(at(reference, "trajectory_path"));
    if (subagent) addSubagent(subagent, parent);
    else if (!file)
      builder.lacksCalls({ why: "it ran a subagent whose trajectory is not in the trace. Embed it." }, parent);
    else {
      const path = pathFrom(reading.folder, file);
      addSubagent(reading.files.take(builder, path, parent), parent, folderOf(path));
    }
  };
  for (const step of objectsAt(trajectory, "steps")) {
    if (step.is_copied_context === true && reading.skipsCopies) continue;
    addStep(builder, step, asText(step.model_name ?? at(trajectory.agent, "model_name")), reading);
    for (const result of objectsAt(step.observation, "results")) {
      for (const reference of asList(result.subagent_trajectory_ref)) follow(reference, asText(result.source_call_id));
    }
  }
  // Its calls were made, even if no step says when.
  for (const subagent of embedded) addSubagent(subagent);
}

function addStep(builder: TrajectoryBuilder, step: JsonObject, model: string | undefined, reading: Reading): void {
  refuseHiddenCalls(step, NAME, ["tool_calls"]);
  const text = contentText(step.message);
  if (step.source === "agent") {
    const count = typeof step.llm_call_count === "number" ? step.llm_call_count : 1;
    if (count > MAX_MODEL_CALLS_A_STEP) {
      throw new UserError(`an ATIF step's "llm_call_count" is over the limit of ${MAX_MODEL_CALLS_A_STEP}. Split it.`);
    }
    for (let made = 1; made < count; made++) builder.reply({ name: model });
    if (count > 0) builder.reply({ name: model, text, usage: usageOf(step.metrics) });
  } else if (step.source !== "user" && step.source !== "system") {
    throw new UserError('an ATIF step has an unknown "source". Give "system", "user" or "agent".');
  } else if (!reading.isSubagent) builder.message(step.source, text);

  const calls = objectsAt(step, "tool_calls").map((call) => ({
    ...reading.origin,
    id: asText(call.tool_call_id),
    name: callName(call.function_name),
    ...readArguments(call.arguments),
  }));
  builder.calls(calls);
  const results = objectsAt(step.observation, "results");
  // A result with no id comes from the environment, unless the step plainly has one for each call.
  const byPosition = results.length === calls.length;
  for (const { source_call_id: id, content, extra } of results) {
    const flag = readFlag(
      at(extra, "tool_result_is_error") || (at(extra, "is_error") ?? at(extra, "tool_result_is_error")),
    );
    if (id || byPosition) builder.result({ id: asText(id), result: resultValue(content ?? undefined), ...flag });
  }
}

function usageOf(metrics: Json | undefined, prefix = ""): Usage | undefined {
  return readUsage(at(metrics, `${prefix}prompt_tokens`), at(metrics, `${prefix}completion_tokens`));
}
