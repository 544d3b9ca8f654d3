import { type Call, isToolCall, sumUsage, type Trajectory } from "../model/trajectory.js";
import { modelCallsOf, type Turn } from "../model/trial.js";
import type { ReadOptions } from "../trace/read.js";
import { readTrace } from "../trace/read.js";
import { markToolErrors } from "../trace/tool-error.js";
import { usageOf } from "../trace/usage.js";
import { UserError } from "../util/errors.js";
import { isObject, type Json, type JsonObject } from "../util/json.js";
import { RegexLimitError } from "../util/regex-time.js";
import { mergePaths } from "./merge/merge.js";
import type { Sighted, Source } from "./merge/sources.js";
import { countTokens, settleTokens } from "./merge/tokens.js";
import { narrowUnseen } from "./merge/unseen.js";
import type { SeenFault } from "./outage/fault-log.js";
import type { RecordedCall, Reply } from "./session.js";

/** What one source shows of one turn: its path, or why it has none, as sentences with a remedy. */
export interface Evidence extends Pick<Sighted, "arrivals"> {
  source: Source;
  path?: Trajectory;
  /** The source saw nothing. */
  missing?: string;
  /** It saw something that cannot be read, which may be a call. */
  unreadable?: string;
  fault?: SeenFault;
  /** The tools that it knows the agent to have, called or not. */
  declared?: string[];
}

export interface ReconcileOptions extends ReadOptions {
  /** The trace in the answer, where it has been read before. */
  returned?: Trajectory;
  /** Takes the earlier turns out of a source's path. */
  ownPart?(source: Source, path: Trajectory): Trajectory;
}

const ENVELOPE_KEYS = new Set(["output", "state", "usage"]);

/**
 * Makes one turn of the agent's reply and of what plugins saw. No source overrides another. It throws where a source
 * cannot be read or none has a path, unless the turn was cut short.
 */
export function reconcile(reply: Reply, seen: readonly Evidence[], options: ReconcileOptions = {}): Turn {
  const { answer, recorded, arrivals, seconds, abort } = reply;
  const { toolError, ownPart = (_, path) => path } = options;
  const returned = readReturned(reply, options);
  const paths: Sighted[] = [];
  if (recorded) paths.push({ source: "recorder", path: readRecording(recorded, options), arrivals });
  if (returned.path) paths.push({ source: "returned trace", path: ownPart("returned trace", returned.path) });
  for (const { source, path, arrivals } of seen) {
    if (path)
      paths.push({
        source,
        arrivals,
        path: ownPart(source, { ...path, steps: markToolErrors(path.steps, toolError) }),
      });
  }
  const unseen = paths.length === 0 && (seen.find(({ missing }) => missing)?.missing ?? returned.unreadable);
  const problem =
    (claimsTrace(answer) && returned.unreadable) || seen.find(({ unreadable }) => unreadable)?.unreadable || unseen;
  // A throw may be one that the fixture expects, and what was not read must then not pass for nothing.
  if (problem && (abort === undefined || (abort.kind === "throw" && paths.length > 0))) throw new UserError(problem);

  const served = seen.map(({ source, declared = [] }) => (source === "MCP traffic" ? declared : []));
  const watched = (reply.declared ?? []).concat(...served);
  const stated = statedIn(reply, returned.path !== undefined);
  const said = paths.find(({ source, path }) => source !== "recorder" && path.output !== undefined)?.path.output;
  const merged = narrowUnseen(mergePaths(paths, reply.declared), paths, watched);
  const { steps, usage } = settleTokens(merged, paths, countTokens(paths, recorded ?? [], usageOf(stated.usage)));
  const inTraffic = paths.find(({ source }) => source === "model traffic")?.path.steps ?? [];
  const answered = inTraffic.filter((step) => step.kind === "model" && step.error === undefined);
  const modelCalls = Math.max(reply.modelReplies ?? 0, answered.length);
  return {
    steps,
    output: stated.output === undefined && !(recorded && !returned.path) ? said : stated.output,
    state: stated.state === undefined ? reply.state : stated.state,
    usage,
    ...(modelCalls > 0 && modelCalls > modelCallsOf({ steps }) && { modelCalls }),
    seconds,
    abort,
  };
}

function readReturned({ answer, recorded, unreadable }: Reply, options: ReconcileOptions): Omit<Evidence, "source"> {
  try {
    const trace = claimsTrace(answer) ? answer.trajectory : answer;
    if (trace === undefined) {
      throw new UserError("it returned nothing. Return a trace, or record its calls with ctx.tool or ctx.wrap.");
    }
    const path = options.returned ?? readTrace(trace, options);
    // Beside the recorder, a lone message with no call is what the agent has to say, and no record of its run.
    const isMessage = isObject(answer) && ["role", "lc", "type"].some((key) => key in answer);
    return recorded && isMessage && !path.steps.some(isToolCall) ? {} : { path };
  } catch (error) {
    if (!(error instanceof UserError) || error instanceof RegexLimitError) throw error;
    return { unreadable: unreadable ?? `the agent's answer cannot be read: ${error.message}` };
  }
}

/** What the agent states beside its trace. An answer with no trace in it is the output, or `{output, state, usage}`. */
function statedIn({ answer, recorded, abort }: Reply, isTrace: boolean): Partial<JsonObject> {
  if (claimsTrace(answer)) return answer;
  if (isTrace || (abort && !recorded && typeof answer === "string")) return {};
  const keys = isObject(answer) && !recorded ? Object.keys(answer) : [];
  return keys.length > 0 && keys.every((key) => ENVELOPE_KEYS.has(key)) ? (answer as JsonObject) : { output: answer };
}

function readRecording(recorded: RecordedCall[], { toolError }: ReadOptions): Trajectory {
  const calls = recorded.map(({ asked: _asked, ...call }): Call => call);
  const usages = calls.filter((call) => call.kind === "model").flatMap((call) => (call.error ? [] : [call.usage]));
  // A sum that leaves out a call could pass a token limit that the run broke.
  return { steps: markToolErrors(calls, toolError), usage: usages.includes(undefined) ? undefined : sumUsage(usages) };
}

export function claimsTrace(answer: Json | undefined): answer is JsonObject & { trajectory: Json } {
  return isObject(answer) && "trajectory" in answer;
}
