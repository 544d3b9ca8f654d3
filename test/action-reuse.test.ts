import { symlinkSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { hostedRepo } from "./support/action.js";
import { providerServer } from "./support/provider-server.js";
import { REUSE_AGENT, REUSE_FIXTURES, supportModel } from "./support/reuse-agent.js";

const EDIT = { "settings.json": { prompt: "Answer kindly." } };

/** A repository whose one fixture seldom passes, and a pull request that edits its prompt and passes. */
async function withPassingEdit(pullOptions) {
  let verdicts = [];
  const provider = await providerServer((request) =>
    request.body.messages.length === 2 && verdicts.shift() === "-" ? { text: "No idea." } : supportModel(request),
  );
  const repo = await hostedRepo({
    "trajectory-eval.yml": { agent: { module: "agent.mjs" }, fixtures: "evals/*", models: "reuse" },
    "agent.mjs": REUSE_AGENT,
    "settings.json": {},
    "fixtures/reads-diff.trajectory.yml": null,
    "evals/all.json": REUSE_FIXTURES.slice(0, 1),
  });
  const prepare = (workspace) => symlinkSync(resolve("node_modules"), workspace.path("node_modules"), "junction");
  /** `script` has the live verdicts in order, and the result has how many `trials` were live. */
  async function job(run, script, inputs) {
    verdicts = [...script];
    const before = provider.requests.length;
    const result = await repo.start(run, { env: provider.env, prepare, inputs });
    return {
      ...result,
      trials: provider.requests.slice(before).filter(({ body }) => body.messages.length === 2).length,
    };
  }
  await job(repo.github.addRun(), "-+---+--");
  const pull = repo.openPull(EDIT, pullOptions);
  expect(await job(repo.pullRun(pull), "+")).toMatchObject({ code: 0, trials: 1 });
  function merge(changes = EDIT) {
    Object.assign(pull, { state: "closed", commits: [repo.commit(changes)] });
    return repo.github.addRun();
  }
  return { repo, pull, job, merge };
}

test("a push whose own trial fails keeps the merged pull request's pass, and later changes reuse it", async () => {
  const { repo, job, merge } = await withPassingEdit();
  expect(await job(merge(), "---")).toMatchObject({ code: 0, trials: 1 });
  expect(await job(repo.pullRun(repo.openPull({})), "-")).toMatchObject({ code: 0, trials: 0 });
  const bug = repo.openPull({ "settings.json": { ...EDIT["settings.json"], shouts: true } });
  expect(await job(repo.pullRun(bug), "+")).toMatchObject({ code: 1, trials: 0 });
});

test("shards offer a pass, and take it up", async () => {
  const { repo, pull, job, merge } = await withPassingEdit();
  repo.github.artifacts.find(({ name }) => name === "trajectory-eval-run").expired = true;
  async function sharded(run, script) {
    const { trials } = await job(run, script, { shard: "1/1" });
    return [trials, (await job(run, "", { mode: "report" })).code];
  }
  expect(await sharded(repo.github.addRun({ pull }), "+")).toEqual([1, 0]);
  expect(await sharded(merge(), "---")).toEqual([1, 0]);
  expect(await job(repo.pullRun(repo.openPull({})), "-")).toMatchObject({ code: 0, trials: 0 });
});

test("a pass on another prompt is left, and is not what the report compares with", async () => {
  const { job, merge } = await withPassingEdit();
  const push = await job(merge({ "settings.json": { prompt: "Answer at length." } }), "--+");
  expect(push).toMatchObject({ code: 0, trials: 3 });
  expect(push.summary).not.toContain("kindly");
});

test("a fork's pass is left", async () => {
  const { job, merge } = await withPassingEdit({ fork: true });
  expect(await job(merge(), "--+")).toMatchObject({ code: 0, trials: 3 });
});

test("a run that cannot be read costs only model calls", async () => {
  const { repo, job, merge } = await withPassingEdit();
  repo.github.artifacts.find(({ name }) => name === "trajectory-eval-run").digest = `sha256:${"0".repeat(64)}`;
  const push = await job(merge(), "--+");
  expect(push).toMatchObject({ code: 0, trials: 3, stdout: expect.stringContaining("the model is asked instead") });
});
