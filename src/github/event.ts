import * as z from "zod";
import { UserError } from "../util/errors.js";
import { readTextFile } from "../util/files.js";
import { parseJson } from "../util/json.js";
import { MEBIBYTE } from "../util/limits.js";

/** GitHub caps a payload at 25 MB. */
const PAYLOAD_BYTES = 32 * MEBIBYTE;

/** The events whose runs test a commit of this repository as it stands, and so may serve as a baseline. */
export const BASELINE_EVENTS: readonly string[] = ["push", "schedule", "workflow_dispatch"];

export interface PullRequest {
  number: number;
  headCommit: string;
  /** May be hours behind the commit that was really merged into. */
  reportedBaseCommit: string;
  fromFork: boolean;
}

/** The workflow run whose end started a `workflow_run` event. */
export interface Trigger {
  runId: number;
  attempt: number;
  event: string;
  /** Absent once the fork is deleted. */
  head?: { repositoryId: number; owner: string; branch: string; commit: string };
}

/** What started this workflow run, and where. */
export interface WorkflowEvent {
  name: string;
  repository: { owner: string; repo: string };
  repositoryUrl: string;
  /** On a pull request, the trial merge. */
  commit: string;
  branch?: string;
  /** The branch whose run is compared with. */
  baseBranch?: string;
  /** The commit that a push or a merge group builds on. */
  previousCommit?: string;
  pullRequest?: PullRequest;
  trigger?: Trigger;
  runId: number;
  attempt: number;
  /** Such as `.github/workflows/ci.yml`. */
  workflowFile?: string;
}

const side = z.object({ sha: z.string(), ref: z.string(), repo: z.object({ id: z.number().optional() }).nullish() });
const workflowRun = z.object({
  id: z.number(),
  run_attempt: z.number().optional(),
  event: z.string(),
  head_sha: z.string(),
  head_branch: z.string().nullish(),
  head_repository: z.object({ id: z.number(), owner: z.object({ login: z.string() }).nullish() }).nullish(),
});
const payloadShape = z.object({
  before: z.string().optional(),
  forced: z.boolean().optional(),
  pull_request: z.object({ number: z.number(), head: side, base: side }).optional(),
  merge_group: z.object({ base_sha: z.string(), base_ref: z.string() }).optional(),
  workflow_run: workflowRun.optional(),
});
type Payload = z.infer<typeof payloadShape>;

export function readEvent(env: NodeJS.ProcessEnv): WorkflowEvent {
  const required = (variable: string): string => {
    const value = env[variable];
    if (value) return value;
    throw new UserError(`${variable} is not set. Outside GitHub Actions, use the command line: trajectory-eval run.`);
  };
  const name = required("GITHUB_EVENT_NAME");
  const [owner = "", repo = ""] = required("GITHUB_REPOSITORY").split("/");
  const payload = readPayload(required("GITHUB_EVENT_PATH"));
  const { pull_request: pull, merge_group: group } = payload;
  const branch = pull?.head.ref ?? shortRef(env.GITHUB_REF);
  return {
    name,
    repository: { owner, repo },
    repositoryUrl: `${required("GITHUB_SERVER_URL")}/${owner}/${repo}`,
    commit: required("GITHUB_SHA"),
    branch,
    baseBranch: pull?.base.ref ?? shortRef(group?.base_ref) ?? branch,
    previousCommit: name === "push" ? commitBeforePush(payload) : group?.base_sha,
    pullRequest: pull && {
      number: pull.number,
      headCommit: pull.head.sha,
      reportedBaseCommit: pull.base.sha,
      fromFork: pull.head.repo?.id !== pull.base.repo?.id,
    },
    // A deployment's payload has a `workflow_run` too.
    trigger: name === "workflow_run" && payload.workflow_run ? triggerOf(payload.workflow_run) : undefined,
    runId: Number(required("GITHUB_RUN_ID")),
    attempt: Number(env.GITHUB_RUN_ATTEMPT || 1),
    workflowFile: env.GITHUB_WORKFLOW_REF?.match(/\.github\/workflows\/[^@]+/)?.[0],
  };
}

function readPayload(path: string): Payload {
  const parsed = payloadShape.safeParse(parseJson(readTextFile(path, PAYLOAD_BYTES)));
  if (parsed.success) return parsed.data;
  throw new UserError(`${path}: the event has no valid "${parsed.error.issues[0]?.path.join(".")}".`);
}

function triggerOf(run: z.infer<typeof workflowRun>): Trigger {
  const { head_repository: source, head_branch: branch, head_sha: commit } = run;
  const head =
    source?.owner && branch ? { repositoryId: source.id, owner: source.owner.login, branch, commit } : undefined;
  return { runId: run.id, attempt: run.run_attempt ?? 1, event: run.event, head };
}

/** A new branch has zeros there, and a forced push a commit that is no longer an ancestor. */
function commitBeforePush({ before, forced }: Payload): string | undefined {
  return forced || /^0*$/.test(before ?? "") ? undefined : before;
}

function shortRef(ref: string | undefined): string | undefined {
  return ref?.replace(/^refs\/(heads|tags)\//, "");
}
