import { mkdtemp, readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { UserError } from "../util/errors.js";
import { MEBIBYTE } from "../util/limits.js";
import { type Api, request } from "./api.js";
import { type UploadOptions, uploadFiles, withDownload } from "./artifacts.js";
import { HANDOVER_FILES, type Handover, packHandover, unpackHandover } from "./outcome.js";
import { unzipInto } from "./unzip.js";

/** An artifact of one workflow run, whoever made it. */
export interface RunArtifact {
  id: number;
  runId: number;
  name: string;
  bytes: number;
  expired: boolean;
  createdAt: number;
  digest?: string;
}

interface SizeCaps {
  zipped: number;
  unzipped: number;
}

export function uploadHandover(name: string, handover: Handover, options: UploadOptions): Promise<void> {
  return uploadFiles(name, packHandover(handover), options);
}

/** The artifacts of all attempts of a workflow run, newest first. */
export async function listRunArtifacts(api: Api, runId: number, name?: string): Promise<RunArtifact[]> {
  const { octokit, repository } = api;
  const query = { ...repository, run_id: runId, name, per_page: 100 };
  const listed = await request("actions: read", () =>
    octokit.paginate(octokit.rest.actions.listWorkflowRunArtifacts, query),
  );
  return listed
    .map(({ id, name, size_in_bytes: bytes, expired, created_at, digest }) => {
      return {
        id,
        runId,
        name,
        bytes,
        expired,
        createdAt: Date.parse(created_at ?? "") || 0,
        digest: digest ?? undefined,
      };
    })
    .sort((one, other) => other.createdAt - one.createdAt);
}

export async function downloadHandover(api: Api, artifact: RunArtifact, caps: SizeCaps): Promise<Handover> {
  const label = `The artifact "${artifact.name}"`;
  const checkSize = (bytes: number): void => {
    if (bytes > caps.zipped) throw new UserError(`${label} is larger than the limit of ${caps.zipped / MEBIBYTE} MiB.`);
  };
  if (artifact.expired) throw new UserError(`${label} has expired. Re-run all jobs.`);
  checkSize(artifact.bytes);
  // The client's own unzipping has no size cap.
  return withDownload(api, artifact, { label, skipDecompress: true }, async (path) => {
    const zip = join(path, ...(await readdir(path)).slice(0, 1));
    checkSize((await stat(zip)).size);
    const folder = await mkdtemp(join(path, "unzipped-"));
    await unzipInto(folder, zip, HANDOVER_FILES, caps.unzipped, label);
    return unpackHandover(folder, label);
  });
}
