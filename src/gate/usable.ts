import type { Run } from "../model/run.js";
import { shardName } from "../model/shard.js";
import { type Prose, prose } from "../util/prose.js";

/** Why a run as a whole says nothing about the agent's paths. */
export function errorsOf(run: Run): Prose[] {
  // Only the merged run can tell.
  if (run.shard) return [];
  const trials = run.fixtures.flatMap((fixture) => fixture.results);
  if (trials.length === 0) return [prose`No fixture ran. Remove a ${"skip"}, or add a fixture.`];
  const aborts = trials.map((trial) => trial.failures.find(({ check }) => check === "agent"));
  const [first] = aborts;
  if (first === undefined || aborts.includes(undefined)) return [];
  return [prose`Every trial crashed, so no path could be checked. Mend the first cause: ${first.message}.`];
}

/** Why a run cannot serve as a baseline, as the end of a sentence. A red run can. */
export function whyNoBaseline(run: Run): string | undefined {
  if (run.shard) return `it is only shard ${shardName(run.shard)}`;
  if (run.partial) return "it ran only some of the fixtures";
  const evaluated = run.fixtures.every(({ results }) => results.every((trial) => trial.error === undefined));
  return evaluated && errorsOf(run).length === 0 ? undefined : "it could not be evaluated";
}
