import { dirname } from "node:path";
import type { Baseline } from "../model/baseline.js";
import type { Comparison } from "../model/comparison.js";
import { askerOf } from "../run/ask-base.js";
import { resolveCommit, withBaseCommit } from "../run/base-commit.js";
import { type EvaluateOptions, evaluate } from "../run/evaluate.js";
import { rebuildBaseline } from "../run/rebuild-base.js";
import { findRoot, GitError, gitWith } from "../util/git.js";

/** `--against`. With a stored run, the commit is run only where the gate asks for it. */
export function evaluateAgainst(ref: string, options: EvaluateOptions): Promise<Comparison> {
  const label = /^[\da-f]{7,}$/.test(ref) ? undefined : ref;
  return withBaseCommit({ ...options, ref }, async (base) => {
    const baseline =
      options.baseline.kind === "found"
        ? await standingFor(ref, options.baseline, options)
        : await rebuildBaseline(base, { ...options, label });
    return evaluate({ ...options, baseline, askBase: baseline.kind === "found" ? askerOf(base) : undefined });
  });
}

/** A stored run of any other commit is only a stand-in for `ref`. */
async function standingFor(
  ref: string,
  baseline: Baseline & { kind: "found" },
  { configFile, env, signal }: EvaluateOptions,
): Promise<Baseline> {
  const git = gitWith(env, signal);
  const root = await findRoot(git, dirname(configFile));
  const commit = await resolveCommit(git, root, ref);
  if (commit === baseline.run.commit) return baseline;
  let commitsBehind = 0;
  try {
    const stored = await resolveCommit(git, root, baseline.run.commit ?? "");
    await git(root, "merge-base", "--is-ancestor", stored, commit);
    commitsBehind = Number(await git(root, "rev-list", "--count", "--first-parent", `${stored}..${commit}`));
  } catch (error) {
    // It is no ancestor, or not in this clone.
    if (!(error instanceof GitError)) throw error;
  }
  return { ...baseline, standsInFor: { commit, commitsBehind } };
}
