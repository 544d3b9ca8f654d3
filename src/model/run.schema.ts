import * as z from "zod";
import { LIMITS } from "../util/limits.js";
import { amount, count, prose } from "./content.js";
import { callPattern, type Expect, fixtureOf, ruleOf } from "./fixture.schema.js";
import { RUN_FORMAT, RUN_VERSION } from "./run.js";
import { MAX_SHARDS } from "./shard.js";
import { judgement, modelRequests, nowSees, trial } from "./trial.schema.js";

const text = z.string();

/** `reason` says why it is unknown, or which test is red. */
const specResult = z.object({ state: z.enum(["green", "red", "unknown"]), reason: prose.optional() });
export type SpecResult = z.infer<typeof specResult>;
export type SpecState = SpecResult["state"];

const specTotals = z.object({ passed: count, failed: count, skipped: count });
export type SpecTotals = z.infer<typeof specTotals>;

/** All that the gate keeps of a trial. One that passed is `{}`. */
const mark = z.object({
  /** The keys of the expectations that it failed. */
  failed: z.array(text).optional(),
  /** By key, the count that broke a limit. */
  amounts: z.record(text, amount).optional(),
  /** The turn in which the agent stopped, so that it shows nothing from there on. */
  stopped: count.optional(),
  /** The definitions that the fixture has gained since. */
  unasked: z.array(text).optional(),
});
export type Mark = z.infer<typeof mark>;

const keptTraffic = z.object({
  /** In the format of a recording, gzipped, in base64. */
  recording: text,
  /** The headers that switch on a model's features, and hashes of the servers' names. */
  features: z.array(text),
  servers: z.array(text),
  /** The variables that held the agent's key. */
  keyVariables: z.array(text.regex(/^\w+$/)),
  /** A request had no key, or one that no variable held. */
  hasOwnKey: z.literal(true).optional(),
  /** The seconds in which a request was under way. */
  waited: amount.optional(),
});
export type KeptTraffic = z.infer<typeof keptTraffic>;

/** A live trial that a later run can play again with no model. `trial` is the number that the agent was given. */
const keptTrial = z.object({
  traffic: keptTraffic,
  trial: count,
  outcome: mark,
  seconds: amount,
  judgements: z.array(judgement).optional(),
});
export type KeptTrial = z.infer<typeof keptTrial>;

/** Of the base: the keys that its kept trial failed, that trial's time, and the tally of its history. */
const reuse = z.object({
  failed: z.array(text),
  seconds: amount,
  standing: z.object({ passes: count, trials: count }),
});

export const fixtureRunOf = (expect: z.ZodType<Expect>) =>
  fixtureOf(expect)
    .extend({
      /** Of the real scenario, less its line numbers. */
      fingerprint: text,
      /** A hash of what it really sends, and the keys of the definitions that it expects. Version 1 has neither. */
      sends: text.optional(),
      expectations: z.array(text).optional(),
      specResult,
      /** How many of `results` were run whatever their outcome. The others followed a failure, and would skew metrics. */
      planned: count,
      /** Empty for a skipped fixture. */
      results: z.array(trial),
      /** Trials that count only for harm: an outage made them void, or reused replies left them no fair sample. */
      voided: z.array(trial).optional(),
      /** Where the results begin that were run to start its history again. */
      restartsAt: count.optional(),
      /** Its latest fair outcomes, oldest first, over this run and the baselines before it. */
      history: z.array(mark).optional(),
      /** For how many more pushes it counts as reliable, after a history with no failure or a confirmed fix. */
      reliableFor: count.optional(),
      /** With `models: reuse`, in a baseline. */
      kept: z.array(keptTrial).optional(),
      /** In a pull request's run, one live trial for the push that merges it. It passed, if any did. */
      offered: keptTrial.optional(),
      /** On a push, how many such trials asked the same and failed again. */
      failedOffers: count.optional(),
      /** Set where all its results are the base's kept trials, played again. */
      reuse: reuse.optional(),
      /** Over all its trials, also those that are no results. */
      modelRequests: modelRequests.optional(),
      nowSees: nowSees.optional(),
      /** What it failed with the base's replies, where that did not settle it. */
      failureOnReuse: prose.optional(),
      /** It fell live, but asks the same as on base and passes with the base's replies. */
      drifted: z.literal(true).optional(),
    })
    .refine(
      ({ skip, planned, results }) => skip !== undefined || (planned > 0 && results.length >= planned),
      "fewer trials than were planned",
    );
