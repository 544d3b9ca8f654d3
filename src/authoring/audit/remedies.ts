import { findMismatch } from "../../checks/match/call.js";
import type { CallPattern, Expect, Pattern } from "../../model/fixture.js";
import { isMatcher, looksLikeMatcher, textPattern } from "../../model/pattern.js";
import { type Call, isCall, isCounted, isToolCall, type Step } from "../../model/trajectory.js";
import { isObject, type Json, type JsonObject } from "../../util/json.js";
import { withoutUndefined } from "../../util/shape.js";
import { entryNameOf } from "../calls.js";
import { isWrite, type Mutant, ran } from "./mutants.js";

/** A longer list is no line that anyone would paste. */
const MAX_ENTRIES = 20;

export const REMEDY_KEYS = ["writes", "calls", "before", "limits"] as const;
export type RemedyKey = (typeof REMEDY_KEYS)[number];

/** One key of `expect`, with its whole new value. */
export type Remedy = Pick<Expect, RemedyKey>;

/** Changes to `expect` that may catch the mutant, the best first. Only grading can tell whether one does. */
export function remediesFor(
  mutant: Mutant,
  expect: Expect,
  steps: readonly Step[],
  writes: readonly string[],
): Remedy[] {
  const { mutation, call, next, field } = mutant;
  const succeeded = steps.filter(isToolCall).filter(ran);
  const written = expect.writes ?? succeeded.filter((each) => isWrite(each, writes)).map(entryOf);
  const listed = expect.reference ? undefined : withEveryCall(expect.calls ?? [], call, steps);
  const before = (first: Call, second: Call): Remedy => ({
    before: [...(expect.before ?? []), [entryOf(first), entryOf(second)]],
  });
  const remedies: Remedy[] = [];

  if (next) remedies.push(before(call, next));
  else if (field !== undefined) {
    if (mutant.touchesWrite) remedies.push(...pinning(written, call, field).map((list) => ({ writes: list })));
    if (listed) remedies.push(...pinning(listed, call, field).map((list) => ({ calls: list })));
  } else if (mutant.touchesWrite) remedies.push({ writes: written });
  else if (mutation === "repeat") {
    const count = steps.filter(isCall).filter((each) => each.kind === call.kind && isCounted(each)).length;
    remedies.push({ limits: { ...expect.limits, [call.kind === "tool" ? "toolCalls" : "modelCalls"]: count } });
  } else {
    if (listed) remedies.push({ calls: listed });
    // Beside a `reference`, or with `match: subset`, only `before` can ask that a call succeeds.
    const others = succeeded.filter((other) => isCounted(other) && entryNameOf(other) !== entryNameOf(call));
    const later = others.filter((other) => other.start > call.end);
    const follower = later.find((other) => isWrite(other, writes)) ?? later[0];
    const leader = others.findLast((other) => other.end < call.start);
    if (follower) remedies.push(before(call, follower));
    else if (leader) remedies.push(before(leader, call));
  }
  return remedies.filter((remedy) => Object.values(remedy).every((list) => !(Object(list).length > MAX_ENTRIES)));
}

function entryOf(call: Call): CallPattern {
  return { kind: call.kind, name: entryNameOf(call) };
}

function names(entry: CallPattern, call: Call): boolean {
  return !findMismatch(entry, call, { argsMatch: "ignore" });
}

/** The list with an entry for each successful call of this tool, placed in the order of the path. */
function withEveryCall(entries: readonly CallPattern[], target: Call, steps: readonly Step[]): CallPattern[] {
  const calls = steps.filter(isCall);
  const isTarget = (call: Call): boolean =>
    call.kind === "tool" && entryNameOf(call) === entryNameOf(target) && isCounted(call) && ran(call);
  let missing = calls.filter(isTarget).length - entries.filter((entry) => names(entry, target)).length;
  const list: CallPattern[] = [];
  let placed = 0;
  for (const call of calls) {
    const entry = entries[placed];
    if (entry && names(entry, call)) {
      list.push(entry);
      placed++;
    } else if (isTarget(call) && missing-- > 0) list.push(entryOf(call));
  }
  return [...list, ...entries.slice(placed)];
}

/** The list once for each entry that may be this call's, with that entry pinning the field. */
function pinning(entries: readonly CallPattern[], call: Call, field: string): CallPattern[][] {
  if (entries.length > MAX_ENTRIES) return [];
  const value = patternOf((call.args as JsonObject)[field] ?? null);
  return entries
    .flatMap((entry, at) => {
      const { args = {} } = entry;
      if (!names(entry, call) || !isObject(args) || [args].some(isMatcher)) return [];
      return [entries.with(at, { ...entry, args: { ...args, [field]: value } })];
    })
    .reverse();
}

function patternOf(value: Json): Pattern {
  if (Array.isArray(value)) return value.map(patternOf);
  if (isObject(value)) {
    if (Object.keys(value).some(looksLikeMatcher)) return { $literal: value };
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, patternOf(item)]));
  }
  return typeof value === "string" ? textPattern(value) : value;
}

/** A remedy's value as it is written in a fixture. */
export function writtenValue(key: RemedyKey, expect: Expect): Json {
  const written = ({ kind, name, line: _, ...rest }: CallPattern): Json => {
    const fields = withoutUndefined(rest);
    return kind === "tool" && Object.keys(fields).length === 0 ? name : { [kind]: name, ...fields };
  };
  if (key === "limits") return { ...expect.limits };
  return key === "before" ? (expect.before ?? []).map((chain) => chain.map(written)) : (expect[key] ?? []).map(written);
}
