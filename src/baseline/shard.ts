import { createHash } from "node:crypto";
import type { Baseline } from "../model/baseline.js";
import type { Fixture } from "../model/fixture.js";
import type { ShardRecord } from "../model/run.js";
import type { Shard } from "../model/shard.js";

/** Deals the fixtures out in turn: neighbours tend to cost the same, so each shard gets its share of the slow ones. */
export function dealFixtures(fixtures: Fixture[], shard: Shard | undefined): Fixture[] {
  return shard ? fixtures.filter((_, position) => position % shard.count === shard.index - 1) : fixtures;
}

export function recordShard(shard: Shard, suite: readonly Fixture[], baseline: Baseline): ShardRecord {
  return {
    ...shard,
    suite: {
      fixtures: suite.length,
      ids: hashOfIds(suite),
      plan: hashOf(suite.map(({ skip, trials = 0 }) => (skip === undefined ? trials : -1))),
    },
    baseline: baseline.kind === "found" ? baseline.run.createdAt : undefined,
  };
}

export function hashOfIds(fixtures: readonly Pick<Fixture, "id">[]): string {
  return hashOf(fixtures.map(({ id }) => id).sort());
}

function hashOf(values: readonly (string | number)[]): string {
  return createHash("sha256").update(JSON.stringify(values)).digest("hex").slice(0, 16);
}
