import { type CallRules, comparedArgs, ruleFor, valueRules } from "../../checks/match/call.js";
import { childOf, type ValueRules } from "../../checks/match/difference.js";
import { findDifference } from "../../checks/match/value.js";
import type { Pattern } from "../../model/fixture.js";
import { isMatcher, looksLikeMatcher } from "../../model/pattern.js";
import type { Call } from "../../model/trajectory.js";
import { REDACTED } from "../../privacy/redact.js";
import { isObject, type Json, type JsonObject } from "../../util/json.js";

/** Turns a redacted value into what is written. `old` is the pattern that it replaces. */
export type Write = (value: Json, key?: string, old?: Pattern) => Pattern;

/** A value as the agent sent it, which decides what holds, and redacted, which alone is written. */
interface Actual {
  real: Json | undefined;
  safe: Json | undefined;
}

/** The arguments to expect of a call that has no entry yet. Nothing, where they are unknown or not compared. */
export function newArgs(safe: Call, rules: CallRules, write: Write): Pattern | undefined {
  const rule = ruleFor(safe.name, rules);
  if (safe.args === undefined || rule === "ignore") return undefined;
  return write(comparedArgs(safe.args, rule, rules));
}

/** An entry's arguments, with only the fields that no longer hold changed. */
export function mendArgs(
  pattern: Pattern,
  real: Call,
  safe: Call,
  rules: CallRules,
  write: Write,
): Pattern | undefined {
  const rule = ruleFor(real.name, rules);
  if (real.args === undefined) return undefined;
  if (!Array.isArray(rule)) return mend(pattern, { real: real.args, safe: safe.args }, valueRules(rule, rules), write);

  const compared = (args: Json = null): JsonObject => comparedArgs(args, rule, rules) as JsonObject;
  const actual = { real: compared(real.args), safe: compared(safe.args) };
  const mended = mend(compared(pattern), actual, valueRules(rule, rules), write);
  if (!isObject(pattern) || [pattern, mended].some(isMatcher)) return mended;
  const isIgnored = (key: string): boolean => !rule.some((field) => field === key || field.startsWith(`${key}.`));
  return {
    ...Object.fromEntries(Object.entries(pattern).filter(([key]) => isIgnored(key))),
    ...(mended as JsonObject),
  };
}

function mend(pattern: Pattern, actual: Actual, rules: ValueRules, write: Write, key?: string): Pattern {
  const { real, safe = REDACTED } = actual;
  if (!findDifference(pattern, real, rules)) return pattern;
  const isPlain = Boolean(rules.literal) || !isMatcher(pattern);
  if (Array.isArray(pattern) && Array.isArray(real) && pattern.length === real.length) {
    return pattern.map((item, at) => mend(item, childrenOf(actual, at), rules, write, key));
  }
  if (isPlain && isObject(pattern) && isObject(real) && isObject(safe) && !Object.keys(real).some(looksLikeMatcher)) {
    const fields = mendFields(pattern, actual, rules, write);
    // With no field left, any arguments would do.
    if (fields.length > 0) return Object.fromEntries(fields);
  }
  return write(safe, key, pattern);
}

function mendFields(pattern: JsonObject, actual: Actual, rules: ValueRules, write: Write): [string, Pattern][] {
  const keys = Object.keys(actual.safe as JsonObject);
  const unlisted = new Set(keys.filter((key) => childOf(pattern, key) === undefined && !key.includes(REDACTED)));
  const fields = Object.entries(pattern).flatMap(([key, field]): [string, Pattern][] => {
    const child = childrenOf(actual, key);
    if (child.real !== undefined) return [[key, mend(field, child, rules, write, key)]];
    if (rules.mode === "subset" || !findDifference(field, undefined, rules)) return [[key, field]];
    const renamed = [...unlisted].find((other) => !findDifference(field, childOf(actual.real, other), rules));
    return renamed !== undefined && unlisted.delete(renamed) ? [[renamed, field]] : [];
  });
  if (rules.mode === "superset") return fields;
  for (const key of unlisted) fields.push([key, write(childOf(actual.safe, key) ?? null, key)]);
  return fields;
}

function childrenOf({ real, safe }: Actual, key: string | number): Actual {
  return { real: childOf(real, key), safe: childOf(safe, key) };
}
