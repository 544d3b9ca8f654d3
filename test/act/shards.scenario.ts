import { expect, test } from "vitest";
import { docWorkflows } from "../../.ci/doc-workflows.mjs";
import { hostedRepo } from "../support/action.js";
import { agentFailing, suiteOf } from "../support/shards.js";
import { actRunner } from "./runner.js";

/** The docs' workflow that holds `mark`, less `npm ci`, which has no network here. */
const documented = (mark) =>
  docWorkflows()
    .find(({ text }) => text.includes(mark))
    .text.replace("      - run: npm ci\n", "");

test("the documented workflows gate a fork's pull request in three shards, and comment on it", async () => {
  const sharded = documented("matrix.shard");
  const repo = await hostedRepo({
    ...suiteOf([..."abcde"], { trials: 8 }),
    ...agentFailing({}),
    ".github/workflows/trajectories.yml": sharded,
    ".github/workflows/comment.yml": documented("workflow_run:"),
  });
  const { github } = repo;
  const play = actRunner(github, repo.origin.dir);

  const push = await play(github.addRun());
  expect(push.code, push.log).toBe(0);
  const baselines = () => github.artifacts.filter(({ name }) => name === "trajectory-eval-baseline");
  const stored = JSON.parse(github.filesOf(baselines()[0])["run.json"]);
  expect(stored.fixtures.map(({ results }) => results.length)).toEqual([8, 8, 8, 8, 8]);

  const pull = repo.openPull(agentFailing({ b: 0, c: 2 }), { fork: true });
  const run = repo.pullRun(pull);
  const red = await play(run);
  expect(red.code, red.log).toBe(1);
  expect(red.outputs).toMatchObject({ blocked: "true", "newly-failing": "1" });
  expect(github.comments).toEqual([]);
  const whole = await repo.start(github.addRun({ pull }), { inputs: { comment: "false" } });
  // A shard sees only its own fixtures fall, so it may spend fewer trials on one that blocks nothing.
  const scores = (summary) =>
    summary.match(/^(### .*|.* on main, .*)/gm).map((line) => line.replace(/(flaky .* on main), .*/, "$1"));
  expect(scores(red.summary)).toEqual(scores(whole.summary));
  expect(scores(red.summary)).toHaveLength(6);

  const relayed = await play(github.addRun({ event: "workflow_run", workflow: "comment.yml", trigger: run }));
  expect(relayed.code, relayed.log).toBe(0);
  expect(github.comments).toMatchObject([{ number: pull.number, body: expect.stringContaining("1 path newly fails") }]);

  // One leg dies before it reaches the Action, and every fixture that ran passes.
  const action = "      - uses: org/trajectory-eval@v1\n";
  const dying = sharded.replace(action, `      - run: exit 1\n        if: matrix.shard == '2/3'\n${action}`);
  repo.commit({ ".github/workflows/trajectories.yml": dying });
  const incomplete = await play(github.addRun());
  expect(incomplete.summary, incomplete.log).toContain("Shard 2/3 is missing");
  expect(incomplete.jobs.trajectories).toBe("failure");
  expect(baselines()).toHaveLength(1);
});
