import { fileURLToPath } from "node:url";
import { isCliInstalled, npxFromGit } from "../run/installed.js";
import { relativePath } from "../util/paths.js";

/**
 * How a reader starts the CLI from the repository's root. Where the package is not installed there, npx would fetch
 * whatever a stranger has published under its name, so the Action's own repository and ref are named instead.
 */
export function cliCommand(env: NodeJS.ProcessEnv): string {
  if (isCliInstalled(".")) return "npx trajectory-eval";
  const { GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref } = env;
  if (repository) return npxFromGit(`github:${repository}${ref ? `#${ref}` : ""}`);
  // With `uses: ./path` the bundle is part of the checkout.
  return `node ${relativePath(".", fileURLToPath(new URL("cli.js", import.meta.url)))}`;
}
