import { isRegExp } from "node:util/types";
import { findFaultIn } from "../model/regex-faults.js";
import { UserError } from "../util/errors.js";
import type { AssertOptions } from "./types.js";

const KEYS = ["writes", "toolError", "stateBefore"];

/** JavaScript callers have no compiler, and a check that was put among the options must not go unchecked. */
export function readOptions(options: AssertOptions = {}): AssertOptions {
  const unknown = Object.keys(options).find((key) => !KEYS.includes(key));
  if (unknown !== undefined) throw new UserError(`unknown option "${unknown}". The options are ${KEYS.join(", ")}.`);
  const { writes = [], toolError } = options;
  if (!Array.isArray(writes) || !writes.every((name) => typeof name === "string" && name !== "")) {
    throw new UserError('the "writes" option must be a list of tool names, such as ["postMessage", "book_*"].');
  }
  if (toolError === undefined || toolError === false) return options;
  if (!isRegExp(toolError))
    throw new UserError('the "toolError" option must be a RegExp, such as /^FAILED/, or false.');
  const fault = toolError.flags.includes("v") ? undefined : findFaultIn(toolError.source, toolError.unicode);
  if (fault) throw new UserError(`the "toolError" option ${fault}`);
  // With these flags `test` remembers its place, and would miss every second error.
  return { ...options, toolError: new RegExp(toolError.source, toolError.flags.replace(/[gy]/g, "")) };
}
