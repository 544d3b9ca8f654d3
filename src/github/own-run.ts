import { type Api, request } from "./api.js";
import { listRunArtifacts } from "./handover.js";
import { isShardArtifactName } from "./names.js";

export async function hasShards(api: Api, runId: number): Promise<boolean> {
  return (await listRunArtifacts(api, runId)).some(({ name }) => isShardArtifactName(name));
}

/** The names of a run's jobs that failed, timed out or were cancelled, each in its latest attempt. */
export async function failedJobs({ octokit, repository }: Api, runId: number): Promise<string[]> {
  const jobs = await request("actions: read", () =>
    octokit.paginate(octokit.rest.actions.listJobsForWorkflowRun, { ...repository, run_id: runId, per_page: 100 }),
  );
  return jobs.flatMap(({ name, conclusion }) =>
    conclusion === "failure" || conclusion === "timed_out" || conclusion === "cancelled" ? name : [],
  );
}
