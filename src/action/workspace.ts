import { GitError, gitWith } from "../util/git.js";

/**
 * In a `container:` job the checkout belongs to the runner's user, and git refuses it. Older versions of git take the
 * exception only from the global config, which in a container ends with the job.
 */
export async function trustWorkspace(env: NodeJS.ProcessEnv): Promise<void> {
  const git = gitWith(env);
  try {
    await git(".", "rev-parse", "--git-dir");
  } catch (error) {
    if (!(error instanceof GitError)) throw error;
    if (error.message.includes("safe.directory"))
      await git(".", "config", "--global", "--add", "safe.directory", process.cwd());
  }
}
