import { type Api, request } from "./api.js";
import type { WorkflowEvent } from "./event.js";
import { lineage } from "./history.js";

/** A merge queue lands several pull requests in one push. Each commit that is looked up costs a request. */
const MAX_PUSHED_COMMITS = 20;
const QUEUE_BRANCH = /^gh-readonly-queue\/.+\/pr-(\d+)-[0-9a-f]+$/;

interface Pull {
  number: number;
  labels: { name: string }[];
  head: { ref: string; repo: { id: number } | null };
  base: { repo: { id: number } };
}

/** The pull requests whose changes this run tests, with their labels as they are now: a re-run's payload is old. */
export async function* pullsUnderTest(api: Api, event: WorkflowEvent): AsyncGenerator<Pull> {
  const queued = event.name === "merge_group" ? QUEUE_BRANCH.exec(event.branch ?? "")?.[1] : undefined;
  const number = queued ? Number(queued) : event.pullRequest?.number;
  if (number !== undefined) {
    const query = { ...api.repository, pull_number: number };
    yield (await request("pull-requests: write", () => api.octokit.rest.pulls.get(query))).data;
  } else if (event.name === "push") yield* pullsMergedBy(api, event);
}

async function* pullsMergedBy(api: Api, event: WorkflowEvent): AsyncGenerator<Pull> {
  let seen = 0;
  for await (const commit of lineage(api, event.commit)) {
    if (commit === event.previousCommit) return;
    const query = { ...api.repository, commit_sha: commit, per_page: 100 };
    const { data } = await request("pull-requests: write", () =>
      api.octokit.rest.repos.listPullRequestsAssociatedWithCommit(query),
    );
    // The list may also hold open pull requests, and ones into other branches.
    yield* data.filter(({ merged_at, base }) => merged_at && base.ref === event.branch);
    if (event.previousCommit === undefined || ++seen === MAX_PUSHED_COMMITS) return;
  }
}
