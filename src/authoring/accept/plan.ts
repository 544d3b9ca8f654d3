import { diffArrays } from "diff";
import { pairCalls } from "../../checks/match/align.js";
import { type CallRules, findMismatch, hasName, type NumberedCall } from "../../checks/match/call.js";
import type { CallPattern, MatchMode } from "../../model/fixture.js";
import { groupOverlapping } from "../../model/trajectory.js";
import { isObject } from "../../util/json.js";
import { nearest } from "../../util/text.js";

const MAX_EDITS = 2000;
/** How many calls of the same tool are weighed for an entry that no longer fits. */
const MAX_RIVALS = 50;

/** One entry of the new list. With `from` alone it is kept, with `call` alone it is new, and with both it is mended. */
export interface Slot {
  from?: number;
  call?: NumberedCall;
}

type Pairs = (NumberedCall | undefined)[];

/** The least change to `entries` after which `calls` satisfy them. */
export function planEntries(
  entries: readonly CallPattern[],
  calls: readonly NumberedCall[],
  match: MatchMode,
  rules: CallRules,
): Slot[] {
  const isOrdered = match === "strict" || match === "ordered";
  const pairs = isOrdered ? pairInOrder(entries, calls, rules) : [...pairCalls(entries, calls, rules).pairs];
  const spare = new Set(calls);
  for (const call of pairs) if (call) spare.delete(call);
  // An entry of `subset` allows a call, and holds whether or not it is made.
  if (match === "subset") return [...entries.map((_, from) => ({ from })), ...[...spare].map((call) => ({ call }))];

  for (const [at, entry] of entries.entries()) {
    pairs[at] ??= closest(entry, spare, rules);
    spare.delete(pairs[at] as NumberedCall);
  }
  const isClosed = match === "strict" || match === "unordered";
  const named = new Set(pairs.map((call) => call?.name));
  const unlisted = [...spare].filter(({ name }) => !named.has(name) && named.add(name));
  // An open list leaves calls out on purpose, so it gains one only in the place of an entry.
  const successorOf = (from: number): Slot[] => {
    const { kind, name } = entries[from] as CallPattern;
    const after = pairs.slice(0, from).findLast(Boolean)?.step ?? 0;
    const until = pairs.slice(from).find(Boolean)?.step ?? Number.POSITIVE_INFINITY;
    const there = unlisted.filter((call) => call.kind === kind && call.step > after && call.step < until);
    const renamed = nearest(
      name,
      there.map((call) => call.name),
    );
    const call = there.length === 1 ? there[0] : there.find((other) => other.name === renamed);
    return call ? unlisted.splice(unlisted.indexOf(call), 1).map(() => ({ call })) : [];
  };
  const slots = pairs.flatMap((call, from): Slot[] => (call ? [{ from, call }] : isClosed ? [] : successorOf(from)));
  for (const call of isClosed ? spare : slots.length === 0 ? unlisted : []) slots.push({ call });
  return isOrdered ? inOrder(slots, calls) : slots;
}

/** Prefers pairs that are already in order, so that few entries move. */
function pairInOrder(entries: readonly CallPattern[], calls: readonly NumberedCall[], rules: CallRules): Pairs {
  const most = [...pairCalls(entries, calls, rules).pairs];
  const changes = diffArrays([...entries.keys()], [...calls.keys()], {
    comparator: (entry, call) => !findMismatch(entries[entry] as CallPattern, calls[call] as NumberedCall, rules),
    maxEditLength: MAX_EDITS,
  });
  if (changes === undefined) return most;
  const aligned = changes.flatMap(({ added, removed, value }) =>
    added ? [] : value.map((at) => (removed ? undefined : calls[at])),
  );
  const taken = new Set(aligned);
  const rest = pairCalls(
    entries.filter((_, at) => !aligned[at]),
    calls.filter((call) => !taken.has(call)),
    rules,
  ).pairs.values();
  const pairs = aligned.map((call) => call ?? rest.next().value);
  return pairs.filter(Boolean).length < most.filter(Boolean).length ? most : pairs;
}

/** The call of the entry's tool that meets most of its fields. */
function closest(entry: CallPattern, spare: ReadonlySet<NumberedCall>, rules: CallRules): NumberedCall | undefined {
  const fields = Object.entries(isObject(entry.args) ? entry.args : {}).map(([key, value]) => ({ [key]: value }));
  const partly: CallRules = { argsMatch: "superset", literal: rules.literal, anyOutcome: true };
  const score = (call: NumberedCall): number =>
    fields.filter((args) => !findMismatch({ ...entry, args, error: undefined }, call, partly)).length +
    ((call.error === undefined) === (entry.error === undefined) ? 0.5 : 0);
  const rivals = [...spare].filter((call) => hasName(entry, call, rules)).slice(0, MAX_RIVALS);
  return rivals.toSorted((a, b) => score(b) - score(a))[0];
}

/** Calls that were all made together keep the order that the list gave them. */
function inOrder(slots: readonly Slot[], calls: readonly NumberedCall[]): Slot[] {
  const ranks = new Map<NumberedCall | undefined, number>();
  for (const group of groupOverlapping(calls)) {
    const lastStart = group.at(-1)?.start ?? 0;
    const together = group.every(({ end }) => end >= lastStart);
    for (const call of group) ranks.set(call, together ? lastStart : call.start);
  }
  return slots.toSorted((a, b) => (ranks.get(a.call) ?? 0) - (ranks.get(b.call) ?? 0));
}
