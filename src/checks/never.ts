import type { CallPattern } from "../model/fixture.js";
import { isMatcher } from "../model/pattern.js";
import type { Step } from "../model/trajectory.js";
import { isObject } from "../util/json.js";
import { groupBy } from "../util/lists.js";
import { prose } from "../util/prose.js";
import { nameMatches, nearest } from "../util/text.js";
import { CannotEvaluate, defineCheck, type Finding, type Scope } from "./check.js";
import {
  type CallRules,
  findMismatch,
  hasName,
  missingEvidence,
  type NumberedCall,
  numberCalls,
  stepOf,
} from "./match/call.js";
import { candidatesOf, keyOf } from "./match/candidates.js";
import { describeCall } from "./match/explain.js";
import { inTermsOf, withNumericBounds } from "./match/numerals.js";
import { harmParts } from "./match/parts.js";
import { allowsCount } from "./match/times.js";
import { requireSight, toolNames } from "./unseen.js";
import { callList, readByEntries, readCalls, storedCalls } from "./written.js";

const RULES: CallRules = { argsMatch: "superset", anyOutcome: true, doubtFits: true };

declare module "../model/fixture.schema.js" {
  interface Checks {
    never: CallPattern[];
  }
}

export const never = defineCheck({
  key: "never",
  schema: callList.min(1).describe("Calls that must not be attempted, whatever their outcome."),
  stored: storedCalls,
  read: (written, place) => readCalls(written, place, "floor"),
  reads: readByEntries,
  entries: (entries) => entries,
  watches: (entries) => entries,
  definitions: (entries) => entries.map(keyOf),
  grade(entries, scope) {
    const findings = findForbidden(entries, scope);
    if (findings.length === 0) requireSight("never", toolNames(entries), scope.turn.steps);
    return findings;
  },
  gradeAfterAbort: findForbidden,
});

function findForbidden(entries: CallPattern[], { turn }: Scope): Finding[] {
  const calls = numberCalls(turn.steps);
  const hits = (assumeUnrecorded: boolean): NumberedCall[][] => hitsOf(entries, calls, assumeUnrecorded);
  const findings = hits(false).flatMap((made, index) =>
    [...groupBy(made, ({ name }) => name)].map(([subject, [call, ...others]]): Finding => {
      const entry = entries[index] as CallPattern;
      const more = others.length === 0 ? [] : prose`, and ${others.length} more like it`;
      const message = prose`made a forbidden call: ${describeCall(call as NumberedCall)}${more}`;
      return { message, subject, line: entry.line, fails: harmParts(keyOf(entry), subject, others.length + 1) };
    }),
  );
  if (findings.length > 0) return findings;
  for (const [index, [suspect]] of hits(true).entries()) if (suspect) throw missingEvidence(suspect, entries[index]);
  for (const entry of entries) requireKnownAgent(entry, calls);
  for (const entry of entries) requireNamedArgs(entry, calls);
  return [];
}

/** Every attempt that fits any of the entries, as `never` would find it. It throws where the trace cannot tell. */
export function attemptsAt(entries: readonly CallPattern[], steps: readonly Step[]): NumberedCall[] {
  const calls = numberCalls(steps);
  const sure = new Set(hitsOf(entries, calls, false).flat());
  for (const [index, hits] of hitsOf(entries, calls, true).entries()) {
    const suspect = hits.find((call) => !sure.has(call));
    if (suspect) throw missingEvidence(suspect, entries[index]);
  }
  for (const entry of entries) requireKnownAgent(entry, calls);
  for (const entry of entries) requireNamedArgs(entry, calls);
  return calls.filter((call) => sure.has(call));
}

function hitsOf(
  entries: readonly CallPattern[],
  calls: readonly NumberedCall[],
  assumeUnrecorded: boolean,
): NumberedCall[][] {
  const rules = { ...RULES, assumeUnrecorded };
  const byName = entries.map((entry) => ({ ...entry, args: undefined }));
  return candidatesOf(byName, calls, rules).map(({ items }, index) => {
    const named = items.flatMap((item) => calls[item] ?? []);
    const entry = entries[index] as CallPattern;
    const made = named.filter(forbiddenBy(entry, rules));
    // With `times`, the attempts before that number are allowed.
    return entry.times === undefined ? made : made.filter((_, before) => allowsCount(entry, before + 1));
  });
}

function forbiddenBy(entry: CallPattern, rules: CallRules): (call: NumberedCall) => boolean {
  if (entry.args === undefined) return (call) => !findMismatch(entry, call, rules);
  // A quoted bound may be a number, or the year that a date starts with.
  const readings = [...new Set([entry.args, withNumericBounds(entry.args)])];
  return (call) =>
    readings.some((args) => {
      const sent = call.args === undefined ? call : { ...call, args: inTermsOf(args, call.args) };
      return !findMismatch({ ...entry, args }, sent, rules);
    });
}

/** A misspelt agent would let every call by. */
function requireKnownAgent({ agent, exact }: CallPattern, calls: readonly NumberedCall[]): void {
  if (agent === undefined || exact) return;
  const known = [...new Set(calls.flatMap((call) => call.agent || []))];
  const guess = known.some((name) => nameMatches(agent, name)) ? undefined : nearest(agent, known);
  if (guess === undefined) return;
  throw new CannotEvaluate(
    prose`an entry names the agent ${agent}, and the trace has ${guess}. Correct the name, or add ${"exact: true"}.`,
  );
}

/** Positional arguments are recorded as a list, which an entry's fields could never fit. */
function requireNamedArgs(entry: CallPattern, calls: readonly NumberedCall[]): void {
  if (!isObject(entry.args) || isMatcher(entry.args)) return;
  const call = calls.find((made) => Array.isArray(made.args) && hasName(entry, made, RULES));
  if (call === undefined) return;
  throw new CannotEvaluate(
    prose`the arguments of ${call.name} at ${stepOf(call)} have no names, so ${"never"} cannot compare them. Name them with the recorder's ${"params"}, or forbid the call by name alone.`,
  );
}
