import { type Check, MODES, type Reading } from "../checks/check.js";
import { checksIn } from "../checks/registry.js";
import type { Expect } from "../model/fixture.js";
import { isObject, type Json, type JsonObject } from "../util/json.js";
import { type Place, quote } from "../util/place.js";
import { soundFields } from "../util/shape.js";
import { nameMatches, nearest } from "../util/text.js";
import { hashFile } from "./hashed-file.js";
import { loadReference, type ReferenceFiles } from "./reference.js";

export interface ExpectContext extends Pick<Reading, "writes" | "writesSource"> {
  /** The folder that a reference's path is relative to. */
  dir: string;
  references: ReferenceFiles;
}

const asWritten: NonNullable<Check["read"]> = (written, place) => (place.sound ? written : undefined);

/** Turns an `expect` block that went through `checkShape` into an Expect, and reports the rules that it breaks. */
export function readExpect(block: Json | undefined, place: Place, context: ExpectContext): Expect | undefined {
  if (!isObject(block)) return undefined;
  const fields = soundFields<JsonObject>(block, place);
  const reading: Reading = {
    // A mode that is mistyped is no default either.
    block: place.sound ? fields : { ...fields, match: block.match },
    writes: context.writes,
    writesSource: context.writesSource,
    readReference: (written, at) => loadReference(written, at, context.dir, context.references),
    hashFile: (name, at) => hashFile(name, at, context.dir),
  };
  const values: Record<string, unknown> = {};
  for (const key of MODES) if (fields[key] !== undefined) values[key] = fields[key];
  for (const [{ key, read = asWritten }, written] of checksIn(block as Expect)) {
    const value = read(written as Json, place.at(key), reading);
    if (value !== undefined) values[key] = value;
  }
  const expect = values as Expect;
  const checks = checksIn(expect).map(([check]) => check);

  // A misspelt check would explain what follows, and is already reported.
  if (place.sound) checkModes(expect, checks, place);
  if (place.sound) checkToolsOfRules(expect, place.at("argsByTool"));
  if (place.sound && checks.length === 0) {
    place.report('"expect" checks nothing. Add a check, such as "calls", "never" or "output".');
  }
  if (place.line === undefined) return expect;
  expect.lines = {};
  for (const { key } of checks) expect.lines[key] = place.at(key).line ?? 0;
  return expect;
}

/** A mode with nothing to apply to is most likely at the wrong level, and would be ignored. */
function checkModes(expect: Expect, checks: readonly Check[], place: Place): void {
  for (const key of MODES) {
    if (expect[key] === undefined || checks.some(({ modes }) => modes?.includes(key))) continue;
    place.at(key).report(`${quote(key)} has no effect without "calls" or "reference". Add one, or remove it.`);
  }
}

/** A rule for a tool that is not listed is harmless, unless it was meant for one that is. */
function checkToolsOfRules(expect: Expect, place: Place): void {
  const keys = Object.keys(expect.argsByTool ?? {});
  if (keys.length === 0) return;
  const listed = checksIn(expect)
    .flatMap(([{ modes, entries }, value]) => (modes ? (entries?.(value) ?? []) : []))
    .map(({ name }) => name);
  const overlap = (key: string, name: string): boolean => nameMatches(key, name) || nameMatches(name, key);
  const withoutRule = listed.filter((name) => !keys.some((key) => overlap(key, name)));
  for (const key of keys.filter((key) => !listed.some((name) => overlap(key, name)))) {
    const guess = nearest(key, withoutRule);
    if (guess) place.at(key).report(`no listed call is named ${quote(key)}. Did you mean ${quote(guess)}?`);
  }
}
