import type { Prose } from "../util/prose.js";
import type { Baseline } from "./baseline.js";
import type { FixtureRun, Run, SpecState } from "./run.js";
import type { Failure, ModelRequests, Tally, Trial } from "./trial.js";

export type Status =
  "passing" | "fixed" | "flaky" | "newly-failing" | "still-failing" | "failing" | "error" | "skipped" | "removed";

/** One fixture in one run. */
export interface Side extends Tally {
  fixture: FixtureRun;
  /**
   * The trial to show. Here: the one that explains the status, so a failing one if any failed.
   * On base: a passing one if any passed. Absent for a skipped fixture.
   */
  example?: Trial;
}

/** Of one trial: its wrong writes beyond those that base made. */
export interface NewWrongWrites {
  count: number;
  tools: string[];
  /** With several trials, in a fixture that does not block: base may only have been luckier. */
  unconfirmed?: true;
}

export interface LooseningReason extends Omit<Failure, "check" | "line"> {
  /** A check's key, `turns` or `minPassRate`. Absent when the reason concerns the fixture as a whole. */
  check?: string;
}

export interface Loosening {
  /** `loosened`: it passes only because of an edit. `unknown`: it may, and the stored runs cannot tell. */
  verdict: "loosened" | "unknown";
  /** What of the base's version it fails, or why that cannot be told. Never empty. */
  reasons: LooseningReason[];
}

/** The label that lifted a block, and the number of the pull request that carries it. */
export interface Acceptance {
  label: string;
  pullRequest: number;
}

export interface FixtureComparison {
  id: string;
  status: Status;
  blocking: boolean;
  /** It blocks for a forbidden call, a wrong write or a broken rule. */
  harm?: true;
  /** Whether its trials are a sample: the suite is noisy, or it asks for several. */
  sampled?: true;
  /** A `fixed` or `newly-failing` for which the trials are too few to rule out chance. */
  unconfirmed?: true;
  spec: SpecState;
  /** Its `base` is what the true base commit did when it was asked, during this run. */
  askedBase?: true;
  /** Absent for a removed fixture. */
  head?: Side;
  /** Absent for a new fixture, and with no baseline. */
  base?: Side;
  /** Set only when there is a baseline. An edited fixture's `base` counts for the expectations that are unchanged. */
  change?: "new" | "edited";
  loosening?: Loosening;
  /** It blocks because of `protect`. */
  protected?: true;
  /** On a new fixture, the id of the removed one that it continues; `renamedTo` points back. */
  renamedFrom?: string;
  renamedTo?: string;
  /** It passes, but by another path than on base. */
  changedPath: boolean;
  /** Set whether or not the status blocks. Where base did not run the fixture, every wrong write counts. */
  newWrongWrites?: NewWrongWrites;
  /** Whole sentences on why the status is what it is, where the tallies do not show it. */
  notes: Prose[];
}

/** Over planned trials. Counts and times are for one pass over the suite: each fixture's mean, summed. */
export interface Metrics {
  successRate: number;
  /** The 95% interval of `successRate`. */
  successInterval: [low: number, high: number];
  /** `passHatK[k-1]` is the chance that k trials of a fixture all pass, averaged over fixtures. */
  passHatK: number[];
  /** `passAtK[k-1]` is the chance that at least one of k trials passes, averaged over fixtures. */
  passAtK: number[];
  toolCalls: number;
  seconds: number;
  wrongWrites: number;
  tokens?: number;
  /** Those that reached the gateway, in all trials: extra ones, and those of an asked base, too. */
  modelRequests?: ModelRequests;
}

/** A fall in success over many fixtures, beyond chance. It blocks. */
export interface SuiteDrop {
  fixtures: number;
  baseRate: number;
  headRate: number;
  /** That an unchanged agent does this badly. */
  chance: number;
}

export type Verdict = "pass" | "blocked" | "error";
export const EXIT_CODES: Record<Verdict, number> = { pass: 0, blocked: 1, error: 2 };

/** All that a report needs. */
export interface Comparison {
  verdict: Verdict;
  /** Set when the verdict is `pass` only because of a label. What would block keeps its `blocking`. */
  accepted?: Acceptance;
  /** Whole sentences on why the run as a whole could not be evaluated. Fixtures in `error` carry their own. */
  errors: Prose[];
  head: Run;
  /** Its fixtures are traces that `check` held to the rules. */
  ofTraces?: true;
  baseline: Baseline;
  /** Whether `head` may serve as a baseline: it is complete and could be evaluated, red or green. */
  storable: boolean;
  /** Sorted by id, removed ones included. */
  fixtures: FixtureComparison[];
  /** Over the fixtures that do not block on their own. */
  suiteDrop?: SuiteDrop;
  /** Of all of `head`. */
  metrics: Metrics;
  /** Of the fixtures that both runs share, if there are any. */
  shared?: { fixtures: number; base: Metrics; head: Metrics };
  /** Whole sentences that every report shows; `head.notes` are among them. */
  notes: Prose[];
  /** Those of `notes` that say what the model now sees, or that it has drifted. */
  likelyCauses?: Prose[];
}

export function isLoosened({ loosening }: FixtureComparison): boolean {
  return loosening?.verdict === "loosened";
}

/** What only this check can see. */
export function isSpecGreenTrajectoryRed(fixture: FixtureComparison): boolean {
  return fixture.spec === "green" && (fixture.status === "newly-failing" || fixture.status === "failing");
}
