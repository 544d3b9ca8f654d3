import { before } from "../checks/before.js";
import { calls } from "../checks/calls.js";
import type { Check, Scope } from "../checks/check.js";
import { limits } from "../checks/limits.js";
import { never } from "../checks/never.js";
import { output } from "../checks/output.js";
import { alignReference } from "../checks/reference.js";
import { state } from "../checks/state.js";
import { writes } from "../checks/writes.js";
import type { Failure } from "../model/trial.js";

/** Decided without agentevals, which is asynchronous, and uploads the trace where LangSmith's variables are set. */
const reference: Check = {
  name: "reference",
  run: ({ expect: { reference: wanted, match = "superset", argsMatch = "exact", argsByTool }, turn }) =>
    wanted ? alignReference(wanted, turn.steps, match, { argsMatch, argsByTool, literal: true, anyOutcome: true }) : [],
};

export const TRACE_CHECKS: readonly Check[] = [calls, reference, never, before, writes, state, output, limits];

export function gradeTrace(scope: Scope): Failure[] {
  return TRACE_CHECKS.flatMap((check) => {
    const findings = check.run(scope);
    if (!Array.isArray(findings)) throw new Error(`The check "${check.name}" must be synchronous.`);
    return findings.map((finding) => ({ check: check.name, ...finding }));
  });
}
