import type { CallPattern } from "../../model/fixture.js";
import type { Call } from "../../model/trajectory.js";
import { isCounted, outcomeOf } from "../../model/trajectory.js";
import { type Json, stringifyJson } from "../../util/json.js";
import { memo } from "../../util/memo.js";
import { type Prose, prose } from "../../util/prose.js";
import { clip, plural } from "../../util/text.js";
import type { Finding } from "../check.js";
import { type CallRules, findMismatch, hasName, type NumberedCall, stepOf } from "./call.js";
import { indexByName, keyOf } from "./candidates.js";
import { describeDifference, show } from "./difference.js";
import { leavesOf } from "./leaves.js";
import { extraParts, missingParts, orderPart } from "./parts.js";

/** How many calls may be weighed in the search for nearest ones, over all missing entries. */
const NEAREST_BUDGET = 20_000;

export interface Pairing {
  entries: readonly CallPattern[];
  calls: readonly NumberedCall[];
  rules: CallRules;
  /** For each entry, the call that it got. */
  pairs: (NumberedCall | undefined)[];
}

/** One finding for each distinct entry without a call, and one for all the calls without an entry. */
export function explainLeftovers(pairing: Pairing, mode: { needsAll: boolean; allowsExtras: boolean }): Finding[] {
  const paired = new Set(pairing.pairs);
  const spare = new Set(pairing.calls.filter((call) => !paired.has(call)));
  const findings = mode.needsAll && paired.has(undefined) ? explainMissing(pairing, spare) : [];
  const [extra, ...others] = [...spare].filter(isCounted);
  if (extra && !mode.allowsExtras) {
    const more = others.length === 0 ? [] : prose`, and ${others.length} more`;
    const message = prose`made an unexpected call: ${describeCall(extra)}${whyExtra(pairing, extra)}${more}`;
    findings.push({ message, fails: extraParts([extra, ...others]) });
  }
  return findings;
}

/** `placed` entries could be put in order, and the next could not. */
export function explainOrder({ entries, pairs }: Pairing, placed: number): Finding {
  const [previous, entry] = entries.slice(placed - 1) as [CallPattern, CallPattern];
  const call = describeCall(pairs[placed] as NumberedCall);
  const message = prose`called ${call}, but expected it after ${withArgs(previous)}`;
  return { message, line: entry.line, fails: [orderPart(entry)] };
}

export function describeCall(call: NumberedCall): Prose {
  return prose`${withArgs(call)} at ${stepOf(call)}`;
}

/** Takes from `spare` each call that it names as the nearest, so that one wrong call is not reported twice. */
function explainMissing({ entries, calls, rules, pairs }: Pairing, spare: Set<NumberedCall>): Finding[] {
  const tallies = new Map<string, { wanted: number; missing: CallPattern[] }>();
  for (const [index, entry] of entries.entries()) {
    const tally = memo(tallies, keyOf(entry), () => ({ wanted: 0, missing: [] }));
    tally.wanted++;
    if (pairs[index] === undefined) tally.missing.push(entry);
  }
  const unmet = [...tallies].filter(([, { missing }]) => missing.length > 0);
  const reach = Math.ceil(NEAREST_BUDGET / unmet.length);
  const named = indexByName(calls, rules);
  const callsAt = (items: readonly number[]): NumberedCall[] => items.flatMap((item) => calls[item] ?? []);
  /** Spare calls of one name, the earliest last. */
  const pools = new Map<readonly number[], NumberedCall[]>();

  const nearOf = new Map<CallPattern, NumberedCall>();
  const explain = (entry: CallPattern, found: number, wanted: number): Prose => {
    const items = named(entry);
    if (items.length === 0) {
      const elsewhere = calls.find((call) => call.kind === "tool" && entry.name.endsWith(`.${call.name}`));
      return prose`never called ${nameOf(entry)}${elsewhere ? prose`, though it called ${nameOf(elsewhere)}` : []}`;
    }
    const pool = memo(pools, items, () => callsAt(items.toReversed()).filter((call) => spare.has(call)));
    const near = nearest(entry, pool.slice(-reach).reverse());
    if (near) {
      pool.splice(pool.lastIndexOf(near), 1);
      spare.delete(near);
      nearOf.set(entry, near);
      return prose`called ${nameOf(near)} at ${stepOf(near)}, but ${reasonOf(entry, near, rules)}`;
    }
    if (found > 0) return prose`called ${withArgs(entry)} ${[plural(found, "time")]}, but expected ${wanted}`;
    const taken = nearest(entry, callsAt(items.slice(0, reach))) as NumberedCall;
    return prose`no call is left for ${withArgs(entry)}: the nearest, at ${stepOf(taken)}, serves another entry${aside(entry, taken, rules)}`;
  };
  return unmet.map(([subject, { wanted, missing }]) => {
    const entry = missing[0] as CallPattern;
    const message = explain(entry, wanted - missing.length, wanted);
    const near = named(entry).length === 0 ? "none" : nearOf.get(entry);
    return { message, subject, line: entry.line, fails: missingParts(entry, missing.length, near, rules) };
  });
}

