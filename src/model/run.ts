import type { Prose } from "../util/prose.js";
import type { Fixture } from "./fixture.js";
import type { ShardRecord } from "./shard.js";
import type { Trial } from "./trial.js";

export const RUN_FORMAT = "trajectory-eval/run";
export const RUN_VERSION = 1;

export type SpecState = "green" | "red" | "unknown";

export interface SpecResult {
  state: SpecState;
  /** Why it is unknown, or which test is red. */
  reason?: Prose;
}

export interface SpecTotals {
  passed: number;
  failed: number;
  skipped: number;
}

export interface FixtureRun extends Fixture {
  /** Of the scenario, less its line numbers. Runs of a fixture are comparable when their fingerprints agree. */
  fingerprint: string;
  specResult: SpecResult;
  /** How many of `results` were run whatever their outcome. The others followed a failure, and would skew metrics. */
  planned: number;
  /** Empty for a skipped fixture. */
  results: Trial[];
}

/** The config's `trials`, `maxTrials` and `alpha`, and how many tests share that `alpha`. */
export interface Sampling {
  trials: number;
  maxTrials?: number;
  alpha: number;
  /** The fixtures of the whole suite that have several trials. */
  tested: number;
  /** Those of them that have a `minPassRate`. */
  floors: number;
}

/** The settings that decide a verdict, stored so that a report needs nothing but Runs. */
export interface RunSettings {
  retries: number;
  writes: string[];
  toolError?: string;
  protect?: true;
  /** Absent when every fixture has one trial. */
  sampling?: Sampling;
}

/** The stored, versioned record of all trials. */
export interface Run {
  format: typeof RUN_FORMAT;
  version: typeof RUN_VERSION;
  /** ISO 8601. */
  createdAt: string;
  commit?: string;
  branch?: string;
  /** The config's path from where the run was started (in the Action, the repository's root), with forward slashes. */
  configFile: string;
  /** True when only some ids were run, or one shard. */
  partial: boolean;
  shard?: ShardRecord;
  settings: RunSettings;
  /** Sorted by id. */
  fixtures: FixtureRun[];
  specs?: SpecTotals;
  /** Things that every report of this run should say, such as a missing test report. */
  notes: Prose[];
}

/** A fixture's file, from where the run was started. */
export function fileOf(run: Run, fixture: Fixture): string {
  const parts = run.configFile.split("/").slice(0, -1);
  for (const part of fixture.file.split("/")) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else parts.push(part);
  }
  return parts.join("/");
}
