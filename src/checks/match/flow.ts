// `$from` and `$seen` look back along a conversation. Before a value is compared, each is given what it would find there.
import type { Pattern } from "../../model/fixture.js";
import { isMatcher } from "../../model/pattern.js";
import { isSlipFor } from "../../model/slips.js";
import { isNamed, isToolCall, namesOf, type Step, succeeded, type ToolCall } from "../../model/trajectory.js";
import { toText } from "../../trace/fields.js";
import { canonicalJson, isObject, type Json, tryParseJson } from "../../util/json.js";
import { prose } from "../../util/prose.js";
import { nearest } from "../../util/text.js";
import { CannotEvaluate } from "../check.js";
import type { Earlier, Past } from "../past.js";
import { childOf, type Difference, type ValueRules } from "./difference.js";
import { fieldsOf } from "./fields.js";
import { findDifference } from "./value.js";

/** `TOOL.args.PATH` or `TOOL.result.PATH`. A tool's name may have dots of its own. */
export const SOURCE = /^(.+?)\.(args|result)(?:\.(.+))?$/;
const MOST_BINDINGS = 10_000;
/** How many steps at either end of the past are looked at first. */
const FIRST_REACH = 8;

/** The calls that each tool's `$from`s may stand for. */
type Binding = ReadonlyMap<string, readonly ToolCall[]>;

export function looksBack(pattern: Pattern | undefined): boolean {
  if (Array.isArray(pattern)) return pattern.some(looksBack);
  if (!isObject(pattern)) return false;
  for (const key in pattern) {
    if (key === "$from" || key === "$seen" || (key !== "$literal" && looksBack(pattern[key]))) return true;
  }
  return false;
}

/** `findDifference`, for a pattern that may look back. All its `$from`s of one tool must hold for one and the same call. */
export function findDifferenceAfter(
  past: Past | undefined,
  pattern: Pattern,
  actual: Json | undefined,
  rules: ValueRules,
): Difference | undefined {
  if (past === undefined || rules.literal || !looksBack(pattern)) return findDifference(pattern, actual, rules);
  const earlier = past();
  return fitsNearby(earlier, pattern, actual, rules)
    ? undefined
    : compareAfter(earlier.steps(), pattern, actual, rules);
}

/** A value comes, as a rule, from the last few steps or the first. What fits some of the past fits all of it, unless it denies. */
function fitsNearby(earlier: Earlier, pattern: Pattern, actual: Json | undefined, rules: ValueRules): boolean {
  if (denies(pattern)) return false;
  const sources = sourcesIn(pattern);
  for (let reach = FIRST_REACH; reach * 4 < earlier.span; reach *= 4) {
    const steps = earlier.steps(reach);
    try {
      // Whether a path that leads nowhere here is a mistake, only the whole past can say.
      const leads = sources.every((source) => callsFor(source, steps).some((call) => valuesOf(source, call)));
      if (leads && !compareAfter(steps, pattern, actual, rules)) return true;
    } catch (error) {
      if (!(error instanceof CannotEvaluate)) throw error;
    }
  }
  return false;
}

function asksSeen(pattern: Pattern): boolean {
  return (
    typeof pattern === "object" && pattern !== null && ("$seen" in pattern || Object.values(pattern).some(asksSeen))
  );
}

function denies(pattern: Pattern): boolean {
  if (typeof pattern !== "object" || pattern === null) return false;
  return Object.entries(pattern).some(([key, inner]) => (key === "$not" ? looksBack(inner) : denies(inner)));
}

