import type { ArgsMode, ArgsRule, CallPattern } from "../../model/fixture.js";
import { isMatcher } from "../../model/pattern.js";
import { type Call, isCall, isNamed, mayHaveRun, namesOf, outcomeOf, type Step } from "../../model/trajectory.js";
import { isObject, type Json, own } from "../../util/json.js";
import { type Prose, prose } from "../../util/prose.js";
import { nameMatches } from "../../util/text.js";
import { CannotEvaluate } from "../check.js";
import type { Looking } from "../past.js";
import { childOf, type Difference, unequal, type ValueRules } from "./difference.js";
import { findDifferenceAfter } from "./flow.js";
import { findResultDifference } from "./result.js";
import { findErrorDifference } from "./value.js";

export interface CallRules {
  argsMatch: ArgsMode;
  argsByTool?: Record<string, ArgsRule>;
  /** Entries hold no matchers, and no `*` in names. */
  literal?: boolean;
  /** A call of any outcome fits an entry that says nothing of `error` or `pending`. */
  anyOutcome?: boolean;
  /** Which calls that did not succeed fit such an entry otherwise. Default: those of a trace with no results at all. */
  excuses?(call: Call): boolean;
  /** What the trace did not record fits anything. If that changes a verdict, evidence is missing. */
  assumeUnrecorded?: boolean;
  /** As in `ValueRules`. */
  doubtFits?: boolean;
}

/** `step` counts tool and model calls from 1, and is how messages point at a call. */
export type NumberedCall = Call & { step: number; origin?: Origin };

/** Where a call of a joined conversation came from. Both count from 1. */
export interface Origin {
  turn: number;
  step: number;
}

export type Mismatch =
  | { kind: "name" | "unrecorded" | "malformed" | "outcome" }
  | { kind: "args" | "error" | "result" | "agent"; difference: Difference };

/** Those that are not `wanted` are left out, and keep their numbers. */
export function numberCalls(steps: readonly Step[], wanted: (call: Call) => boolean = () => true): NumberedCall[] {
  const calls = steps.filter(isCall);
  // Where some steps name their agent, one that does not is known to be none of theirs.
  const hasAgents = calls.some(({ agent }) => agent !== undefined);
  const all: NumberedCall[] = [];
  calls.forEach((call, index) => {
    if (!wanted(call)) return;
    const numbered = { step: index + 1, ...call };
    if (hasAgents) numbered.agent ??= "";
    all.push(numbered);
  });
  return all;
}

/** "step 2", or in a check of a whole conversation, "step 2 of turn 3". */
export function stepOf({ step, origin }: NumberedCall): Prose {
  return [origin ? `step ${origin.step} of turn ${origin.turn}` : `step ${step}`];
}

export function hasName(entry: CallPattern, call: Call, { literal }: CallRules): boolean {
  if (entry.kind !== call.kind) return false;
  return literal
    ? namesOf(call).some((name) => name.normalize("NFC") === entry.name.normalize("NFC"))
    : isNamed(call, entry.name);
}

/** Why a call does not satisfy an entry, or nothing if it does. */
export function findMismatch(entry: CallPattern, call: Call, rules: CallRules): Mismatch | undefined {
  const mayHaveName = rules.assumeUnrecorded && entry.kind === call.kind && call.name === "";
  if (!mayHaveName && !hasName(entry, call, rules)) return { kind: "name" };
  return (
    argsMismatch(entry, call, rules) ??
    outcomeMismatch(entry, call, rules) ??
    agentMismatch(entry, call, rules) ??
    resultMismatch(entry, call, rules)
  );
}

function argsMismatch({ args }: CallPattern, call: Call, rules: CallRules): Mismatch | undefined {
  const rule = ruleFor(call.name, rules);
  if (args === undefined || rule === "ignore") return undefined;
  if (call.args === undefined) {
    if (!lacksEvidence(call)) return { kind: "malformed" };
    return rules.assumeUnrecorded ? undefined : { kind: "unrecorded" };
  }
  const pattern = !rules.literal && isMatcher(args) ? args : comparedArgs(args, rule, rules);
  const difference = findDifferenceAfter(
    (call as Looking<Call>).past,
    pattern,
    comparedArgs(call.args, rule, rules),
    valueRules(rule, rules),
  );
  return difference && { kind: "args", difference };
}

function outcomeMismatch({ error, pending }: CallPattern, call: Call, rules: CallRules): Mismatch | undefined {
  const outcome = outcomeOf(call);
  const wanted = pending ? "pending" : error === undefined || error === false ? "ok" : "failed";
  if (wanted === "ok") {
    const { anyOutcome, excuses = hasNoResults } = rules;
    return outcome === "ok" || anyOutcome || excuses(call) ? undefined : { kind: "outcome" };
  }
  if (outcome !== wanted) return { kind: "outcome" };
  const difference = error === undefined ? undefined : findErrorDifference(error, call.error ?? "");
  return difference && { kind: "error", difference };
}

