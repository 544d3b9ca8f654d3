import { parseShard, type Shard } from "../model/shard.js";

/**
 * `baseline` is what later runs search for. `run` is every other run, kept for people to download and for the push that merges it. `comment` is
 * left by a job that could not comment, for a `workflow_run` job that can. `report` is the HTML report.
 */
export type ArtifactKind = "baseline" | "run" | "comment" | "report";

export interface ShardUpload extends Shard {
  attempt: number;
  /** Made by a second job that ran the same shard. */
  doubled: boolean;
}

const SHARD_NAME = /^trajectory-eval-(\w+)-(\d+)-of-(\d+)-attempt-(\d+)/;

export function artifactName(kind: ArtifactKind, suite: string | undefined): string {
  return `trajectory-eval-${kind}${suffix(suite)}`;
}

/** The attempt is in the name, so a re-run replaces nothing, and a taken name can only mean a doubled shard. */
export function shardArtifactName({ index, count, attempt, doubled }: ShardUpload, suite: string | undefined): string {
  return `trajectory-eval-${doubled ? "doubled" : "shard"}-${index}-of-${count}-attempt-${attempt}${suffix(suite)}`;
}

export function isShardArtifactName(name: string): boolean {
  return SHARD_NAME.test(name);
}

/** Nothing for an artifact that is no shard of this suite. */
export function readShardArtifactName(name: string, suite: string | undefined): ShardUpload | undefined {
  const [, kind, index, count, attempt] = SHARD_NAME.exec(name) ?? [];
  const shard = parseShard(`${index}/${count}`);
  const upload = shard && { ...shard, attempt: Number(attempt), doubled: kind === "doubled" };
  return upload && shardArtifactName(upload, suite) === name ? upload : undefined;
}

/** The hidden first line by which a suite finds its own comment. */
export function commentMarker(suite: string | undefined): string {
  return `<!-- trajectory-eval${suffix(suite)} -->`;
}

/** Escapes what an artifact's name or an HTML comment cannot hold, so that different names stay different. */
function suffix(suite: string | undefined): string {
  if (suite === undefined) return "";
  const escaped = suite
    .normalize("NFC")
    .replace(/["%*/:<>?\\|\r\n]/g, (sign) => `%${Buffer.from(sign).toString("hex")}`);
  return `-${escaped}`;
}
