import { dealFixtures } from "../baseline/shard.js";
import { errorsOf } from "../gate/usable.js";
import type { Baseline } from "../model/baseline.js";
import type { Suite } from "../model/config.js";
import type { Fixture } from "../model/fixture.js";
import type { Run } from "../model/run.js";
import { selectFixtures } from "../suite/select.js";
import { relativePath } from "../util/paths.js";
import { plainText, prose } from "../util/prose.js";
import { type BaseCommit, BaseWithoutSuite, notEvaluated } from "./base-commit.js";
import { type EvaluateOptions, evaluate } from "./evaluate.js";
import { loadSuiteWithRedactedErrors } from "./redacted-files.js";

export interface RebuildOptions
  extends Pick<EvaluateOptions, "configFile" | "ids" | "tags" | "shard" | "trials" | "env"> {
  /** What reports call the base. */
  label?: string;
}

/** Runs the base commit's suite as a push would have. It throws as `BaseCommit.use` does. */
export async function rebuildBaseline(base: BaseCommit, options: RebuildOptions): Promise<Baseline> {
  // A mistake in the head's files or ids shows before the base has cost anything.
  const isWanted = wantedOf(await loadSuiteWithRedactedErrors(options.configFile, options.env), options);
  try {
    return await base.use(async ({ suite, privacy: _, ...built }) => {
      const { head: run } = await evaluate({
        ...built,
        suite: { ...suite, config: { ...suite.config, build: undefined }, fixtures: suite.fixtures.filter(isWanted) },
        branch: options.label,
        baseline: { kind: "none" },
        storing: true,
        trials: (options.trials ?? 0) > (Number(suite.config.trials) || 0) ? options.trials : undefined,
      });
      checkEvaluated(run);
      const configFile = relativePath(".", options.configFile);
      return { kind: "found", options: run.commit ? ["--against", run.commit] : [], run: { ...run, configFile } };
    });
  } catch (error) {
    if (error instanceof BaseWithoutSuite) return { kind: "absent", reason: error.reason };
    throw error;
  }
}

/** The base runs what the head will. What the head has removed falls to the whole run, or to its first shard. */
function wantedOf(head: Suite, { ids = [], tags = [], shard }: RebuildOptions): (fixture: Fixture) => boolean {
  const chosen = new Set(dealFixtures(selectFixtures(head.fixtures, ids, tags), shard).map(({ id }) => id));
  const kept = new Set(head.fixtures.map(({ id }) => id));
  const listsRemoved = ids.length + tags.length === 0 && (shard?.index ?? 1) === 1;
  return ({ id }) => chosen.has(id) || (listsRemoved && !kept.has(id));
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
  if (cause !== undefined) throw notEvaluated(plainText(cause));
}