export type FixtureRun = z.infer<ReturnType<typeof fixtureRunOf>>;

const trialCount = count.min(1).max(2 * LIMITS.trials);

/** The config's `trials`, `maxTrials` and `alpha`, and how many tests share that `alpha`. */
const sampling = z.object({
  trials: z.union([trialCount, z.literal("auto")]),
  /** From `--trials`: the planned trials of every fixture. */
  exactly: trialCount.optional(),
  maxTrials: trialCount.optional(),
  alpha: z.number().min(LIMITS.smallestAlpha).max(1),
  /** The fixtures of the whole suite that are not skipped. */
  tested: count.min(1),
  /** Those of them that have a `minPassRate`. */
  floors: count,
});
export type Sampling = z.infer<typeof sampling>;

/** The settings that decide a verdict, stored so that a report needs nothing but runs. */
const settings = z.object({
  retries: count,
  writes: z.array(text),
  /** The same, each with its line in the config and its `exact`. */
  writeEntries: z.array(callPattern).optional(),
  toolError: z.union([text, z.literal(false)]).optional(),
  protect: z.literal(true).optional(),
  /** Absent only in version 1, where every fixture had one trial. */
  sampling: sampling.optional(),
});
export type RunSettings = z.infer<typeof settings>;

/** What a shard's run records, so that a merge can tell whether the parts belong together. */
const shard = z
  .object({
    index: count.min(1),
    count: count.max(MAX_SHARDS),
    /** The size of the whole suite, and hashes of its ids and of the trials planned for each. */
    suite: z.object({ fixtures: count, ids: text, plan: text }),
    /** The `createdAt` of the baseline that decided its extra trials. */
    baseline: z.iso.datetime().optional(),
  })
  .refine((place) => place.index <= place.count, "the index is past the count");
export type ShardRecord = z.infer<typeof shard>;

/** The stored, versioned record of all trials. `expect` is the registry's schema. */
export const runOf = (expect: z.ZodType<Expect>, fixtureRun: z.ZodType<FixtureRun> = fixtureRunOf(expect)) =>
  z.object({
    format: z.literal(RUN_FORMAT),
    version: z.literal([1, RUN_VERSION]),
    createdAt: z.iso.datetime({ offset: true }),
    commit: text.optional(),
    branch: text.optional(),
    /** The config's path from where the run was started (in the Action, the repository's root), with forward slashes. */
    configFile: text,
    /** True when only some ids were run, or one shard. */
    partial: z.boolean(),
    /** When only some ids were run, the names that the other fixtures expect to be called. */
    expectedElsewhere: z.array(text).optional(),
    shard: shard.optional(),
    settings,
    /** Those of the config. */
    rules: z.array(ruleOf(expect)).optional(),
    /** Sorted by id. */
    fixtures: z
      .array(fixtureRun)
      .refine((fixtures) => new Set(fixtures.map(({ id }) => id)).size === fixtures.length, "an id occurs twice"),
    /** It was merged from shards, none of which could take a second look at the whole suite. */
    merged: z.literal(true).optional(),
    /** For how many more pushes the suite counts as noisy, and each tool or rule, by its identity, as broken by chance. */
    memory: z.object({ noise: count, chanceHarm: z.record(text, count) }).optional(),
    /** What the true base commit did when it was asked about these ids. One that it does not have is not in `fixtures`. */
    asked: z
      .object({
        commit: text,
        ids: z.array(text),
        fixtures: z.array(fixtureRun),
        settings: settings.optional(),
      })
      .optional(),
    specs: specTotals.optional(),
    /** Things that every report of this run should say, such as a missing test report. */
    notes: z.array(prose),
  });
export type Run = z.infer<ReturnType<typeof runOf>>;
