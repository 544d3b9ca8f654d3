import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { BROKEN_AGENT, hostedRepo } from "./support/action.js";
import { project } from "./support/project.js";

const storedRuns = ({ artifacts }) => artifacts.filter(({ name }) => !name.endsWith(".html"));
const NAME = "trajectory-eval-baseline";
const against = (commit) => `against main ${commit.slice(0, 7)}`;
/** An artifact that makes the check exit 2 if it is ever taken for the baseline. */
const decoy = (github, run, more) => github.addArtifact(run, { name: NAME, files: { "run.json": "{" }, ...more });

async function repoWithBaseline() {
  const repo = await hostedRepo();
  await repo.push();
  return repo;
}

describe("which run is the baseline", () => {
  test("the merge's first parent's, though base.sha lags and main moves on", async () => {
    const repo = await hostedRepo();
    decoy(repo.github, repo.github.addRun());
    const pull = repo.openPull({}, { baseSha: repo.root });
    const parent = repo.commit();
    await repo.push();
    const run = repo.pullRun(pull);
    repo.commit();
    decoy(repo.github, repo.github.addRun());
    for (const git of [true, false]) {
      expect(await repo.start(run, { git })).toMatchObject({
        code: 0,
        summary: expect.stringContaining(against(parent)),
      });
    }
  });

  test("the merge base's, where the workflow checks out the branch itself", async () => {
    const repo = await repoWithBaseline();
    const pull = repo.openPull({});
    repo.commit();
    decoy(repo.github, repo.github.addRun());
    const run = repo.pullRun(pull);
    const { summary } = await repo.start(run, { checkout: run.headSha });
    expect(summary).toContain(against(repo.root));
    expect(summary).not.toContain("stands in");
  });

  test("the nearest ancestor's on the base branch, and the report says so", async () => {
    const repo = await hostedRepo();
    const { github } = repo;
    decoy(github, github.addRun());
    const nearest = repo.commit();
    await repo.push();
    const merged = repo.openPull({ "notes.txt": "merged" });
    decoy(github, github.addRun({ branch: merged.head }));
    repo.commit();
    repo.origin.git("merge", "--no-ff", "-m", "Merge", merged.head);
    github.order = (items) => items.toReversed();
    const result = await repo.check(repo.openPull(BROKEN_AGENT));
    expect(result.outputs["newly-failing"]).toBe("1");
    expect(github.comments[0].body).toContain(against(nearest));
    expect(github.comments[0].body).toContain("an ancestor 2 commits earlier stands in");
    expect(result.restCalls.length).toBeLessThanOrEqual(10);
  });

  test("never a fork's or a pull request's, even when they fill the first page", async () => {
    const repo = await repoWithBaseline();
    const { github } = repo;
    const fromFork = github.addRun({ fork: true });
    for (let count = 0; count < 120; count++) decoy(github, fromFork);
    decoy(github, github.addRun({ event: "pull_request" }));
    const result = await repo.check(repo.openPull({}));
    expect(result).toMatchObject({ code: 0, summary: expect.stringContaining(against(repo.root)) });
  });

  test("the newest attempt's by time, whatever its id", async () => {
    const repo = await repoWithBaseline();
    decoy(repo.github, repo.github.runs[0], { createdAt: new Date(Date.now() - 86_400_000) });
    expect((await repo.check(repo.openPull({}))).summary).toContain(against(repo.root));
  });

  test("each suite's own, in any order of the list", async () => {
    const repo = await hostedRepo({
      "other.yml": "agent: { module: broken.mjs }",
      "broken.mjs": BROKEN_AGENT["agent.mjs"],
    });
    const { github } = repo;
    const other = { inputs: { name: "other", config: "other.yml" } };
    const old = github.addRun();
    for (let count = 0; count < 150; count++) decoy(github, old);
    const parent = repo.commit();
    const push = github.addRun();
    await repo.start(push);
    await repo.start(push, other);
    const run = repo.pullRun(repo.openPull(BROKEN_AGENT));
    for (const stride of [7, 61]) {
      github.order = (items) => items.toSorted((a, b) => ((a.id * stride) % 157) - ((b.id * stride) % 157));
      const result = await repo.start(run);
      expect(result).toMatchObject({
        outputs: { "newly-failing": "1" },
        summary: expect.stringContaining(against(parent)),
      });
      expect(result.restCalls.length).toBeLessThanOrEqual(10);
      run.attempt++;
    }
    expect(await repo.start(run, other)).toMatchObject({ code: 0, summary: expect.stringContaining("still failing") });
    expect(github.comments).toHaveLength(2);
  });

  test.each([
    ["keeps both artifacts", {}, false],
    ["refuses the name", { namesSpanAttempts: true }, false],
    ["drops the first artifact", {}, true],
  ])("the re-run's, where GitHub %s", async (_, behaviour, dropped) => {
    const repo = await hostedRepo();
    const push = repo.github.addRun(behaviour);
    decoy(repo.github, push);
    if (dropped) repo.github.artifacts.pop();
    push.attempt = 2;
    expect(await repo.start(push)).toMatchObject({ code: 0, commands: [] });
    expect((await repo.check(repo.openPull({}))).summary).toContain(against(repo.root));
  });

  test("found despite a passing fault at each step of the search", async () => {
    const repo = await repoWithBaseline();
    repo.github.fail(/artifacts$/, { rateLimit: "primary", seconds: 0, times: 1 });
    repo.github.fail(/runs\/\d+$/, { rateLimit: "secondary", status: 429, times: 1 });
    repo.github.fail("/zip", { status: 500, times: 1 });
    expect(await repo.check(repo.openPull({}))).toMatchObject({
      code: 0,
      commands: [],
      summary: expect.stringContaining(against(repo.root)),
    });
  });

  test("another workflow's only if it ran the same config", async () => {
    const repo = await hostedRepo({ "other.yml": "agent: { module: agent.mjs }" });
    await repo.start(repo.github.addRun({ workflow: "main.yml" }));
    const pull = repo.openPull({});
    expect((await repo.check(pull)).summary).toContain(against(repo.root));
    expect((await repo.check(pull, { inputs: { config: "./other.yml" } })).summary).toContain("no baseline");
  });

  test("a merge group's is its parent's, and a scheduled run refreshes its own commit's", async () => {
    const repo = await hostedRepo();
    const { github } = repo;
    await repo.start(github.addRun({ event: "schedule" }));
    const queued = repo.openPull(BROKEN_AGENT);
    const result = await repo.start(github.addRun({ event: "merge_group", branch: queued.head }));
    expect(result).toMatchObject({ code: 1, summary: expect.stringContaining(against(repo.root)) });
    expect(storedRuns(github).map(({ name }) => name)).toEqual([NAME, "trajectory-eval-run"]);
  });
});

