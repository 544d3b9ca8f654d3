import type { FixtureRun, Run } from "../model/run.js";
import { canonicalJson, type Json } from "../util/json.js";
import { groupBy } from "../util/lists.js";

/** For each new fixture that is a removed one under another id, that one. */
export function findRenames(head: Run, base: Run): Map<string, FixtureRun> {
  const renames = new Map<string, FixtureRun>();
  // A fixture that a partial run lacks may still exist.
  if (head.partial) return renames;
  const [gone, added] = [onlyIn(base, head), onlyIn(head, base)];
  const pairBy = (keyOf: (fixture: FixtureRun) => string, isSure: (old: number, fresh: number) => boolean): void => {
    const olds = groupBy(gone, keyOf);
    for (const [key, freshes] of groupBy(added, keyOf)) {
      const candidates = olds.get(key) ?? [];
      if (!isSure(candidates.length, freshes.length)) continue;
      for (const [index, fresh] of freshes.entries()) {
        const old = candidates[index];
        if (old === undefined) break;
        renames.set(fresh.id, old);
        gone.delete(old);
        added.delete(fresh);
      }
    }
  };
  pairBy(
    ({ fingerprint }) => fingerprint,
    () => true,
  );
  // Where several send the same and expect different things, any pairing would be a guess.
  pairBy(whatItSends, (old, fresh) => old === 1 && fresh === 1);
  return renames;
}

function whatItSends({ scenario: { state = null, now = "", mocks = {}, turns } }: FixtureRun): string {
  return canonicalJson([state, now, mocks, turns.map((turn): Json => [turn.input, turn.mocks ?? {}])]);
}

function onlyIn(run: Run, other: Run): Set<FixtureRun> {
  const ids = new Set(other.fixtures.map(({ id }) => id));
  return new Set(run.fixtures.filter(({ id }) => !ids.has(id)));
}
