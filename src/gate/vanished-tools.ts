import type { FixtureRun, Run } from "../model/run.js";
import { isSlipFor, wordsOf } from "../model/slips.js";
import { isNamed } from "../model/trajectory.js";
import { type Attempt, passed } from "../model/trial.js";
import { memo } from "../util/memo.js";
import { type Prose, prose } from "../util/prose.js";
import { nameMatches } from "../util/text.js";
import { expectedNames, type Guard } from "./guards.js";
import { callsOf, hasMatch, namesIn, trialsOf } from "./sightings.js";

/** Says of a guard that its tool vanished as a new one appeared, which the guard does not cover. */
export function successorFinder(head: Run, base: Run): (guard: Guard) => Prose | undefined {
  const now = namesIn(trialsOf(head.fixtures)).tool;
  const before = namesIn(trialsOf(base.fixtures)).tool;
  const fresh = [...now].filter((name) => !before.has(name));
  if (fresh.length === 0) return () => undefined;
  // A fixture that still expects the tool fails, and says more than this could.
  const expected = new Set([...expectedNames(head.fixtures), ...(head.expectedElsewhere ?? [])]);
  const bases = new Map(base.fixtures.map((fixture) => [fixture.id, fixture]));

  const successorsOf = (name: string): string[] => {
    if (hasMatch(name, now) || hasMatch(name, expected) || !hasMatch(name, before)) return [];
    const inItsPlace = head.fixtures.filter((fixture) => {
      const old = bases.get(fixture.id);
      return old !== undefined && alwaysHad(old, name);
    });
    const there = namesIn(trialsOf(inItsPlace)).tool;
    return fresh.filter((other) => there.has(other) || isSlipFor(name, other));
  };

  const successors = new Map<string, string[]>();
  return ({ entry: { kind, name }, list, label }) => {
    if (kind !== "tool") return undefined;
    const candidates = memo(successors, name, () => successorsOf(name));
    const words = new Set(wordsOf(name));
    const shared = (other: string): number => wordsOf(other).filter((word) => words.has(word)).length;
    const most = candidates.reduce((count, other) => Math.max(count, shared(other)), 0);
    const likeliest = candidates.filter((other) => shared(other) === most);
    const [successor] = likeliest;
    const isListed = (other: string): boolean => list.some((entry) => nameMatches(entry.name, other));
    if (successor === undefined || likeliest.some(isListed)) return undefined;
    return prose`${label} names ${name}, which the base had and this run has not, while ${successor} is new. If the tool was renamed, write its new name; if it is gone, remove it.`;
  };
}

/**
 * Whether the tool's absence from this fixture is news: every trial had it at hand, or called it and one passed.
 * A call that was made by chance, or that was the fault, may simply have stopped.
 */
function alwaysHad({ results }: FixtureRun, name: string): boolean {
  const called = (trial: Attempt): boolean => callsOf(trial).some((call) => isNamed(call, name));
  const declared = (trial: Attempt): boolean => hasMatch(name, new Set(trial.declared));
  if (!results.every((trial) => called(trial) || declared(trial))) return false;
  return results.some((trial) => passed(trial) || !called(trial));
}
