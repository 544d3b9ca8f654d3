import { info, setOutput, warning } from "@actions/core";
import { compare } from "../gate/compare.js";
import type { Api } from "../github/api.js";
import { upsertComment } from "../github/comment.js";
import type { Trigger, WorkflowEvent } from "../github/event.js";
import { downloadHandover, listRunArtifacts, uploadHandover } from "../github/handover.js";
import { artifactName } from "../github/names.js";
import type { Outcome } from "../github/outcome.js";
import { pullsAtHead } from "../github/triggering-pull.js";
import { renderComment, renderErrorComment } from "../report/comment.js";
import type { ReportContext } from "../report/context.js";
import { messageOf } from "../util/errors.js";
import { LIMITS } from "../util/limits.js";
import { distinctProse, prose } from "../util/prose.js";
import { applyAcceptLabel } from "./accept-label.js";

// A job whose token cannot comment leaves its outcome in an artifact, and a `workflow_run` job posts it.

const CAPS = { zipped: LIMITS.relayZipBytes, unzipped: LIMITS.relayBytes };
const ORIGIN = prose`This comment is drawn from data that the pull request's own job uploaded. That job's check is the verdict.`;

export async function leaveForRelay(event: WorkflowEvent, suite: string | undefined, outcome: Outcome): Promise<void> {
  const { attempt, baseBranch } = event;
  try {
    // It is read as soon as this workflow run ends.
    const options = { retentionDays: 1, replace: attempt > 1 };
    await uploadHandover(artifactName("comment", suite), { attempt, baseBranch, outcome }, options);
    info('A job with "mode: report" under "workflow_run" can post the comment: see docs/github.md of the Action.');
  } catch (error) {
    warning(`The comment was not left for a "workflow_run" job either. ${messageOf(error)}`);
  }
}

/** Posts the comment that `trigger` left. A fork wrote the artifact, so it supplies data and never a target or markup. */
export async function relayComment(
  api: Api,
  event: WorkflowEvent,
  trigger: Trigger,
  context: ReportContext,
): Promise<void> {
  if (trigger.event !== "pull_request") return info("That workflow run was not for a pull request: nothing to post.");
  const name = artifactName("comment", context.name);
  const [artifact] = await listRunArtifacts(api, trigger.runId, name);
  if (!artifact) {
    return info(`That workflow run left no "${name}": it wrote its own comment, ended early, or has another "name".`);
  }
  const pulls = await pullsAtHead(api, trigger);
  if (pulls.length === 0) return info("The pull request is closed or has a newer commit: nothing to post.");
  const { attempt, baseBranch, outcome } = await downloadHandover(api, artifact, CAPS);
  if (attempt !== trigger.attempt) return info("The artifact is of another attempt: nothing to post.");
  // One head may have a pull request into each of several branches.
  const pull = pulls.find((candidate) => candidate.baseBranch === baseBranch);
  if (!pull) return info("The pull request now has another base branch: nothing to post.");

  const { repositoryUrl } = event;
  const markdown = await render(api, { ...event, pullRequest: pull }, outcome, {
    ...context,
    baseLabel: pull.baseBranch,
    reportUrl: `${repositoryUrl}/actions/runs/${trigger.runId}`,
    blobUrl: `${repositoryUrl}/blob/${pull.headCommit}`,
  });
  // This job's token is not the fork's, so a refusal is a missing permission.
  const written = await upsertComment(api, { ...pull, fromFork: false }, context.name, markdown);
  if (written.kind !== "written") return info("The pull request has a newer commit: nothing to post.");
  setOutput("comment-url", written.url);
  info(`Posted ${written.url}`);
}

async function render(api: Api, event: WorkflowEvent, outcome: Outcome, context: ReportContext): Promise<string> {
  if ("error" in outcome) return renderErrorComment(outcome.error, context);
  const comparison = await compare({ ...outcome.run, commit: event.pullRequest?.headCommit }, outcome.baseline);
  const notes = distinctProse([ORIGIN, ...comparison.notes, ...outcome.notes]);
  return renderComment(await applyAcceptLabel(api, event, { ...comparison, notes }), context);
}
