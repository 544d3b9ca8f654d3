import type { Json } from "../util/json.js";
import { sumOf } from "../util/lists.js";
import { isCounted, type Step } from "./trajectory.js";
import type { Attempt, GradedTrial, ModelRequests, Turn } from "./trial.schema.js";

export type * from "./trial.schema.js";

export function passed(trial: GradedTrial): boolean {
  return trial.error === undefined && trial.failures.length === 0;
}

/** Whether the trial's recording is missing, or no longer fits the agent. */
export function isStale(trial: GradedTrial): boolean {
  return trial.failures.some(({ check }) => check === "recording");
}

export interface Tally {
  passes: number;
  trials: number;
}

export function tallyOf(trials: readonly GradedTrial[]): Tally {
  return { passes: trials.filter(passed).length, trials: trials.length };
}

export function rateOf({ passes, trials }: Tally): number {
  return passes / trials;
}

export function stepsOf(attempt: Attempt): Step[] {
  return attempt.turns.flatMap((turn) => turn.steps);
}

export function modelCallsOf({ steps, modelCalls = 0 }: Pick<Turn, "steps" | "modelCalls">): number {
  return Math.max(modelCalls, steps.filter((step) => step.kind === "model" && isCounted(step)).length);
}

export function secondsOf(attempt: Attempt): number {
  return sumOf(attempt.turns, ({ seconds }) => seconds);
}

/** Nothing where no gateway counted. */
export function sumRequests(counts: readonly (ModelRequests | undefined)[]): ModelRequests | undefined {
  const known = counts.filter((each) => each !== undefined);
  if (known.length === 0) return undefined;
  return { live: sumOf(known, ({ live }) => live), reused: sumOf(known, ({ reused }) => reused) };
}

/** The state that a turn began with, if known. `given` is the fixture's. */
export function stateBeforeTurn(attempt: Attempt, index: number, given?: Json): Json | undefined {
  return statesBeforeTurns({ ...attempt, turns: attempt.turns.slice(0, index) }, given).at(-1);
}

/** The same for every turn, and then the state after the last. */
export function statesBeforeTurns({ turns, stateBefore }: Attempt, given?: Json): (Json | undefined)[] {
  const states = [stateBefore === undefined ? given : stateBefore];
  for (const turn of turns) {
    // A probed world keeps what a repeated input did to it.
    const { state = states.at(-1) } = stateBefore === undefined ? turn : (turn.repeat ?? turn);
    states.push(state);
  }
  return states;
}
