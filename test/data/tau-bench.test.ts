import { describe, expect, test } from "vitest";
import { simulateRun } from "../../bench/simulation.mjs";
import { passed } from "../../src/model/trial.js";
import { hasSharedData } from "../support/shared-data.js";
import { gradeWrites, loadTauBench } from "../support/tau-bench.js";

describe.skipIf(!hasSharedData)("tau-bench's airline runs", () => {
  test("`writes` agrees with the benchmark's reward on 195 of 200", async () => {
    const runs = await Promise.all(loadTauBench().map(async (run) => ({ ...run, graded: await gradeWrites(run) })));
    expect(runs).toHaveLength(200);
    expect(runs.filter(({ graded }) => graded.error)).toEqual([]);
    const differing = runs.filter(({ graded, rewarded }) => passed(graded) !== rewarded);
    // In task 44 the reply lacks a required figure, and in 2 and 46 the conversation stops unfinished and ungraded.
    // In task 5 the agent adds arguments that leave the end state the same.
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
    const { metrics } = await simulateRun({ count: 50, exactly: 4, passes: (task, trial) => rewards[task][trial] });
    const { passHatK } = metrics;
    expect(passHatK.map((chance) => chance.toFixed(3))).toEqual(["0.420", "0.273", "0.220", "0.200"]);
  });

  test.each([0, 1, 2, 3])("trial %i, against the other three, is no drop of the suite", async (held) => {
    const rewards = rewardsByTask();
    const others = rewards.map((all) => all.toSpliced(held, 1));
    const { head: base } = await simulateRun({ count: 50, exactly: 3, passes: (task, trial) => others[task][trial] });
    const { suiteDrop } = await simulateRun({ count: 50, exactly: 1, base, passes: (task) => rewards[task][held] });
    expect(suiteDrop).toBeUndefined();
  });
});
