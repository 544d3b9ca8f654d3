import type { CallPattern } from "../model/fixture.js";
import { prose } from "../util/prose.js";
import { nameMatches } from "../util/text.js";
import type { Check, Finding, Scope } from "./check.js";
import { alignCalls, pairCalls } from "./match/align.js";
import { type CallRules, requireComparedArgs } from "./match/call.js";
import { describeCall, explainLeftovers, type Pairing, whyExtra } from "./match/explain.js";
import { callsTo, wrongWrites } from "./match/wrong-writes.js";

/** The successful calls to tools with side effects are exactly the listed ones, in any order. */
export const writes: Check = {
  name: "writes",
  run(scope) {
    const pairing = pairWrites(scope);
    if (pairing === undefined) return [];
    requireComparedArgs(pairing.entries, rulesOf(scope));
    const succeeded = pairing.calls.filter((call) => call.error === undefined);
    // This throws where the verdict hangs on arguments that were not recorded.
    if (alignCalls(pairing.entries, succeeded, "unordered", rulesOf(scope)).length === 0) return [];
    const wrong = findWrong(pairing);
    return [...wrong, ...findMissing(pairing, wrong)];
  },
  runAfterAbort(scope) {
    const pairing = pairWrites(scope);
    return pairing === undefined ? [] : findWrong(pairing);
  },
};

function rulesOf({ expect: { argsMatch = "superset", argsByTool } }: Scope): CallRules {
  return { argsMatch, argsByTool };
}

function pairWrites(scope: Scope): Pairing | undefined {
  const calls = () => callsTo(scope.writes, scope.turn.steps);
  return scope.expect.writes && pairCalls(scope.expect.writes, calls(), { ...rulesOf(scope), assumeUnrecorded: true });
}

function findWrong(pairing: Pairing): Finding[] {
  const paired = new Set(pairing.pairs);
  const spare = pairing.calls.filter((call) => !paired.has(call));
  return wrongWrites(spare, (call) => prose`made a wrong write: ${describeCall(call)}${whyExtra(pairing, call)}`);
}

/** Leaves out the tools of wrong writes, whose findings already say what was expected. */
function findMissing(pairing: Pairing, wrong: readonly Finding[]): Finding[] {
  const isOpen = (entry: CallPattern): boolean => !wrong.some(({ subject = "" }) => nameMatches(entry.name, subject));
  const entries = pairing.entries.filter(isOpen);
  const pairs = pairing.pairs.filter((_, index) => isOpen(pairing.entries[index] as CallPattern));
  return explainLeftovers({ ...pairing, entries, pairs }, { needsAll: true, allowsExtras: true }).map((finding) => ({
    ...finding,
    message: prose`missed a write: ${finding.message}`,
    // By tool alone, so that no write at all is not a new failure where base made a wrong one.
    subject: entries.find(({ name }) => finding.subject === name || finding.subject?.startsWith(`${name} `))?.name,
  }));
}
