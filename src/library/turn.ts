import type { Turn } from "../model/trial.js";
import { parseTraceText } from "../trace/read.js";
import { reconcile } from "../trial/reconcile.js";
import { UserError } from "../util/errors.js";
import { isObject, type Json } from "../util/json.js";
import { toJson } from "../util/snapshot.js";

/** Reads a value as a module agent's answer is read. */
export function readTurn(trace: unknown, toolError: RegExp | false | undefined): Turn {
  refusePromises(trace);
  const answer = typeof trace === "string" ? parseTraceText(trace.replace(/^\uFEFF/, "")) : toJson(trace);
  if (answer === undefined) throw new UserError("no trace was given. Pass the messages or result of the agent's run.");
  if (isTrajectory(answer) || (isObject(answer) && isTrajectory(answer.trajectory))) {
    throw new UserError("this is a Trajectory that was read already. Pass the trace that it was read from.");
  }
  return reconcile({ answer, seconds: 0 }, [], { toolError });
}

/** A promise copies as `{}`, which would satisfy `$not` and `$absent`. */
function refusePromises(trace: unknown): void {
  if (isPromise(trace)) throw new UserError('the trace is a promise. Put "await" before the call that runs the agent.');
  const key =
    isObject(trace) && ["trajectory", "output", "state", "usage"].find((name) => isPromise(ownValue(trace, name)));
  if (key) throw new UserError(`"${key}" is a promise. Put "await" before it.`);
}

/** An SDK's result may have a getter of that name which throws. */
function ownValue(object: object, key: string): unknown {
  return Object.getOwnPropertyDescriptor(object, key)?.value;
}

function isPromise(value: unknown): boolean {
  return isObject(value) && typeof value.then === "function";
}

function isTrajectory(value: Json | undefined): boolean {
  const first = isObject(value) && Array.isArray(value.steps) ? value.steps[0] : undefined;
  return isObject(first) && (first.kind === "message" || ("kind" in first && "start" in first));
}
