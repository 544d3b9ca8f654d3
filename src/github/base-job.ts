import { setTimeout as sleep } from "node:timers/promises";
import type { Run } from "../model/run.js";
import { request } from "./api.js";
import { type Search, searchBaseline } from "./baseline-search.js";
import { BASELINE_EVENTS } from "./event.js";

export const WAIT_MINUTES = 10;
const LONGEST_PAUSE_SECONDS = 30;

export interface Waiting {
  signal: AbortSignal;
  /** Called once, if there is a job to wait for. */
  onWait(): void;
}

/** The commit's own run, which its job may have stored since the search or be about to. "late" if that took too long. */
export async function awaitOwnRun(
  search: Search,
  commit: string,
  { signal, onWait }: Waiting,
): Promise<Run | "late" | undefined> {
  const deadline = Date.now() + WAIT_MINUTES * 60_000;
  for (let round = 0; ; round++) {
    // In this order, a job that ends between the two requests is not missed.
    const underWay = await isUnderWay(search, commit);
    const found = await searchBaseline(search, commit, { standIns: false });
    if (found.kind === "found") return found.run;
    if (!underWay) return undefined;
    if (Date.now() >= deadline) return "late";
    if (round === 0) onWait();
    await sleep(Math.min(2 ** round, LONGEST_PAUSE_SECONDS) * 1000, undefined, { signal });
  }
}

async function isUnderWay({ api, event }: Search, commit: string): Promise<boolean> {
  const { data } = await request("actions: read", () =>
    api.octokit.rest.actions.listWorkflowRunsForRepo({ ...api.repository, head_sha: commit, per_page: 100 }),
  );
  const runs = data.workflow_runs.filter((run) => run.id !== event.runId && BASELINE_EVENTS.includes(run.event));
  // Pushes may have a workflow of their own, and nothing says which.
  const ours = runs.filter(({ path }) => path.split("@")[0] === event.workflowFile);
  return (ours.length > 0 ? ours : runs).some(({ status }) => status !== "completed");
}
