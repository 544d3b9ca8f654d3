// An entry with `times` counts every call that fits it. For pairing and order, it stands for as many plain entries.
import type { CallPattern } from "../../model/fixture.js";
import { mayHaveRun } from "../../model/trajectory.js";
import { stringifyJson } from "../../util/json.js";
import { prose } from "../../util/prose.js";
import { plural } from "../../util/text.js";
import type { Finding } from "../check.js";
import { pairCalls } from "./align.js";
import { type CallRules, findMismatch, missingEvidence, type NumberedCall, stepOf } from "./call.js";
import { keyOf } from "./candidates.js";
import { explainLeftovers, withArgs } from "./explain.js";
import { entryDefinition } from "./parts.js";
import { findDifference } from "./value.js";

export function allowsCount({ times = 1 }: CallPattern, count: number): boolean {
  return findDifference(times, count, { mode: "exact" }) === undefined;
}

/** One finding for each entry whose count is wrong. Throws if that hangs on something unrecorded. */
export function findWrongCounts(
  entries: readonly CallPattern[],
  calls: readonly NumberedCall[],
  rules: CallRules,
): Finding[] {
  const counted = entries.filter(({ times }) => times !== undefined);
  return counted.flatMap((entry): Finding[] => {
    const fitting = (more: Partial<CallRules>): NumberedCall[] =>
      calls.filter((call) => !findMismatch(entry, call, { ...rules, ...more }));
    const [sure, assumed] = [fitting({}), fitting({ assumeUnrecorded: true })];
    if (allowsCount(entry, sure.length) !== allowsCount(entry, assumed.length) || exceeds(entry, sure, assumed)) {
      throw missingEvidence(assumed.find((call) => !sure.includes(call)) as NumberedCall, entry);
    }
    // A call that timed out may have run, and a value that cannot be compared may fit.
    const made = [sure, fitting({ excuses: mayHaveRun, doubtFits: true })].find(
      ({ length }) => !allowsCount(entry, length),
    );
    if (made === undefined) return [];
    const isOver = mostAllowed(entry, made.length) !== undefined;
    const last = made.at(-1);
    const [none] = last
      ? []
      : explainLeftovers(pairCalls([entry], calls, rules), { needsAll: true, allowsExtras: true });
    const told = last && prose`called ${withArgs(entry)} ${[plural(made.length, "time")]}, last at ${stepOf(last)}`;
    return [
      {
        message: told ? prose`${told}, but ${"times"} is ${stringifyJson(entry.times)}` : (none?.message ?? []),
        subject: keyOf(entry),
        line: entry.line,
        fails: [{ of: entryDefinition(entry, rules), detail: isOver ? "too many" : "too few" }],
      },
    ];
  });
}

/** Whether the sure calls are too few, and the unrecorded ones too many, so that the truth may lie between. */
function exceeds(entry: CallPattern, sure: readonly unknown[], assumed: readonly unknown[]): boolean {
  return !allowsCount(entry, sure.length) && (mostAllowed(entry, assumed.length) ?? -1) > sure.length;
}

function mostAllowed(entry: CallPattern, upTo: number): number | undefined {
  for (let count = upTo; count >= 0; count--) if (allowsCount(entry, count)) return count;
  return undefined;
}

/**
 * The list with each counted entry once for every call that fits it and serves no other entry.
 * With `capped`, calls past the count get none, and so are left over.
 */
export function spellOutCounts(
  entries: readonly CallPattern[],
  calls: readonly NumberedCall[],
  rules: CallRules,
  capped = false,
): readonly CallPattern[] {
  const counted = entries.filter(({ times }) => times !== undefined);
  if (counted.length === 0) return entries;
  const fits = (entry: CallPattern, call: NumberedCall): boolean => !findMismatch(entry, call, rules);
  // Plain entries take first the calls that would otherwise be extras.
  const marked = calls.map(
    (call): NumberedCall => (counted.some((entry) => fits(entry, call)) ? { ...call, onlyInTraffic: true } : call),
  );
  const plain = entries.filter(({ times }) => times === undefined);
  const taken = new Set(pairCalls(plain, marked, rules).pairs);
  return entries.flatMap((entry) => {
    if (entry.times === undefined) return [entry];
    const fitting = marked.filter((call) => fits(entry, call));
    const free = fitting.filter((call) => !taken.has(call));
    for (const call of free) taken.add(call);
    const excess = capped ? fitting.length - (mostAllowed(entry, fitting.length) ?? fitting.length) : 0;
    return free.slice(excess).map(() => entry);
  });
}
