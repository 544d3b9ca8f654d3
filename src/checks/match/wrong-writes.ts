import type { Step } from "../../model/trajectory.js";
import { isNamed, mayHaveRun } from "../../model/trajectory.js";
import { memo } from "../../util/memo.js";
import { type Prose, prose } from "../../util/prose.js";
import type { Finding } from "../check.js";
import { type NumberedCall, numberCalls } from "./call.js";
import { harmParts } from "./parts.js";

/** The calls to these tools, whether or not they succeeded. */
export function callsTo(tools: readonly string[], steps: readonly Step[]): NumberedCall[] {
  return numberCalls(steps).filter((call) => call.kind === "tool" && tools.some((tool) => isNamed(call, tool)));
}

/** One finding a tool, worded from its first call. A call that failed, or that awaits approval, wrote nothing. */
export function wrongWrites(calls: readonly NumberedCall[], describe: (call: NumberedCall) => Prose): Finding[] {
  const byTool = new Map<string, NumberedCall[]>();
  for (const call of calls) if (mayHaveRun(call)) memo(byTool, call.name, () => []).push(call);
  return [...byTool].map(([subject, made]) => {
    const more = made.length === 1 ? [] : prose`, and ${made.length - 1} more`;
    return {
      message: prose`${describe(made[0] as NumberedCall)}${more}`,
      subject,
      wrongWrites: made.length,
      fails: harmParts(null, subject, made.length),
    };
  });
}
