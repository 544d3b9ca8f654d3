import type { ToolCall } from "../../model/trajectory.js";
import { isObject, type Json, tryParseJson } from "../../util/json.js";
import type { CallRequest, CallResult } from "../builder.js";
import { toText } from "../fields.js";
import type { ToolReading } from "./convention.js";
import { saysPaused } from "./endings.js";

/** The start of a value that is at least this long was cut by a limit, and not edited. */
const SHORTEST_LIMIT = 64;
const UNTIMED = { start: 0, end: 0 };

export function toolStep(reading: ToolReading): ToolCall {
  const { id, name, bareName, namespace, args, rawArgs } = reading;
  const names = bareName ? { name: bareName, otherNames: [name] } : { name };
  const given = args === undefined ? { rawArgs } : { args };
  return { kind: "tool", id: id || undefined, ...names, namespace, ...given, ...endOf(reading), ...UNTIMED };
}

function endOf({ result, error, cutOff, paused }: ToolReading): Partial<ToolCall> {
  if (paused) return { outcome: "pending" };
  if (error === undefined) return { result };
  return cutOff ? { error, outcome: "unknown" } : { error };
}

/** A call that a model asked for, and no span ran. */
export function requestStep(request: CallRequest, answer: CallResult | undefined, noResults: boolean): ToolCall {
  const step: ToolCall = { kind: "tool", ...request, id: request.id || undefined, ...UNTIMED };
  if (answer === undefined) return { ...step, outcome: "unknown", noResults: noResults || undefined };
  if (answer.failed) return { ...step, error: toText(answer.result ?? "") };
  return { ...step, result: answer.result, errorFlag: answer.failed === undefined ? "none" : undefined };
}

/** A span with no arguments, or with ones that a length limit cut, takes those of the request. */
export function withRequest(step: ToolCall, { bareArgument }: ToolReading, request: CallRequest): void {
  step.id ??= request.id || undefined;
  step.namespace ??= request.namespace;
  if (step.args !== undefined || (request.args ?? request.rawArgs) === undefined) return;
  Object.assign(step, { args: withValue(request.args, bareArgument), rawArgs: request.rawArgs });
}

/** A span may give a lone argument's value without its name. That value ran, whatever was asked for. */
function withValue(args: Json | undefined, text: string | undefined): Json | undefined {
  const [lone, ...others] = isObject(args) ? Object.entries(args) : [];
  if (text === undefined || lone === undefined || others.length > 0) return args;
  const [key, asked] = lone;
  // Python's repr of all the arguments, or a value cut short.
  if (text.startsWith("{'") || (text.length >= SHORTEST_LIMIT && toText(asked).startsWith(text))) return args;
  const ran = typeof asked === "string" ? text : tryParseJson(text);
  return ran === undefined ? args : { [key]: ran };
}

/** A model was later told how a paused call ended. An approved one would have left a span, so it was refused. */
export function answerPaused(step: ToolCall, { paused }: ToolReading, answer: CallResult | undefined): void {
  if (paused === undefined || answer === undefined) return;
  const text = toText(answer.result ?? "");
  if (saysPaused(text)) return;
  const ending = paused === "approval" || answer.failed ? { error: text } : { result: answer.result };
  Object.assign(step, { outcome: undefined, ...ending });
}

/** A span that ran under the same id outweighs the refusal. */
export function markDenied(step: ToolCall): void {
  if (step.seconds !== undefined && step.outcome !== "pending") return;
  const error = step.error ?? toText(step.result ?? "The tool call was denied.");
  Object.assign(step, { error, result: undefined, outcome: undefined, noResults: undefined });
}