function agentMismatch({ agent }: CallPattern, call: Call, rules: CallRules): Mismatch | undefined {
  if (agent === undefined) return undefined;
  if (call.agent === undefined) return rules.assumeUnrecorded ? undefined : { kind: "unrecorded" };
  if (call.agent !== "" && nameMatches(agent, call.agent)) return undefined;
  return { kind: "agent", difference: unequal(agent, call.agent || undefined) };
}

function resultMismatch({ result }: CallPattern, call: Call, rules: CallRules): Mismatch | undefined {
  if (result === undefined) return undefined;
  if (call.kind !== "tool" || !mayHaveRun(call)) return { kind: "outcome" };
  if (call.result === undefined) return rules.assumeUnrecorded ? undefined : { kind: "unrecorded" };
  const difference = findResultDifference(result, call.result, (call as Looking<Call>).past, rules.doubtFits);
  return difference && { kind: "result", difference };
}

function hasNoResults(call: Call): boolean {
  return call.kind === "tool" && call.noResults === true && outcomeOf(call) === "unknown";
}

export function ruleFor(name: string, { argsMatch, argsByTool }: CallRules): ArgsRule {
  if (argsByTool === undefined) return argsMatch;
  return own(argsByTool, name) ?? Object.entries(argsByTool).find(([key]) => nameMatches(key, name))?.[1] ?? argsMatch;
}

export function valueRules(rule: ArgsRule, { literal, doubtFits }: CallRules): ValueRules {
  return { mode: rule === "superset" || rule === "subset" ? rule : "exact", literal, doubtFits };
}

/** The part of some arguments that a rule compares. */
export function comparedArgs(args: Json, rule: ArgsRule, { literal }: CallRules): Json {
  if (!Array.isArray(rule)) return args;
  return Object.fromEntries(
    rule.flatMap((field) => {
      const value = fieldOf(args, field);
      // In a reference's listed fields, agentevals takes null and absent to be the same.
      return value === undefined || (literal && value === null) ? [] : [[field, value]];
    }),
  );
}

/** A list of fields that misses all of an entry's arguments, as a misspelt one does, would let any values by. */
export function requireComparedArgs(entries: readonly CallPattern[], rules: CallRules): void {
  for (const { name, args } of entries) {
    const rule = ruleFor(name, rules);
    if (!Array.isArray(rule) || !isObject(args) || isMatcher(args) || Object.keys(args).length === 0) continue;
    if (rule.some((field) => fieldOf(args, field) !== undefined)) continue;
    throw new CannotEvaluate(
      prose`${"argsByTool"} compares only ${rule.join(", ")} of ${name}, and the entry's ${"args"} has no such field. Correct the name, or add the field.`,
    );
  }
}

/** Dots lead into objects and lists, unless a key has that very name. */
function fieldOf(value: Json | undefined, field: string): Json | undefined {
  const direct = childOf(value, field);
  const dot = field.indexOf(".");
  if (direct !== undefined || dot === -1) return direct;
  return fieldOf(childOf(value, field.slice(0, dot)), field.slice(dot + 1));
}

/** Whether the trace left out a call's name or arguments. Malformed arguments are evidence: the agent sent them. */
export function lacksEvidence(call: Call): boolean {
  return call.name === "" || (call.args === undefined && !(call.kind === "tool" && call.rawArgs !== undefined));
}

/** Whether the entry asks for something that a trace with names and arguments may still lack. */
export function asksForMore({ result, agent }: CallPattern): boolean {
  return result !== undefined || agent !== undefined;
}

export function missingEvidence(call: NumberedCall, entry?: CallPattern): CannotEvaluate {
  const { name } = call;
  if (entry?.agent !== undefined && call.agent === undefined) {
    return new CannotEvaluate(
      prose`no step of the trace names its agent, so it is unknown who called ${name} at ${stepOf(call)}. Return a trace that names agents, or remove ${"agent"}.`,
    );
  }
  if (call.kind === "tool" && call.result === undefined && (entry?.result !== undefined || !lacksEvidence(call))) {
    return new CannotEvaluate(
      prose`the trace does not hold the result of ${name} at ${stepOf(call)}. Record it, or remove ${"result"}.`,
    );
  }
  return new CannotEvaluate(
    name === ""
      ? prose`the trace does not name the model at ${stepOf(call)}. Record its name, or expect ${'model: "*"'} with no arguments.`
      : prose`the trace does not hold the arguments of ${name} at ${stepOf(call)}. Record them, or expect the call by name alone.`,
  );
}
