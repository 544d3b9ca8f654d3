// Keeps a large run small: every trial's outcome, and the full record of the few that reports and regrading need.
import { packedTrial } from "../baseline/packing.js";
import { changedRules } from "../gate/loosening/rules.js";
import { keysOf } from "../gate/marks.js";
import type { Baseline } from "../model/baseline.js";
import { outlineOf } from "../model/outline.js";
import type { FixtureRun, Run } from "../model/run.js";
import { type GradedTrial, passed, type Trial } from "../model/trial.js";
import { roomAfter } from "../util/json.js";
import { LIMITS } from "../util/limits.js";
import { memo } from "../util/memo.js";

export class Thinning {
  private room: number = LIMITS.wholeRunBytes;
  /** By fixture and kind of outcome, the lowest number of a trial that is whole. */
  private readonly firsts = new Map<string, Map<string, number>>();

  /** The passing trials of the `regraded` ids stay whole. */
  constructor(private readonly regraded: ReadonlySet<string> = new Set()) {}

  /** What to keep of a trial as it finishes. They finish in any order, so this keeps more than `finish` does. */
  keep(id: string, trial: Trial, size?: number): Trial {
    this.count(trial, size);
    if (!this.isLarge) return trial;
    const firsts = memo(this.firsts, id, () => new Map<string, number>());
    // A late call may have changed its kind.
    for (const [kind, index] of firsts) if (index === trial.index) firsts.delete(kind);
    const kept = this.thin(id, trial, firsts);
    return kept.outline ? kept : packedTrial(kept);
  }

  /** For a trial that may be set aside, and so cannot stand for the others of its kind. */
  keepWhole(trial: Trial): Trial {
    this.count(trial);
    return this.isLarge ? packedTrial(trial) : trial;
  }

  count(trial: Trial, size?: number): void {
    if (!this.isLarge) this.room = size === undefined ? roomAfter(trial, this.room) : this.room - size;
  }

  wouldOutline(id: string, trial: GradedTrial): boolean {
    return this.isLarge && this.isSpare(id, trial, this.firsts.get(id));
  }

  /** A fixture's results, once all of the run's have been through `keep`. */
  finish({ id, results }: Pick<FixtureRun, "id" | "results">): Trial[] {
    const firsts = new Map<string, number>();
    return this.isLarge ? results.map((trial) => this.thin(id, trial, firsts)) : results;
  }

  private get isLarge(): boolean {
    return this.room < 0;
  }

  private thin(id: string, trial: Trial, firsts: Map<string, number>): Trial {
    if (trial.outline || this.isSpare(id, trial, firsts)) return outlineOf(trial);
    firsts.set(kindOf(trial), trial.index);
    return trial;
  }

  private isSpare(id: string, trial: GradedTrial, firsts: ReadonlyMap<string, number> | undefined): boolean {
    if (passed(trial) && this.regraded.has(id)) return false;
    return (firsts?.get(kindOf(trial)) ?? Infinity) < trial.index;
  }
}

/** For fixtures whose trials have all finished, and will not be graded again. */
export function thinned(fixtures: readonly FixtureRun[]): FixtureRun[] {
  const thinning = new Thinning();
  for (const { results } of fixtures) for (const trial of results) thinning.count(trial);
  return fixtures.map((fixture) => ({ ...fixture, results: thinning.finish(fixture) }));
}

/** The ids whose passing trials may be held to the base's expectations, to tell whether an edit loosened them. */
export function regradedIn(head: Run, baseline: Baseline): Set<string> {
  if (baseline.kind !== "found") return new Set();
  const base = baseline.run;
  const isAll =
    changedRules(head, base).length > 0 || base.settings.writes.some((tool) => !head.settings.writes.includes(tool));
  const fingerprints = new Map(base.fixtures.map(({ id, fingerprint }) => [id, fingerprint]));
  const sent = new Set(base.fixtures.map(({ sends }) => sends));
  // A new id that sends what an old one did may be a rename.
  const isEdited = ({ id, fingerprint, sends }: FixtureRun): boolean =>
    fingerprints.has(id) ? fingerprints.get(id) !== fingerprint : sent.has(sends);
  return new Set(head.fixtures.filter((fixture) => isAll || isEdited(fixture)).map(({ id }) => id));
}

/** Reports take as their example the first trial to fail an expectation, or the first with the most wrong writes. */
function kindOf({ error, failures, judgements = [] }: GradedTrial): string {
  return JSON.stringify([
    error !== undefined,
    failures.map((failure) => [keysOf(failure), failure.wrongWrites && [failure.subject, failure.wrongWrites]]),
    judgements.map(({ verdict }) => verdict),
  ]);
}
