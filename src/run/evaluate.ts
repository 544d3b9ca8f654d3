import { dealFixtures, recordShard } from "../baseline/shard.js";
import { compare } from "../gate/compare.js";
import { expectedNames } from "../gate/guards.js";
import { upgradedBaseline } from "../gate/upgrade.js";
import type { Baseline } from "../model/baseline.js";
import type { Comparison } from "../model/comparison.js";
import type { Suite } from "../model/config.js";
import { notesOnPlaceholder } from "../model/placeholder.js";
import { RUN_FORMAT, RUN_VERSION, type Run, type RunSettings } from "../model/run.js";
import type { Shard } from "../model/shard.js";
import { selectFixtures } from "../suite/select.js";
import { startSpare } from "../trial/drivers/module.js";
import { checkRecordingPaths } from "../trial/plugins/models/shelf.js";
import { relativePath } from "../util/paths.js";
import { distinctProse, type Prose } from "../util/prose.js";
import { openRun, type RunContext, type SuiteRun } from "./context.js";
import { cutShort } from "./cut-short.js";
import { type Debugging, debuggingVariables, forDebugging } from "./debugging.js";
import { hasOneSample, type ModelsOverride, notesOnModels, withModels } from "./models.js";
import { affordableConcurrency } from "./open-files.js";
import { prepare } from "./prepare.js";
import { openQuestions } from "./questions.js";
import { loadSuiteWithRedactedErrors } from "./redacted-files.js";
import { type Sampling, sampleFixtures } from "./sampling.js";
import { thinned } from "./thinning.js";

/** What the true base commit does with these ids, each so many times. Without `asked`, `notes` say why it cannot tell. */
export type AskBase = (trials: ReadonlyMap<string, number>, head: Run) => Promise<Pick<Run, "asked" | "notes">>;

export interface EvaluateOptions extends RunContext, Pick<Sampling, "landed" | "live" | "offering" | "mergedRuns"> {
  askBase?: AskBase;
  /** Whether the run is to be stored as a baseline. */
  storing?: boolean;
  /** From `--trials`: every fixture's planned trials. */
  trials?: number;
  configFile: string;
  ids?: readonly string[];
  tags?: readonly string[];
  shard?: Shard;
  commit?: string;
  branch?: string;
  baseline: Baseline;
  models?: ModelsOverride;
  debugging?: Debugging;
  /** The suite of `configFile`, where the caller has already read it and chosen its fixtures. */
  suite?: Suite;
  /** In place of building the agent and running the specs, for a caller that evaluates one checkout again. */
  prepare?: typeof prepare;
  /** More for every report of this run to say. */
  notes?: Prose[];
}

/** Builds the agent, runs the fixtures and compares them with the baseline. A set-up problem throws a `UserError`. */
export async function evaluate(options: EvaluateOptions): Promise<Comparison> {
  let spare: SuiteRun["spare"];
  try {
    const written =
      options.suite ??
      (await loadSuiteWithRedactedErrors(options.configFile, options.env, {
        onConfig(suite) {
          if (!options.debugging) spare = startSpare(suite, { ...options.env });
        },
      }));
    return await evaluateSuite(written, options, spare);
  } finally {
    await spare?.discard();
  }
}

async function evaluateSuite(written: Suite, options: EvaluateOptions, spare: SuiteRun["spare"]): Promise<Comparison> {
  const { configFile, ids = [], tags = [], commit, branch, storing = false, landed } = options;
  const baseline = await upgradedBaseline(options.baseline);
  const suite = forDebugging(withModels(written, options.models), options.debugging);
  const fixtures = options.suite?.fixtures ?? dealFixtures(selectFixtures(suite.fixtures, ids, tags), options.shard);
  if (suite.config.models?.mode === "record") checkRecordingPaths(suite.dir, fixtures);
  const env = { ...options.env, ...debuggingVariables(options.debugging) };
  const run = { ...openRun(suite, { ...options, env }), spare };
  const specs = await (options.prepare ?? prepare)(run);

  const chosen = new Set(fixtures.map(({ id }) => id));
  const leftOut = options.shard ? [] : suite.fixtures.filter(({ id }) => !chosen.has(id));
  const about: Sampling["about"] = {
    format: RUN_FORMAT,
    version: RUN_VERSION,
    createdAt: new Date().toISOString(),
    commit,
    branch,
    configFile: relativePath(".", configFile),
    partial: tags.length > 0 || fixtures.length < suite.fixtures.length,
    expectedElsewhere: leftOut.length > 0 ? expectedNames(leftOut.map(run.privacy.fixture)) : undefined,
    shard: options.shard && recordShard(options.shard, suite.fixtures, baseline),
    settings: settingsOf(suite, options.trials),
    rules: suite.config.rules?.map(run.privacy.rule),
    specs: specs.totals,
    notes: [...(options.notes ?? []), ...specs.notes],
  };
  const specOf: Sampling["specOf"] = ({ spec }) => (spec === undefined ? { state: "unknown" } : specs.resultOf(spec));
  const questions = openQuestions(run, baseline, options.askBase);
  let soFar: Run | undefined;
  const stop = async (error: unknown): Promise<never> => {
    throw run.signal.aborted ? await cutShort(run.signal.reason, soFar, baseline) : error;
  };
  soFar = await sampleFixtures(run, {
    about,
    fixtures,
    specOf,
    baseline,
    storing,
    landed,
    live: options.live || options.models === "live",
    offering: options.offering,
    mergedRuns: options.mergedRuns,
    askBase: questions.ask,
    onAborted(ended) {
      soFar = ended;
    },
  }).catch(stop);
  const head = await questions.askAboutProtected(soFar).catch(stop);
  const notes = [
    ...notesOnPlaceholder(head.fixtures),
    ...head.notes,
    ...questions.notes(),
    ...affordableConcurrency(suite.config).notes,
    ...notesOnModels(written.config, options, head.fixtures),
  ];
  const comparison = await compare({ ...head, notes: distinctProse(notes) }, baseline);
  if (!landed || options.shard) return comparison;
  // From here on it is only a baseline, so what was kept for regrading can go.
  return { ...comparison, head: { ...comparison.head, fixtures: thinned(comparison.head.fixtures) } };
}

/** Tests are counted over the whole suite, so that a shard or a few ids are held to the same bar as a whole run. */
export function settingsOf({ config, fixtures }: Suite, exactly: number | undefined): RunSettings {
  const { retries, writes, writeEntries, toolError, trials, maxTrials, alpha } = config;
  const running = fixtures.filter(({ skip }) => skip === undefined);
  const floors = running.filter(({ minPassRate }) => minPassRate !== undefined).length;
  const sampling = {
    trials,
    exactly: hasOneSample(config) ? 1 : exactly,
    maxTrials,
    alpha,
    tested: Math.max(1, running.length),
    floors,
  };
  return { retries, writes, writeEntries, toolError, protect: config.protect || undefined, sampling };
}
