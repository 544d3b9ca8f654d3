import { error, info, notice, setOutput, summary, warning } from "@actions/core";
import type { Api } from "../github/api.js";
import { upsertComment } from "../github/comment.js";
import type { PullRequest } from "../github/event.js";
import { type Comparison, isSpecGreenTrajectoryRed } from "../model/comparison.js";
import { annotationsOf } from "../report/annotations.js";
import { renderComment, renderErrorComment, renderSummary } from "../report/comment.js";
import type { ReportContext } from "../report/context.js";
import { logText } from "../report/safe-text.js";
import { renderTerminal } from "../report/terminal.js";
import { messageOf } from "../util/errors.js";
import { withCommandsOff } from "./log.js";

const ANNOTATE = { error, warning, notice };

/** Where results go. It is filled in as the Action learns more, so that an early error reaches whatever is known. */
export interface Audience {
  context: ReportContext;
  thread?: { api: Api; pullRequest: PullRequest };
  /** Set once a write to the thread has failed. */
  commentFailed?: boolean;
}

/** What the outputs say until there is a verdict, so that a step that reads them never sees a pass by accident. */
export function setInitialOutputs(): void {
  setOutput("blocked", true);
  setOutput("accepted", false);
  setOutput("newly-failing", 0);
  setOutput("spec-green-trajectory-red", 0);
}

/** Without `pageUrl`, the comment links to the workflow run, where the summary is. */
export async function publishComparison(comparison: Comparison, audience: Audience, pageUrl?: string): Promise<void> {
  const { context } = audience;
  await withCommandsOff(() => info(renderTerminal(comparison, context, { color: true })));
  for (const { level, file, line, title, message } of annotationsOf(comparison)) {
    ANNOTATE[level](message, { file, startLine: line, title });
  }
  await writeSummary(renderSummary(comparison, { ...context, reportUrl: pageUrl }));
  await writeComment(renderComment(comparison, { ...context, reportUrl: pageUrl ?? context.reportUrl }), audience);
  setOutput("newly-failing", comparison.fixtures.filter(({ status }) => status === "newly-failing").length);
  setOutput("spec-green-trajectory-red", comparison.fixtures.filter(isSpecGreenTrajectoryRed).length);
  setOutput("accepted", comparison.accepted !== undefined);
  setOutput("blocked", comparison.verdict !== "pass");
}

/** The comment is left alone, since a job is most often cancelled for a newer one, which writes it. */
export async function publishUnfinished(comparison: Comparison, { context }: Audience): Promise<void> {
  await withCommandsOff(() => info(renderTerminal(comparison, context, { color: true })));
  await writeSummary(renderSummary(comparison, { ...context, reportUrl: undefined }));
}

export async function publishError(message: string, audience: Audience): Promise<void> {
  error(logText(message));
  const markdown = renderErrorComment(message, audience.context);
  await writeSummary(markdown);
  await writeComment(markdown, audience);
}

async function writeSummary(markdown: string): Promise<void> {
  try {
    await summary.addRaw(markdown, true).write();
  } catch (failure) {
    warning(`The job summary was not written. ${messageOf(failure)}`);
  }
}

async function writeComment(markdown: string, audience: Audience): Promise<void> {
  const { thread, context } = audience;
  if (!thread) return;
  try {
    const outcome = await upsertComment(thread.api, thread.pullRequest, context.name, markdown);
    if (outcome.kind === "written") setOutput("comment-url", outcome.url);
    else info("The pull request has a newer commit, so the comment is left to that commit's run.");
  } catch (failure) {
    audience.commentFailed = true;
    warning(`The comment was not written. ${messageOf(failure)} The verdict stands, and is in the job summary.`);
  }
}
