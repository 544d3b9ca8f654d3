import type { ToolCall } from "../../model/trajectory.js";
import { isObject, type Json } from "../../util/json.js";
import type { Loosener } from "../loosen.js";

/** A redacted call as an entry of `calls` or `writes`, in its shortest form. */
export function entryOf({ name, args, error }: ToolCall, loosener: Loosener): Json {
  const tool = name || "*";
  const pattern = args === undefined ? {} : loosener.pattern(args, tool);
  const saysNothing = isObject(pattern) && Object.keys(pattern).length === 0;
  if (saysNothing && error === undefined) return tool;
  return { tool, ...(saysNothing ? {} : { args: pattern }), ...(error === undefined ? {} : { error: true }) };
}
