// The base commit in a scratch worktree, installed and built when it is first needed.
import { existsSync, realpathSync } from "node:fs";
import { basename, join, sep } from "node:path";
import { baseEnv, reuseDependencies } from "../baseline/base-dependencies.js";
import { withFreshVenv } from "../baseline/base-python.js";
import { addWorktree, ensureCommit, inScratch, type Trees, type Worktree } from "../baseline/worktree.js";
import { type Suite, spellingsOf } from "../model/config.js";
import { loadSuite } from "../suite/load.js";
import { UserError } from "../util/errors.js";
import { findCommit, findRoot, type Git, GitError, gitWith } from "../util/git.js";
import { relativePath } from "../util/paths.js";
import { type Prose, prose } from "../util/prose.js";
import { runShellCommand } from "../util/shell.js";
import { shortCommit } from "../util/text.js";
import { openRun, type RunContext, type SuiteRun } from "./context.js";
import type { EvaluateOptions } from "./evaluate.js";
import { withModels } from "./models.js";
import { buildAgent, buildsSharedImage, describeFailure } from "./prepare.js";
import { loadSuiteWithRedactedErrors } from "./redacted-files.js";

export interface BaseOptions extends RunContext, Pick<EvaluateOptions, "configFile" | "models"> {
  ref: string;
  /** Where to fetch `ref`, a commit's id, if the checkout lacks it. Only git sees `env`, which may hold a token. */
  remote?: { url: string; env: NodeJS.ProcessEnv };
}

/** The base commit is there, but gives no run to compare with. */
export class UnusableBase extends UserError {}

/** The base commit has no suite at all. */
export class BaseWithoutSuite extends UnusableBase {
  constructor(readonly reason: Prose) {
    super("The base commit has no config yet.");
  }
}

export interface BuiltBase extends SuiteRun {
  commit: string;
  configFile: string;
}

export interface BaseCommit {
  /** Lends the built base. Throws `GitError` if it cannot be checked out, and `UnusableBase` if it or `work` fails. */
  use<Result>(work: (base: BuiltBase) => Promise<Result>): Promise<Result>;
}

interface CheckedOut extends Worktree {
  git: Git;
  commit: string;
  head: Suite;
  configDir: string;
}

/** Costs nothing until the base is used. However often that is, it has one worktree, which is always removed. */
export async function withBaseCommit<Result>(
  options: BaseOptions,
  lend: (base: BaseCommit) => Promise<Result>,
): Promise<Result> {
  const { signal, progress } = options;
  let checkingOut: Promise<CheckedOut> | undefined;
  let building: Promise<BuiltBase> | undefined;

  const use: BaseCommit["use"] = async (work) => {
    checkingOut ??= checkOut(options);
    const place = await checkingOut;
    progress({ kind: "side", side: "base", commit: place.commit });
    try {
      const wasBuilt = building !== undefined;
      building ??= installAndBuild(place, options);
      const base = await building;
      if (wasBuilt && buildsSharedImage(base.suite.config)) await buildAgent(base);
      return await work(base);
    } catch (error) {
      signal.throwIfAborted();
      if (!(error instanceof UserError) || error instanceof GitError || error instanceof UnusableBase) throw error;
      // The worktree is about to go, so its files are named from its root.
      const cause = error.message.replaceAll(place.scratch + sep, "");
      const unusable = new UnusableBase(`The base commit ${shortCommit(place.commit)} could not be run. ${cause}`);
      throw openRun(place.head, options).privacy.error(unusable);
    } finally {
      if (!signal.aborted) progress({ kind: "side", side: "head" });
    }
  };
  try {
    return await lend({ use });
  } finally {
    await (await checkingOut?.catch(() => undefined))?.remove();
  }
}

export async function resolveCommit(git: Git, checkout: string, ref: string): Promise<string> {
  const commit = await findCommit(git, checkout, ref);
  if (commit !== undefined) return commit;
  throw new GitError(`This repository has no commit "${ref}". Check the name, or fetch it first with "git fetch".`);
}

async function checkOut({ ref, remote, configFile, env, signal }: BaseOptions): Promise<CheckedOut> {
  const head = await loadSuiteWithRedactedErrors(configFile, env);
  const git = gitWith({ ...env, ...remote?.env }, signal);
  const configDir = realpathSync.native(head.dir);
  const checkout = realpathSync.native(await findRoot(git, configDir));
  if (remote) await ensureCommit(git, checkout, ref, remote.url);
  const commit = await resolveCommit(git, checkout, ref);
  return { ...(await addWorktree({ git, checkout, commit, env })), git, commit, head, configDir };
}

async function installAndBuild(place: CheckedOut, options: BaseOptions): Promise<BuiltBase> {
  const { git, commit, head, configDir } = place;
  const configPath = join(configDir, basename(options.configFile));
  const configFile = spellingsOf(inScratch(place, configPath)).find((path) => existsSync(path));
  if (configFile === undefined) {
    const file = relativePath(place.checkout, configPath);
    throw new BaseWithoutSuite(
      prose`The base commit ${shortCommit(commit)} has no ${file} yet, so there is nothing to compare with.`,
    );
  }
  const suite = withModels(baseSuite(await loadSuite(configFile, { allowStrays: true }), head), options.models);
  const { baseInstall } = head.config;
  if (baseInstall === undefined) await reuseDependencies(git, place, configDir, options.signal);
  else await install(baseInstall, place, configDir, options);
  const run = openRun(suite, { ...options, env: baseEnv(options.env, place, configDir) });
  await buildAgent(run);
  return { ...run, commit, configFile };
}

function baseSuite(base: Suite, head: Suite): Suite {
  const { agent } = base.config;
  if (agent.kind === "url" && agent.start === undefined) {
    throw new UserError('Its agent has a "url" and no "start", so the same server would answer for both commits.');
  }
  const redact = [...(base.config.redact ?? []), ...(head.config.redact ?? [])];
  // No report shows the base's unit tests.
  return { ...base, config: { ...base.config, specs: undefined, redact } };
}

async function install(command: string, trees: Trees, configDir: string, context: RunContext): Promise<void> {
  context.progress({ kind: "command", purpose: "install", command });
  const env = { ...withFreshVenv(baseEnv(context.env, trees, configDir)), TRAJECTORY_CHECKOUT: trees.checkout };
  const cwd = inScratch(trees, configDir);
  const { exitCode, output } = await runShellCommand(command, { cwd, env, signal: context.signal });
  if (exitCode === 0) return;
  throw new UserError(`"baseInstall" failed: ${describeFailure(command, exitCode, output)}`);
}

/** The error for a base that was built, but whose trials say nothing. */
export function notEvaluated(cause: string): UserError {
  return new UserError(
    `${cause.replace(/\.?$/, ".")} If it needs files that git does not track, provide them with "baseInstall" in the config.`,
  );
}
