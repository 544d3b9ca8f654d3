// The ways of writing things that several checks share.
import * as z from "zod";
import type { CallPattern } from "../model/fixture.js";
import { callPattern } from "../model/fixture.schema.js";
import type { Json } from "../util/json.js";
import { isObject } from "../util/json.js";
import { type Place, quote } from "../util/place.js";
import { exactlyOne, requireOneOf, section, soundFields, text, withoutUndefined } from "../util/shape.js";
import { nameMatches } from "../util/text.js";
import type { Evidence, Reading } from "./check.js";
import { checkErrorPattern, checkPattern, PATTERN } from "./match/operands.js";

/** Any value, which may hold matchers. */
export const pattern = (z.unknown() as z.ZodType<Json>).meta(PATTERN);
export const errorPattern = z.union([z.boolean(), text, z.record(z.string(), z.unknown())]).meta(PATTERN);

const callSchema = section('in a call, such as an entry of "calls"', {
  tool: text.optional().describe("The tool's name. `*` stands for any text."),
  model: text.optional().describe("In place of `tool`: the name of a model call, or `*` for any."),
  args: pattern.optional().describe("The call's arguments, which may hold matchers."),
  error: errorPattern
    .optional()
    .describe("The call must fail: true for any error, a part of its message, or a matcher."),
  result: pattern.optional().describe("What the tool returned, which may hold matchers. JSON text is parsed."),
  times: z
    .union([z.int().min(0), z.record(z.string(), z.unknown())])
    .meta(PATTERN)
    .optional()
    .describe("How many calls fit this entry: a number, or a matcher such as `{ $lte: 2 }`."),
  agent: text.optional().describe("The agent that makes the call. `*` stands for any text."),
  pending: z.boolean().optional().describe("The call must await approval, and not have run."),
  exact: z
    .boolean()
    .optional()
    .describe("The name and argument keys are meant as written, however like others they look."),
}).meta(exactlyOne("tool", "model"));

export const callList = z.array(z.union([text, callSchema]));
export const storedCalls = z.array(callPattern);

export function readByEntries(entries: readonly CallPattern[]): Evidence[] {
  return ["path", "arguments", ...(entries.some(({ result }) => result !== undefined) ? ["results" as const] : [])];
}

/** Which `times` a list takes: any, only `{ $gte: N }`, or none. */
type Counts = "any" | "floor" | "none";

export function readCalls(list: Json, listPlace: Place, counts: Counts = "none"): CallPattern[] | undefined {
  if (!Array.isArray(list)) return undefined;
  return list.map((entry, index) => {
    const place = listPlace.at(index);
    const call = typeof entry === "string" ? { tool: entry } : entry;
    const { tool, model, args, error, pending, exact } = soundFields<z.infer<typeof callSchema>>(call, place);
    const { result, times, agent } = soundFields<Pick<CallPattern, "result" | "times" | "agent">>(call, place);
    if (place.sound) requireOneOf(["tool", "model"], call, place);
    checkPattern(args, place.at("args"));
    if (error !== undefined) checkErrorPattern(error as Json, place.at("error"));
    if (pending && error)
      place.at("pending").report('"pending" and "error" cannot both hold: a call that waits has not run. Keep one.');
    if (result !== undefined) checkPattern(result, place.at("result"));
    if (result !== undefined && (pending || error || model !== undefined)) {
      place.at("result").report('only a tool call that succeeds has a "result". Remove it, or what stands against it.');
    }
    if (times !== undefined) checkTimes(times, place.at("times"), counts);
    const flags = { error: (error as Json) || undefined, pending: pending || undefined, exact: exact || undefined };
    const kind = model === undefined ? "tool" : "model";
    return withoutUndefined({
      kind,
      name: model ?? tool ?? "",
      args,
      result,
      times,
      agent,
      ...flags,
      line: place.line,
    });
  });
}

function checkTimes(times: Json, place: Place, counts: Counts): void {
  const isFloor = isObject(times) && Object.keys(times).join() === "$gte" && isCount(times) && Number(times.$gte) > 0;
  if (counts === "none") place.report('"times" applies only in "calls", "writes" and "never". Remove it.');
  else if (counts === "floor" && !isFloor) {
    place.report('in "never", "times" says from which attempt on a call is forbidden. Write it like { $gte: 3 }.');
  } else if (!isCount(times)) {
    place.report('"times" takes a whole number, or $gte, $lte, $oneOf or $not of them. Write it like { $lte: 2 }.');
  }
}

function isCount(times: Json): boolean {
  if (!isObject(times)) return Number.isInteger(times) && Number(times) >= 0;
  const fits = ([name, operand]: [string, Json]): boolean => {
    if (name === "$oneOf") return Array.isArray(operand) && operand.length > 0 && operand.every(isCount);
    return (name === "$not" || ((name === "$gte" || name === "$lte") && !isObject(operand))) && isCount(operand);
  };
  return Object.keys(times).length > 0 && Object.entries(times).every(fits);
}

/** For `state` and `output`. */
export function readValuePattern(written: Json, place: Place, inState: boolean): Json {
  checkPattern(written, place, inState);
  if (isObject(written) && place.sound && Object.keys(written).every((field) => field === "$any")) {
    place.report(`${place.name} names no field or value, so it checks nothing. Add one, or remove it.`);
  }
  return written;
}

/** Under these modes, every run would pass a list with no call. */
export function refuseNoCalls(problem: string, place: Place, { block }: Reading): void {
  const { match = "superset" } = block;
  if (match !== "superset" && match !== "ordered") return;
  place.report(
    `${place.name} ${problem}, so with "match: ${match}" it checks nothing. Add a call, or set "match: strict" to expect none.`,
  );
}

/** Reports a check on writes where no tool has side effects, or else each listed name that is no such tool. */
export function requireWriteTools(names: readonly string[], place: Place, reading: Reading): void {
  const { writes, writesSource = `the config's "writes"` } = reading;
  if (writes?.length === 0) {
    place.report(`${place.name} needs to know which tools have side effects. List them under "writes" in the config.`);
    return;
  }
  for (const [index, name] of names.entries()) {
    const entry = place.at(index);
    // The config's `remove` covers an entry's `drafts.remove`.
    const bare = name.slice(name.lastIndexOf(".") + 1);
    const covers = (tool: string): boolean =>
      nameMatches(tool, name) || nameMatches(name, tool) || nameMatches(tool, bare);
    if (!writes || !entry.sound || writes.some(covers)) continue;
    entry.report(
      `${quote(name)} is not among ${writesSource} (${writes.join(", ")}). Add it there, or correct the name.`,
    );
  }
}
