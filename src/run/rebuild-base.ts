import { existsSync, realpathSync } from "node:fs";
import { basename, join, sep } from "node:path";
import { baseEnv, reuseDependencies } from "../baseline/base-dependencies.js";
import { dealFixtures } from "../baseline/shard.js";
import { ensureCommit, inScratch, type Trees, withWorktree } from "../baseline/worktree.js";
import { errorsOf } from "../gate/usable.js";
import type { Baseline } from "../model/baseline.js";
import type { Suite } from "../model/config.js";
import { spellingsOf } from "../model/config.js";
import type { Fixture } from "../model/fixture.js";
import type { Run } from "../model/run.js";
import { loadSuite } from "../suite/load.js";
import { selectFixtures } from "../suite/select.js";
import { UserError } from "../util/errors.js";
import { findCommit, findRoot, GitError, gitWith } from "../util/git.js";
import { relativePath } from "../util/paths.js";
import { plainText, prose } from "../util/prose.js";
import { runShellCommand } from "../util/shell.js";
import { shortCommit } from "../util/text.js";
import { openRun, type RunContext } from "./context.js";
import { type EvaluateOptions, evaluate } from "./evaluate.js";
import { describeFailure } from "./prepare.js";
import { loadSuiteWithRedactedErrors } from "./redacted-files.js";

export interface RebuildOptions
  extends RunContext,
    Pick<EvaluateOptions, "configFile" | "ids" | "shard" | "trials" | "models"> {
  ref: string;
  /** What reports call the base. */
  label?: string;
  /** Where to fetch `ref`, a commit's id, if the checkout lacks it. Only git sees `env`, which may hold a token. */
  remote?: { url: string; env: NodeJS.ProcessEnv };
}

/** The base commit is there, but gives no run to compare with. */
export class UnusableBase extends UserError {}

/** Builds and runs another commit in a scratch worktree. Throws `GitError` if it cannot be checked out. */
export async function rebuildBaseline(options: RebuildOptions): Promise<Baseline> {
  const { ref, remote, env, signal, progress } = options;
  // A mistake in the head's files or ids shows before the base has cost anything.
  const head = await loadSuiteWithRedactedErrors(options.configFile, options.env);
  const isWanted = wantedOf(head, options);

  const git = gitWith({ ...env, ...remote?.env }, signal);
  const configDir = realpathSync.native(head.dir);
  const checkout = realpathSync.native(await findRoot(git, configDir));
  if (remote) await ensureCommit(git, checkout, ref, remote.url);
  const commit = await findCommit(git, checkout, ref);
  if (commit === undefined) {
    throw new GitError(`This repository has no commit "${ref}". Check the name, or fetch it first with "git fetch".`);
  }
  const name = shortCommit(commit);

  progress({ kind: "side", side: "base", commit });
  const baseline = await withWorktree({ git, checkout, commit, env }, async (trees): Promise<Baseline> => {
    const configPath = join(configDir, basename(options.configFile));
    const configFile = spellingsOf(inScratch(trees, configPath)).find((path) => existsSync(path));
    if (configFile === undefined) {
      const file = relativePath(checkout, configPath);
      return {
        kind: "absent",
        reason: prose`The base commit ${name} has no ${file} yet, so there is nothing to compare with.`,
      };
    }
    try {
      const suite = baseSuite(await loadSuite(configFile, { allowStrays: true }), head, isWanted);
      const { baseInstall } = head.config;
      if (baseInstall === undefined) await reuseDependencies(git, trees, configDir, signal);
      else await install(baseInstall, trees, configDir, options);
      const { head: run } = await evaluate({
        configFile,
        suite,
        commit,
        branch: options.label,
        baseline: { kind: "none" },
        storing: true,
        trials: (options.trials ?? 0) > (Number(suite.config.trials) || 0) ? options.trials : undefined,
        models: options.models,
        env: baseEnv(env, trees, configDir),
        signal,
        progress,
      });
      checkEvaluated(run);
      return { kind: "found", run: { ...run, configFile: relativePath(".", options.configFile) } };
    } catch (error) {
      signal.throwIfAborted();
      if (!(error instanceof UserError) || error instanceof GitError) throw error;
      // The worktree is about to go, so its files are named from its root.
      const cause = error.message.replaceAll(trees.scratch + sep, "");
      const unusable = new UnusableBase(`The base commit ${name} could not be run. ${cause}`);
      throw openRun(head, options).privacy.error(unusable);
    }
  });
  progress({ kind: "side", side: "head" });
  return baseline;
}

/** The base runs what the head will. What the head has removed falls to the whole run, or to its first shard. */
function wantedOf(head: Suite, { ids = [], shard }: RebuildOptions): (fixture: Fixture) => boolean {
  const chosen = new Set(dealFixtures(selectFixtures(head.fixtures, ids), shard).map(({ id }) => id));
  const kept = new Set(head.fixtures.map(({ id }) => id));
  const listsRemoved = ids.length === 0 && (shard?.index ?? 1) === 1;
  return ({ id }) => chosen.has(id) || (listsRemoved && !kept.has(id));
}

function baseSuite(base: Suite, head: Suite, isWanted: (fixture: Fixture) => boolean): Suite {
  const { agent } = base.config;
  if (agent.kind === "url" && agent.start === undefined) {
    throw new UserError('Its agent has a "url" and no "start", so the same server would answer for both commits.');
  }
  const redact = [...(base.config.redact ?? []), ...(head.config.redact ?? [])];
  // No report shows the base's unit tests.
  return { ...base, config: { ...base.config, specs: undefined, redact }, fixtures: base.fixtures.filter(isWanted) };
}

async function install(command: string, trees: Trees, configDir: string, context: RunContext): Promise<void> {
  context.progress({ kind: "command", purpose: "install", command });
  const env = { ...baseEnv(context.env, trees, configDir), TRAJECTORY_CHECKOUT: trees.checkout };
  const cwd = inScratch(trees, configDir);
  const { exitCode, output } = await runShellCommand(command, { cwd, env, signal: context.signal });
  if (exitCode === 0) return;
  throw new UserError(`"baseInstall" failed: ${describeFailure(command, exitCode, output)}`);
}

function checkEvaluated(run: Run): void {
  // Every chosen fixture may be new, or skipped on the base.
  if (run.fixtures.every(({ results }) => results.length === 0)) return;
  const [cause] = [
    ...run.fixtures.flatMap(({ id, results }) =>
      results.flatMap(({ error }) => (error ? [prose`${id}: ${error}`] : [])),
    ),
    ...errorsOf(run),
  ];
  if (cause === undefined) return;
  throw new UserError(
    `${plainText(cause).replace(/\.?$/, ".")} If it needs files that git does not track, provide them with "baseInstall" in the config.`,
  );
}
