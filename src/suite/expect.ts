import type * as z from "zod";
import { checkErrorPattern, checkPattern } from "../checks/match/operands.js";
import type { CallPattern, Checks, Expect } from "../model/fixture.js";
import { isToolCall } from "../model/trajectory.js";
import { isObject, type Json } from "../util/json.js";
import { type Place, quote } from "../util/place.js";
import { requireOneOf, soundFields, withoutUndefined } from "../util/shape.js";
import { nameMatches, nearest } from "../util/text.js";
import type { callSchema, expectSchema } from "./fixture-schema.js";
import { loadReference, type ReferenceFiles } from "./reference.js";

export interface ExpectContext {
  /** The folder that a reference's path is relative to. */
  dir: string;
  /** The config's `writes`. When they are unknown, nothing is held to them. */
  writes?: readonly string[];
  /** How a message names the list of `writes`, if it is not the config's. */
  writesSource?: string;
  references: ReferenceFiles;
}

/** Turns an `expect` block that went through `checkShape` into an Expect, and reports the rules that it breaks. */
export function readExpect(block: Json | undefined, place: Place, context: ExpectContext): Expect | undefined {
  if (!isObject(block)) return undefined;
  const fields = soundFields<z.infer<typeof expectSchema>>(block, place);
  const checks: Checks = withoutUndefined({
    calls: readCalls(block.calls, place.at("calls")),
    reference: fields.reference
      ? loadReference(fields.reference, place.at("reference"), context.dir, context.references)
      : undefined,
    never: readCalls(block.never, place.at("never")),
    before: Array.isArray(block.before)
      ? block.before.map((chain, index) => readCalls(chain, place.at("before").at(index)) ?? [])
      : undefined,
    writes: readCalls(block.writes, place.at("writes")),
    state: block.state,
    output: block.output,
    throws: fields.throws || undefined,
    limits: fields.limits,
    idempotent: fields.idempotent || undefined,
    judge: fields.judge,
  });
  const { match, argsMatch, argsByTool } = fields;
  const expect: Expect = withoutUndefined({ match, argsMatch, argsByTool, ...checks });

  checkPattern(expect.state, place.at("state"), true);
  checkPattern(expect.output, place.at("output"));
  checkErrorPattern(expect.throws, place.at("throws"));
  checkConflicts(expect, place);
  if (context.writes) checkWrites(expect, place, context.writes, context.writesSource);
  checkSubstance(expect, place);
  // A misspelt check would explain what follows, and is already reported.
  if (place.sound) checkModes(expect, place);
  if (place.sound) checkToolsOfRules(expect, place.at("argsByTool"));
  if (place.sound && Object.keys(checks).length === 0) {
    place.report('"expect" checks nothing. Add a check, such as "calls", "never" or "output".');
  }
  if (place.line !== undefined) {
    expect.lines = Object.fromEntries(Object.keys(checks).map((key) => [key, place.at(key).line]));
  }
  return expect;
}

function readCalls(list: Json | undefined, listPlace: Place): CallPattern[] | undefined {
  if (!Array.isArray(list)) return undefined;
  return list.map((entry, index) => {
    const place = listPlace.at(index);
    const call = typeof entry === "string" ? { tool: entry } : entry;
    const { tool, model, args, error } = soundFields<z.infer<typeof callSchema>>(call, place);
    if (place.sound) requireOneOf(["tool", "model"], call, place);
    checkPattern(args, place.at("args"));
    checkErrorPattern(error, place.at("error"));
    const kind = model === undefined ? "tool" : "model";
    return withoutUndefined({ kind, name: model ?? tool ?? "", args, error: error || undefined, line: place.line });
  });
}

