import { expect, onTestFinished, test, vi } from "vitest";
import { awaitOwnRun, WAIT_MINUTES } from "./base-job.js";

vi.mock("./baseline-search.js", () => ({ searchBaseline: async () => ({ kind: "absent" }) }));
vi.mock("node:timers/promises", () => ({ setTimeout: async (delay) => vi.setSystemTime(Date.now() + delay) }));

test("the wait for a base's job that never ends is bounded", async () => {
  vi.setSystemTime(0);
  onTestFinished(() => vi.useRealTimers());
  const workflow_runs = [{ id: 1, event: "push", path: "ci.yml", status: "in_progress" }];
  const actions = { listWorkflowRunsForRepo: async () => ({ data: { workflow_runs } }) };
  const search = { api: { octokit: { rest: { actions } } }, event: { runId: 2, workflowFile: "ci.yml" } };
  const onWait = vi.fn();
  expect(await awaitOwnRun(search, "c", { signal: new AbortController().signal, onWait })).toBe("late");
  expect([Math.floor(Date.now() / 60_000), onWait.mock.calls.length]).toEqual([WAIT_MINUTES, 1]);
});
