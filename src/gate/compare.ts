import type { Baseline } from "../model/baseline.js";
import type { Comparison, Loosening } from "../model/comparison.js";
import type { Run } from "../model/run.js";
import { compareRuns, fixturesById } from "./compare-runs.js";
import { currentBase, findRenames } from "./join.js";
import { findLoosening } from "./loosening/find.js";
import { ruleOnEdits } from "./protect.js";
import { upgraded, upgradedBaseline } from "./upgrade.js";

/** The one way to a Comparison. It reads nothing but the two runs, so every entry and mode agrees. */
export async function compare(headRun: Run, given: Baseline): Promise<Comparison> {
  const [head, baseline] = [await upgraded(headRun), await upgradedBaseline(given)];
  const comparison = compareRuns(head, baseline);
  const baseRun = currentBase(head, baseline);
  if (baseline.kind !== "found" || baseRun === undefined) return comparison;
  const bases = fixturesById(baseRun);
  const renames = findRenames(head, baseRun);
  const loosenings = new Map<string, Loosening>();
  for (const { id, blocking, head: side } of comparison.fixtures) {
    const base = bases.get(id) ?? renames.get(id);
    if (blocking || side === undefined || base === undefined) continue;
    const loosening = await findLoosening(
      { fixture: side.fixture, writes: head.settings.writes },
      { fixture: base, writes: baseRun.settings.writes },
    );
    if (loosening) loosenings.set(id, loosening);
  }
  return ruleOnEdits(comparison, baseRun, { renames, loosenings });
}
