import { dealFixtures, recordShard } from "../baseline/shard.js";
import { fingerprintOf } from "../checks/fingerprint.js";
import { compare } from "../gate/compare.js";
import { baseFixturesOf, comparable } from "../gate/compare-runs.js";
import { expectedNames } from "../gate/guards.js";
import { plannedTrials, samplingOf, type TrialRequest } from "../gate/plan.js";
import { ProcessIsTheCause } from "../gate/process-state.js";
import { sampleFixture } from "../gate/sample.js";
import type { Baseline } from "../model/baseline.js";
import type { Comparison } from "../model/comparison.js";
import type { Suite } from "../model/config.js";
import type { Fixture } from "../model/fixture.js";
import { notesOnPlaceholder } from "../model/placeholder.js";
import { type FixtureRun, RUN_FORMAT, RUN_VERSION, type RunSettings } from "../model/run.js";
import type { Shard } from "../model/shard.js";
import type { Trial } from "../model/trial.js";
import { selectFixtures } from "../suite/select.js";
import { checkRecordingPaths } from "../trial/plugins/models/shelf.js";
import { sumOf } from "../util/lists.js";
import { relativePath } from "../util/paths.js";
import type { Prose } from "../util/prose.js";
import { prose } from "../util/prose.js";
import type { SuiteRun } from "./context.js";
import { openRun, type RunContext } from "./context.js";
import { hasOneSample, type ModelsOverride, notesOnModels, withModels } from "./models.js";
import { buildAgent, runSpecs } from "./prepare.js";
import { loadSuiteWithRedactedErrors } from "./redacted-files.js";
import { type RunTrial, withTrials } from "./trials.js";

export interface EvaluateOptions extends RunContext, TrialRequest {
  configFile: string;
  ids?: readonly string[];
  shard?: Shard;
  commit?: string;
  branch?: string;
  baseline: Baseline;
  models?: ModelsOverride;
  /** The suite of `configFile`, where the caller has already read it and chosen its fixtures. */
  suite?: Suite;
  /** More for every report of this run to say. */
  notes?: Prose[];
}

/** Builds the agent, runs the fixtures and compares them with the baseline. A set-up problem throws a `UserError`. */
export async function evaluate(options: EvaluateOptions): Promise<Comparison> {
  const { configFile, ids = [], commit, branch, baseline, progress } = options;
  const written = options.suite ?? (await loadSuiteWithRedactedErrors(configFile, options.env));
  const suite = withModels(written, options.models);
  const fixtures = options.suite?.fixtures ?? dealFixtures(selectFixtures(suite.fixtures, ids), options.shard);
  if (suite.config.models?.mode === "record") checkRecordingPaths(suite.dir, fixtures);
  const run = openRun(suite, options);
  await buildAgent(run);
  const specs = await runSpecs(run);

  const { retries, writes, writeEntries, toolError } = suite.config;
  const once = hasOneSample(suite.config);
  const sampling = once ? undefined : samplingOf(suite.fixtures, suite.config, options);
  const settings: RunSettings = {
    retries,
    writes,
    writeEntries,
    toolError,
    protect: suite.config.protect || undefined,
    sampling,
  };
  const bases = baseFixturesOf(baseline);
  const plannedOf = (fixture: Fixture): number =>
    plannedTrials(fixture, suite.config, once ? { ...options, trials: 1 } : options);
  let done = 0;
  const runFixture = async (fixture: Fixture, runTrial: RunTrial, earlier?: Trial[]): Promise<FixtureRun> => {
    const fingerprint = fingerprintOf(fixture.scenario);
    const base = comparable(bases.get(fixture.id), fingerprint);
    const planned = plannedOf(fixture);
    const results = await sampleFixture(
      { ...fixture, planned },
      base,
      settings,
      (index, fresh) => runTrial(fixture, index, fresh),
      earlier,
    );
    if (!earlier) progress({ kind: "fixture", fixture, trials: results, done: ++done, total: fixtures.length });
    const specResult = fixture.spec === undefined ? { state: "unknown" as const } : specs.resultOf(fixture.spec);
    return { ...run.privacy.fixture(fixture), fingerprint, specResult, planned, results };
  };

  const runAll = (within: SuiteRun): Promise<FixtureRun[]> => {
    done = 0;
    progress({ kind: "start", fixtures: fixtures.length });
    return withTrials(within, async (runTrial, foldLate) => {
      let runs = await Promise.all(fixtures.map((fixture) => runFixture(fixture, runTrial)));
      const count = (): number => sumOf(runs, ({ results }) => results.length);
      // A trial that a late call has turned may call for retries, which may make late calls too.
      for (let folded = 0; folded < count(); ) {
        folded = count();
        const late = await foldLate();
        if (late.size === 0) break;
        const soFar = runs.map(({ results }) => results.map((trial) => late.get(trial) ?? trial));
        runs = await Promise.all(fixtures.map((fixture, at) => runFixture(fixture, runTrial, soFar[at])));
      }
      return runs;
    });
  };
  const restarts: Prose[] = [];
  const fixtureRuns = await runAll(run).catch((error) => {
    if (!(error instanceof ProcessIsTheCause)) throw error;
    restarts.push(
      prose`Whether ${error.fixture} passes depends on what its process ran before, so the run started again with a fresh process for each trial. Set ${"agent.isolate: true"} to save that time, or keep no state between calls.`,
    );
    const agent = { ...suite.config.agent, isolate: true };
    return runAll({ ...run, suite: { ...suite, config: { ...suite.config, agent } } });
  });

  const chosen = new Set(fixtures.map(({ id }) => id));
  const leftOut = options.shard ? [] : suite.fixtures.filter(({ id }) => !chosen.has(id));
  return compare(
    {
      format: RUN_FORMAT,
      version: RUN_VERSION,
      createdAt: new Date().toISOString(),
      commit,
      branch,
      configFile: relativePath(".", configFile),
      partial: fixtures.length < suite.fixtures.length,
      expectedElsewhere: leftOut.length > 0 ? expectedNames(leftOut.map(run.privacy.fixture)) : undefined,
      shard: options.shard && recordShard(options.shard, suite.fixtures, plannedOf, baseline),
      settings,
      fixtures: fixtureRuns,
      specs: specs.totals,
      notes: [
        ...notesOnPlaceholder(fixtureRuns),
        ...(options.notes ?? []),
        ...restarts,
        ...specs.notes,
        ...notesOnModels(written.config, options, fixtureRuns),
      ],
    },
    baseline,
  );
}