function compareAfter(
  steps: readonly Step[],
  pattern: Pattern,
  actual: Json | undefined,
  rules: ValueRules,
): Difference | undefined {
  const sources = sourcesIn(pattern);
  const all: Binding = new Map(sources.map((source) => [toolOf(source), callsFor(source, steps)]));
  const seen = asksSeen(pattern) ? leavesIn(actual).filter((leaf) => wasSeen(leaf, steps)) : [];
  const under = (binding: Binding): Pattern => resolve(pattern, binding, seen);
  const overall = findDifference(under(all), actual, rules);
  const shared = [...all].filter(
    ([tool, calls]) => calls.length > 1 && sources.filter((each) => toolOf(each) === tool).length > 1,
  );
  if (shared.length === 0 || overall) return overall;

  let bindings = [all];
  for (const [tool, calls] of shared) {
    if (bindings.length * calls.length > MOST_BINDINGS) {
      throw new CannotEvaluate(
        prose`${"$from"} could mean more than ${MOST_BINDINGS} sets of calls. Split the entry, so that each part looks at one tool.`,
      );
    }
    bindings = bindings.flatMap((binding) => calls.map((call) => new Map([...binding, [tool, [call]]])));
  }
  const patterns = bindings.map(under);
  if (patterns.some((each) => !findDifference(each, actual, rules))) return undefined;
  // The call that explains the first fields, which as a rule name the thing, is the one that was meant.
  const fit = (each: Pattern): string =>
    fieldsOf(each)
      .map((field) => Number(!findDifference(field, actual, { ...rules, mode: "superset" })))
      .join("");
  return findDifference(
    patterns.reduce((best, each) => (fit(each) >= fit(best) ? each : best)),
    actual,
    rules,
  );
}

export function sourcesIn(pattern: Pattern | undefined): string[] {
  if (Array.isArray(pattern)) return pattern.flatMap(sourcesIn);
  if (!isObject(pattern)) return [];
  return Object.entries(pattern).flatMap(([key, inner]) =>
    key === "$from" ? String(inner) : key === "$literal" ? [] : sourcesIn(inner),
  );
}

export function toolOf(source: string): string {
  return SOURCE.exec(source)?.[1] ?? source;
}

function resolve(pattern: Pattern, binding: Binding, seen: Json[]): Pattern {
  if (Array.isArray(pattern)) return pattern.map((item) => resolve(item, binding, seen));
  if (!isObject(pattern)) return pattern;
  const fields = Object.entries(pattern).map(([key, inner]): [string, Json] => {
    if (!isMatcher(pattern) || !["$literal", "$seen", "$from"].includes(key))
      return [key, resolve(inner, binding, seen)];
    if (key !== "$from") return [key, key === "$seen" ? seen : inner];
    const values = (binding.get(toolOf(String(inner))) ?? []).flatMap((call) => valuesOf(String(inner), call) ?? []);
    return [
      key,
      { source: inner, values: [...new Map(values.map((value) => [canonicalJson(value), value])).values()] },
    ];
  });
  return Object.fromEntries(fields);
}

/** The earlier successful calls that a `$from` can read. A name or a path that can only be a mistake is no verdict. */
function callsFor(source: string, steps: readonly Step[]): ToolCall[] {
  const [, tool = "", part, path = ""] = SOURCE.exec(source) ?? [];
  const made = steps.filter(isToolCall);
  const named = made.filter((call) => isNamed(call, tool));
  const meant = named.length === 0 ? made.flatMap(namesOf).find((name) => isSlipFor(tool, name)) : undefined;
  if (meant)
    throw new CannotEvaluate(
      prose`${`$from: ${source}`} names ${tool}, and the tool is called ${meant}. Correct the name.`,
    );
  const calls = named.filter((call) => succeeded(call) || call.noResults);
  if (calls.length === 0 || calls.some((call) => valuesOf(source, call))) return calls;
  const whole = rootOf(calls.at(-1) as ToolCall, part);
  if (whole === undefined) {
    throw new CannotEvaluate(
      prose`the trace does not hold the ${[part === "args" ? "arguments" : "result"]} of ${tool}, which ${`$from: ${source}`} needs. Record it.`,
    );
  }
  // An answer with nothing in it, such as "not found", backs no value. One with other fields shows that the path is wrong.
  const [key, others] = breakIn(whole, path.split("."));
  if (others.length === 0 || others.every((other) => /^(error|message|status|ok|found)$/i.test(other))) return calls;
  const guess = nearest(key, others);
  const remedy = guess ? prose`Did you mean ${guess}?` : prose`It has ${others.slice(0, 12).join(", ")}.`;
  throw new CannotEvaluate(prose`${`$from: ${source}`} leads nowhere: no call of ${tool} has ${key} there. ${remedy}`);
}

