import type { CallPattern } from "../model/fixture.js";
import { defineCheck, MODES } from "./check.js";
import { alignCalls } from "./match/align.js";
import { numberCalls, requireComparedArgs } from "./match/call.js";
import { listDefinitions } from "./match/parts.js";
import { findWrongCounts, spellOutCounts } from "./match/times.js";
import { callList, readByEntries, readCalls, refuseNoCalls, storedCalls } from "./written.js";

declare module "../model/fixture.schema.js" {
  interface Checks {
    calls: CallPattern[];
  }
}

export const calls = defineCheck({
  key: "calls",
  schema: callList.describe("The expected calls, each a tool's name or a map."),
  stored: storedCalls,
  read(written, place, reading) {
    const entries = readCalls(written, place, "any");
    if (entries?.length === 0) refuseNoCalls("is empty", place, reading);
    return entries;
  },
  reads: readByEntries,
  entries: (entries) => entries,
  definitions: (entries, { match = "superset", argsMatch = "superset", argsByTool }) =>
    listDefinitions(entries, match, { argsMatch, argsByTool }),
  modes: MODES,
  grade(entries, { expect: { match = "superset", argsMatch = "superset", argsByTool }, turn }) {
    requireComparedArgs(entries, { argsMatch, argsByTool });
    const withModels = entries.some((entry) => entry.kind === "model");
    const made = numberCalls(turn.steps, (call) => withModels || call.kind === "tool");
    const rules = { argsMatch, argsByTool };
    const wrongCounts = findWrongCounts(entries, made, rules);
    return [...wrongCounts, ...alignCalls(spellOutCounts(entries, made, rules), made, match, rules)];
  },
});
