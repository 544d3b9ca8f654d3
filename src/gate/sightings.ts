import type { CallPattern } from "../model/fixture.js";
import type { FixtureRun } from "../model/run.js";
import { type Call, isCall, namesOf } from "../model/trajectory.js";
import type { Attempt } from "../model/trial.js";
import { nameMatches } from "../util/text.js";

/** The names that some trials show to exist. */
export type Names = Record<CallPattern["kind"], Set<string>>;

/** Every call of a trial, with those of a repeated input. */
export function callsOf({ turns }: Attempt): Call[] {
  const calls: Call[] = [];
  for (const { steps, repeat } of turns) {
    for (const step of repeat ? [...steps, ...repeat.steps] : steps) if (isCall(step)) calls.push(step);
  }
  return calls;
}

export function trialsOf(fixtures: readonly FixtureRun[]): Attempt[] {
  return fixtures.flatMap(({ results }): Attempt[] => results);
}

/** What these trials called or declared. */
export function namesIn(trials: readonly Attempt[]): Names {
  const names: Names = { tool: new Set(), model: new Set() };
  for (const trial of trials) {
    for (const name of trial.declared ?? []) names.tool.add(name);
    for (const call of callsOf(trial)) for (const name of namesOf(call)) names[call.kind].add(name);
  }
  return names;
}

export function hasMatch(pattern: string, names: ReadonlySet<string>): boolean {
  return names.has(pattern) || [...names].some((name) => nameMatches(pattern, name));
}