function rootOf({ args, result }: ToolCall, part: string | undefined): Json | undefined {
  return part === "args" ? args : result;
}

/** Nothing if the path leads nowhere, and no values if it leads through an empty list. */
function valuesOf(source: string, call: ToolCall): Json[] | undefined {
  const [, , part, path] = SOURCE.exec(source) ?? [];
  return follow(rootOf(call, part), path?.split(".") ?? []);
}

function follow(given: Json | undefined, [key, ...rest]: readonly string[]): Json[] | undefined {
  if (given === undefined) return undefined;
  const value = opened(given, key !== undefined);
  if (key === undefined) return value === given ? [given] : [value, given];
  if (key !== "*") return follow(childOf(value, key), rest);
  if (typeof value !== "object" || value === null) return undefined;
  const found = Object.values(value).map((item) => follow(item, rest));
  return found.length > 0 && found.every((each) => each === undefined)
    ? undefined
    : found.flatMap((each) => each ?? []);
}

/** Results travel as JSON text, and MCP puts that in a list of content. */
function opened(value: Json, isEntered: boolean): Json {
  if (typeof value === "string") return tryParseJson(value) ?? value;
  if (!isEntered || !isObject(value) || !Array.isArray(value.content) || value.content.length !== 1) return value;
  const inner = value.structuredContent ?? tryParseJson(String(childOf(value.content[0], "text")));
  return isObject(inner) ? { ...value, ...inner } : value;
}

/** The key at which a path breaks off, and those that stand there instead. */
function breakIn(given: Json, [key = "", ...rest]: readonly string[]): [string, string[]] {
  const value = opened(given, true);
  const next = key === "*" && typeof value === "object" ? Object.values(value ?? {})[0] : childOf(value, key);
  return next === undefined || rest.length === 0
    ? [key, isObject(value) ? Object.keys(value) : []]
    : breakIn(next, rest);
}

function leavesIn(value: Json | undefined): Json[] {
  if (typeof value === "object" && value !== null) return Object.values(value).flatMap(leavesIn);
  return value === undefined || value === null || typeof value === "boolean" ? [] : [value];
}

/** An error may quote what the agent made up, so only a successful call's result counts. */
function wasSeen(leaf: Json, steps: readonly Step[]): boolean {
  const text = String(leaf).normalize("NFC").trim();
  const spellings = new Set([text, JSON.stringify(text).slice(1, -1)]);
  return (
    text !== "" &&
    steps.some((step) => {
      const said =
        step.kind === "message"
          ? step.role === "user" && step.text
          : isToolCall(step) && succeeded(step) && textOf(step.result);
      return said && [...spellings].some((spelling) => holdsWhole(said.normalize("NFC"), spelling));
    })
  );
}

/** JSON text may spell other scripts as escapes. */
function textOf(result: Json | undefined): string {
  if (typeof result === "string") return result.includes("\\u") ? toText(tryParseJson(result) ?? result) : result;
  return result === undefined ? "" : toText(result);
}

/** `card_12` is not in `card_123`, nor 20 in 20.5. Scripts without spaces have no such edges. */
function holdsWhole(text: string, part: string): boolean {
  const isWordy = (character = ""): boolean => /[A-Za-z\d]/.test(character);
  for (let at = text.indexOf(part); at !== -1; at = text.indexOf(part, at + 1)) {
    const [before, after] = [text.slice(Math.max(0, at - 2), at), text.slice(at + part.length, at + part.length + 3)];
    const runsBack =
      isWordy(part[0]) &&
      ((isWordy(before.at(-1)) && !/\\[nrt]$/.test(before)) || (/^\d/.test(part) && /\d\.$/.test(before)));
    const runsOn = isWordy(part.at(-1)) && (isWordy(after[0]) || (/\d$/.test(part) && /^\.0?[1-9]/.test(after)));
    if (!runsBack && !runsOn) return true;
  }
  return false;
}
