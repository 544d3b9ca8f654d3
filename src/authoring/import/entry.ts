import type { ToolCall } from "../../model/trajectory.js";
import { isObject, type Json } from "../../util/json.js";
import { entryNameOf, outcomeFields } from "../calls.js";
import type { Loosener } from "../loosen.js";
import type { Use } from "../volatile.js";

/** A redacted call as an entry of `calls` or `writes`, in its shortest form. */
export function entryOf(call: ToolCall, use: Use, loosener: Loosener): Json {
  const tool = entryNameOf(call) || "*";
  const args = call.args === undefined ? {} : loosener.pattern(call.args, use, tool);
  const saysNothing = isObject(args) && Object.keys(args).length === 0;
  const fields = { ...(saysNothing ? {} : { args }), ...outcomeFields(call) };
  return Object.keys(fields).length === 0 ? tool : { tool, ...fields };
}
