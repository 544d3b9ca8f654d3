import type { Json } from "../util/json.js";
import { sumOf } from "../util/lists.js";
import type { Prose } from "../util/prose.js";
import type { Checks } from "./fixture.js";
import type { Judgement } from "./judgement.js";
import type { Step, Usage } from "./trajectory.js";

/** How a turn ended, when the agent gave no answer. */
export interface Abort {
  /** `throw` includes a command's non-zero exit. `crash` is a process that died. */
  kind: "throw" | "crash" | "timeout";
  message: string;
}

/** What the agent did with one input. */
export interface Turn {
  steps: Step[];
  output?: Json;
  /** The end state. Absent when the agent reported none. */
  state?: Json;
  usage?: Usage;
  seconds: number;
  abort?: Abort;
  /** For `idempotent`: what the same input did again, on the state that this pass left. */
  repeat?: Turn;
}

/** One run of one fixture, before it is graded. */
export interface Attempt {
  /** Counts from 0 for each fixture, through every extra trial. */
  index: number;
  /** One for each turn of the fixture; fewer if the agent could not go on. */
  turns: Turn[];
  /** The end of what the agent printed. Stored only with a trial that did not pass. */
  log?: string;
  /** Why the trial could not be evaluated: the agent would not start, or its trace or evidence is unusable. */
  error?: Prose;
  /** Whether the model's replies came from a recording, or went into one. */
  models?: "replayed" | "recorded";
}

export interface Failure {
  /**
   * A key of `expect`; `mocks` for a fault that never fired; `agent` for a throw, crash or time-out; `recording` for
   * one that is stale or missing.
   */
  check: keyof Checks | "mocks" | "agent" | "recording";
  /** Starts in lower case, has no final full stop: "never called getPullRequestDiff". */
  message: Prose;
  /** Tells apart the failures of one check, such as the tool that is missing. */
  subject?: string;
  /** How many wrong writes this failure stands for. `subject` is then their tool. */
  wrongWrites?: number;
  /** From 0. Set only in a fixture with several turns. */
  turn?: number;
  /** The line of the expectation in the fixture's file. */
  line?: number;
}

export interface Trial extends Attempt {
  failures: Failure[];
  /** One for each rubric, if the trial passed its other checks. */
  judgements?: Judgement[];
  /** A value that checks read was redacted or clipped after grading, so grading again may give another verdict. */
  altered?: true;
}

export function passed(trial: Trial): boolean {
  return trial.error === undefined && trial.failures.length === 0;
}

/** Whether the trial's recording is missing, or no longer fits the agent. */
export function isStale(trial: Trial): boolean {
  return trial.failures.some(({ check }) => check === "recording");
}

export interface Tally {
  passes: number;
  trials: number;
}

export function tallyOf(trials: readonly Trial[]): Tally {
  return { passes: trials.filter(passed).length, trials: trials.length };
}

export function rateOf({ passes, trials }: Tally): number {
  return passes / trials;
}

export function stepsOf(attempt: Attempt): Step[] {
  return attempt.turns.flatMap((turn) => turn.steps);
}

export function secondsOf(attempt: Attempt): number {
  return sumOf(attempt.turns, ({ seconds }) => seconds);
}
