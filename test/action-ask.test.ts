import { describe, expect, test, vi } from "vitest";
import { BROKEN_AGENT, hostedRepo } from "./support/action.js";
import { noisyAgent } from "./support/noisy-agent.js";
import { fixturesCalled } from "./support/shards.js";

const fetches = ({ github }) => github.requests.filter(({ service }) => service === "git");
const latestBaseline = ({ github }) =>
  JSON.parse(github.filesOf(github.artifacts.findLast(({ name }) => name === "trajectory-eval-baseline"))["run.json"]);

async function sharded(repo, run) {
  await Promise.all(["1/2", "2/2"].map((shard) => repo.start(run, { inputs: { shard } })));
  return repo.start(run, { inputs: { mode: "report" } });
}

describe("against a stand-in", () => {
  async function brokenByItsLastCommit() {
    const repo = await hostedRepo();
    await repo.push();
    repo.commit(BROKEN_AGENT);
    return repo;
  }

  test("what the base's last commit broke is blamed on no pull request or push, and no baseline keeps the answer", async () => {
    const repo = await brokenByItsLastCommit();
    expect(await repo.check(repo.openPull({}))).toMatchObject({
      code: 0,
      summary: expect.stringContaining("the base's own commit brought this"),
    });
    repo.commit();
    expect((await repo.push()).code).toBe(0);
    expect(latestBaseline(repo)).not.toHaveProperty("asked");
  });

  test("a failed fetch leaves the verdict to the stored run, and says so", async () => {
    const repo = await brokenByItsLastCommit();
    repo.github.fail("/info/refs");
    expect(await repo.check(repo.openPull({}))).toMatchObject({
      code: 1,
      summary: expect.stringMatching(/could not be fetched.*the stored run decides/s),
    });
  });

  test("rebuild-base: false runs no base, and waits for the base's own job", async () => {
    const repo = await brokenByItsLastCommit();
    const job = repo.github.addRun({ status: "in_progress" });
    const checking = repo.check(repo.openPull({}), { inputs: { "rebuild-base": "false" } });
    await vi.waitUntil(() => repo.github.requests.some(({ path }) => path.endsWith("/actions/runs")), 60_000);
    await repo.start(job);
    expect(await checking).toMatchObject({ code: 0, summary: expect.stringContaining("has since stored its run") });
    expect(fetches(repo)).toEqual([]);
  });

  test("protect blocks only what the true base still has, through shards too", async () => {
    const repo = await hostedRepo(noisyAgent([..."abc"], { protect: true }).files);
    await repo.push();
    repo.commit(fixturesCalled([..."ab"]));
    const harmless = repo.openPull({});
    expect((await repo.check(harmless)).code).toBe(0);
    expect((await sharded(repo, repo.pullRun(harmless))).code).toBe(0);
    expect((await repo.check(repo.openPull(fixturesCalled(["a"])))).code).toBe(1);
  });
});

test("a steady suite blocks on its base's own run, with nothing fetched", async () => {
  const repo = await hostedRepo();
  await repo.push();
  expect((await repo.check(repo.openPull(BROKEN_AGENT))).code).toBe(1);
  expect(fetches(repo)).toEqual([]);
});

test("history rolls forward through shards and scheduled runs, and a shard's answer reaches the merge", async () => {
  const model = noisyAgent(["a", "dice"]);
  const repo = await hostedRepo(model.files);
  const histories = () => latestBaseline(repo).fixtures.map(({ history }) => history);
  await repo.push();
  for (const start of [
    () => sharded(repo, repo.github.addRun({ sha: repo.commit() })),
    () => repo.start(repo.github.addRun({ event: "schedule" })),
  ]) {
    const before = histories();
    expect((await start()).code).toBe(0);
    expect(latestBaseline(repo).fixtures.map(({ planned }) => planned)).toEqual([1, 1]);
    expect(histories().map((history) => history.slice(0, 7))).toEqual(before.map((history) => history.slice(1)));
    expect(latestBaseline(repo).memory.noise).toBeGreaterThan(0);
  }

  model.drift(["a"]);
  expect(await sharded(repo, repo.pullRun(repo.openPull({})))).toMatchObject({
    code: 0,
    summary: expect.stringContaining("the model has drifted"),
  });
});
