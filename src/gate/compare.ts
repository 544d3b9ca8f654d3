import type { Baseline } from "../model/baseline.js";
import type { Comparison, Loosening } from "../model/comparison.js";
import type { Run } from "../model/run.js";
import { compareRuns, fixturesById } from "./compare-runs.js";
import { currentBase, findRenames } from "./join.js";
import { findLoosening } from "./loosening/find.js";
import { changedRules, findLooserRules } from "./loosening/rules.js";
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
  const runs = { head, base: baseRun, changed: changedRules(head, baseRun) };
  const loosenings = new Map<string, Loosening>();
  for (const { id, blocking, head: side } of comparison.fixtures) {
    const base = bases.get(id) ?? renames.get(id);
    if (blocking || side === undefined || base === undefined) continue;
    const loosening = await findLoosening(
      { fixture: side.fixture, writes: head.settings.writes },
      { fixture: base, writes: baseRun.settings.writes },
    );
    const found = [loosening, await findLooserRules(side.fixture, base, runs)].filter((each) => each !== undefined);
    const verdict = found.some((each) => each.verdict === "loosened") ? "loosened" : "unknown";
    if (found.length > 0)
      loosenings.set(id, { verdict, reasons: found.flatMap((each) => (each.verdict === verdict ? each.reasons : [])) });
  }
  return ruleOnEdits(comparison, baseRun, { renames, loosenings });
}
