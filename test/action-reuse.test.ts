import { symlinkSync } from "node:fs";
import { resolve } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { hostedRepo } from "./support/action.js";
import { providerServer } from "./support/provider-server.js";
import { REUSE_AGENT, REUSE_FIXTURES, supportModel } from "./support/reuse-agent.js";

const CONFIG = { agent: { module: "agent.mjs" }, fixtures: "evals/*", models: "reuse" };
const EDIT = { "settings.json": { prompt: "Answer kindly." } };

/** A repository whose one fixture seldom passes. `filesFor(provider)` may replace its files. */
async function withNoisyFixture(filesFor) {
  let verdicts = [];
  const startsTrial = ({ body }) => body.model !== "judge" && body.messages.length === 2;
  const provider = await providerServer((request) => {
    if (request.body.model === "judge") return { text: JSON.stringify({ reasoning: "It is.", score: true }) };
    return startsTrial(request) && verdicts.shift() === "-" ? { text: "No idea." } : supportModel(request);
  });
  const repo = await hostedRepo({
    "trajectory-eval.yml": CONFIG,
    "agent.mjs": REUSE_AGENT,
    "settings.json": {},
    "fixtures/reads-diff.trajectory.yml": null,
    "evals/all.json": REUSE_FIXTURES.slice(0, 1),
    ...filesFor?.(provider),
  });
  const prepare = (workspace) => symlinkSync(resolve("node_modules"), workspace.path("node_modules"), "junction");
  /** `script` has the live verdicts in order, and the result has how many `trials` were live. */
  async function job(run, script, inputs) {
    verdicts = [...script];
    const before = provider.requests.length;
    const result = await repo.start(run, { env: provider.env, prepare, inputs });
    const sent = provider.requests.slice(before);
    return { ...result, requests: sent.length, trials: sent.filter(startsTrial).length };
  }
  function merge(pull, changes = EDIT) {
    Object.assign(pull, { state: "closed", commits: [repo.commit(changes)] });
    return repo.github.addRun();
  }
  await job(repo.github.addRun(), "-+---+--");
  return { repo, job, merge };
}

/** The same, with a pull request that edits the prompt and passes. */
async function withPassingEdit({ filesFor, ...pullOptions } = {}) {
  const { repo, job, merge } = await withNoisyFixture(filesFor);
  const pull = repo.openPull(EDIT, pullOptions);
  expect(await job(repo.pullRun(pull), "+")).toMatchObject({ code: 0, trials: 1 });
  return { repo, pull, job, merge: (changes) => merge(pull, changes) };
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

test("a pass is left if its run was not the pull request's own, as that may have tested a fork's code", async () => {
  const { repo, job, merge } = await withPassingEdit();
  repo.github.runs.at(-1).event = "issue_comment";
  expect(await job(merge(), "--+")).toMatchObject({ code: 0, trials: 3 });
});

test("a trial that failed only on a draft's code is kept as the pass that it now is", async () => {
  const { repo, job, merge } = await withNoisyFixture();
  const settingsWith = (bug) => ({ "settings.json": { ...EDIT["settings.json"], ...bug } });
  const pull = repo.openPull(settingsWith({ shouts: true }));
  await job(repo.pullRun(pull), "+");
  expect(await job(merge(pull), "--------")).toMatchObject({ code: 0, trials: 1 });
  expect(await job(repo.pullRun(repo.openPull(settingsWith({ wipes: true }))), "+")).toMatchObject({
    code: 1,
    trials: 0,
  });
});

test("a pass is kept without what only the push knows to be secret", async () => {
  const { repo, job, merge } = await withPassingEdit();
  const push = await job(merge({ ...EDIT, "trajectory-eval.yml": { ...CONFIG, redact: ["kindly"] } }), "---");
  expect(push).toMatchObject({ code: 0, trials: 1 });
  const baseline = repo.github.artifacts.findLast(({ name }) => name === "trajectory-eval-baseline");
  const [{ traffic }] = JSON.parse(repo.github.filesOf(baseline)["run.json"]).fixtures[0].kept;
  const text = gunzipSync(Buffer.from(traffic.recording, "base64")).toString();
  expect([text.includes("Answer [redacted]."), text.includes("kindly")]).toEqual([true, false]);
});

test("a pass is kept with the judge's word on what the merged code does", async () => {
  const filesFor = ({ urls }) => ({
    "trajectory-eval.yml": {
      ...CONFIG,
      judge: { model: "openai:judge", blocking: true, baseUrl: urls.OPENAI_BASE_URL },
    },
    "evals/all.json": [{ id: "a", input: "Order a?", expect: { calls: ["lookup"], judge: "Is polite." } }],
  });
  const { repo, job, merge } = await withPassingEdit({ filesFor });
  const push = await job(merge({ "settings.json": { ...EDIT["settings.json"], shouts: true } }), "---");
  expect(push).toMatchObject({ code: 0, trials: 1 });
  expect(await job(repo.pullRun(repo.openPull({})), "-")).toMatchObject({ code: 0, requests: 0 });
});

test("a merge queue's pass is kept by the push of the same commit", async () => {
  const { repo, job, merge } = await withNoisyFixture();
  const pull = repo.openPull(EDIT);
  const push = merge(pull);
  const branch = `gh-readonly-queue/main/pr-${pull.number}-${push.sha}`;
  expect(await job(repo.github.addRun({ event: "merge_group", branch, sha: push.sha }), "+")).toMatchObject({
    code: 0,
    trials: 1,
  });
  expect(await job(push, "---")).toMatchObject({ code: 0, trials: 1 });
});
