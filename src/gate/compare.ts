import type { Baseline } from "../model/baseline.js";
import type { Comparison, Loosening } from "../model/comparison.js";
import type { Run } from "../model/run.js";
import { baseFixturesOf, compareRuns } from "./compare-runs.js";
import { findLoosening } from "./loosening/find.js";
import { ruleOnEdits } from "./protect.js";
import { findRenames } from "./renames.js";

/** The one way to a Comparison. It reads nothing but the two runs, so every entry and mode agrees. */
export async function compare(head: Run, baseline: Baseline): Promise<Comparison> {
  const comparison = compareRuns(head, baseline);
  if (baseline.kind !== "found") return comparison;
  const bases = baseFixturesOf(baseline);
  const renames = findRenames(head, baseline.run);
  const loosenings = new Map<string, Loosening>();
  for (const { id, blocking, head: side } of comparison.fixtures) {
    const base = bases.get(id) ?? renames.get(id);
    if (blocking || side === undefined || base === undefined) continue;
    const loosening = await findLoosening(
      { fixture: side.fixture, writes: head.settings.writes },
      { fixture: base, writes: baseline.run.settings.writes },
    );
    if (loosening) loosenings.set(id, loosening);
  }
  return ruleOnEdits(comparison, baseline.run, { renames, loosenings });
}
