// A trial's path as the page draws it: the comment's stops, nested, and with how each pass ended.
import { type Call, groupOverlapping, isCall, outcomeOf } from "../../model/trajectory.js";
import type { Abort, Turn } from "../../model/trial.js";
import { memo } from "../../util/memo.js";
import { originsIn, type Stop, stopsOf } from "../path.js";

export interface PageStop extends Stop {
  /** A call's number in its pass, as failures give it. */
  number?: number;
  /** Within how many other calls it was made. */
  depth?: number;
  /** It overlaps the calls beside it. */
  together?: boolean;
  /** Set on the stop that ends a pass with no answer. */
  abort?: Abort;
  /** Set on a turn's heading, counted from 0. */
  turn?: number;
}

const MAX_DEPTH = 6;

export const ABORT_WORDS: Record<Abort["kind"], string> = {
  throw: "The agent threw",
  crash: "The agent crashed",
  timeout: "The agent timed out",
};

export function heading(name: string, turn?: number): PageStop {
  return { key: name, name, args: "", outcome: "", turn };
}

/** With `byName`, arguments make no difference: an outline has none to compare. */
export function stopsOfPass({ steps, abort }: Turn, byName = false): PageStop[] {
  const calls = steps.filter(isCall);
  const numbers = new Map(calls.map((call, index) => [call, index + 1]));
  const originOf = originsIn(calls);
  const children = childrenIn(calls);
  const within = (parent: Call | undefined, depth: number): PageStop[] => {
    const siblings = children.get(parent);
    if (siblings === undefined) return [];
    const together = new Set(groupOverlapping(siblings).flatMap((group) => (group.length > 1 ? group : [])));
    return stopsOf({ index: 0, failures: [], turns: [{ steps: siblings, seconds: 0 }] }).flatMap((stop) => {
      const call = stop.call as Call;
      const key = byName ? `${stop.name} ${outcomeOf(call)}` : stop.key;
      const place = { number: numbers.get(call), depth, together: together.has(call) };
      return [{ ...stop, ...place, key, origin: originOf(call) }, ...within(call, depth + 1)];
    });
  };
  return [...within(undefined, 0), ...(abort ? [{ ...heading(ABORT_WORDS[abort.kind]), abort }] : [])];
}

/** By the call within which they were made. Those past MAX_DEPTH stand beside their parent. */
function childrenIn(calls: readonly Call[]): Map<Call | undefined, Call[]> {
  const children = new Map<Call | undefined, Call[]>();
  const homes = new Map<string, { call?: Call; depth: number }>();
  for (const call of calls) {
    const home = (call.parent !== undefined && homes.get(call.parent)) || { call: undefined, depth: 0 };
    memo(children, home.call, () => []).push(call);
    if (call.id !== undefined) homes.set(call.id, home.depth < MAX_DEPTH ? { call, depth: home.depth + 1 } : home);
  }
  return children;
}
