import * as z from "zod";
import type { CallPattern, Expect, MatchMode } from "../model/fixture.js";
import { step } from "../model/step.schema.js";
import {
  type Call,
  isCounted,
  isNamed,
  isToolCall,
  outcomeOf,
  type Step,
  succeeded,
  type ToolCall,
} from "../model/trajectory.js";
import { toText } from "../trace/fields.js";
import { type OpenAiMessage, toOpenAiMessages } from "../trace/to-openai.js";
import { type Prose, prose } from "../util/prose.js";
import { text } from "../util/shape.js";
import type { Scope } from "./check.js";
import { CannotEvaluate, defineCheck, type Finding, MODES } from "./check.js";
import { agentevalsCanDecide, agentevalsPasses } from "./match/agentevals.js";
import { alignCalls } from "./match/align.js";
import { type CallRules, numberCalls } from "./match/call.js";
import { listDefinitions } from "./match/parts.js";
import { refuseNoCalls } from "./written.js";

declare module "../model/fixture.schema.js" {
  interface Checks {
    reference: Step[];
  }
}

/** An agentevals test as it stands: no matchers, and no look at what a call returned, unless it is an error. */
export const reference = defineCheck({
  key: "reference",
  schema: z
    .union([text, z.array(z.unknown()), z.record(z.string(), z.unknown())])
    .describe("An agentevals reference: OpenAI-style messages, or the path of a file that holds them."),
  stored: z.array(step),
  read(written, place, reading) {
    const steps = place.sound ? reading.readReference(written, place) : undefined;
    if (steps && reading.block.calls)
      place.report('"calls" and "reference" cannot be used together. Keep one of them.');
    else if (steps && reading.block.match === "ordered") {
      place
        .beside("match")
        .report('"reference" has no "ordered" mode. Use strict, unordered, subset or superset, or use "calls".');
    }
    if (steps && !steps.some(isToolCall)) refuseNoCalls("has no tool call", place, reading);
    return steps;
  },
  reads: () => ["path", "arguments"],
  entries: (steps) => steps.filter(isToolCall).map(entryOf),
  definitions: (steps, expect) => listDefinitions(steps.filter(isToolCall).map(entryOf), ...modesOf(expect)),
  modes: MODES,
  grade(wanted, scope) {
    const findings = alignReference(wanted, comparedSteps(wanted, scope), ...modesOf(scope.expect));
    return findings.length > 0 ? findings : findUnfinished(wanted, scope);
  },
  async confirm(wanted, scope, findings) {
    const [match, rules] = modesOf(scope.expect);
    const steps = comparedSteps(wanted, scope);
    if (!agentevalsCanDecide(wanted, steps, rules)) return findings;
    if (await agentevalsPasses(wanted, steps, match, rules)) return findUnfinished(wanted, scope);
    return findings.length > 0 ? findings : [{ message: prose`agentevals finds no ${match} match with the reference` }];
  },
});

/** A call that is no extra takes part only where the reference has a call of that name to spare for it. */
function comparedSteps(wanted: readonly Step[], { turn: { steps } }: Scope): Step[] {
  const room = new Map<string, number>();
  const add = (name: string, amount: number): number => room.set(name, (room.get(name) ?? 0) + amount).get(name) ?? 0;
  for (const { name } of wanted.filter(isToolCall)) add(name, 1);
  for (const { name } of steps.filter(isToolCall).filter(isCounted)) add(name, -1);
  return steps.filter((step) => !isToolCall(step) || isCounted(step) || add(step.name, -1) >= 0);
}

/** agentevals sees only requests. A listed call must also succeed, unless the reference or a mock has it fail. */
function findUnfinished(wanted: readonly Step[], { expect, turn, faults }: Scope): Finding[] {
  const [match, rules] = modesOf(expect);
  const calls = numberCalls(turn.steps).filter(isToolCall);
  const lacksResult = (call: Call): boolean => outcomeOf(call) === "unknown" && call.error === undefined;
  if (match === "subset" || calls.every((call) => succeeded(call) || lacksResult(call))) return [];
  // The config's `toolError` may make a failure of the very result that the reference shows.
  const isShown = ({ name, error }: Call): boolean =>
    wanted.some(
      (step) => isToolCall(step) && step.name === name && step.result !== undefined && toText(step.result) === error,
    );
  const excuses = (call: Call): boolean =>
    lacksResult(call) || isShown(call) || (outcomeOf(call) === "failed" && faults.some((name) => isNamed(call, name)));
  // A call that the reference shows failing, waiting or timing out has been found already, whatever its outcome.
  const entries = wanted.filter(isToolCall).filter((call) => succeeded(call) || lacksResult(call));
  return alignCalls(entries.map(entryOf), calls, "superset", { ...rules, anyOutcome: false, excuses });
}

function modesOf({
  match = "superset",
  argsMatch = "exact",
  argsByTool,
}: Expect): [Exclude<MatchMode, "ordered">, CallRules] {
  if (match !== "ordered") return [match, { argsMatch, argsByTool, literal: true, anyOutcome: true }];
  throw new CannotEvaluate(prose`${"reference"} has no ${"ordered"} mode. List the calls under ${"calls"}.`);
}

/** Our own verdict on a reference, with its reasons. */
export function alignReference(wanted: Step[], steps: Step[], match: MatchMode, rules: CallRules): Finding[] {
  const entries = wanted.filter(isToolCall).map(entryOf);
  const calls = numberCalls(steps).filter(isToolCall);
  const findings = alignCalls(entries, calls, match === "strict" ? "unordered" : match, rules);
  if (match !== "strict" || findings.length > 0) return findings;

  // The calls are the right ones. Strict also wants the same roles, and each call in the same message.
  const expected = toOpenAiMessages(wanted);
  const actual = toOpenAiMessages(steps);
  let done = 0;
  for (let index = 0; index < Math.max(expected.length, actual.length); index++) {
    const [left, right] = [expected[index], actual[index]];
    const place = prose`message ${index + 1}`;
    if (left?.role !== right?.role || callCount(left) !== callCount(right)) {
      return [{ message: prose`as ${place}, expected ${describe(left)}, got ${describe(right)}` }];
    }
    const end = done + callCount(left);
    if (end === done) continue;
    const [reason] = alignCalls(entries.slice(done, end), calls.slice(done, end), "subset", rules);
    if (reason) return [{ message: prose`calls are out of order: ${place} ${reason.message}` }];
    done = end;
  }
  return [];
}

function entryOf({ name, args, rawArgs }: ToolCall): CallPattern {
  return { kind: "tool", name, args: rawArgs ?? args };
}

function callCount(message: OpenAiMessage | undefined): number {
  return message?.role === "assistant" ? (message.tool_calls?.length ?? 0) : 0;
}

function describe(message: OpenAiMessage | undefined): Prose {
  if (message === undefined) return ["nothing"];
  if (message.role !== "assistant") return [`a ${message.role} message`];
  const count = callCount(message);
  return [`an assistant message with ${count || "no"} call${count === 1 ? "" : "s"}`];
}
