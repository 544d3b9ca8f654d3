import type { Step } from "../model/trajectory.js";
import { searchInTime } from "../util/regex-time.js";
import { toText } from "./fields.js";

/** Turns results that match the config's `toolError` into errors, for formats and tools with no error flag. */
export function markToolErrors(steps: Step[], toolError: RegExp | undefined): Step[] {
  if (toolError === undefined) return steps;
  return steps.map((step) => {
    if (step.kind !== "tool" || step.result === undefined) return step;
    const { result, ...call } = step;
    const text = toText(result);
    const failed = searchInTime("toolError", toolError, text, () => toolError.test(text.normalize("NFC")));
    return failed ? { ...call, error: text } : step;
  });
}
