import { expect, test } from "vitest";
import { BROKEN_AGENT, hostedRepo } from "./support/action.js";

const LABEL = "accept trajectories";
const inputs = { "accept-label": LABEL };

async function repoWithBaseline(files) {
  const repo = await hostedRepo(files);
  await repo.push();
  return repo;
}

test("the label is read as it is now, and every report says what it let through", async () => {
  const repo = await repoWithBaseline();
  const pull = repo.openPull(BROKEN_AGENT);
  const run = repo.pullRun(pull);
  // The payload is written when the Action starts, so each change of label comes too late for it.
  const relabelled = (labels) => {
    const running = repo.start(run, { inputs });
    pull.labels = labels;
    return running;
  };

  const accepted = await relabelled(["bug", "Accept Trajectories"]);
  expect(accepted).toMatchObject({ code: 0, outputs: { blocked: "false", accepted: "true", "newly-failing": "1" } });
  for (const text of [repo.github.comments[0].body, accepted.summary, accepted.stdout]) {
    expect(text).toContain("Accepted by label · 1 path newly fails");
    expect(text).toMatch(/Pull request 7 has the label .?accept trajectories/);
    expect(text).toMatch(/Never called .?getPullRequestDiff/);
  }
  expect(accepted.commands).toEqual([
    expect.stringMatching(/^::warning title=Accepted by label/),
    expect.stringMatching(/^::warning title=reads-diff.*\(accepted\)/),
  ]);
  expect(accepted.restCalls.length).toBeLessThanOrEqual(10);

  expect(await relabelled([])).toMatchObject({ code: 1, outputs: { blocked: "true", accepted: "false" } });
  expect(repo.github.comments.map(({ body }) => body)).toEqual([
    expect.stringContaining("If this is intended, add the label `accept trajectories`"),
  ]);
});

test("a label that cannot be read accepts nothing", async () => {
  const repo = await repoWithBaseline();
  repo.github.fail(/GET .*pulls\/7$/, { status: 403, times: 1 });
  const result = await repo.check(repo.openPull(BROKEN_AGENT, { labels: [LABEL] }), { inputs });
  expect(result).toMatchObject({ code: 1, outputs: { accepted: "false" } });
  expect(repo.github.comments[0].body).toMatch(/could not be looked up.*pull-requests: write/);
});

test.each([
  ["a run that could not be evaluated", { "agent.mjs": "export default 1;" }, 2],
  ["a run that passes anyway", {}, 0],
])("the label does nothing to %s", async (_, files, code) => {
  const repo = await hostedRepo();
  const result = await repo.check(repo.openPull(files, { labels: [LABEL] }), { inputs });
  expect(result).toMatchObject({ code, outputs: { accepted: "false" } });
  expect(result.summary).not.toContain("label");
});

test("protect blocks a loosening until the label is set", async () => {
  const repo = await repoWithBaseline({ "trajectory-eval.yml": "agent: { module: agent.mjs }\nprotect: true\n" });
  const fixture = "input: review 34\nexpect:\n  calls: [getPullRequest]\n";
  const pull = repo.openPull({ ...BROKEN_AGENT, "fixtures/reads-diff.trajectory.yml": fixture }, { labels: [] });
  const blocked = await repo.check(pull, { inputs });
  expect(blocked).toMatchObject({ code: 1, commands: [expect.stringMatching(/^::error .*loosened.*never called/)] });
  pull.labels.push(LABEL);
  expect((await repo.check(pull, { inputs })).code).toBe(0);
  expect(repo.github.comments[0].body).toMatch(/Accepted by label · 1 protected fixture loosened.*never called/s);
});

test("a merge group goes by the label of the pull request that was queued", async () => {
  const repo = await repoWithBaseline();
  const [labelled, plain] = [repo.openPull(BROKEN_AGENT, { labels: [LABEL] }), repo.openPull(BROKEN_AGENT)];
  const queue = ({ number, head }) => {
    const branch = `gh-readonly-queue/main/pr-${number}-${repo.root}`;
    repo.origin.git("branch", branch, head);
    return repo.start(repo.github.addRun({ event: "merge_group", branch }), { inputs });
  };
  expect(await queue(labelled)).toMatchObject({ code: 0, outputs: { accepted: "true" } });
  expect(await queue(plain)).toMatchObject({ code: 1, outputs: { accepted: "false" } });
});

test("the push that lands an accepted change passes, and later pull requests are not blocked for it", async () => {
  const repo = await repoWithBaseline();
  const pull = repo.openPull(BROKEN_AGENT, { labels: [LABEL] });
  pull.commits = [repo.commit(BROKEN_AGENT)];
  const direct = await repo.push({ inputs });
  expect(direct).toMatchObject({ code: 1, summary: expect.stringContaining("no pull request was found") });

  pull.state = "closed";
  expect(await repo.push({ inputs })).toMatchObject({ code: 0, outputs: { accepted: "true" } });
  const next = await repo.check(repo.openPull({}), { inputs });
  expect(next).toMatchObject({ code: 0, outputs: { accepted: "false" } });
  expect(next.summary).toContain("1 still failing");
});

test("a push of several pull requests goes by all of them, and by none that came before it", async () => {
  const repo = await repoWithBaseline();
  const first = repo.commit(BROKEN_AGENT);
  repo.github.addPull({ head: "main", state: "closed", labels: [LABEL], commits: [first] });
  repo.github.addPull({ head: "main", state: "closed", commits: [repo.commit()] });
  // Asking the base would show that this push broke nothing.
  expect((await repo.push({ inputs: { ...inputs, "rebuild-base": "false" } })).code).toBe(1);

  repo.origin.write({ "push.json": { before: repo.root } });
  const env = { GITHUB_EVENT_PATH: repo.origin.path("push.json") };
  expect(await repo.push({ inputs, env })).toMatchObject({ code: 0, outputs: { accepted: "true" } });
});

test("the job that merges shards applies protect and the label", async () => {
  const repo = await repoWithBaseline({
    "trajectory-eval.yml": "agent: { module: agent.mjs }\nprotect: true\n",
    "fixtures/other.trajectory.yml": "input: other\nexpect:\n  calls: [getPullRequest]\n",
  });
  const fixture = "input: review 34\nexpect:\n  calls: [getPullRequest]\n";
  const pull = repo.openPull({ ...BROKEN_AGENT, "fixtures/reads-diff.trajectory.yml": fixture }, { labels: [LABEL] });
  const run = repo.pullRun(pull);
  const shard = (place) => repo.start(run, { inputs: { ...inputs, shard: place } });
  const report = () => repo.start(run, { inputs: { ...inputs, mode: "report" } });
  await shard("1/2");
  expect(await report()).toMatchObject({ code: 2, outputs: { accepted: "false" } });
  await shard("2/2");
  expect(await report()).toMatchObject({ code: 0, outputs: { accepted: "true" } });
  expect(repo.github.comments[0].body).toContain("Accepted by label · 1 protected fixture loosened");
});
