import type { Baseline } from "../model/baseline.js";
import { spellingsOf } from "../model/config.js";
import type { Run } from "../model/run.js";
import { type Prose, prose } from "../util/prose.js";
import { shortCommit } from "../util/text.js";
import { type Api, statusOf } from "./api.js";
import { downloadRun, listArtifacts, type StoredArtifact, sourceOf } from "./artifacts.js";
import { BASELINE_EVENTS, type WorkflowEvent } from "./event.js";
import { lineage, MAX_ANCESTORS } from "./history.js";

const MAX_PAGES = 10;

export interface Search {
  api: Api;
  event: WorkflowEvent;
  artifactName: string;
  /** As `Run.configFile`. */
  configFile: string;
}

/** The run of `wanted`, or else of its nearest ancestor. Throws when GitHub cannot say whether there is one. */
export async function searchBaseline(search: Search, wanted: string, { standIns = true } = {}): Promise<Baseline> {
  const { api, event, artifactName } = search;
  const listed: StoredArtifact[] = [];
  let expiredCommit: string | undefined;

  const newestRunOf = async (commit: string, artifacts: StoredArtifact[]): Promise<Run | undefined> => {
    // Ids do not grow with time across attempts, and an earlier attempt of this very run is no baseline for it.
    const candidates = artifacts.filter((artifact) => artifact.commit === commit && artifact.runId !== event.runId);
    for (const artifact of candidates.sort((a, b) => b.createdAt - a.createdAt)) {
      const outcome = await open(search, artifact);
      if (outcome === "expired") expiredCommit ??= commit;
      else if (outcome !== "unfit") return outcome;
    }
    return undefined;
  };

  // The list has no filter by commit and no promised order, so only the wanted commit's own run ends the paging early.
  let more = true;
  for (let number = 1; more && number <= MAX_PAGES; number++) {
    const page = await listArtifacts(api, artifactName, number);
    const run = await newestRunOf(wanted, page.artifacts);
    if (run) return { kind: "found", run };
    listed.push(...page.artifacts.filter(({ commit }) => commit !== wanted));
    more = page.more;
  }

  if (standIns && listed.length > 0) {
    let commitsBehind = 0;
    for await (const commit of lineage(api, wanted)) {
      const run = await newestRunOf(commit, listed);
      if (run) return { kind: "found", run, standsInFor: { commit: wanted, commitsBehind } };
      commitsBehind++;
    }
  }

  if (expiredCommit !== undefined) {
    const reason = prose`The stored run of ${shortCommit(expiredCommit)} has expired. ${howToGetOne(event)} A second workflow with a ${"schedule"} trigger keeps a quiet branch's run fresh.`;
    return { kind: "expired", reason };
  }
  const among = more ? prose` among the first ${MAX_PAGES * 100} that GitHub lists` : [];
  const reason = prose`No run is stored for ${shortCommit(wanted)} or the ${MAX_ANCESTORS} commits before it${among}. ${howToGetOne(event)}`;
  return { kind: "absent", reason };
}

async function open(search: Search, artifact: StoredArtifact): Promise<Run | "expired" | "unfit"> {
  if (artifact.expired) return "expired";
  const { api, event, configFile } = search;
  try {
    const source = await sourceOf(api, artifact);
    // A pull request from the base branch into another has the base's commit as its head, but tested a merge.
    if (!BASELINE_EVENTS.includes(source.event)) return "unfit";
    const run = await downloadRun(api, artifact);
    // Pushes and pull requests may have a workflow each. Another workflow with another config is another suite.
    const otherWorkflow = event.workflowFile !== undefined && source.path.split("@")[0] !== event.workflowFile;
    return otherWorkflow && !spellingsOf(configFile).includes(run.configFile) ? "unfit" : run;
  } catch (error) {
    if (statusOf(error) === 410) return "expired";
    // Deleted since it was listed.
    if (statusOf(error) === 404) return "unfit";
    throw error;
  }
}

function howToGetOne({ name, baseBranch }: WorkflowEvent): Prose {
  if (BASELINE_EVENTS.includes(name)) return prose`Once this run is stored, later ones compare with it.`;
  const branch = baseBranch === undefined ? prose`the base branch` : prose`${baseBranch}`;
  return prose`To get one, let this workflow run on a ${"push"} to ${branch}, then update this branch.`;
}
