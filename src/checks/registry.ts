// What the rest of the program knows of checks. It names none of them.
import * as z from "zod";
import type { CallPattern, Expect } from "../model/fixture.js";
import { expectSettings } from "../model/fixture.schema.js";
import type { Check, Evidence } from "./check.js";
import { CHECKS } from "./list.js";

export const storedExpect = expectSettings.extend(
  Object.fromEntries(CHECKS.map(({ key, schema, stored = schema }) => [key, z.optional(stored)])),
) as z.ZodType<Expect>;

const BY_KEY = new Map<string, Check>(CHECKS.map((check) => [check.key, check]));

/** The checks that a block holds, in order, each with its value. */
export function checksIn(expect: Expect = {}): [Check, unknown][] {
  const held: [Check, unknown][] = [];
  for (const key in expect) {
    const check = BY_KEY.get(key);
    if (check && expect[check.key] !== undefined) held.push([check, expect[check.key]]);
  }
  return held.length === 1 ? held : held.sort(([one], [other]) => CHECKS.indexOf(one) - CHECKS.indexOf(other));
}

/** The first check of these blocks that reads any of this evidence. */
export function checkReading(
  evidence: readonly Evidence[],
  expects: readonly (Expect | undefined)[],
): Check | undefined {
  for (const expect of expects) {
    const found = checksIn(expect).find(([check, value]) => check.reads(value).some((kind) => evidence.includes(kind)));
    if (found) return found[0];
  }
  return undefined;
}

/** Every call that a block's checks name. */
export function entriesIn(expect: Expect | undefined): CallPattern[] {
  return checksIn(expect).flatMap(([check, value]) => check.entries?.(value) ?? []);
}
