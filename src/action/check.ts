import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { info, setOutput, warning } from "@actions/core";
import { writeRunFile } from "../baseline/run-file.js";
import { RunTooLarge } from "../baseline/run-format.js";
import type { Api } from "../github/api.js";
import { type ArtifactStore, artifactStore } from "../github/baseline-store.js";
import { BASELINE_EVENTS, type WorkflowEvent } from "../github/event.js";
import { OFFERING_EVENTS } from "../github/merged-runs.js";
import type { Comparison } from "../model/comparison.js";
import type { ProgressEvent } from "../model/progress.js";
import type { Shard } from "../model/shard.js";
import { renderProgress } from "../report/progress.js";
import { askerOf } from "../run/ask-base.js";
import { withBaseCommit } from "../run/base-commit.js";
import { type AskBase, evaluate } from "../run/evaluate.js";
import { messageOf } from "../util/errors.js";
import { describeCheckout } from "../util/git.js";
import { distinctProse, type Prose, plainText, prose } from "../util/prose.js";
import { shortCommit } from "../util/text.js";
import { agentEnv } from "./agent-env.js";
import { gitRemote, isExact, neverAsked, orItsOwnJob, readableMergedRuns, storedOrRebuilt } from "./baseline.js";
import { cancellable } from "./cancel.js";
import { readRunInputs } from "./inputs.js";
import { withCommandsOff } from "./log.js";

/** Finds the baseline, runs the fixtures and stores the run. A shard is left for its caller to store. */
export async function check(
  api: Api,
  event: WorkflowEvent,
  suite: string | undefined,
  shard?: Shard,
): Promise<Comparison> {
  const { configFile, retentionDays, rebuildBase } = readRunInputs();
  const testedCommit = (await describeCheckout(".")).commit ?? event.commit;
  const store = artifactStore({ api, event, testedCommit, configFile, suite, retentionDays });
  const { baseline: stored, rebuildable: ref } = await store.find();
  const remote = rebuildBase ? gitRemote(api, event) : undefined;

  const { env, withheld } = agentEnv(process.env, api.token);
  if (withheld.length > 0) info(`Kept from the agent, for holding the Action's token: ${withheld.join(", ")}`);
  // Readers know a pull request by its head: the trial merge shows nowhere on its page.
  const commit = testedCommit === event.commit ? (event.pullRequest?.headCommit ?? testedCommit) : testedCommit;
  const storing = BASELINE_EVENTS.includes(event.name);
  const warnings: Prose[] = [];

  const run = (signal: AbortSignal): Promise<Comparison> => {
    const options = {
      configFile,
      shard,
      commit,
      branch: event.branch,
      storing,
      landed: storing,
      // Such a run is started to learn what the model does today.
      live: storing && event.name !== "push",
      offering: OFFERING_EVENTS.includes(event.name),
      mergedRuns: event.name === "push" ? () => readableMergedRuns(api, event, suite) : undefined,
      env,
      signal,
      progress,
    };
    if (ref === undefined) return evaluate({ ...options, baseline: stored });
    return withBaseCommit({ ...options, ref, remote }, async (base) => {
      const { baseline, notes } =
        rebuildBase === true ? await storedOrRebuilt(stored, base, options) : { baseline: stored, notes: [] };
      warnings.push(...notes);
      const askNow: AskBase = async (trials, head) => {
        const answer = await askerOf(base)(trials, head);
        warnings.push(...answer.notes);
        return answer;
      };
      const ask = rebuildBase ? askNow : neverAsked;
      const askBase = isExact(baseline) ? ask : orItsOwnJob(ask, store, ref, signal);
      // An unreadable baseline is an error, whatever the base would say.
      return evaluate({ ...options, baseline, notes, askBase: baseline.kind === "unreadable" ? undefined : askBase });
    });
  };
  const comparison = await withCommandsOff(() => cancellable(run)).finally(() => {
    for (const note of distinctProse(warnings)) warning(plainText(note));
  });
  return shard ? comparison : storeRun(comparison, store, event, testedCommit);
}

/** Stores a whole run, as a baseline where it may be one. The comparison gains a note on whatever went wrong. */
export async function storeRun(
  comparison: Comparison,
  store: ArtifactStore,
  event: WorkflowEvent,
  testedCommit: string,
): Promise<Comparison> {
  const runFile = join(mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), "trajectory-eval-")), "run.json");
  try {
    writeRunFile(runFile, comparison.head);
  } catch (error) {
    if (!(error instanceof RunTooLarge)) throw error;
    const note = `This run was not stored, so pull requests cannot compare with it. ${error.message}`;
    warning(note);
    return { ...comparison, notes: [...comparison.notes, [note]] };
  }
  setOutput("run-file", runFile);

  const foreign = testedCommit !== event.commit && testedCommit !== event.pullRequest?.headCommit;
  const asBaseline = comparison.storable && BASELINE_EVENTS.includes(event.name) && !foreign;
  const notes = [
    ...(foreign ? [foreignCheckout(event, testedCommit)] : []),
    ...(await save(store, comparison, asBaseline)),
  ];
  for (const note of notes) warning(plainText(note));
  return { ...comparison, notes: [...comparison.notes, ...notes] };
}

function progress(event: ProgressEvent): void {
  const line = renderProgress(event, { color: true });
  if (line !== undefined) info(line);
}

/** A run that cannot be stored keeps its verdict. Returns what the reports should say about it. */
async function save(store: ArtifactStore, { head }: Comparison, asBaseline: boolean): Promise<Prose[]> {
  try {
    await (asBaseline ? store.save(head) : store.keep(head));
    return [];
  } catch (error) {
    const effect = asBaseline ? ", so pull requests cannot compare with it" : "";
    return [[`This run was not stored${effect}. ${messageOf(error)}`]];
  }
}

function foreignCheckout(event: WorkflowEvent, testedCommit: string): Prose {
  return prose`The job tested ${shortCommit(testedCommit)}, but was started for ${shortCommit(event.commit)}. Such a run is never a baseline. Check the ${"ref"} of the checkout step.`;
}
