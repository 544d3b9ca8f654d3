import { type CallRules, comparedArgs, ruleFor, valueRules } from "../../checks/match/call.js";
import { childOf, type ValueRules } from "../../checks/match/difference.js";
import { findDifference } from "../../checks/match/value.js";
import type { Pattern } from "../../model/fixture.js";
import { isMatcher, looksLikeMatcher } from "../../model/pattern.js";
import type { Call } from "../../model/trajectory.js";
import { REDACTED } from "../../privacy/redact.js";
import { UserError } from "../../util/errors.js";
import { isObject, type Json, type JsonObject } from "../../util/json.js";
import { clip } from "../../util/text.js";
import { entryNameOf } from "../calls.js";
import { renderInline } from "../render.js";

const MAX_SHOWN = 120;

/** The keys that lead to a value from the top of a call's arguments. */
type Keys = readonly string[];

/** Turns a redacted value into what is written. `old` is the pattern that it replaces. */
export type Write = (value: Json, path: Keys, old?: Pattern) => Pattern;

export interface Mending {
  rules: CallRules;
  write: Write;
  notes: Set<string>;
  /** The entry's file and line. */
  place: string;
}

/** A value as the agent sent it, which decides what holds, and redacted, which alone is written. */
interface Actual {
  real: Json | undefined;
  safe: Json | undefined;
}

/** The arguments to expect of a call that has no entry yet. Nothing, where they are unknown or not compared. */
export function newArgs(safe: Call, rules: CallRules, write: Write): Pattern | undefined {
  const rule = ruleFor(safe.name, rules);
  if (safe.args === undefined || rule === "ignore") return undefined;
  return write(comparedArgs(safe.args, rule, rules), []);
}

/** An entry's arguments, with only the fields that no longer hold changed. Refuses to let a pinned value go free. */
export function mendArgs(pattern: Pattern, real: Call, safe: Call, mending: Mending): Pattern {
  const { rules, notes, place } = mending;
  const tool = entryNameOf(safe);
  if (real.args === undefined) {
    throw new UserError(
      `${place}: the arguments of ${tool} are malformed or were not recorded, so they cannot be pinned. Mend the cause, or remove "args".`,
    );
  }
  const rule = ruleFor(real.name, rules);
  const compared = (args: Json = null): Json => comparedArgs(args, rule, rules);
  const actual = { real: compared(real.args), safe: compared(safe.args) };
  const mender = new Mender(tool, valueRules(rule, rules), mending);
  const mended = mender.run(!rules.literal && isMatcher(pattern) ? pattern : compared(pattern), actual);

  const [lost, gained] = [mender.lost.join(", "), mender.gained.join(", ")];
  // Where all arguments are compared, the absence of one is pinned too.
  if (lost && !gained && rule !== "exact") {
    const remedy = Array.isArray(rule) ? 'Correct the entry and "argsByTool"' : "If that is intended, remove it";
    throw new UserError(`${place}: ${lost} is gone, and no other argument can be pinned in its place. ${remedy}.`);
  }
  if (lost) notes.add(`${lost} is gone${gained && `. Pinned in its place: ${gained}`}.`);

  if (!Array.isArray(rule) || !isObject(pattern) || [pattern, mended].some(isMatcher)) return mended;
  const isIgnored = (key: string): boolean => !rule.some((field) => field === key || field.startsWith(`${key}.`));
  return {
    ...Object.fromEntries(Object.entries(pattern).filter(([key]) => isIgnored(key))),
    ...(mended as JsonObject),
  };
}

class Mender {
  /** The pinned fields that the call no longer has. */
  readonly lost: string[] = [];
  /** The fields that were not pinned, and now are. */
  readonly gained: string[] = [];

  constructor(
    private readonly tool: string,
    private readonly rules: ValueRules,
    private readonly mending: Mending,
  ) {}

  run(pattern: Pattern, actual: Actual): Pattern {
    const mended = this.mend(pattern, actual, []);
    // A field that is gone may live on in any other, at any depth and in any unit.
    return this.lost.length > 0 || this.rules.mode !== "superset" ? this.fill(mended, actual, []) : mended;
  }

