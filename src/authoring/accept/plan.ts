import { diffArrays } from "diff";
import { pairCalls } from "../../checks/match/align.js";
import { type CallRules, findMismatch, hasName, type NumberedCall } from "../../checks/match/call.js";
import type { CallPattern, MatchMode } from "../../model/fixture.js";
import { groupOverlapping, isCounted } from "../../model/trajectory.js";
import { isObject } from "../../util/json.js";
import { nearest } from "../../util/text.js";
import { entryNameOf, wentWrong } from "../calls.js";

const MAX_EDITS = 2000;
/** How many calls of the same tool are weighed for an entry that no longer fits. */
const MAX_RIVALS = 50;

/** One entry of the new list. With `from` alone it is kept, with `call` alone it is new, and with both it is mended. */
export interface Slot {
  from?: number;
  call?: NumberedCall;
}

type Pairs = (NumberedCall | undefined)[];

/** The least change to `entries` after which `calls` satisfy them. With `listsAll`, inner and traffic-only calls count. */
export function planEntries(
  entries: readonly CallPattern[],
  calls: readonly NumberedCall[],
  match: MatchMode,
  rules: CallRules,
  listsAll = false,
): Slot[] {
  const isOrdered = match === "strict" || match === "ordered";
  const pairs = isOrdered ? pairInOrder(entries, calls, rules) : [...pairCalls(entries, calls, rules).pairs];
  const spare = new Set(calls);
  for (const call of pairs) if (call) spare.delete(call);
  const extras = (): NumberedCall[] => [...spare].filter((call) => listsAll || isCounted(call));
  // An entry of `subset` allows a call, and holds whether or not it is made.
  if (match === "subset") return [...entries.map((_, from) => ({ from })), ...extras().map((call) => ({ call }))];

  const pair = (at: number, call: NumberedCall | undefined): void => {
    pairs[at] = call;
    if (call) spare.delete(call);
  };
  for (const [at, entry] of entries.entries()) pair(at, pairs[at] ?? closest(entry, spare, rules));

  // One call stands for each tool that no entry names: one that went well, if there is one.
  const named = new Set(pairs.map((call) => call && entryNameOf(call)));
  const unlisted = extras()
    .toSorted((a, b) => Number(wentWrong(a)) - Number(wentWrong(b)))
    .filter((call) => !named.has(entryNameOf(call)) && named.add(entryNameOf(call)))
    .sort((a, b) => a.step - b.step);
  const inPlaceOf = (entry: CallPattern, from: number): NumberedCall | undefined => {
    const after = pairs.slice(0, from).findLast(Boolean)?.step ?? 0;
    const until = pairs.slice(from).find(Boolean)?.step ?? Number.POSITIVE_INFINITY;
    const there = unlisted.filter(({ kind, step }) => kind === entry.kind && step > after && step < until);
    return there.length === 1 ? there[0] : undefined;
  };
  const successors = new Map<string, string>();
  for (const find of [(entry: CallPattern) => renamedTo(entry, unlisted), inPlaceOf]) {
    for (const [at, entry] of entries.entries()) {
      if (pairs[at]) continue;
      const call = successors.has(entry.name) ? undefined : find(entry, at);
      if (call) successors.set(entry.name, entryNameOf(unlisted.splice(unlisted.indexOf(call), 1)[0] ?? call));
      const name = successors.get(entry.name);
      if (name !== undefined) pair(at, closest({ ...entry, name }, spare, rules));
    }
  }

  const slots = pairs.flatMap((call, from): Slot[] => (call ? [{ from, call }] : []));
  // An open list leaves calls out on purpose, so it gains one only in the place of an entry.
  const isClosed = match === "strict" || match === "unordered";
  for (const call of isClosed ? extras() : slots.length === 0 ? unlisted : []) slots.push({ call });
  return isOrdered ? inOrder(slots, calls) : slots;
}

/** The call whose name is nearly the entry's. */
export function renamedTo({ kind, name }: CallPattern, calls: readonly NumberedCall[]): NumberedCall | undefined {
  const rivals = calls.filter((call) => call.kind === kind);
  const renamed = nearest(
    name,
    [...new Set(rivals.flatMap((call) => [entryNameOf(call), call.name]))],
    name.length / 4,
  );
  return rivals.find((call) => entryNameOf(call) === renamed || call.name === renamed);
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

/** The call of the entry's tool that ends as it expects, and meets most of its fields. */
export function closest(
  entry: CallPattern,
  spare: ReadonlySet<NumberedCall>,
  rules: CallRules,
): NumberedCall | undefined {
  const fields = Object.entries(isObject(entry.args) ? entry.args : {}).map(([key, value]) => ({ [key]: value }));
  const partly: CallRules = { argsMatch: "superset", literal: rules.literal, anyOutcome: true };
  const score = (call: NumberedCall): number =>
    fields.filter((args) => !findMismatch({ kind: entry.kind, name: entry.name, args }, call, partly)).length +
    (findMismatch({ ...entry, args: undefined }, call, { ...rules, anyOutcome: false }) ? 0 : fields.length + 1);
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
