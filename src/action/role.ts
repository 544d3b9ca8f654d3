import { getInput } from "@actions/core";
import type { Api } from "../github/api.js";
import type { Trigger, WorkflowEvent } from "../github/event.js";
import { failedJobs, hasShards } from "../github/own-run.js";
import { parseShard, SHARD_SYNTAX, type Shard } from "../model/shard.js";
import { UserError } from "../util/errors.js";

/** What this job does: the whole check, one shard of it, the merge of the shards, or another run's comment. */
type Role =
  { kind: "whole" } | { kind: "shard"; shard: Shard } | { kind: "merge" } | { kind: "relay"; trigger: Trigger };

/** Shards would race on one comment, so not even a shard with a mistaken input writes it. */
export function mayComment(): boolean {
  return getInput("shard") === "" || getInput("mode") === "report";
}

export async function readRole(api: Api, { trigger, runId }: WorkflowEvent): Promise<Role> {
  const [mode, place] = [getInput("mode") || "run", getInput("shard")];
  if (mode === "report") {
    if (place) throw new UserError('"mode: report" merges every shard. Leave out its input "shard".');
    // A sharded workflow may itself be started by another workflow.
    return trigger && !(await hasShards(api, runId)) ? { kind: "relay", trigger } : { kind: "merge" };
  }
  if (mode !== "run") throw new UserError(`The input "mode" is "${mode}". Give run or report.`);
  if (!place) return { kind: "whole" };
  const shard = parseShard(place);
  if (!shard) throw new UserError(`The input "shard" is "${place}". Give ${SHARD_SYNTAX}.`);
  return { kind: "shard", shard };
}

/** Shards that all failed before their upload leave nothing to tell their report job from one that only comments. */
export async function refuseLostShards(api: Api, { runId }: WorkflowEvent): Promise<void> {
  const failed = await failedJobs(api, runId);
  if (failed.length === 0) return;
  throw new UserError(
    `No shard was found in this workflow run, and these jobs did not succeed: ${failed.join(", ")}. Nothing was gated. Re-run them.`,
  );
}
