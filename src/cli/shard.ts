import { rmSync } from "node:fs";
import { InvalidArgumentError } from "commander";
import { readRunFile } from "../baseline/run-file.js";
import { parseShard, SHARD_SYNTAX, type Shard } from "../model/shard.js";
import { UserError } from "../util/errors.js";

export function parseShardOption(text: string): Shard {
  const shard = parseShard(text);
  if (shard) return shard;
  throw new InvalidArgumentError(`Give ${SHARD_SYNTAX}.`);
}

/** If this shard fails to start, the one that an earlier run left at `path` must not be merged in its place. */
export function removeEarlierShard(path: string): void {
  try {
    if (readRunFile(path).shard) rmSync(path);
  } catch (error) {
    // What is no stored run cannot be merged either.
    if (!(error instanceof UserError)) throw error;
  }
}