function checkConflicts({ calls, reference, match, throws, output }: Expect, place: Place): void {
  if (throws !== undefined && output !== undefined) {
    place.at("throws").report('"throws" and "output" cannot both hold: a run that throws has no output. Keep one.');
  }
  if (calls && reference) {
    place.at("reference").report('"calls" and "reference" cannot be used together. Keep one of them.');
  } else if (reference && match === "ordered") {
    place
      .at("match")
      .report('"reference" has no "ordered" mode. Use strict, unordered, subset or superset, or use "calls".');
  }
}

function checkWrites(
  { writes, idempotent }: Expect,
  place: Place,
  writeTools: readonly string[],
  source = `the config's "writes"`,
): void {
  if (writeTools.length === 0) {
    for (const key of Object.keys(withoutUndefined({ writes, idempotent }))) {
      place
        .at(key)
        .report(`${quote(key)} needs to know which tools have side effects. List them under "writes" in the config.`);
    }
    return;
  }
  const requireWriteTool = (name: string, entry: Place): void => {
    if (writeTools.some((tool) => nameMatches(tool, name) || nameMatches(name, tool))) return;
    entry.report(
      `${quote(name)} is not among ${source} (${writeTools.join(", ")}). Add it there, or correct the name.`,
    );
  };
  for (const [index, call] of (writes ?? []).entries()) {
    const entry = place.at("writes").at(index);
    if (!entry.sound) continue;
    if (call.kind === "tool" && call.error === undefined) requireWriteTool(call.name, entry);
    else entry.report('"writes" lists only tool calls that succeed. Move this entry to "calls".');
  }
  if (Array.isArray(idempotent)) {
    for (const [index, name] of idempotent.entries()) requireWriteTool(name, place.at("idempotent").at(index));
  }
}

/** Refuses each check that every run would pass. */
function checkSubstance(expect: Expect, place: Place): void {
  const { match = "superset", calls, reference, limits } = expect;
  if ((match === "superset" || match === "ordered") && place.at("match").sound) {
    const remedy = `so with "match: ${match}" it checks nothing. Add a call, or set "match: strict" to expect none.`;
    if (calls?.length === 0) place.at("calls").report(`"calls" is empty, ${remedy}`);
    if (reference && !reference.some(isToolCall))
      place.at("reference").report(`"reference" has no tool call, ${remedy}`);
  }
  if (limits && Object.keys(limits).length === 0) {
    place.at("limits").report('"limits" is empty, so it checks nothing. Add a limit, or remove it.');
  }
  for (const key of ["state", "output"] as const) {
    const pattern = expect[key];
    if (isObject(pattern) && place.at(key).sound && Object.keys(pattern).every((field) => field === "$any")) {
      place.at(key).report(`${quote(key)} names no field or value, so it checks nothing. Add one, or remove it.`);
    }
  }
}

/** A mode with nothing to apply to is most likely at the wrong level, and would be ignored. */
function checkModes(expect: Expect, place: Place): void {
  if (expect.calls || expect.reference) return;
  for (const key of expect.writes ? (["match"] as const) : (["match", "argsMatch", "argsByTool"] as const)) {
    if (expect[key] === undefined) continue;
    place.at(key).report(`${quote(key)} has no effect without "calls" or "reference". Add one, or remove it.`);
  }
}

/** A rule for a tool that is not listed is harmless, unless it was meant for one that is. */
function checkToolsOfRules({ argsByTool = {}, calls = [], writes = [], reference = [] }: Expect, place: Place): void {
  const listed = [...calls, ...writes, ...reference.filter(isToolCall)].map(({ name }) => name);
  const keys = Object.keys(argsByTool);
  const overlap = (key: string, name: string): boolean => nameMatches(key, name) || nameMatches(name, key);
  const withoutRule = listed.filter((name) => !keys.some((key) => overlap(key, name)));
  for (const key of keys.filter((key) => !listed.some((name) => overlap(key, name)))) {
    const guess = nearest(key, withoutRule);
    if (guess) place.at(key).report(`no listed call is named ${quote(key)}. Did you mean ${quote(guess)}?`);
  }
}
