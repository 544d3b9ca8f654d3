import type { RunSettings } from "../model/run.js";
import type { Trial } from "../model/trial.js";
import type { Sampled } from "./plan.js";
import { wantsAnotherTrial } from "./schedule.js";

/** Runs a fixture's planned trials together, then one more at a time for as long as its status is open. */
export async function sampleFixture(
  fixture: Omit<Sampled, "results">,
  base: Sampled | undefined,
  settings: RunSettings,
  runTrial: (index: number) => Promise<Trial>,
): Promise<Trial[]> {
  const results = await Promise.all(Array.from({ length: fixture.planned }, (_, index) => runTrial(index)));
  const head = { ...fixture, results };
  while (wantsAnotherTrial(head, base, settings)) results.push(await runTrial(results.length));
  return results;
}