export function whyExtra({ entries, rules, pairs }: Pairing, call: NumberedCall): Prose {
  const open = entries.filter((entry, index) => pairs[index] === undefined && hasName(entry, call, rules));
  const entry = nearest(call, open);
  if (entry) return aside(entry, call, rules);
  const isListed = entries.some((other) => findMismatch(other, call, rules) === undefined);
  return isListed ? [" (more often than listed)"] : [];
}

/** The first of those that share the most argument values with `target`. */
function nearest<Item extends { args?: Json }>(target: { args?: Json }, items: readonly Item[]): Item | undefined {
  const wanted = new Set(leavesOf(target.args).leaves);
  let best: Item | undefined;
  let bestScore = -1;
  for (const item of items) {
    const score = leavesOf(item.args).leaves.filter((leaf) => wanted.has(leaf)).length;
    if (score > bestScore) [best, bestScore] = [item, score];
  }
  return best;
}

function aside(entry: CallPattern, call: Call, rules: CallRules): Prose {
  return findMismatch(entry, call, rules) ? prose` (${reasonOf(entry, call, rules)})` : [];
}

export function reasonOf(entry: CallPattern, call: Call, rules: CallRules): Prose {
  const mismatch = findMismatch(entry, call, rules);
  switch (mismatch?.kind) {
    case "args":
      return describeDifference(mismatch.difference, mismatch.difference.path.length === 0 ? "args" : "");
    case "error":
    case "result":
    case "agent":
      return describeDifference(mismatch.difference, mismatch.kind);
    case "outcome":
      return prose`${entry.pending ? ["expected it to await approval, and "] : entry.error ? ["expected it to fail, and "] : []}${describeOutcome(call)}`;
    case "malformed":
      return prose`its arguments are not valid JSON: ${show(call.kind === "tool" ? call.rawArgs : undefined)}`;
    default:
      return [`the trace does not hold its ${call.args === undefined ? "arguments" : "result or agent"}`];
  }
}

export function describeOutcome(call: Call): Prose {
  const cause = call.error ? prose`: ${clip(call.error, 200)}` : [];
  switch (outcomeOf(call)) {
    case "ok":
      return ["it succeeded"];
    case "failed":
      return prose`it failed${cause}`;
    case "pending":
      return prose`it awaits approval (to expect that, list it in ${"calls"} with ${"pending: true"})`;
    case "unknown":
      if (call.kind === "tool" && call.noResults)
        return ["the trace records no result, so nothing shows that it ran. Include the tools' results"];
      return prose`nothing shows that it finished${cause}`;
  }
}

function nameOf(call: Call | CallPattern): Prose {
  const { kind } = call;
  const name = "namespace" in call && call.namespace ? `${call.namespace}.${call.name}` : call.name;
  if (kind === "tool") return prose`${clip(name, 200)}`;
  return name === "" || name === "*" ? ["a model"] : prose`model ${clip(name, 200)}`;
}

export function withArgs(call: Call | CallPattern): Prose {
  const { args } = call;
  const isWorthShowing = call.kind === "tool" && args !== undefined && stringifyJson(args) !== "{}";
  return isWorthShowing ? prose`${nameOf(call)} with ${show(args)}` : nameOf(call);
}