  private mend(pattern: Pattern, actual: Actual, path: Keys): Pattern {
    const { real, safe = REDACTED } = actual;
    if (!findDifference(pattern, real, this.rules)) return pattern;
    if (Array.isArray(pattern) && Array.isArray(real) && pattern.length === real.length) {
      return pattern.map((item, at) => this.mend(item, childrenOf(actual, at), path));
    }
    if (this.hasFields(pattern, actual)) return Object.fromEntries(this.mendFields(pattern, actual, path));
    const written = this.mending.write(safe, path, pattern);
    if (this.holdsMatcher(pattern)) {
      this.mending.notes.add(`${this.nameOf(path)} breaks ${show(pattern)}, and is now held to ${show(written)}.`);
    }
    // As a pattern, an empty map would take any other.
    return isObject(written) && Object.keys(written).length === 0 && !this.rules.literal ? { $literal: {} } : written;
  }

  private mendFields(pattern: JsonObject, actual: Actual, path: Keys): [string, Pattern][] {
    const { rules } = this;
    const unlisted = new Set(unlistedKeys(pattern, actual));
    return Object.entries(pattern).flatMap(([key, field]): [string, Pattern][] => {
      const child = childrenOf(actual, key);
      if (child.real !== undefined) return [[key, this.mend(field, child, [...path, key])]];
      if (rules.mode === "subset" || !findDifference(field, undefined, rules)) return [[key, field]];
      const [renamed, ...rivals] = [...unlisted].filter(
        (other) => !findDifference(field, childOf(actual.real, other), rules),
      );
      // A number or a flag may be another field's by chance, and so may whatever fits a matcher that takes any text.
      const value = renamed === undefined ? undefined : childOf(actual.real, renamed);
      const isTelling = typeof value === "string" || isObject(value) || Array.isArray(value);
      const isSure = rivals.length === 0 && isTelling && findDifference(field, "?", rules) !== undefined;
      if (!isSure) this.lost.push(`${this.nameOf([...path, key])} (${show(field)})`);
      if (renamed === undefined || !(isSure || unlisted.size === 1)) return [];
      unlisted.delete(renamed);
      if (!isSure) this.gained.push(this.nameOf([...path, renamed]));
      return [[renamed, field]];
    });
  }

  /** The pattern with every field of the call that it leaves out. */
  private fill(pattern: Pattern, actual: Actual, path: Keys): Pattern {
    const same = <Value extends Json>(old: Value, filled: Value): Value =>
      Object.entries(filled as object).every(([key, item]) => item === Object(old)[key]) ? old : filled;
    if (Array.isArray(pattern)) {
      const items = pattern.map((item, at) => this.fill(item, childrenOf(actual, at), path));
      return same(pattern, items);
    }
    if (!this.hasFields(pattern, actual)) return pattern;
    const fields = Object.entries(pattern).map(([key, field]) => [
      key,
      this.fill(field, childrenOf(actual, key), [...path, key]),
    ]);
    for (const key of unlistedKeys(pattern, actual)) {
      // In the place of a pin, a value is taken for a decision, as it is in a write.
      const written = this.mending.write(
        childOf(actual.safe, key) ?? null,
        [...path, key],
        this.lost.length > 0 ? {} : undefined,
      );
      const isLoose = !this.rules.literal && isMatcher(written) && !("$literal" in written);
      if (!isLoose) this.gained.push(this.nameOf([...path, key]));
      if (!isLoose || this.rules.mode !== "superset") fields.push([key, written]);
    }
    return same(pattern, Object.fromEntries(fields));
  }

  private hasFields(pattern: Pattern, { real, safe }: Actual): pattern is JsonObject {
    const isPlain = Boolean(this.rules.literal) || !isMatcher(pattern);
    return (
      isPlain && isObject(pattern) && isObject(real) && isObject(safe) && !Object.keys(real).some(looksLikeMatcher)
    );
  }

  private holdsMatcher(pattern: Pattern): boolean {
    if (this.rules.literal || typeof pattern !== "object" || pattern === null) return false;
    return Object.values(pattern).some((item) => this.holdsMatcher(item)) || isMatcher(pattern);
  }

  private nameOf(path: Keys): string {
    return [this.tool, ...path].join(".");
  }
}

function unlistedKeys(pattern: JsonObject, { safe }: Actual): string[] {
  return Object.keys(safe as JsonObject).filter(
    (key) => childOf(pattern, key) === undefined && !key.includes(REDACTED),
  );
}

function childrenOf({ real, safe }: Actual, key: string | number): Actual {
  return { real: childOf(real, key), safe: childOf(safe, key) };
}

function show(pattern: Pattern): string {
  return clip(renderInline(pattern), MAX_SHOWN);
}
