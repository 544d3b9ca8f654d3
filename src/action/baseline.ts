import { info, setSecret } from "@actions/core";
import { upgraded } from "../gate/upgrade.js";
import type { Api } from "../github/api.js";
import { WAIT_MINUTES } from "../github/base-job.js";
import type { ArtifactStore } from "../github/baseline-store.js";
import type { WorkflowEvent } from "../github/event.js";
import { mergedRuns } from "../github/merged-runs.js";
import { artifactName } from "../github/names.js";
import type { Baseline } from "../model/baseline.js";
import type { Run } from "../model/run.js";
import { causeOf } from "../run/ask-base.js";
import { type BaseCommit, type BaseOptions, UnusableBase } from "../run/base-commit.js";
import type { AskBase } from "../run/evaluate.js";
import { type RebuildOptions, rebuildBaseline } from "../run/rebuild-base.js";
import { messageOf } from "../util/errors.js";
import { GitError } from "../util/git.js";
import { type Prose, prose } from "../util/prose.js";
import { shortCommit } from "../util/text.js";

const STALLED_SECONDS = 60;

interface ChosenBaseline {
  baseline: Baseline;
  /** What went wrong on the way, for the reports and as warnings. */
  notes: Prose[];
}

/**
 * Lets git reach the repository whether or not the checkout kept its credentials. The token travels in git's
 * environment, so that it is neither on disk nor in a command line.
 */
export function gitRemote({ token }: Api, { repositoryUrl }: WorkflowEvent): BaseOptions["remote"] {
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
  stored: Baseline,
  base: BaseCommit,
  options: RebuildOptions,
): Promise<ChosenBaseline> {
  if (isExact(stored)) return { baseline: stored, notes: [] };
  try {
    const baseline = await rebuildBaseline(base, options);
    if (stored.kind !== "unreadable") return { baseline, notes: [] };
    return { baseline, notes: [prose`The base was rebuilt, since its stored run could not be read. ${stored.reason}`] };
  } catch (error) {
    // Like any outage, a failed fetch must not pass for "no baseline".
    if (error instanceof GitError) return { baseline: { kind: "unreadable", reason: [error.message] }, notes: [] };
    if (!(error instanceof UnusableBase)) throw error;
    // A broken base would have stored no run either, and must not block the pull request that mends it.
    const notes = [causeOf(error)];
    if (stored.kind === "found" || stored.kind === "unreadable") return { baseline: stored, notes };
    return {
      baseline: { kind: "absent", reason: prose`There is no baseline, so every failing fixture blocks.` },
      notes,
    };
  }
}

export function isExact(baseline: Baseline): boolean {
  return baseline.kind === "found" && !baseline.standsInFor;
}

/** Where `ask` gets no answer, takes it from the base's own job, and waits for one that is under way. */
export function orItsOwnJob(ask: AskBase, store: ArtifactStore, commit: string, signal: AbortSignal): AskBase {
  const name = shortCommit(commit);
  const onWait = (): void => info(`Waiting up to ${WAIT_MINUTES} minutes for the job of the base commit ${name}.`);
  let waiting: ReturnType<ArtifactStore["awaitRunOf"]> | undefined;
  return async (trials, head) => {
    const { asked, notes } = await ask(trials, head);
    if (asked) return { asked, notes };
    try {
      waiting ??= store.awaitRunOf(commit, { signal, onWait });
      const own = await waiting;
      if (own === undefined) return { notes };
      if (own === "late") {
        const late = prose`The job of the base commit ${name} had stored no run after ${WAIT_MINUTES} minutes. Run this job again once it has.`;
        return { notes: [...notes, late] };
      }
      const { fixtures, settings } = await upgraded(own);
      return {
        asked: { commit, ids: [...trials.keys()], fixtures: fixtures.filter(({ id }) => trials.has(id)), settings },
        notes: [
          ...notes,
          prose`The job of the base commit ${name} has since stored its run, which decides what would have blocked.`,
        ],
      };
    } catch (error) {
      signal.throwIfAborted();
      return {
        notes: [...notes, prose`The job of the base commit ${name} could not be looked up. ${[messageOf(error)]}`],
      };
    }
  };
}

/** They only save model calls, so a failure to read them is no error. */
export async function* readableMergedRuns(api: Api, event: WorkflowEvent, suite?: string): AsyncGenerator<Run> {
  try {
    yield* mergedRuns(api, event, artifactName("run", suite));
  } catch (error) {
    info(`The merged pull request's runs could not be read, so the model is asked instead. ${messageOf(error)}`);
  }
}

/** What `rebuild-base: false` answers. */
export const neverAsked: AskBase = async () => ({
  notes: [prose`The base commit was not run, since ${"rebuild-base"} is ${"false"}.`],
});
