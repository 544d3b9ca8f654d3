import { existsSync } from "node:fs";
import { mkdtemp, realpath, rename, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, isAbsolute, join, relative, sep } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { findCommit, type Git, GitError, gitWith } from "../util/git.js";
import { shortCommit } from "../util/text.js";

const FETCH_ATTEMPTS = 3;

/** The roots of the user's checkout and of the scratch worktree, with no link in either path. */
export interface Trees {
  checkout: string;
  scratch: string;
}

export function isInside(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route.split(sep)[0] !== ".." && !isAbsolute(route);
}

/** Where a path of the checkout lies in the scratch worktree. Any other path stays as it is. */
export function inScratch({ checkout, scratch }: Trees, path: string): string {
  return isAbsolute(path) && isInside(checkout, path) ? join(scratch, relative(checkout, path)) : path;
}

/** Fetches a commit that the checkout lacks. No ref moves, and a full clone stays full. */
export async function ensureCommit(git: Git, checkout: string, commit: string, url: string): Promise<void> {
  if (await findCommit(git, checkout, commit)) return;
  const depth = (await git(checkout, "rev-parse", "--is-shallow-repository")) === "true" ? ["--depth=1"] : [];
  const quietly = ["--quiet", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules", "--no-auto-gc"];
  for (let attempt = 1; ; attempt++) {
    try {
      await git(checkout, "fetch", ...quietly, ...depth, "--end-of-options", url, commit);
      return;
    } catch (error) {
      if (!(error instanceof GitError)) throw error;
      if (attempt === FETCH_ATTEMPTS) {
        throw new GitError(
          `The base commit ${shortCommit(commit)} could not be fetched: ${error.message} Check that the job has "contents: read", and run it again.`,
        );
      }
      await sleep(attempt * 1000);
    }
  }
}

export interface Worktree extends Trees {
  /** It never throws: a failed clean-up must not hide the result. */
  remove(): Promise<void>;
}

/** Makes a worktree of `commit`, outside the checkout so that no import can climb up into it. */
export async function addWorktree({
  git,
  checkout,
  commit,
  env,
}: {
  git: Git;
  checkout: string;
  commit: string;
  env: NodeJS.ProcessEnv;
}): Promise<Worktree> {
  const parent = await realpath(await mkdtemp(join(env.RUNNER_TEMP || tmpdir(), "trajectory-eval-base-")));
  const scratch = join(parent, basename(checkout) || "checkout");
  const remove = async (): Promise<void> => {
    // Git forgets the worktree first, since deleting a large node_modules can outlast a runner's patience.
    // It is not given the signal, as this also follows an abort.
    await rename(scratch, `${scratch}.old`).catch(() => undefined);
    await gitWith(env)(checkout, "worktree", "remove", "--force", "--force", scratch).catch(() => undefined);
    await rm(parent, { recursive: true, force: true, maxRetries: 3 }).catch(() => undefined);
  };
  try {
    await git(checkout, "worktree", "add", "--quiet", "--detach", scratch, commit);
    // Without --init, this takes only the submodules that the checkout has too.
    if (existsSync(join(scratch, ".gitmodules"))) await git(scratch, "submodule", "update", "--recursive");
    return { checkout, scratch, remove };
  } catch (error) {
    await remove();
    throw error;
  }
}
