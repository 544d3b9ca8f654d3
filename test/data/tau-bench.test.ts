import { describe, expect, test } from "vitest";
import { simulateRun } from "../../bench/simulation.mjs";
import { compareRuns } from "../../src/gate/compare-runs.js";
import { findSuiteDrop } from "../../src/gate/evidence.js";
import { passed } from "../../src/model/trial.js";
import { missing, trial } from "../support/runs.js";
import { hasSharedData } from "../support/shared-data.js";
import { gradeWrites, loadTauBench } from "../support/tau-bench.js";

describe.skipIf(!hasSharedData)("tau-bench's airline runs", () => {
  test("`writes` agrees with the benchmark's reward on 195 of 200", async () => {
    const runs = await Promise.all(loadTauBench().map(async (run) => ({ ...run, graded: await gradeWrites(run) })));
    expect(runs).toHaveLength(200);
    expect(runs.filter(({ graded }) => graded.error)).toEqual([]);
    const differing = runs.filter(({ graded, rewarded }) => passed(graded) !== rewarded);
    // docs/testing.md gives the cause of each.
    expect(differing.map(({ task, trial, rewarded }) => [task, trial, rewarded]).sort((a, b) => a[0] - b[0])).toEqual([
      [2, 1, false],
      [5, 1, true],
      [44, 1, false],
      [44, 3, false],
      [46, 3, false],
    ]);
  });

  const rewardsByTask = () => {
    const runs = loadTauBench().sort((a, b) => a.trial - b.trial);
    return Array.from({ length: 50 }, (_, task) => runs.filter((run) => run.task === task).map((run) => run.rewarded));
  };

  test("replaying the rewards gives the published pass^1 to pass^4", async () => {
    const rewards = rewardsByTask();
    const run = await simulateRun({ count: 50, trials: 4, passes: (task, trial) => rewards[task][trial] });
    const { passHatK } = compareRuns(run, { kind: "none" }).metrics;
    expect(passHatK.map((chance) => chance.toFixed(3))).toEqual(["0.420", "0.273", "0.220", "0.200"]);
  });

  test.each([0, 1, 2, 3])("trial %i, against the other three, is no drop of the suite", async (held) => {
    const rewards = rewardsByTask();
    const side = (keep) =>
      rewards.map((all) => {
        const results = all.filter((_, index) => keep(index)).map((pass) => trial(pass ? [] : [missing("a")]));
        return { planned: results.length, results };
      });
    const [bases, heads] = [side((index) => index !== held), side((index) => index === held)];
    const pairs = bases.map((base, task) => ({ base, head: heads[task] }));
    expect(findSuiteDrop(pairs, { trials: 3, alpha: 0.05, tested: 50, floors: 0 })).toBeUndefined();
  });
});
