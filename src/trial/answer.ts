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

const ENVELOPE_KEYS = new Set(["output", "state", "usage"]);

/** Reads what an agent gave back. A turn with no trace, reported or captured, throws unless it was cut short. */
export function readReply(reply: Reply, toolError: RegExp | undefined): Turn {
  const { answer, recorded, observed, unobserved, unreadable, ...rest } = reply;
  if (recorded) return { ...rest, ...readRecording(recorded, toolError), output: answer };
  try {
    const reported = readAnswer(answer, rest.state, toolError);
    // A model's last reply reads as a trace too, and must not hide the calls that led to it.
    const onlyLastWords = observed?.steps.some(isToolCall) && !reported.steps.some(isToolCall);
    if (observed && onlyLastWords) return { ...rest, ...reported, ...readObserved(observed, toolError) };
    return { ...rest, ...reported };
  } catch (error) {
    if (!(error instanceof UserError) || error instanceof RegexLimitError) throw error;
    if (observed && !claimsTrace(answer))
      return { ...rest, ...readBareAnswer(answer, rest.state, observed, toolError) };
    if (rest.abort) return { ...rest, steps: [] };
    if (unobserved && !claimsTrace(answer)) throw new UserError(unobserved);
    throw new UserError(unreadable ?? `the agent's answer cannot be read: ${error.message}`);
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
