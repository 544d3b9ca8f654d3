import type { CallPattern, MatchMode } from "../../model/fixture.js";
import type { Finding } from "../check.js";
import { type CallRules, findMismatch, lacksEvidence, missingEvidence, type NumberedCall } from "./call.js";
import { candidatesOf } from "./candidates.js";
import { explainLeftovers, explainOrder, type Pairing } from "./explain.js";
import { countInOrder } from "./order.js";
import { pairUp } from "./pairing.js";

/** Why `calls` do not satisfy `entries`; empty if they do. Throws if the verdict hangs on something unrecorded. */
export function alignCalls(
  entries: readonly CallPattern[],
  calls: readonly NumberedCall[],
  match: MatchMode,
  rules: CallRules,
): Finding[] {
  const findings = findFaults(pairCalls(entries, calls, rules), match);
  if (findings.length === 0 || !calls.some(lacksEvidence)) return findings;
  const hopeful = pairCalls(entries, calls, { ...rules, assumeUnrecorded: true });
  const certain = findFaults(hopeful, match);
  if (certain.length > 0) return certain;
  const assumed = hopeful.pairs.find((call, index) => call && findMismatch(entries[index] as CallPattern, call, rules));
  throw missingEvidence(assumed ?? (calls.find(lacksEvidence) as NumberedCall));
}

export function pairCalls(entries: readonly CallPattern[], calls: readonly NumberedCall[], rules: CallRules): Pairing {
  const pairs = pairUp(candidatesOf(entries, calls, rules)).map((item) => (item === undefined ? item : calls[item]));
  return { entries, calls, rules, pairs };
}

function findFaults(pairing: Pairing, match: MatchMode): Finding[] {
  const needsAll = match !== "subset";
  const allowsExtras = match === "superset" || match === "ordered";
  const findings = explainLeftovers(pairing, { needsAll, allowsExtras });
  if (findings.length > 0 || (match !== "strict" && match !== "ordered")) return findings;
  // With nothing missing and nothing extra, strict asks no more than ordered.
  const placed = countInOrder(pairing.entries, pairing.calls, pairing.rules);
  return placed === pairing.entries.length ? [] : [explainOrder(pairing, placed)];
}
