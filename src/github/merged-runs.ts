import type { Run } from "../model/run.js";
import type { Api } from "./api.js";
import { downloadRun, listArtifacts, type StoredArtifact, sourceOf } from "./artifacts.js";
import type { WorkflowEvent } from "./event.js";
import { pullsUnderTest } from "./pulls-under-test.js";

/** Other events, such as `issue_comment`, may run a fork's code under a branch of this repository. */
export const OFFERING_EVENTS = ["pull_request", "merge_group"];
const MAX_PAGES = 3;
/** Each is a download, and older ones seldom ask what the merged code does. */
const MAX_RUNS = 5;

/** The runs stored as `artifactName` by this repository's pull requests that a push merged, or by their queue. Newest first. */
export async function* mergedRuns(api: Api, event: WorkflowEvent, artifactName: string): AsyncGenerator<Run> {
  const branches = new Set<string | undefined>();
  for await (const { head, base } of pullsUnderTest(api, event)) {
    // A fork's branch may have the name of one here.
    if (head.repo?.id === base.repo.id) branches.add(head.ref);
  }
  const found: StoredArtifact[] = [];
  for (let number = 1, more = branches.size > 0; more && number <= MAX_PAGES; number++) {
    const page = await listArtifacts(api, artifactName, number);
    const usable = page.artifacts.filter(({ expired, runId }) => !expired && runId !== event.runId);
    found.push(...usable.filter(({ branch, commit }) => branches.has(branch) || commit === event.commit));
    more = page.more;
  }
  for (const artifact of found.sort((a, b) => b.createdAt - a.createdAt).slice(0, MAX_RUNS)) {
    const source = await sourceOf(api, artifact);
    if (OFFERING_EVENTS.includes(source.event)) yield await downloadRun(api, artifact);
  }
}
