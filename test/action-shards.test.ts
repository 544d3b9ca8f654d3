import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { hostedRepo } from "./support/action.js";
import { agentFailing, fixturesCalled, suiteOf } from "./support/shards.js";

const IDS = [..."abcd"];
const sharded = (config) => hostedRepo({ ...suiteOf(IDS, config), ...agentFailing({}) });
const shard = (repo, run, place, { inputs, ...options } = {}) =>
  repo.start(run, { ...options, inputs: { shard: place, ...inputs } });
const both = (repo, run) => Promise.all(["1/2", "2/2"].map((place) => shard(repo, run, place)));
const merge = (repo, run, inputs) => repo.start(run, { git: false, inputs: { mode: "report", ...inputs } });
const baselines = ({ github }) => github.artifacts.filter(({ name }) => name === "trajectory-eval-baseline");
const timeless = (summary) => summary.replace(/[\d.]+ m?s\b|runs\/\d+\/artifacts\/\d+/g, "");

test("shards only upload, and the report job stores, gates and comments as one job would", async () => {
  const repo = await sharded({ trials: 8 });
  const push = repo.github.addRun();
  await both(repo, push);
  expect(baselines(repo)).toEqual([]);
  const stored = await merge(repo, push);
  expect(stored).toMatchObject({ code: 0, outputs: { blocked: "false" } });
  expect(repo.github.filesOf(baselines(repo)[0])["run.json"]).toBe(readFileSync(stored.outputs["run-file"], "utf8"));

  const pull = repo.openPull({ ...agentFailing({ b: 0 }), ...fixturesCalled([..."abc"]) });
  const run = repo.pullRun(pull);
  expect(await both(repo, run)).toMatchObject([0, 0].map((code) => ({ code, commands: [], summary: "" })));
  expect(repo.github.comments).toEqual([]);
  const merged = await merge(repo, run);
  expect(merged).toMatchObject({ code: 1, outputs: { blocked: "true", "newly-failing": "1" } });
  expect(repo.github.comments).toMatchObject([{ body: expect.stringContaining("1 path newly fails") }]);
  expect(merged.summary).toContain("removed");

  const whole = await repo.start(repo.github.addRun({ pull }));
  expect(timeless(merged.summary)).toBe(timeless(whole.summary));
  expect(merged.commands).toEqual(whole.commands);
  expect(baselines(repo)).toHaveLength(1);
});

test("a missing shard and a shard's set-up error reach the comment, until the failed jobs are re-run", async () => {
  const repo = await sharded({ build: `node -e "if (process.env.DOWN) { console.log('no disk'); process.exit(1) }"` });
  const run = repo.pullRun(repo.openPull({}));
  const first = await Promise.all([shard(repo, run, "1/3"), shard(repo, run, "2/3", { env: { DOWN: "1" } })]);
  expect(first.map(({ code }) => code)).toEqual([0, 2]);
  expect(repo.github.comments).toEqual([]);
  expect((await merge(repo, run)).code).toBe(2);
  expect(repo.github.comments[0].body).toMatch(/Shard 3\/3 is missing.*\nShard 2\/3: The build failed.*\nno disk/);

  run.attempt = 2;
  repo.github.order = (items) => items.toReversed();
  await Promise.all([shard(repo, run, "2/3"), shard(repo, run, "3/3")]);
  expect((await merge(repo, run)).code).toBe(0);
  expect(repo.github.comments).toMatchObject([{ body: expect.stringContaining("4 paths pass") }]);
});

test("a doubled, foreign or other suite's shard gives no verdict and no baseline", async () => {
  const repo = await sharded();
  repo.commit();
  const [doubled, foreign, named] = [1, 2, 3].map(() => repo.github.addRun());
  await Promise.all([
    both(repo, doubled),
    shard(repo, foreign, "1/2"),
    shard(repo, foreign, "2/2", { checkout: repo.root }),
    shard(repo, named, "1/1", { inputs: { name: "other" } }),
  ]);
  expect((await shard(repo, doubled, "2/2")).code).toBe(2);
  expect(await Promise.all([doubled, foreign, named].map((run) => merge(repo, run)))).toMatchObject(
    ["Two jobs ran shard 2/2", "shard 2/2 belongs to another run", "No shard was found"].map((text) => ({
      code: 2,
      summary: expect.stringContaining(text),
    })),
  );
  expect(baselines(repo)).toEqual([]);
});

test("when a newer baseline appears midway, each fixture is judged by the one that its shard used", async () => {
  const repo = await sharded();
  await repo.push();
  const tip = repo.commit(agentFailing({ b: 0 }));
  const run = repo.pullRun(repo.openPull({}));
  await shard(repo, run, "1/2");
  await repo.push();
  await shard(repo, run, "2/2");
  const { code, summary } = await merge(repo, run);
  expect(code).toBe(0);
  expect(summary).toContain("1 still failing");
  expect(summary).toContain(`shard 2/2 is compared with the run of \`${tip.slice(0, 7)}\``);
});

test("a shard that cannot read the baseline fails, so that a re-run includes it", async () => {
  const repo = await sharded();
  const run = repo.pullRun(repo.openPull({}));
  const token = repo.github.addToken({ permissions: { contents: "read" } });
  const shards = await Promise.all([shard(repo, run, "1/2"), shard(repo, run, "2/2", { inputs: { token } })]);
  expect(shards.map(({ code }) => code)).toEqual([0, 2]);
  expect(await merge(repo, run)).toMatchObject({ code: 2, summary: expect.stringContaining("actions: read") });
});

test.each([
  [{ shard: "0/2" }, "Give I/N"],
  [{ mode: "merge" }, "Give run or report"],
  [{ mode: "report", shard: "1/2" }, "Leave out"],
])("the inputs %o are refused", async (inputs, remedy) => {
  const repo = await sharded();
  expect(await repo.push({ inputs })).toMatchObject({ code: 2, summary: expect.stringContaining(remedy) });
});

test.each(["deployment_status", "workflow_run"])("under %s, the report job gates its run's shards", async (event) => {
  const repo = await hostedRepo({ ...suiteOf(IDS), ...agentFailing({ b: 0 }) });
  const run = repo.github.addRun({ event, trigger: repo.github.addRun({ workflow: "deploy.yml" }) });
  await both(repo, run);
  expect(await merge(repo, run)).toMatchObject({ code: 1, outputs: { blocked: "true" } });
});

test("under workflow_run, the report job fails when its shards ended before they uploaded", async () => {
  const repo = await sharded();
  const jobs = [{ name: "shard (1/2)", conclusion: "failure" }, { name: "trajectories" }];
  const run = repo.github.addRun({ event: "workflow_run", trigger: repo.github.addRun(), jobs });
  const merged = await merge(repo, run);
  expect(merged.code).toBe(2);
  expect(merged.stdout).toContain("did not succeed: shard (1/2). Nothing was gated");
});
