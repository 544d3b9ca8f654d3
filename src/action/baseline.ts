import { setSecret } from "@actions/core";
import type { Api } from "../github/api.js";
import type { Lookup } from "../github/baseline-store.js";
import type { WorkflowEvent } from "../github/event.js";
import type { Baseline } from "../model/baseline.js";
import { type RebuildOptions, rebuildBaseline, UnusableBase } from "../run/rebuild-base.js";
import { GitError } from "../util/git.js";
import { type Prose, prose } from "../util/prose.js";
import { clip } from "../util/text.js";

const STALLED_SECONDS = 60;
const LONGEST_CAUSE = 1500;

interface ChosenBaseline {
  baseline: Baseline;
  /** What went wrong on the way, for the reports and as warnings. */
  notes: Prose[];
}

/**
 * Lets git reach the repository whether or not the checkout kept its credentials. The token travels in git's
 * environment, so that it is neither on disk nor in a command line.
 */
export function gitRemote({ token }: Api, { repositoryUrl }: WorkflowEvent): RebuildOptions["remote"] {
  const credentials = Buffer.from(`x-access-token:${token}`).toString("base64");
  setSecret(credentials);
  const header = `http.${new URL(repositoryUrl).origin}/.extraheader`;
  const settings = [
    // An empty value drops a header that the checkout left, since GitHub refuses a request with two.
    [header, ""],
    [header, `AUTHORIZATION: basic ${credentials}`],
    ["http.lowSpeedLimit", "1"],
    ["http.lowSpeedTime", String(STALLED_SECONDS)],
  ];
  const first = Number(process.env.GIT_CONFIG_COUNT) || 0;
  const env: NodeJS.ProcessEnv = { GIT_CONFIG_COUNT: String(first + settings.length) };
  for (const [index, [key, value]] of settings.entries()) {
    env[`GIT_CONFIG_KEY_${first + index}`] = key;
    env[`GIT_CONFIG_VALUE_${first + index}`] = value;
  }
  return { url: repositoryUrl, env };
}

/** The base commit's own stored run, or else a run of it made now. */
export async function storedOrRebuilt(
  { baseline: stored, rebuildable }: Lookup,
  options: Omit<RebuildOptions, "ref">,
): Promise<ChosenBaseline> {
  if (rebuildable === undefined || (stored.kind === "found" && !stored.standsInFor)) {
    return { baseline: stored, notes: [] };
  }
  try {
    const baseline = await rebuildBaseline({ ...options, ref: rebuildable });
    if (stored.kind !== "unreadable") return { baseline, notes: [] };
    return { baseline, notes: [prose`The base was rebuilt, since its stored run could not be read. ${stored.reason}`] };
  } catch (error) {
    // Like any outage, a failed fetch must not pass for "no baseline".
    if (error instanceof GitError) return { baseline: { kind: "unreadable", reason: [error.message] }, notes: [] };
    if (!(error instanceof UnusableBase)) throw error;
    // A broken base would have stored no run either, and must not block the pull request that mends it.
    const cause: Prose = [withinLimit(error.message)];
    if (stored.kind === "found" || stored.kind === "unreadable") return { baseline: stored, notes: [cause] };
    const reason = prose`There is no baseline, so every failing fixture blocks.`;
    return { baseline: { kind: "absent", reason }, notes: [cause] };
  }
}

/** A failed command's message starts with the command and ends with its last words. */
function withinLimit(message: string): string {
  if (message.length <= LONGEST_CAUSE) return message;
  return `${clip(message, LONGEST_CAUSE / 3)} ${message.slice((-2 * LONGEST_CAUSE) / 3).replace(/^\S*/, "")}`;
}

export function offeringRebuild({ baseline, rebuildable }: Lookup): ChosenBaseline {
  if (rebuildable === undefined || (baseline.kind !== "absent" && baseline.kind !== "expired")) {
    return { baseline, notes: [] };
  }
  const reason = prose`${baseline.reason} With ${"rebuild-base: true"}, this job runs the base commit itself.`;
  return { baseline: { ...baseline, reason }, notes: [] };
}
