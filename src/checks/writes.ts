import { EVERY_PART } from "../model/expectation.js";
import type { CallPattern } from "../model/fixture.js";
import { mayHaveRun, succeeded } from "../model/trajectory.js";
import { prose } from "../util/prose.js";
import { nameMatches } from "../util/text.js";
import { defineCheck, type Finding, type Scope } from "./check.js";
import { alignCalls, pairCalls } from "./match/align.js";
import { type CallRules, requireComparedArgs } from "./match/call.js";
import { keyOf } from "./match/candidates.js";
import { describeCall, explainLeftovers, type Pairing, whyExtra } from "./match/explain.js";
import { listDefinitions } from "./match/parts.js";
import { findWrongCounts, spellOutCounts } from "./match/times.js";
import { callsTo, wrongWrites } from "./match/wrong-writes.js";
import { requireSight } from "./unseen.js";
import { callList, readByEntries, readCalls, requireWriteTools, storedCalls } from "./written.js";

declare module "../model/fixture.schema.js" {
  interface Checks {
    writes: CallPattern[];
  }
}

/** The successful calls to tools with side effects are exactly the listed ones, in any order. */
export const writes = defineCheck({
  key: "writes",
  schema: callList.describe("Exactly the successful calls to the config's `writes` tools, in any order."),
  stored: storedCalls,
  read(written, place, reading) {
    const entries = readCalls(written, place, "any");
    for (const [index, { kind, error, pending }] of (entries ?? []).entries()) {
      if (!place.at(index).sound || (kind === "tool" && error === undefined && !pending)) continue;
      place.at(index).report('"writes" lists only tool calls that succeed. Move this entry to "calls".');
    }
    if (entries)
      requireWriteTools(
        entries.map(({ name }) => name),
        place,
        reading,
      );
    return entries;
  },
  reads: readByEntries,
  entries: (entries) => entries,
  definitions: (entries, expect) => listDefinitions(entries, "superset", rulesOf({ expect })),
  guards: (_, tools) => tools,
  modes: ["argsMatch", "argsByTool"],
  grade(entries, scope) {
    const pairing = pairWrites(entries, scope);
    requireComparedArgs(entries, rulesOf(scope));
    const made = pairing.calls.filter(succeeded);
    // This throws where the verdict hangs on arguments that were not recorded.
    const wrongCounts = findWrongCounts(entries, pairing.calls, rulesOf(scope));
    const fits = alignCalls(pairing.entries, made, "superset", rulesOf(scope)).length === 0;
    const isExact = fits && pairing.calls.filter(mayHaveRun).length === pairing.entries.length;
    const wrong = isExact ? [] : findWrong(pairing);
    // A write that seems to be missing may be among the unseen calls too.
    if (wrong.length === 0) requireSight("writes", scope.writes, scope.turn.steps);
    return isExact ? wrongCounts : [...withMissing(wrong, pairing), ...wrongCounts];
  },
  gradeAfterAbort: (entries, scope) => findWrong(pairWrites(entries, scope)),
});

function rulesOf({ expect: { argsMatch = "superset", argsByTool } }: Pick<Scope, "expect">): CallRules {
  // Unlike a listed call, a write must be seen to succeed.
  return { argsMatch, argsByTool, excuses: () => false };
}

function pairWrites(entries: readonly CallPattern[], scope: Scope): Pairing {
  const calls = callsTo(scope.writes, scope.turn.steps);
  const rules = { ...rulesOf(scope), assumeUnrecorded: true };
  return pairCalls(spellOutCounts(entries, calls, rules, true), calls, rules);
}

function findWrong(pairing: Pairing): Finding[] {
  const paired = new Set(pairing.pairs);
  const unpaired = pairing.calls.filter((call) => !paired.has(call));
  // A listed write that is not known to have finished is a missed one, and no wrong one besides.
  const open = pairing.entries.filter((_, index) => pairing.pairs[index] === undefined);
  const meant = new Set(pairCalls(open, unpaired.filter(mayHaveRun), { ...pairing.rules, anyOutcome: true }).pairs);
  return wrongWrites(
    unpaired.filter((call) => !meant.has(call)),
    (call) =>
      prose`made a wrong write: ${describeCall(call)}${succeeded(call) ? whyExtra(pairing, call) : [", which may have taken effect"]}`,
  );
}

/** A missed write is told with the wrong write of its tool, whose finding already says what was expected. */
function withMissing(wrong: Finding[], pairing: Pairing): Finding[] {
  const missed = explainLeftovers(pairing, { needsAll: true, allowsExtras: true }).flatMap((finding) => {
    const name = pairing.entries.find((entry) => keyOf(entry) === finding.subject)?.name ?? "";
    // No write at all is no worse than a wrong one.
    const fails =
      finding.fails?.map((part) => (part.detail === EVERY_PART ? { ...part, detail: "missing 1" } : part)) ?? [];
    const instead = wrong.find(({ subject = "" }) => nameMatches(name, subject) || name.endsWith(`.${subject}`));
    instead?.fails?.push(...fails);
    return instead ? [] : { ...finding, message: prose`missed a write: ${finding.message}`, subject: name, fails };
  });
  return [...wrong, ...missed];
}