describe("without a usable baseline", () => {
  test("absent: says how to get one, and a failure that the base commit lacks blocks", async () => {
    const repo = await hostedRepo();
    const result = await repo.check(repo.openPull(BROKEN_AGENT));
    expect(result).toMatchObject({ code: 1, outputs: { "newly-failing": "1", "spec-green-trajectory-red": "1" } });
    expect(repo.github.comments[0].body).toMatch(/No run is stored for .* run on a `push` to `main`/);
  });

  test("expired: by the list's flag or by the download's status", async () => {
    const repo = await hostedRepo();
    const artifact = decoy(repo.github, repo.github.addRun(), { expired: true });
    const pull = repo.openPull({});
    const expired = { code: 0, summary: expect.stringContaining("has expired") };
    expect(await repo.check(pull)).toMatchObject(expired);
    artifact.expired = false;
    repo.github.fail("/zip", { status: 410, message: "Gone" });
    expect(await repo.check(pull)).toMatchObject(expired);
  });

  test.each([
    ["an outage", (github) => void github.fail("/actions/artifacts", { status: 503 }), "status 503"],
    [
      "a long rate limit",
      (github) => void github.fail("/actions/", { rateLimit: "primary", seconds: 900 }),
      "rate limit",
    ],
    ["a cut-off list", (github) => void github.fail("/actions/artifacts", { cutOff: true }), "answer was cut off"],
    ["a hidden repository", (github) => void github.fail("/actions/", { status: 404 }), '"actions: read"'],
    [
      "an outage at the download",
      (github) => void [decoy(github, github.addRun()), github.fail("/zip", { status: 503 })],
      "status 503",
    ],
    ["a cut-off run", (github) => void decoy(github, github.addRun()), "cut off or damaged"],
    ["a wrong checksum", (github) => void decoy(github, github.addRun(), { digest: "sha256:00" }), "checksum"],
    ["a missing permission", (github) => ({ token: github.addToken({ permissions: {} }) }), '"actions: read"'],
  ])("unreadable: %s exits 2", async (_, arrange, cause) => {
    const repo = await hostedRepo();
    const result = await repo.check(repo.openPull({}), { inputs: arrange(repo.github) });
    expect(result).toMatchObject({ code: 2, outputs: { blocked: "true" } });
    expect(result.commands[0]).toContain(cause);
  });
});

test("history that the token cannot read names its permission", async () => {
  const repo = await repoWithBaseline();
  repo.commit();
  const token = repo.github.addToken({ permissions: { actions: "read", "pull-requests": "write" } });
  const result = await repo.check(repo.openPull({}), { inputs: { token } });
  expect(result).toMatchObject({ code: 2, commands: [expect.stringContaining('Add "contents: read"')] });
});

describe("storing", () => {
  test("a red run is a baseline, so the next pull request is not blamed", async () => {
    const repo = await hostedRepo(BROKEN_AGENT);
    expect((await repo.push()).code).toBe(1);
    expect(await repo.check(repo.openPull({}))).toMatchObject({
      code: 0,
      summary: expect.stringContaining("still failing"),
    });
  });

  test("a run that could not be evaluated, or tested another commit, is none", async () => {
    const repo = await hostedRepo();
    repo.commit({ "agent.mjs": "export default (" });
    expect((await repo.push()).code).toBe(2);
    expect((await repo.push({ checkout: repo.root })).summary).toContain("never a baseline");
    expect(storedRuns(repo.github).map(({ name }) => name)).toEqual(["trajectory-eval-run", "trajectory-eval-run"]);
  });

  test("a clash of names is explained, and a re-run replaces its earlier attempt", async () => {
    const repo = await hostedRepo();
    const run = repo.github.addRun({ namesSpanAttempts: true });
    const first = decoy(repo.github, run);
    expect(await repo.start(run)).toMatchObject({ code: 0, commands: [expect.stringContaining('its own "name"')] });
    run.attempt = 2;
    expect(await repo.start(run)).toMatchObject({ code: 0, commands: [] });
    expect(storedRuns(repo.github)).toHaveLength(1);
    expect(storedRuns(repo.github)[0]).not.toBe(first);
  });
});

test("a checkout of another user's, as in a container job, is still read with git", async () => {
  const repo = await hostedRepo();
  const older = repo.commit();
  repo.commit();
  const env = { GIT_TEST_ASSUME_DIFFERENT_OWNER: "1", GIT_CONFIG_GLOBAL: project().path("gitconfig") };
  const result = await repo.start(repo.github.addRun(), { env, checkout: older });
  expect(JSON.parse(readFileSync(result.outputs["run-file"], "utf8")).commit).toBe(older);
});
