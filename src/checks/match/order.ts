import type { CallPattern } from "../../model/fixture.js";
import { type Call, groupOverlapping } from "../../model/trajectory.js";
import { memo } from "../../util/memo.js";
import { prose } from "../../util/prose.js";
import { CannotEvaluate } from "../check.js";
import { type CallRules, findMismatch } from "./call.js";
import { candidatesOf } from "./candidates.js";
import { type Candidates, pairUp } from "./pairing.js";

const SEARCH_STEPS = 20_000_000;

/**
 * How many entries, from the first, can be given a call each so that none ends before an earlier entry's starts.
 * Blocks of overlapping calls follow one another, so each block may take as many entries as it can.
 */
export function countInOrder(entries: readonly CallPattern[], calls: readonly Call[], rules: CallRules): number {
  let placed = 0;
  for (const block of groupOverlapping(calls)) {
    const next = entries.slice(placed, placed + block.length);
    const [first] = next;
    if (first === undefined) break;
    if (block.every((call) => findMismatch(first, call, rules))) continue;
    if (next.length === 1) placed++;
    else {
      const expectations = candidatesOf(next, block, rules);
      const pairable = countPairable(expectations);
      const lastStart = block.at(-1)?.start ?? 0;
      const allOverlap = block.every((call) => call.end >= lastStart);
      placed += allOverlap ? pairable : searchOrder(expectations.slice(0, pairable), block);
    }
  }
  return placed;
}

/** The longest run of expectations, from the first, that can all be paired. */
function countPairable(expectations: readonly Candidates[]): number {
  let low = 0;
  let high = expectations.length;
  for (let count = high; low < high; count = Math.ceil((low + high) / 2)) {
    if (pairUp(expectations.slice(0, count)).includes(undefined)) high = count - 1;
    else low = count;
  }
  return low;
}

/** One entry's turn in the search. */
interface Choice {
  candidates: Candidates;
  /** The latest start among the calls of earlier entries. A call that ends before it is out of reach. */
  clock: number;
  position: number;
  /** What `floors` held for these candidates before this choice. */
  floor: number;
  /** The last is the one in use. */
  tried: number[];
  earliestEnd: number;
}

/** Depth-first search, for a block in which only some calls overlap. The general problem is hard, hence the budget. */
function searchOrder(expectations: readonly Candidates[], block: readonly Call[]): number {
  const callAt = (item: number): Call => block[item] as Call;
  const used = new Set<number>();
  const path: Choice[] = [];
  /** Candidates before this position are of no use on the current path. */
  const floors = new Map<Candidates, number>();
  const deadEnds = new Map<number, Set<string>>();
  const kinds = [...new Set(expectations)];
  const signatures = new Map<number, string>();
  let budget = SEARCH_STEPS;
  let best = 0;

  const spend = (steps: number): void => {
    budget -= steps;
    if (budget >= 0) return;
    throw new CannotEvaluate(
      prose`${block.length} calls overlap in too many ways to check their order. Give the entries arguments that tell them apart, or use ${"match: unordered"}.`,
    );
  };
  const stateAt = (clock: number): string => {
    spend(used.size);
    const inReach = [...used].filter((item) => callAt(item).end >= clock);
    return `${clock}:${inReach.sort()}`;
  };
  const signatureOf = (item: number): string =>
    memo(signatures, item, () => {
      spend(kinds.length * 10);
      return kinds.map(({ fits }) => Number(fits(item))).join("");
    });
  const pick = (choice: Choice): number | undefined => {
    const { items, fits } = choice.candidates;
    while (choice.position < items.length) {
      spend(10 + choice.tried.length);
      const item = items[choice.position++] as number;
      const { start, end } = callAt(item);
      // Taking a call that follows one already tried, or a later twin of one, can only leave less for the rest.
      if (start > choice.earliestEnd) break;
      if (used.has(item) || end < choice.clock || !fits(item)) continue;
      if (choice.tried.some((other) => callAt(other).end <= end && signatureOf(other) === signatureOf(item))) continue;
      if (choice.tried.length === 0) floors.set(choice.candidates, choice.position - 1);
      choice.tried.push(item);
      choice.earliestEnd = Math.min(choice.earliestEnd, end);
      return item;
    }
    return undefined;
  };
  const open = (clock: number): void => {
    best = Math.max(best, path.length);
    const candidates = expectations[path.length];
    if (candidates === undefined || deadEnds.get(path.length)?.has(stateAt(clock))) return;
    const floor = floors.get(candidates) ?? 0;
    path.push({ candidates, clock, position: floor, floor, tried: [], earliestEnd: Number.POSITIVE_INFINITY });
  };

  open(Number.NEGATIVE_INFINITY);
  for (let choice = path.at(-1); choice && best < expectations.length; choice = path.at(-1)) {
    used.delete(choice.tried.at(-1) ?? -1);
    const item = pick(choice);
    if (item !== undefined) {
      used.add(item);
      open(Math.max(choice.clock, callAt(item).start));
    } else {
      path.pop();
      floors.set(choice.candidates, choice.floor);
      if (choice.tried.length > 1) memo(deadEnds, path.length, () => new Set()).add(stateAt(choice.clock));
    }
  }
  return best;
}
