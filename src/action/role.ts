import { getInput } from "@actions/core";
import type { Trigger, WorkflowEvent } from "../github/event.js";
import { parseShard, SHARD_SYNTAX, type Shard } from "../model/shard.js";
import { UserError } from "../util/errors.js";

/** What this job does: the whole check, one shard of it, the merge of the shards, or another run's comment. */
type Role =
  { kind: "whole" } | { kind: "shard"; shard: Shard } | { kind: "merge" } | { kind: "relay"; trigger: Trigger };

/** Shards would race on one comment, so not even a shard with a mistaken input writes it. */
export function mayComment(): boolean {
  return getInput("shard") === "" || getInput("mode") === "report";
}

export function readRole({ trigger }: WorkflowEvent): Role {
  const [mode, place] = [getInput("mode") || "run", getInput("shard")];
  if (mode === "report") {
    if (place) throw new UserError('"mode: report" merges every shard. Leave out its input "shard".');
    return trigger ? { kind: "relay", trigger } : { kind: "merge" };
  }
  if (mode !== "run") throw new UserError(`The input "mode" is "${mode}". Give run or report.`);
  if (!place) return { kind: "whole" };
  const shard = parseShard(place);
  if (!shard) throw new UserError(`The input "shard" is "${place}". Give ${SHARD_SYNTAX}.`);
  return { kind: "shard", shard };
}
