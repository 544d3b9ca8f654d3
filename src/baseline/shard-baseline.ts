import { fixturesById } from "../gate/compare-runs.js";
import { currentBase, joinRuns } from "../gate/join.js";
import { ruleOn } from "../gate/ruling.js";
import { termsOf } from "../gate/terms.js";
import type { Baseline } from "../model/baseline.js";
import type { FixtureRun, Run } from "../model/run.js";
import { shardName } from "../model/shard.js";
import { UserError } from "../util/errors.js";
import { byId } from "../util/lists.js";
import { type Prose, prose } from "../util/prose.js";
import { shortCommit } from "../util/text.js";
import type { LabelledRun } from "./merge.js";

// The baseline decides which fixtures get extra trials, so a shard is judged by the one that it ran against.

export interface ShardWithBaseline {
  run: Run;
  baseline: Baseline;
}

/**
 * Refuses a shard that spared trials on the word of one baseline, where `baseline` calls for them. A shard that had
 * none ran all its planned trials, so it only gets a note.
 */
export function checkScheduledFor({ label, run }: LabelledRun, baseline: Baseline): Prose[] {
  const { shard } = run;
  if (shard === undefined || shard.baseline === (baseline.kind === "found" ? baseline.run.createdAt : undefined))
    return [];
  const base = currentBase(run, baseline);
  const [terms, bases] = [termsOf(run, base), joinRuns(run, base)];
  const open = run.fixtures.find((fixture) => ruleOn(fixture, bases.get(fixture.id), terms).open);
  if (open === undefined) return [];
  if (shard.baseline === undefined) {
    return [
      prose`Shard ${[shardName(shard)]} ran with no baseline, so ${open.id} lacks the extra trials that could confirm a drop. Give the shards ${"--base"} too.`,
    ];
  }
  throw new UserError(
    `${label}: shard ${shardName(shard)} ran against the baseline of ${shard.baseline}, and without it "${open.id}" needs more trials. Give the shards and the report the same --base.`,
  );
}

/** What a merge needs of a shard's baseline. The first shard keeps all of it, for the fixtures that were removed. */
export function sliceBaseline({ run, baseline }: ShardWithBaseline): Baseline {
  if (baseline.kind !== "found" || run.shard?.index === 1) return baseline;
  const own = new Set([...idsOf([run]), ...[...joinRuns(run, baseline.run).values()].map(({ id }) => id)]);
  return { ...baseline, run: { ...baseline.run, fixtures: baseline.run.fixtures.filter(({ id }) => own.has(id)) } };
}

/** The baseline that holds, for each fixture, what its own shard compared it with. `shards` are in order. */
export function joinBaselines(shards: readonly ShardWithBaseline[]): { baseline: Baseline; notes: Prose[] } {
  const baselines = shards.map(({ baseline }) => baseline);
  const lead =
    baselines.find(({ kind }) => kind === "unreadable") ??
    baselines.find(({ kind }) => kind === "found") ??
    baselines[0];
  if (lead?.kind !== "found") return { baseline: lead ?? { kind: "none" }, notes: [] };

  const inSuite = idsOf(shards.map(({ run }) => run));
  const removed = lead.run.fixtures.filter(({ id }) => !inSuite.has(id));
  const kept = shards.flatMap(({ run, baseline }): FixtureRun[] => {
    const bases = fixturesById(baseline.kind === "found" ? baseline.run : undefined);
    return run.fixtures.flatMap(({ id }) => bases.get(id) ?? []);
  });
  const fixtures = [...kept, ...removed].sort(byId);

  const notes = shards.flatMap(({ run: { shard }, baseline }): Prose[] => {
    const found = baseline.kind === "found" ? baseline.run : undefined;
    // A base that each shard rebuilt for itself differs only in its time.
    if (shard === undefined || (found && found.commit === lead.run.commit)) return [];
    const used = found ? prose`the run of ${shortCommit(found.commit ?? "") || "another commit"}` : prose`no baseline`;
    return [
      prose`The baseline changed while the shards ran, and shard ${[shardName(shard)]} is compared with ${used}. Re-run all jobs to compare with one.`,
    ];
  });
  return { baseline: { ...lead, run: { ...lead.run, fixtures } }, notes };
}

function idsOf(runs: readonly Run[]): Set<string> {
  return new Set(runs.flatMap(({ fixtures }) => fixtures.map(({ id }) => id)));
}
