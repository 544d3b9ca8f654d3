import { createHash } from "node:crypto";
import type { CallPattern, Expect, Scenario } from "../model/fixture.js";
import { canonicalJson, parseJson, stringifyJson } from "../util/json.js";
import { LIMITS } from "../util/limits.js";

/** Stays the same when a fixture is only moved, reformatted or commented. Stored runs hold it, so it must not change. */
export function fingerprintOf(scenario: Scenario): string {
  const content: Scenario = {
    ...scenario,
    turns: scenario.turns.map((turn) => ({ ...turn, expect: withoutLines(turn.expect) })),
    expect: withoutLines(scenario.expect),
  };
  const canonical = canonicalJson(parseJson(stringifyJson(content), LIMITS.nesting * 2));
  return createHash("sha256").update(canonical).digest("hex").slice(0, 16);
}

function withoutLines(expect: Expect | undefined): Expect | undefined {
  const unplaced = (calls: CallPattern[]): CallPattern[] => calls.map((call) => ({ ...call, line: undefined }));
  return (
    expect && {
      ...expect,
      lines: undefined,
      calls: expect.calls && unplaced(expect.calls),
      never: expect.never && unplaced(expect.never),
      writes: expect.writes && unplaced(expect.writes),
      before: expect.before?.map(unplaced),
    }
  );
}
