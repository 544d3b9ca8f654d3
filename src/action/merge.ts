import pLimit from "p-limit";
import { findMissing, mergeShards } from "../baseline/merge.js";
import { joinBaselines } from "../baseline/shard-baseline.js";
import { compare } from "../gate/compare.js";
import type { Api } from "../github/api.js";
import { artifactStore } from "../github/baseline-store.js";
import type { WorkflowEvent } from "../github/event.js";
import { downloadHandover, listRunArtifacts, type RunArtifact } from "../github/handover.js";
import { readShardArtifactName, type ShardUpload } from "../github/names.js";
import type { Comparison } from "../model/comparison.js";
import { shardName } from "../model/shard.js";
import { UserError } from "../util/errors.js";
import { LIMITS } from "../util/limits.js";
import { storeRun } from "./check.js";
import { readRunInputs } from "./inputs.js";

/** A shard hands over its run and its base. */
const CAPS = { zipped: 2 * LIMITS.runBytes, unzipped: 2 * LIMITS.runBytes + LIMITS.traceBytes };
const DOWNLOADS_AT_ONCE = 4;

type ShardArtifact = ShardUpload & { artifact: RunArtifact };

/** Merges the shards of this workflow run, gates the result and stores it. It needs no checkout. */
export async function checkShards(api: Api, event: WorkflowEvent, suite: string | undefined): Promise<Comparison> {
  const { retentionDays } = readRunInputs();
  const uploads = latestUploads(await listRunArtifacts(api, event.runId), suite);
  if (uploads.length === 0) {
    throw new UserError(
      'No shard was found in this workflow run. See whether the jobs with "shard" failed early. This job must list them under "needs", and have the same "name".',
    );
  }
  const received = await pLimit(DOWNLOADS_AT_ONCE).map(uploads, async (upload) => {
    const { outcome } = await downloadHandover(api, upload.artifact, CAPS);
    return { upload, outcome };
  });

  // A failed build fails every shard alike, and is quoted once.
  const failed = new Map<string, string[]>();
  for (const { upload, outcome } of received) {
    if ("error" in outcome) failed.set(outcome.error, [...(failed.get(outcome.error) ?? []), shardName(upload)]);
  }
  const oneCount = uploads.every(({ count }) => count === uploads[0]?.count);
  const problems = [
    ...(oneCount ? findMissing(uploads) : []).map(
      (missing) => `${missing} Re-run the jobs that failed or were cancelled, and check the matrix.`,
    ),
    ...[...failed].map(([error, shards]) => `${shards.length > 1 ? "Shards" : "Shard"} ${shards.join(", ")}: ${error}`),
  ];
  if (problems.length > 0) throw new UserError(problems.join("\n"));

  const shards = received.flatMap(({ upload, outcome }) =>
    "run" in outcome ? { ...outcome, label: upload.artifact.name } : [],
  );
  const head = mergeShards(shards);
  const { baseline, notes } = joinBaselines(shards);
  const comparison = await compare(head, baseline);
  const testedCommit = head.commit ?? event.commit;
  const store = artifactStore({ api, event, testedCommit, configFile: head.configFile, suite, retentionDays });
  return storeRun({ ...comparison, notes: [...comparison.notes, ...notes] }, store, event, testedCommit);
}

/** Each shard's uploads of its last attempt, in order. A shard that was not re-run keeps its earlier one. */
function latestUploads(artifacts: readonly RunArtifact[], suite: string | undefined): ShardArtifact[] {
  const all = artifacts.flatMap((artifact) => {
    const upload = readShardArtifactName(artifact.name, suite);
    return upload ? { ...upload, artifact } : [];
  });
  return all
    .filter((upload) => !all.some((other) => shardName(other) === shardName(upload) && other.attempt > upload.attempt))
    .sort((one, other) => one.index - other.index);
}
