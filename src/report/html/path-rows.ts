import type { Trial } from "../../model/trial.js";
import { changesBetween, type Stop, stopsOf } from "../path.js";

/** One line of two paths side by side. */
export interface PathRow {
  base?: Stop;
  head?: Stop;
  differs: boolean;
}

export interface PathRows {
  rows: PathRow[];
  /** False for paths too different to align, which are then compared step by step. */
  aligned: boolean;
}

export function onePath(side: "base" | "head", trial: Trial): PathRows {
  return { rows: stopsOf(trial).map((stop) => ({ [side]: stop, differs: false })), aligned: true };
}

/** Every stop of both trials, aligned as in the comment's diff. */
export function sideBySide(base: Trial, head: Trial): PathRows {
  const [before, after] = [stopsOf(base), stopsOf(head)];
  const rows = align(before, after, (stop) => stop, alignByName);
  return { rows: rows ?? zip(before, after), aligned: rows !== undefined };
}

/** Within a change, a call whose arguments or outcome differ stands beside its namesake. */
function alignByName(before: Stop[], after: Stop[]): PathRow[] {
  return align(before, after, (stop) => ({ ...stop, key: stop.name }), zip) ?? zip(before, after);
}

function align(
  before: Stop[],
  after: Stop[],
  keyed: (stop: Stop) => Stop,
  pairRest: (before: Stop[], after: Stop[]) => PathRow[],
): PathRow[] | undefined {
  const changes = changesBetween(before.map(keyed), after.map(keyed));
  if (changes === undefined) return undefined;
  const parts: PathRow[][] = [];
  const done = { base: 0, head: 0 };
  const take = (baseCount: number, headCount: number, pair: typeof zip): void => {
    parts.push(pair(before.slice(done.base, done.base + baseCount), after.slice(done.head, done.head + headCount)));
    done.base += baseCount;
    done.head += headCount;
  };
  let [dropped, gained] = [0, 0];
  for (const { added, removed, count } of changes) {
    if (removed) dropped += count;
    else if (added) gained += count;
    else {
      take(dropped, gained, pairRest);
      take(count, count, zip);
      [dropped, gained] = [0, 0];
    }
  }
  take(dropped, gained, pairRest);
  return parts.flat();
}

function zip(before: Stop[], after: Stop[]): PathRow[] {
  return Array.from({ length: Math.max(before.length, after.length) }, (_, index) => {
    const [base, head] = [before[index], after[index]];
    return { base, head, differs: base?.key !== head?.key };
  });
}
