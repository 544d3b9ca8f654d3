import { type Call, isToolCall, sumUsage, type Trajectory } from "../model/trajectory.js";
import type { Turn } from "../model/trial.js";
import { readTrace } from "../trace/read.js";
import { markToolErrors } from "../trace/tool-error.js";
import { usageOf } from "../trace/usage.js";
import { UserError } from "../util/errors.js";
import { isObject, type Json, type JsonObject } from "../util/json.js";
import { RegexLimitError } from "../util/regex-time.js";
import type { Reply } from "./session.js";

type Reading = Omit<Turn, "seconds">;

/** In order of precedence. */
const SOURCES = ["recorder", "returned trace", "spans", "model traffic"] as const;

/** What one source shows of one turn: its path, or why it has none, as sentences with a remedy. */
export interface Evidence {
  source: (typeof SOURCES)[number];
  path?: Trajectory & Pick<Turn, "state">;
  /** The source saw nothing. */
  missing?: string;
  /** It saw something that cannot be read. */
  unreadable?: string;
}

const ENVELOPE_KEYS = new Set(["output", "state", "usage"]);

/** Makes a turn of the agent's reply and what plugins saw. With no path in any, it throws unless it was cut short. */
export function reconcile(reply: Reply, seen: readonly Evidence[], toolError: RegExp | undefined): Turn {
  const { answer, state, seconds, abort } = reply;
  const ending = { state, seconds, abort };
  const own = evidenceIn(reply, toolError);
  const others = SOURCES.flatMap((name) => seen.filter(({ source }) => source === name));
  // Spans show the tools that the agent ran, and the traffic only those that a model asked for.
  const observed = others.find(({ path }) => path)?.path;
  if (own.path) {
    // A model's last reply reads as a trace too, and must not hide the calls that led to it.
    const onlyLastWords = own.source === "returned trace" && !own.path.steps.some(isToolCall);
    const hidden = onlyLastWords && observed?.steps.some(isToolCall) ? readObserved(observed, toolError) : {};
    return { ...ending, ...own.path, ...hidden };
  }
  if (observed && !claimsTrace(answer)) return { ...ending, ...readBareAnswer(answer, state, observed, toolError) };
  if (abort) return { ...ending, steps: [] };
  const why =
    others.findLast(({ unreadable }) => unreadable)?.unreadable ?? others.find(({ missing }) => missing)?.missing;
  throw new UserError(why && !claimsTrace(answer) ? why : own.unreadable);
}

/** An agent that used the recorder gives its output as its answer. Any other may give a trace. */
function evidenceIn({ answer, state, recorded, unreadable }: Reply, toolError: RegExp | undefined): Evidence {
  if (recorded) return { source: "recorder", path: { ...readRecording(recorded, toolError), output: answer } };
  try {
    return { source: "returned trace", path: readAnswer(answer, state, toolError) };
  } catch (error) {
    if (!(error instanceof UserError) || error instanceof RegexLimitError) throw error;
    return {
      source: "returned trace",
      unreadable: unreadable ?? `the agent's answer cannot be read: ${error.message}`,
    };
  }
}

function readObserved({ steps, usage }: Trajectory, toolError: RegExp | undefined): Pick<Turn, "steps" | "usage"> {
  return { steps: markToolErrors(steps, toolError), usage };
}

/** An answer with no trace in it is the output, or `{output, state, usage}`. */
function readBareAnswer(
  answer: Json | undefined,
  state: Json | undefined,
  observed: Trajectory,
  toolError: RegExp | undefined,
): Reading {
  const keys = isObject(answer) ? Object.keys(answer) : [];
  const isEnvelope = isObject(answer) && keys.length > 0 && keys.every((key) => ENVELOPE_KEYS.has(key));
  const parts: Partial<JsonObject> = isEnvelope ? answer : { output: answer };
  return withStated(parts, { ...readObserved(observed, toolError), output: observed.output, state });
}

function readRecording(calls: Call[], toolError: RegExp | undefined): Pick<Turn, "steps" | "usage"> {
  const usages = calls.filter((call) => call.kind === "model").flatMap((call) => (call.error ? [] : [call.usage]));
  // A sum that leaves out a call could pass a token limit that the run broke.
  return { steps: markToolErrors(calls, toolError), usage: usages.includes(undefined) ? undefined : sumUsage(usages) };
}

function readAnswer(answer: Json | undefined, state: Json | undefined, toolError: RegExp | undefined): Reading {
  const parts: Partial<JsonObject> = claimsTrace(answer) ? answer : { trajectory: answer };
  if (parts.trajectory === undefined) {
    throw new UserError("it returned nothing. Return a trace, or record its calls with ctx.tool or ctx.wrap.");
  }
  return withStated(parts, { ...readTrace(parts.trajectory, { toolError }), state });
}

/** What the agent states beside its trace wins over what was read from it. */
function withStated(parts: Partial<JsonObject>, { steps, output, state, usage }: Reading): Reading {
  return {
    steps,
    output: parts.output === undefined ? output : parts.output,
    state: parts.state === undefined ? state : parts.state,
    usage: usageOf(parts.usage) ?? usage,
  };
}

export function claimsTrace(answer: Json | undefined): answer is JsonObject & { trajectory: Json } {
  return isObject(answer) && "trajectory" in answer;
}
