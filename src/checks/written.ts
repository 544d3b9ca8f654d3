// The ways of writing things that several checks share.
import * as z from "zod";
import type { CallPattern } from "../model/fixture.js";
import { callPattern } from "../model/fixture.schema.js";
import type { Json } from "../util/json.js";
import { isObject } from "../util/json.js";
import { type Place, quote } from "../util/place.js";
import { exactlyOne, requireOneOf, section, soundFields, text, withoutUndefined } from "../util/shape.js";
import { nameMatches } from "../util/text.js";
import type { Reading } from "./check.js";
import { checkErrorPattern, checkPattern, PATTERN } from "./match/operands.js";

/** Any value, which may hold matchers. */
export const pattern = (z.unknown() as z.ZodType<Json>).meta(PATTERN);
export const errorPattern = z.union([z.boolean(), text, z.record(z.string(), z.unknown())]).meta(PATTERN);

const callSchema = section('in a call, such as an entry of "calls"', {
  tool: text.optional().describe("The tool's name. `*` stands for any text."),
  model: text.optional().describe('The name of a model call. "*" is any model.'),
  args: pattern.optional().describe("The call's arguments, which may hold matchers."),
  error: errorPattern
    .optional()
    .describe("The call must fail: true for any error, a part of its message, or a matcher."),
  pending: z.boolean().optional().describe("The call must await approval, and not have run."),
  exact: z
    .boolean()
    .optional()
    .describe("The name and argument keys are meant as written, however like others they look."),
}).meta(exactlyOne("tool", "model"));

export const callList = z.array(z.union([text, callSchema]));
export const storedCalls = z.array(callPattern);

export function readCalls(list: Json, listPlace: Place): CallPattern[] | undefined {
  if (!Array.isArray(list)) return undefined;
  return list.map((entry, index) => {
    const place = listPlace.at(index);
    const call = typeof entry === "string" ? { tool: entry } : entry;
    const { tool, model, args, error, pending, exact } = soundFields<z.infer<typeof callSchema>>(call, place);
    if (place.sound) requireOneOf(["tool", "model"], call, place);
    checkPattern(args, place.at("args"));
    checkErrorPattern(error as Json, place.at("error"));
    if (pending && error)
      place.at("pending").report('"pending" and "error" cannot both hold: a call that waits has not run. Keep one.');
    const flags = { error: (error as Json) || undefined, pending: pending || undefined, exact: exact || undefined };
    const kind = model === undefined ? "tool" : "model";
    return withoutUndefined({ kind, name: model ?? tool ?? "", args, ...flags, line: place.line });
  });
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
