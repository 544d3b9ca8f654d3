import { runtimeToken } from "./artifact-service.js";
import { runJson } from "./rest-actions.js";
import { pullJson } from "./rest-pulls.js";
import { RETENTION_DAYS } from "./state.js";

const refOf = (run) =>
  run.event === "pull_request" ? `refs/pull/${run.pull.number}/merge` : `refs/heads/${run.branch}`;

/** The webhook payload. A merge_group run may name its `base` branch; a workflow_run run names its `trigger` run. */
export function eventPayload(github, run) {
  const parent = github.commitOf(`${run.sha}^`);
  const pullRequest = () => ({
    action: "synchronize",
    number: run.pull.number,
    pull_request: pullJson(github, { ...run.pull, headSha: run.headSha }),
  });
  const payloads = {
    push: () => ({ ref: refOf(run), before: parent ?? "0".repeat(40), after: run.sha, deleted: false }),
    pull_request: pullRequest,
    pull_request_target: pullRequest,
    merge_group: () => ({
      action: "checks_requested",
      merge_group: {
        head_sha: run.sha,
        head_ref: refOf(run),
        base_sha: parent,
        base_ref: `refs/heads/${run.base ?? "main"}`,
      },
    }),
    deployment_status: () => ({ action: "created", workflow_run: runJson(github, run.trigger) }),
    schedule: () => ({ schedule: "0 4 * * 1" }),
    workflow_dispatch: () => ({ ref: refOf(run), inputs: {} }),
    workflow_run: () => ({ action: "completed", workflow_run: runJson(github, run.trigger) }),
  };
  return { ...payloads[run.event]?.(), repository: github.repository };
}

/** The runner's variables, less those that name files on the runner, such as GITHUB_EVENT_PATH. */
export function runnerEnv(github, run) {
  const { repository } = github;
  return {
    CI: "true",
    GITHUB_ACTIONS: "true",
    GITHUB_API_URL: github.url,
    GITHUB_GRAPHQL_URL: `${github.url}/graphql`,
    GITHUB_SERVER_URL: github.serverUrl,
    GITHUB_REPOSITORY: repository.full_name,
    GITHUB_REPOSITORY_ID: String(repository.id),
    GITHUB_REPOSITORY_OWNER: repository.owner.login,
    GITHUB_EVENT_NAME: run.event,
    GITHUB_SHA: run.sha,
    GITHUB_REF: refOf(run),
    GITHUB_REF_NAME: refOf(run).replace(/^refs\/\w+\//, ""),
    GITHUB_REF_TYPE: "branch",
    GITHUB_BASE_REF: run.pull?.base ?? "",
    GITHUB_HEAD_REF: run.pull?.head ?? "",
    GITHUB_RUN_ID: String(run.id),
    GITHUB_RUN_ATTEMPT: String(run.attempt),
    GITHUB_WORKFLOW_REF: `${repository.full_name}/.github/workflows/${run.workflow}@${refOf(run)}`,
    GITHUB_RETENTION_DAYS: String(RETENTION_DAYS),
    ACTIONS_RESULTS_URL: `${github.url}/`,
    ACTIONS_RUNTIME_TOKEN: runtimeToken(run),
  };
}
