import { info } from "@actions/core";
import { connect } from "../github/api.js";
import { readEvent, type WorkflowEvent } from "../github/event.js";
import type { Outcome } from "../github/outcome.js";
import { EXIT_CODES, type Verdict } from "../model/comparison.js";
import { UserError } from "../util/errors.js";
import { applyAcceptLabel } from "./accept-label.js";
import { Cancelled } from "./cancel.js";
import { check } from "./check.js";
import { cliCommand } from "./cli-command.js";
import { describeError } from "./errors.js";
import { readReportInputs } from "./inputs.js";
import { checkShards } from "./merge.js";
import { publishPage } from "./page.js";
import { type Audience, publishComparison, publishError, publishUnfinished, setInitialOutputs } from "./publish.js";
import { leaveForRelay, relayComment } from "./relay.js";
import { mayComment, readRole, refuseLostShards } from "./role.js";
import { runShard } from "./shard.js";
import { trustWorkspace } from "./workspace.js";

async function main(): Promise<Verdict> {
  const audience: Audience = { context: { cli: cliCommand(process.env), now: new Date() } };
  let event: WorkflowEvent | undefined;
  const relayIfUnposted = async (outcome: Outcome): Promise<void> => {
    if (event && audience.commentFailed) await leaveForRelay(event, audience.context.name, outcome);
  };
  try {
    setInitialOutputs();
    event = readEvent(process.env);
    if (event.name === "pull_request_target") {
      throw new UserError(
        'Fixtures do not run under "pull_request_target": it either tests the base branch in place of the pull request, or gives a fork\'s code your secrets. Use "pull_request".',
      );
    }
    const { token, name, comment } = readReportInputs();
    const api = connect(token, event.repository);
    const { pullRequest, repositoryUrl } = event;
    if (comment && pullRequest && mayComment()) audience.thread = { api, pullRequest };
    audience.context = {
      ...audience.context,
      name,
      baseLabel: event.baseBranch,
      reportUrl: `${repositoryUrl}/actions/runs/${event.runId}`,
      blobUrl: `${repositoryUrl}/blob/${event.commit}`,
    };

    const role = await readRole(api, event);
    if (role.kind === "whole" || role.kind === "shard") await trustWorkspace(process.env);
    if (role.kind === "shard") {
      await runShard(api, event, name, role.shard);
      return "pass";
    }
    if (role.kind === "relay") {
      if (comment) await relayComment(api, event, role.trigger, audience.context);
      await refuseLostShards(api, event);
      return "pass";
    }
    const gated = await (role.kind === "merge" ? checkShards : check)(api, event, name);
    const comparison = await applyAcceptLabel(api, event, gated);
    await publishComparison(comparison, audience, await publishPage(comparison, audience.context, event));
    await relayIfUnposted({ run: gated.head, baseline: gated.baseline, notes: gated.notes });
    return comparison.verdict;
  } catch (error) {
    if (error instanceof Cancelled) {
      info(error.message);
      if (error.soFar) await publishUnfinished(error.soFar, audience);
      return "error";
    }
    const message = describeError(error);
    await publishError(message, audience);
    await relayIfUnposted({ error: message });
    return "error";
  }
}

process.exitCode = EXIT_CODES[await main()];
