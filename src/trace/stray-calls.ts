import type { Step } from "../model/trajectory.js";
import { UserError } from "../util/errors.js";
import { isObject, type Json } from "../util/json.js";
import { clip } from "../util/text.js";
import { asText, at } from "./fields.js";

const MESSAGES = ["messages", "input", "contents", "history", "items"];
/** A request's settings, which name tools without calling them. */
const SETTINGS = /^(tools|functions|function_call|tool_?choice|tool_?config|config|text|response_format)$/i;
const CALL_LIST = /^(tool_?(calls|uses|invocations)|function_?calls|intermediate_?steps)$/i;
const CALL_KEY = /^(function_?call|tool_?use)$/i;
const CALL_TYPE = /^(tool[-_](use|call)|function_call)$/;
/** The two halves of a call that is written out in a message: ReAct's, and the tags of open models. */
const WRITTEN_CALL = /^Action: *\S.*\r?\nAction Input:|<(tool_call|function_calls)>/m;
const WRITTEN_RESULT = /^Observation:|<(tool_response|function_results)>/m;

/** For steps with no call: refuses them if their text shows that tools were called and answered. */
export function refuseWrittenCalls(steps: readonly Step[]): void {
  const first = steps.findIndex((step) => step.kind === "model" && WRITTEN_CALL.test(step.text ?? ""));
  if (first === -1 || !steps.slice(first).some((step) => "text" in step && WRITTEN_RESULT.test(step.text ?? "")))
    return;
  throw new UserError(
    "the trace's tool calls are written out in the text of its messages, where they are not read. " +
      "Record the tools with ctx.tool or ctx.wrap, or give each call in tool_calls.",
  );
}

/** For a trace whose messages hold no call: refuses it if calls sit beside the messages, where no reader looks. */
export function refuseStrayCalls(trace: Json): void {
  const read = MESSAGES.find((key) => Array.isArray(at(trace, key)));
  if (!isObject(trace) || read === undefined) return;
  const stray = Object.entries(trace).find(
    ([key, value]) => key !== read && !SETTINGS.test(key) && holdsCalls(key, value),
  );
  if (stray === undefined) return;
  throw new UserError(
    `the trace has no tool call in "${read}", but "${clip(stray[0], 60)}" seems to hold some. ` +
      "Give one list with the run's whole history.",
  );
}

export function holdsCalls(key: string, value: Json): boolean {
  if (Array.isArray(value))
    return (CALL_LIST.test(key) && value.length > 0) || value.some((item) => holdsCalls("", item));
  if (!isObject(value)) return false;
  if (CALL_KEY.test(key) || CALL_TYPE.test(asText(value.type) ?? "")) return true;
  return Object.entries(value).some(([inner, item]) => holdsCalls(inner, item));
}
