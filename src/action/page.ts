import { warning } from "@actions/core";
import { uploadPage } from "../github/artifacts.js";
import { isEnterpriseServer } from "../github/baseline-store.js";
import type { WorkflowEvent } from "../github/event.js";
import { artifactName } from "../github/names.js";
import type { Comparison } from "../model/comparison.js";
import type { ReportContext } from "../report/context.js";
import { messageOf } from "../util/errors.js";
import { readRunInputs } from "./inputs.js";

/** Uploads the HTML report, and returns its address. A failure is only a warning. */
export async function publishPage(
  comparison: Comparison,
  context: ReportContext,
  event: WorkflowEvent,
): Promise<string | undefined> {
  if (isEnterpriseServer(event)) return undefined;
  try {
    const { htmlReport } = await import("../report/html/write.js");
    const options = { retentionDays: readRunInputs().retentionDays, replace: event.attempt > 1 };
    const id = await uploadPage(
      `${artifactName("report", context.name)}.html`,
      htmlReport(comparison, context),
      options,
    );
    return id === undefined ? undefined : `${event.repositoryUrl}/actions/runs/${event.runId}/artifacts/${id}`;
  } catch (error) {
    warning(`The HTML report was not uploaded. ${messageOf(error)} The verdict stands, and is in the job summary.`);
    return undefined;
  }
}
