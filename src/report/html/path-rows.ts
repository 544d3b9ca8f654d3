import type { Trial, Turn } from "../../model/trial.js";
import { changesBetween } from "../path.js";
import { heading, type PageStop, stopsOfPass } from "./path-stops.js";

/** One line of two paths side by side. */
export interface PathRow {
  base?: PageStop;
  head?: PageStop;
  differs: boolean;
}

export interface PathRows {
  rows: PathRow[];
  /** False for paths too different to align, which are then compared step by step. */
  aligned: boolean;
}

/**
 * Every stop of both trials, aligned turn by turn. With one trial, nothing differs.
 * `turnsDue` is the fixture's, which a trial that stopped early does not show.
 */
export function sideBySide(base: Trial | undefined, head: Trial | undefined, turnsDue = 1): PathRows {
  const byName = Boolean(base?.outline || head?.outline);
  const count = Math.max(base?.turns.length ?? 0, head?.turns.length ?? 0);
  const parts: PathRow[][] = [];
  let aligned = true;
  const add = (passes: (Turn | undefined)[], title?: PageStop): void => {
    if (title) parts.push(zip(passes[0] ? [title] : [], passes[1] ? [title] : []));
    const [before = [], after = []] = passes.map((pass) => pass && stopsOfPass(pass, byName));
    const rows = base && head ? align(before, after, (stop) => stop, alignByName) : zip(before, after);
    aligned &&= rows !== undefined;
    parts.push(rows ?? zip(before, after));
  };
  for (let index = 0; index < count; index++) {
    const turns = [base?.turns[index], head?.turns[index]];
    add(turns, Math.max(count, turnsDue) > 1 ? heading(`Turn ${index + 1}`, index) : undefined);
    const repeats = turns.map((turn) => turn?.repeat);
    if (repeats.some(Boolean)) add(repeats, heading("The same input again"));
  }
  const rows = parts.flat();
  return { rows: base && head ? rows : rows.map((row) => ({ ...row, differs: false })), aligned };
}

/** Within a change, a call whose arguments or outcome differ stands beside its namesake. */
function alignByName(before: PageStop[], after: PageStop[]): PathRow[] {
  return align(before, after, (stop) => ({ ...stop, key: stop.name }), zip) ?? zip(before, after);
}

function align(
  before: PageStop[],
  after: PageStop[],
  keyed: (stop: PageStop) => PageStop,
  pairRest: (before: PageStop[], after: PageStop[]) => PathRow[],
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

function zip(before: PageStop[], after: PageStop[]): PathRow[] {
  return Array.from({ length: Math.max(before.length, after.length) }, (_, index) => {
    const [base, head] = [before[index], after[index]];
    return { base, head, differs: base?.key !== head?.key };
  });
}
