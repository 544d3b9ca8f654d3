import type { CallPattern, MatchMode } from "../../model/fixture.js";
import { isCounted } from "../../model/trajectory.js";
import type { Finding } from "../check.js";
import {
  asksForMore,
  type CallRules,
  findMismatch,
  lacksEvidence,
  missingEvidence,
  type NumberedCall,
} from "./call.js";
import { candidatesOf } from "./candidates.js";
import { explainLeftovers, explainOrder, type Pairing } from "./explain.js";
import { countInOrder } from "./order.js";
import { pairUp } from "./pairing.js";
import { orderPart } from "./parts.js";

const FEW_PAIRS = 100;

/** Why `calls` do not satisfy `entries`; empty if they do. Throws if the verdict hangs on something unrecorded. */
export function alignCalls(
  entries: readonly CallPattern[],
  calls: readonly NumberedCall[],
  match: MatchMode,
  rules: CallRules,
): Finding[] {
  if (match === "superset" && areMetAtOnce(entries, calls, rules)) return [];
  const findings = findFaults(pairCalls(entries, calls, rules), match);
  if (findings.length === 0 || !(calls.some(lacksEvidence) || entries.some(asksForMore))) return findings;
  const hopeful = pairCalls(entries, calls, { ...rules, assumeUnrecorded: true });
  const certain = findFaults(hopeful, match);
  if (certain.length > 0) return certain;
  const at = hopeful.pairs.findIndex((call, index) => call && findMismatch(entries[index] as CallPattern, call, rules));
  throw missingEvidence((hopeful.pairs[at] ?? calls.find(lacksEvidence) ?? calls[0]) as NumberedCall, entries[at]);
}

/** Whether each entry can simply take the first free call that fits it. Only short lists are tried. */
function areMetAtOnce(entries: readonly CallPattern[], calls: readonly NumberedCall[], rules: CallRules): boolean {
  if (entries.length * calls.length > FEW_PAIRS) return false;
  const free = new Set(calls);
  return entries.every((entry) => calls.some((call) => !findMismatch(entry, call, rules) && free.delete(call)));
}

export function pairCalls(entries: readonly CallPattern[], calls: readonly NumberedCall[], rules: CallRules): Pairing {
  // A call that would be an extra is paired before one that would not, and stays paired.
  const counted = calls.filter(isCounted);
  const first = counted.length < calls.length ? pairUp(candidatesOf(entries, counted, rules)) : [];
  const places = [...calls.keys()].filter((item) => isCounted(calls[item] as NumberedCall));
  const given = first.map((item) => places[item ?? -1]);
  const pairs = pairUp(candidatesOf(entries, calls, rules), given).map((item) => calls[item ?? -1]);
  return { entries, calls, rules, pairs };
}

function findFaults(pairing: Pairing, match: MatchMode): Finding[] {
  const needsAll = match !== "subset";
  const allowsExtras = match === "superset" || match === "ordered";
  const findings = explainLeftovers(pairing, { needsAll, allowsExtras });
  if (match !== "strict" && match !== "ordered") return findings;
  // A call that is missing or extra must not hide that the others are out of order.
  const met = {
    ...pairing,
    entries: pairing.entries.filter((_, at) => pairing.pairs[at]),
    pairs: pairing.pairs.filter(Boolean),
  };
  const placed = countInOrder(met.entries, match === "strict" ? pairedIn(met) : met.calls, met.rules);
  const disorder = placed === met.entries.length ? [] : [explainOrder(met, placed)];
  const [first, ...others] = findings;
  if (first === undefined) return disorder;
  const unplaced = pairing.entries
    .filter((_, at) => !pairing.pairs[at] || (at > 0 && !pairing.pairs[at - 1]))
    .map(orderPart);
  return [
    { ...first, fails: [...(first.fails ?? []), ...unplaced, ...disorder.flatMap(({ fails = [] }) => fails)] },
    ...others,
  ];
}

/** An unlisted inner call must not take the place in the order of a call that is listed. */
function pairedIn({ calls, pairs }: Pairing): NumberedCall[] {
  const paired = new Set(pairs);
  return calls.filter((call) => paired.has(call));
}
