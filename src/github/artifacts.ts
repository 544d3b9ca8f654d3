import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { ArtifactClient } from "@actions/artifact";
import { readRunFile } from "../baseline/run-file.js";
import { linesOfRun } from "../baseline/run-format.js";
import type { Run } from "../model/run.js";
import { messageOf, UserError } from "../util/errors.js";
import { writeFileAtomically } from "../util/files.js";
import { type Api, request } from "./api.js";

const RUN_FILE = "run.json";

/** An artifact that a workflow run made from this repository's own code. */
export interface StoredArtifact {
  id: number;
  runId: number;
  commit: string;
  branch?: string;
  createdAt: number;
  expired: boolean;
  digest?: string;
}

interface ArtifactPage {
  artifacts: StoredArtifact[];
  more: boolean;
}

/** One page of the artifacts called `name`, less those of forks: a fork's pull request can upload under any name. */
export async function listArtifacts(api: Api, name: string, page: number): Promise<ArtifactPage> {
  const { data } = await request("actions: read", () =>
    api.octokit.rest.actions.listArtifactsForRepo({ ...api.repository, name, page, per_page: 100 }),
  );
  const artifacts = data.artifacts.flatMap(({ id, workflow_run: run, created_at, expired, digest }) => {
    if (!run?.id || !run.head_sha || !run.repository_id || run.head_repository_id !== run.repository_id) return [];
    const createdAt = Date.parse(created_at ?? "") || 0;
    return [
      {
        id,
        runId: run.id,
        commit: run.head_sha,
        branch: run.head_branch,
        createdAt,
        expired,
        digest: digest ?? undefined,
      },
    ];
  });
  return { artifacts, more: page * 100 < data.total_count };
}

/** The workflow run that uploaded it. */
export async function sourceOf(api: Api, { runId }: StoredArtifact): Promise<{ event: string; path: string }> {
  const query = { ...api.repository, run_id: runId };
  return (await request("actions: read", () => api.octokit.rest.actions.getWorkflowRun(query))).data;
}

export function downloadRun(api: Api, artifact: StoredArtifact): Promise<Run> {
  const label = `The artifact of workflow run ${artifact.runId}`;
  return withDownload(api, artifact, { label }, async (folder) =>
    readRunFile(join(folder, RUN_FILE), `${label}, ${RUN_FILE}`),
  );
}

/** Lends a scratch folder that holds the artifact, once its checksum is right. `label` is how errors name it. */
export function withDownload<Result>(
  api: Api,
  { id, runId, digest }: Pick<StoredArtifact, "id" | "runId" | "digest">,
  { label, skipDecompress }: { label: string; skipDecompress?: boolean },
  read: (folder: string) => Promise<Result>,
): Promise<Result> {
  const { owner: repositoryOwner, repo: repositoryName } = api.repository;
  const findBy = { token: api.token, workflowRunId: runId, repositoryOwner, repositoryName };
  return withClient(async (client, path) => {
    const { digestMismatch } = await request("actions: read", () =>
      client.downloadArtifact(id, { path, findBy, expectedHash: digest, skipDecompress }),
    );
    if (digestMismatch) throw new UserError(`${label} does not match its checksum. Run the job again.`);
    return read(path);
  });
}

export interface UploadOptions {
  retentionDays?: number;
  /** Whether an artifact of the same name gives way, as that of an earlier attempt of this workflow run should. */
  replace: boolean;
}

export class NameTaken extends UserError {}

export function uploadRun(name: string, run: Run, options: UploadOptions): Promise<void> {
  return uploadFiles(name, { [RUN_FILE]: linesOfRun(run) }, options);
}

/** By file name, a text or its lines. */
export type Texts = Record<string, Iterable<string>>;

export async function uploadFiles(name: string, texts: Texts, options: UploadOptions): Promise<void> {
  await uploadArtifact(name, texts, options);
}

/** Uploads one file unzipped, so that a link to it needs no unpacking. Returns the artifact's id. */
export function uploadPage(file: string, html: string, options: UploadOptions): Promise<number | undefined> {
  return uploadArtifact(file, { [file]: html }, { ...options, skipArchive: true });
}

function uploadArtifact(
  name: string,
  texts: Texts,
  { retentionDays, replace, skipArchive }: UploadOptions & { skipArchive?: boolean },
): Promise<number | undefined> {
  return withClient(async (client, folder) => {
    for (const [file, text] of Object.entries(texts)) writeFileAtomically(join(folder, file), text);
    const files = Object.keys(texts).map((file) => join(folder, file));
    const upload = async (): Promise<number | undefined> =>
      (await client.uploadArtifact(name, files, folder, { retentionDays, skipArchive })).id;
    try {
      return await upload();
    } catch (error) {
      // The client gives the status only in its message.
      if (!messageOf(error).includes("(409)")) throw error;
      if (!replace) {
        throw new NameTaken(`This workflow run already has an artifact "${name}". Give each suite its own "name".`);
      }
      await client.deleteArtifact(name);
      return upload();
    }
  });
}

/** Lends the client, which is slow to load, and a scratch folder. */
async function withClient<Result>(work: (client: ArtifactClient, folder: string) => Promise<Result>): Promise<Result> {
  const { default: client } = await import("@actions/artifact");
  const folder = await mkdtemp(join(tmpdir(), "trajectory-eval-"));
  try {
    return await work(client, folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
