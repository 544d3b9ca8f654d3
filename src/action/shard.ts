import { info, setOutput } from "@actions/core";
import { sliceBaseline } from "../baseline/shard-baseline.js";
import type { Api } from "../github/api.js";
import { NameTaken } from "../github/artifacts.js";
import type { WorkflowEvent } from "../github/event.js";
import { uploadHandover } from "../github/handover.js";
import { shardArtifactName } from "../github/names.js";
import type { Outcome } from "../github/outcome.js";
import type { Comparison } from "../model/comparison.js";
import { type Shard, shardName } from "../model/shard.js";
import { UserError } from "../util/errors.js";
import { plainText } from "../util/prose.js";
import { Cancelled } from "./cancel.js";
import { check } from "./check.js";
import { describeError } from "./errors.js";
import { readRunInputs } from "./inputs.js";

/**
 * Runs one shard and uploads its outcome for the report job. A failing fixture is that job's to judge. This one
 * throws only where running it again could help, so that "Re-run failed jobs" includes it.
 */
export async function runShard(api: Api, event: WorkflowEvent, suite: string | undefined, shard: Shard): Promise<void> {
  let comparison: Comparison;
  try {
    comparison = await check(api, event, suite, shard);
  } catch (error) {
    if (!(error instanceof Cancelled)) await upload(event, suite, shard, { error: describeError(error) });
    throw error;
  }
  const { head: run, baseline, verdict, errors } = comparison;
  const outcome = { run, baseline: sliceBaseline({ run, baseline }), notes: [] };
  await upload(event, suite, shard, outcome, readRunInputs().retentionDays);
  if (verdict === "error") {
    const causes = [...errors.map(plainText), 'The job with "mode: report" gives the details.'];
    throw new UserError(`Shard ${shardName(shard)} could not be evaluated. ${causes.join(" ")}`);
  }
  info(`Shard ${shardName(shard)} is stored. The job with "mode: report" gives the verdict.`);
  setOutput("blocked", false);
}

async function upload(
  { attempt }: WorkflowEvent,
  suite: string | undefined,
  shard: Shard,
  outcome: Outcome,
  retentionDays?: number,
): Promise<void> {
  const send = (doubled: boolean, sent: Outcome): Promise<void> =>
    uploadHandover(
      shardArtifactName({ ...shard, attempt, doubled }, suite),
      { attempt, outcome: sent },
      { retentionDays, replace: false },
    );
  try {
    await send(false, outcome);
  } catch (error) {
    if (!(error instanceof NameTaken)) throw error;
    // The report job would otherwise see only the first of the two, which may be of another suite.
    const problem = `Two jobs ran shard ${shardName(shard)}. Give each job its own "shard", and each suite its own "name".`;
    await send(true, { error: problem });
    throw new UserError(problem);
  }
}
