import { execFile } from "node:child_process";
import { resolve } from "node:path";
import { promisify } from "node:util";
import { UserError } from "./errors.js";
import { LogTail } from "./log-tail.js";
import { describeExit, ProcessGroup } from "./process-group.js";
import { clip } from "./text.js";

/** The checked-out commit and branch of a folder. Outside a git repository a run has neither. */
export async function describeCheckout(dir: string): Promise<{ commit?: string; branch?: string }> {
  try {
    const { stdout } = await promisify(execFile)("git", ["rev-parse", "HEAD", "--abbrev-ref", "HEAD"], { cwd: dir });
    const [commit, branch] = stdout.trim().split(/\r?\n/);
    return { commit, branch: branch === "HEAD" ? undefined : branch };
  } catch {
    return {};
  }
}

export class GitError extends UserError {}

export type Git = (cwd: string, ...args: string[]) => Promise<string>;

/** A git hook sets these, and they would point a command in the scratch worktree at the user's own index. */
const REPOSITORY_VARIABLE = /^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR)$/;

export function withoutRepositoryVariables(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !REPOSITORY_VARIABLE.test(name)));
}

/** Runs git without hooks or prompts, and gives its output. An abort also stops its helpers, such as a transfer. */
export function gitWith(env: NodeJS.ProcessEnv, signal?: AbortSignal): Git {
  const gitEnv = { ...withoutRepositoryVariables(env), GIT_TERMINAL_PROMPT: "0" };
  return async (cwd, ...args) => {
    signal?.throwIfAborted();
    const group = new ProcessGroup("git", ["-c", "core.hooksPath=/dev/null", ...args], {
      cwd,
      env: gitEnv,
      stdio: ["ignore", "pipe", "pipe"],
    });
    const chunks: Buffer[] = [];
    group.child.stdout?.on("data", (chunk: Buffer) => chunks.push(chunk));
    const log = new LogTail();
    log.follow(group.child.stderr);
    const exit = await group.endedUnlessAborted(signal);
    if (exit.code === 0)
      return Buffer.concat(chunks)
        .toString()
        .replace(/\r?\n$/, "");
    const said = clip(log.take().trim().replace(/\s+/g, " "), 400);
    throw new GitError(`"git ${args[0]}" ${describeExit(exit)}${said && ` (${said})`}.`);
  };
}

/** The commit that `ref` names, if the repository has it. */
export async function findCommit(git: Git, root: string, ref: string): Promise<string | undefined> {
  try {
    return await git(root, "rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`);
  } catch (error) {
    if (error instanceof GitError) return undefined;
    throw error;
  }
}

export async function findRoot(git: Git, dir: string): Promise<string> {
  try {
    return resolve(await git(dir, "rev-parse", "--show-toplevel"));
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    throw new GitError(`Running the base commit needs git, and a checkout that has its .git folder: ${error.message}`);
  }
}
