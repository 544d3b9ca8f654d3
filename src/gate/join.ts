// Which of the base's fixtures each fixture here is compared with.
import type { Baseline } from "../model/baseline.js";
import type { FixtureRun, Run } from "../model/run.js";
import { isStale } from "../model/trial.js";
import { byId, groupBy } from "../util/lists.js";

type Head = Pick<Run, "fixtures" | "partial" | "asked">;

/** The base as it stands: its stored run, but for the fixtures that its true commit was asked about. */
export function currentBase(head: Omit<Run, "notes">, baseline: Baseline): Run | undefined {
  const stored = baseline.kind === "found" ? baseline.run : undefined;
  if (head.asked === undefined) return stored;
  const ids = new Set(head.asked.ids);
  const fixtures = [...(stored?.fixtures.filter(({ id }) => !ids.has(id)) ?? []), ...head.asked.fixtures].sort(byId);
  const base = stored ?? { ...head, notes: [], asked: undefined, memory: undefined };
  return { ...base, settings: head.asked.settings ?? base.settings, fixtures };
}

/** By id here, the base's run of what that fixture sends. Its own id comes first, then the most alike. */
export function joinRuns(head: Head, base: Run | undefined): Map<string, FixtureRun> {
  const joined = new Map<string, FixtureRun>();
  if (base === undefined) return joined;
  const usable = base.fixtures.filter(({ results }) => results.length > 0 && !results.some(isStale));
  const byIds = new Map(usable.map((fixture) => [fixture.id, fixture]));
  const byFingerprint = groupBy(usable, ({ fingerprint }) => fingerprint);
  const bySends = groupBy(usable, ({ sends }) => sends);
  for (const { id, fingerprint, sends, expectations = [] } of head.fixtures) {
    const own = byIds.get(id);
    const shared = (other: FixtureRun): number =>
      expectations.filter((key) => other.expectations?.includes(key)).length;
    const match =
      own && (own.fingerprint === fingerprint || own.sends === sends)
        ? own
        : (byFingerprint.get(fingerprint)?.[0] ??
          bySends.get(sends)?.reduce((best, other) => (shared(other) > shared(best) ? other : best)));
    if (match) joined.set(id, match);
  }
  return joined;
}

/** For each new fixture that is a removed one under another id, that one. */
export function findRenames(head: Head, base: Run): Map<string, FixtureRun> {
  const renames = new Map<string, FixtureRun>();
  // A fixture that a partial run lacks may still exist.
  if (head.partial) return renames;
  const [gone, added] = [onlyIn(base, head), onlyIn(head, base)];
  const pairBy = (key: "fingerprint" | "sends", isSure: (old: number, fresh: number) => boolean): void => {
    const olds = groupBy(gone, (fixture) => fixture[key]);
    for (const [value, freshes] of groupBy(added, (fixture) => fixture[key])) {
      const candidates = olds.get(value) ?? [];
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
  pairBy("fingerprint", () => true);
  // Where several send the same and expect different things, any pairing would be a guess.
  pairBy("sends", (old, fresh) => old === 1 && fresh === 1);
  return renames;
}

function onlyIn(run: Head, other: Head): Set<FixtureRun> {
  const ids = new Set(other.fixtures.map(({ id }) => id));
  return new Set(run.fixtures.filter(({ id }) => !ids.has(id)));
}
