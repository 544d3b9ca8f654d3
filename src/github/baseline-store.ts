import type { Baseline } from "../model/baseline.js";
import type { Run } from "../model/run.js";
import { messageOf } from "../util/errors.js";
import { prose } from "../util/prose.js";
import type { Api } from "./api.js";
import { uploadRun } from "./artifacts.js";
import { awaitOwnRun, type Waiting } from "./base-job.js";
import { searchBaseline } from "./baseline-search.js";
import type { WorkflowEvent } from "./event.js";
import { baseCommitOf } from "./history.js";
import { type ArtifactKind, artifactName } from "./names.js";

interface StoreOptions {
  api: Api;
  event: WorkflowEvent;
  testedCommit: string;
  configFile: string;
  suite?: string;
  retentionDays?: number;
}

export interface Lookup {
  baseline: Baseline;
  /** The base commit, where it is known and is not the very commit under test. */
  rebuildable?: string;
}

export interface ArtifactStore {
  find(): Promise<Lookup>;
  /** The run that `commit`'s own job has stored since `find`, or stores in time. */
  awaitRunOf(commit: string, waiting: Waiting): Promise<Run | "late" | undefined>;
  save(run: Run): Promise<void>;
  /** Stores a run where no search for a baseline finds it. */
  keep(run: Run): Promise<void>;
}

export function artifactStore(options: StoreOptions): ArtifactStore {
  const { api, event, testedCommit, configFile, suite, retentionDays } = options;
  const where = { api, event, configFile, artifactName: artifactName("baseline", suite) };
  const upload = async (kind: ArtifactKind, run: Run): Promise<void> => {
    if (isEnterpriseServer(event)) return;
    await uploadRun(artifactName(kind, suite), run, { retentionDays, replace: event.attempt > 1 });
  };
  const search = async (wanted: string | undefined): Promise<Baseline> => {
    if (wanted === undefined) return { kind: "absent", reason: prose`This is the first commit.` };
    if (isEnterpriseServer(event)) {
      return { kind: "absent", reason: prose`Runs cannot be stored on GitHub Enterprise Server.` };
    }
    return searchBaseline(where, wanted);
  };
  return {
    async find(): Promise<Lookup> {
      let rebuildable: string | undefined;
      try {
        const wanted = await baseCommitOf(api, event, testedCommit);
        if (wanted !== testedCommit) rebuildable = wanted;
        return { baseline: await search(wanted), rebuildable };
      } catch (error) {
        return { baseline: { kind: "unreadable", reason: [messageOf(error)] }, rebuildable };
      }
    },
    awaitRunOf: async (commit, waiting) =>
      isEnterpriseServer(event) ? undefined : awaitOwnRun(where, commit, waiting),
    // What its own base said is of no use to later runs.
    save: (run) => upload("baseline", { ...run, asked: undefined }),
    keep: (run) => upload("run", run),
  };
}

/** The artifact client's own test, by which it refuses to work. */
export function isEnterpriseServer({ repositoryUrl }: WorkflowEvent): boolean {
  return !/^github\.com$|\.ghe\.com$|\.localhost$/.test(new URL(repositoryUrl).hostname);
}
