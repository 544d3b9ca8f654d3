// What `import`, `accept` and `audit` all need to know of a call that they write down.
import { type Call, outcomeOf, succeeded } from "../model/trajectory.js";
import type { JsonObject } from "../util/json.js";
import { clip } from "../util/text.js";

const MAX_ERROR_TEXT = 200;
const ENDING_TOOL = /^(?:finish|done|submit|terminate|final_?(?:answer|result)|attempt_completion)$/i;

/** With its namespace, so that another server's tool of the same name does not satisfy the entry. */
export function entryNameOf(call: Call): string {
  return call.kind === "tool" && call.namespace ? `${call.namespace}.${call.name}` : call.name;
}

/** The keys with which an entry expects this call's outcome. */
export function outcomeFields(call: Call): JsonObject {
  const outcome = outcomeOf(call);
  return outcome === "failed" ? { error: true } : outcome === "pending" ? { pending: true } : {};
}

/** It failed, was denied, timed out or never finished. A trace with no results at all says nothing against a call. */
export function wentWrong(call: Call): boolean {
  const outcome = outcomeOf(call);
  return outcome === "failed" || (outcome === "unknown" && !(call.kind === "tool" && call.noResults));
}

/** Some frameworks end a run with a tool that is never answered. */
export function endsRun(call: Call): boolean {
  return wentWrong(call) && outcomeOf(call) === "unknown" && call.error === undefined && ENDING_TOOL.test(call.name);
}

/** The calls that went wrong, and that no later call of the same tool, or of any model, made good. */
export function unrecovered<Made extends Call>(calls: readonly Made[]): Set<Made> {
  const keyOf = (call: Call): string => (call.kind === "model" ? "" : `.${entryNameOf(call)}`);
  const lastSuccess = new Map(calls.flatMap((call, at) => (succeeded(call) ? [[keyOf(call), at]] : [])));
  return new Set(
    calls.filter((call, at) => wentWrong(call) && !endsRun(call) && at > (lastSuccess.get(keyOf(call)) ?? -1)),
  );
}

/** "refund failed (503)", of a redacted call that went wrong. */
export function whatWentWrong(call: Call): string {
  if (call.kind === "tool" && call.rawArgs !== undefined) return `${entryNameOf(call)} had malformed arguments`;
  const how = outcomeOf(call) === "failed" ? "failed" : "is not known to have finished";
  const why = call.error?.trim() ? ` (${clip(call.error.trim().replace(/\s+/g, " "), MAX_ERROR_TEXT)})` : "";
  return `${entryNameOf(call) || "a model call"} ${how}${why}`;
}
