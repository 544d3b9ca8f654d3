import { CHECKS } from "../checks/list.js";
import { CHANGE_MATCHERS } from "../checks/match/changes.js";
import type { Expect } from "../model/fixture.js";
import { parseExpect } from "../suite/parse-expect.js";
import { UserError } from "../util/errors.js";
import { isObject, stringifyJson } from "../util/json.js";
import type { AssertOptions } from "./types.js";

/** Reads an `expect` block by a fixture's rules, and refuses whatever would go unchecked here. */
export function readExpectation(block: unknown, { writes = [], stateBefore }: AssertOptions): Expect {
  if (isObject(block)) {
    for (const { key, fixtureOnly: why } of CHECKS) {
      if (why && block[key] !== undefined) throw new UserError(`"${key}" cannot be checked on a trace: ${why}`);
    }
    if (block.writes !== undefined && writes.length === 0) {
      throw new UserError(
        '"writes" needs to know which tools have side effects. List them in the third argument: { writes: ["postMessage"] }.',
      );
    }
  }
  const expect = parseExpect(block, { writes, writesSource: 'the "writes" option' });
  // A reference is real messages, whose unset fields are often undefined.
  refuseUndefined({ ...(block as object), reference: null }, "expect");
  if (expect.limits?.seconds !== undefined) {
    throw new UserError('"limits.seconds" cannot be checked on a trace. Use your test runner\'s time-out.');
  }
  const comparing = expect.unchanged
    ? "unchanged"
    : CHANGE_MATCHERS.find((name) => stringifyJson(expect.state).includes(`"${name}":`));
  if (stateBefore === undefined && comparing) {
    throw new UserError(`"${comparing}" needs the state from before the run. Give a copy as the "stateBefore" option.`);
  }
  return expect;
}

/** `{ id: booking.idd }` would otherwise match any id. */
function refuseUndefined(value: unknown, path: string): void {
  if (value === undefined) {
    throw new UserError(
      `${path} is undefined, so it checks nothing. Give a value or { $absent: true }, or leave it out.`,
    );
  }
  if (typeof value !== "object" || value === null || "toJSON" in value) return;
  for (const [key, item] of Object.entries(value)) refuseUndefined(item, `${path}.${key}`);
}
