import type { RunSettings } from "../model/run.js";
import type { Trial } from "../model/trial.js";
import { passed } from "../model/trial.js";
import type { Sampled } from "./plan.js";
import { ProcessIsTheCause, suspicionOf } from "./process-state.js";
import { wantsAnotherTrial } from "./schedule.js";

/** Runs a fixture's planned trials together, then one more at a time for as long as its status is open. */
export async function sampleFixture(
  fixture: Omit<Sampled, "results"> & { id?: string },
  base: Sampled | undefined,
  settings: RunSettings,
  runTrial: (index: number, fresh?: boolean) => Promise<Trial>,
  /** The trials so far, to go on from. */
  earlier?: Trial[],
): Promise<Trial[]> {
  const results =
    earlier ?? (await Promise.all(Array.from({ length: fixture.planned }, (_, index) => runTrial(index))));
  const head = { ...fixture, results };
  while (wantsAnotherTrial(head, base, settings)) results.push(await runTrial(results.length, !isMixed(results)));
  for (let next = suspicionOf(results); next; next = suspicionOf(results)) {
    if (next === "proven") throw new ProcessIsTheCause(fixture.id ?? "");
    results.push(await runTrial(results.length, next === "fresh"));
  }
  return results;
}

function isMixed(trials: readonly Trial[]): boolean {
  return trials.some(passed) && !trials.every(passed);
}
