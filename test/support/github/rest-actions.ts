import { createHash } from "node:crypto";
import { filtered, notFound, ok, paginated, problem, timestamp } from "./replies.js";

export const digestOf = (bytes) => `sha256:${createHash("sha256").update(bytes).digest("hex")}`;

const headRepository = (github, run) => (run.fork ? github.fork : github.repository);

export const runJson = (github, run) => ({
  id: run.id,
  name: run.workflow,
  path: `.github/workflows/${run.workflow}`,
  workflow_id: run.workflowId,
  event: run.event,
  head_branch: run.branch,
  head_sha: run.headSha,
  run_number: github.runs.indexOf(run) + 1,
  run_attempt: run.attempt,
  status: run.status,
  conclusion: run.status === "completed" ? run.conclusion : null,
  created_at: timestamp(run.createdAt),
  updated_at: timestamp(run.createdAt),
  html_url: `${github.webUrl}/actions/runs/${run.id}`,
  repository: github.repository,
  head_repository: headRepository(github, run),
  // GitHub leaves this empty for forks.
  pull_requests: run.pull && !run.fork ? [{ number: run.pull.number }] : [],
});

function jobJson(github, { id, run, name, conclusion }) {
  const url = `${github.url}/repos/${github.repository.full_name}/actions/jobs/${id}`;
  return {
    id,
    node_id: `job-${id}`,
    name,
    status: conclusion ? "completed" : "in_progress",
    conclusion: conclusion ?? null,
    run_id: run.id,
    workflow_name: run.workflow,
    head_sha: run.headSha,
    head_branch: run.branch,
    labels: [],
    ...Object.fromEntries(["url", "run_url", "html_url", "check_run_url"].map((key) => [key, url])),
    ...Object.fromEntries(["created_at", "started_at", "completed_at"].map((key) => [key, timestamp(run.createdAt)])),
    ...Object.fromEntries(["id", "name", "group_id", "group_name"].map((key) => [`runner_${key}`, null])),
  };
}

function artifactJson(github, artifact) {
  const url = `${github.url}/repos/${github.repository.full_name}/actions/artifacts/${artifact.id}`;
  return {
    id: artifact.id,
    node_id: `artifact-${artifact.id}`,
    name: artifact.name,
    size_in_bytes: artifact.zip.length,
    url,
    archive_download_url: `${url}/zip`,
    expired: artifact.expired,
    digest: artifact.digest === undefined ? digestOf(artifact.zip) : artifact.digest,
    created_at: timestamp(artifact.createdAt),
    updated_at: timestamp(artifact.createdAt),
    expires_at: timestamp(artifact.expiresAt),
    workflow_run: {
      id: artifact.run.id,
      repository_id: github.repository.id,
      head_repository_id: headRepository(github, artifact.run).id,
      head_branch: artifact.run.branch,
      head_sha: artifact.run.headSha,
    },
  };
}

export function actionsRoutes(github) {
  const byId = (items, id) => items.find((item) => item.id === Number(id));
  const list = (request, key, items, toJson) =>
    paginated(request, github.order(items.toReversed()), (slice) => ({
      total_count: items.length,
      [key]: slice.map((item) => toJson(github, item)),
    }));
  const listArtifacts = (request, artifacts) =>
    list(request, "artifacts", filtered(request, artifacts, { name: ({ name }) => name }), artifactJson);
  const runFilters = {
    branch: (run) => run.branch,
    event: (run) => run.event,
    head_sha: (run) => run.headSha,
    status: (run) => [run.status, runJson(github, run).conclusion],
  };
  // A run with `indexed: false` is missing from run lists, as when GitHub's search index is stale.
  const listRuns = (request, runs) => {
    const indexed = runs.filter((run) => run.indexed !== false);
    return list(request, "workflow_runs", filtered(request, indexed, runFilters), runJson);
  };
  const withRun = (answer) => (request, id) =>
    byId(github.runs, id) ? answer(byId(github.runs, id), request) : notFound();
  const withArtifact = (answer) => (_, id) =>
    byId(github.artifacts, id) ? answer(byId(github.artifacts, id)) : notFound();

  return {
    "GET /actions/artifacts": (request) => listArtifacts(request, github.artifacts),
    "GET /actions/artifacts/(\\d+)": withArtifact((artifact) => ok(artifactJson(github, artifact))),
    "GET /actions/artifacts/(\\d+)/zip": withArtifact((artifact) =>
      artifact.expired
        ? problem(410, "Artifact has expired")
        : ok(undefined, 302, { location: `${github.url}/blob/artifacts/${artifact.id}?sig=made-up` }),
    ),
    "GET /actions/runs": (request) => listRuns(request, github.runs),
    "GET /actions/runs/(\\d+)": withRun((run) => ok(runJson(github, run))),
    "GET /actions/runs/(\\d+)/jobs": withRun((run, request) =>
      list(
        request,
        "jobs",
        (run.jobs ?? []).map((job, index) => ({ ...job, id: index + 1, run })),
        jobJson,
      ),
    ),
    "GET /actions/runs/(\\d+)/artifacts": withRun((run, request) =>
      listArtifacts(
        request,
        github.artifacts.filter((artifact) => artifact.run === run),
      ),
    ),
    "GET /actions/workflows/([^/]+)/runs": (request, workflow) => {
      const runs = github.runs.filter((run) => run.workflow === workflow || run.workflowId === Number(workflow));
      return runs.length > 0 ? listRuns(request, runs) : notFound();
    },
  };
}
