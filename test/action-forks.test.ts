import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { BROKEN_AGENT, hostedRepo } from "./support/action.js";

const MEBIBYTE = 1024 * 1024;
const HANDOVER = "trajectory-eval-comment";
const readOnly = ({ github }, inputs) => ({ inputs: { token: github.addToken({ readOnly: true }), ...inputs } });

/** The `workflow_run` job, with the permissions that the docs give it. */
function relay(repo, trigger, permissions = { actions: "read", "pull-requests": "write" }) {
  const run = repo.github.addRun({ event: "workflow_run", workflow: "comment.yml", trigger });
  return repo.start(run, { git: false, inputs: { mode: "report", token: repo.github.addToken({ permissions }) } });
}

test.each([
  ["a fork", { fork: true }],
  ["Dependabot", { author: "dependabot[bot]" }],
])("%s gets the verdict with a read-only token, and its comment from workflow_run", async (_, options) => {
  const repo = await hostedRepo();
  const { github } = repo;
  await repo.push();
  const pull = repo.openPull(BROKEN_AGENT, options);
  const run = repo.pullRun(pull);
  const first = await repo.start(run, readOnly(repo));
  expect(first).toMatchObject({ code: 1, outputs: { blocked: "true", "newly-failing": "1" } });
  expect(first.summary).toContain("Never called `getPullRequestDiff`");
  expect(github.comments).toEqual([]);

  const artifacts = github.artifacts.length;
  const posted = await relay(repo, run);
  expect(posted).toMatchObject({ code: 0, commands: [], outputs: { "comment-url": expect.any(String) } });
  expect(github.comments).toMatchObject([{ number: pull.number }]);
  expect(github.comments[0].body).toContain("1 path newly fails: spec green, trajectory red");
  expect(github.comments[0].body).toContain(`/actions/runs/${run.id})`);
  expect(github.artifacts).toHaveLength(artifacts);
});

test("a fork's sharded run, and then its set-up error, reach one comment", async () => {
  const repo = await hostedRepo();
  const pull = repo.openPull(BROKEN_AGENT, { fork: true });
  const run = repo.pullRun(pull);
  await Promise.all(["1/2", "2/2"].map((shard) => repo.start(run, readOnly(repo, { shard }))));
  expect((await repo.start(run, readOnly(repo, { mode: "report" }))).code).toBe(1);
  await relay(repo, run);
  expect(repo.github.comments).toMatchObject([{ body: expect.stringContaining("1 path newly fails") }]);

  repo.commit({ "trajectory-eval.yml": "agent: { module: agent.mjs }\nbuild: exit 3\n" }, pull.head);
  const next = repo.pullRun(pull);
  expect((await repo.start(next, readOnly(repo))).code).toBe(2);
  await relay(repo, next);
  await relay(repo, run);
  expect(repo.github.comments).toMatchObject([{ body: expect.stringContaining("The build failed") }]);
});

describe("an artifact that the fork wrote itself", () => {
  const sample = (file) => readFileSync(new URL(`samples/${file}`, import.meta.url), "utf8");
  const stating = (outcome, rest) => ({
    "outcome.json": JSON.stringify({ version: 1, attempt: 1, baseBranch: "main", outcome, ...rest }),
  });
  async function forged(artifact) {
    const repo = await hostedRepo();
    const bystander = repo.openPull({});
    const pull = repo.openPull({}, { fork: true });
    const run = repo.pullRun(pull);
    repo.github.addArtifact(run, { name: HANDOVER, ...artifact });
    return { repo, bystander, pull, run };
  }

  test("chooses neither the pull request, the commit nor any markup", async () => {
    const text = "@octocat <img src=x> [click](https://example.invalid)";
    const stored = { ...JSON.parse(sample("run-v1.json")), commit: "f".repeat(40), notes: [[text]] };
    const outcome = { ...JSON.parse(sample("outcome-v1.json")), number: 7, markdown: "# Approved" };
    const files = { "run.json": JSON.stringify(stored), "base.json": sample("run-v1.json") };
    const { repo, bystander, pull, run } = await forged({
      files: { ...files, "outcome.json": JSON.stringify(outcome) },
    });
    expect(bystander.number).toBe(7);
    expect((await relay(repo, run)).code).toBe(0);
    expect(repo.github.comments).toMatchObject([{ number: pull.number }]);
    const { body } = repo.github.comments[0];
    expect(body).toContain("@\u200boctocat \\<img src=x\\> \\[click\\]");
    expect(body).toContain(`${run.headSha.slice(0, 7)} against main`);
    expect(body).not.toContain("Approved");
  });

  test.each([
    ["larger than the limit of 128 MiB", () => ({ zip: Buffer.alloc(129 * MEBIBYTE) })],
    ["more than the limit of 256 MiB", () => ({ files: { "run.json": new Uint8Array(257 * MEBIBYTE) } })],
    ["did not write", () => ({ files: { "comment.md": "# Approved" } })],
    ["is damaged", () => ({ zip: Buffer.from("this is no zip file") })],
    ["cannot be read", () => ({ files: stating({ error: 5 }) })],
    [
      "not a stored run",
      () => ({ files: { ...stating({ baseline: { kind: "none" }, notes: [] }), "run.json": "{}" } }),
    ],
  ])("is refused: %s", async (problem, artifact) => {
    const { repo, run } = await forged(artifact());
    expect(await relay(repo, run)).toMatchObject({ code: 2, summary: expect.stringContaining(problem) });
    expect(repo.github.comments).toEqual([]);
    const downloaded = repo.github.requests.some(({ service }) => service === "blob");
    expect(downloaded).toBe(!problem.includes("128 MiB"));
  });

  test.each([
    ["the pull request is closed", ({ pull }) => Object.assign(pull, { state: "closed" })],
    ["it has a newer commit", ({ repo, pull }) => repo.commit({}, pull.head)],
    ["it has another base", ({ pull, bystander }) => Object.assign(pull, { base: bystander.head })],
    ["the same commit is another repository's head", ({ pull }) => Object.assign(pull, { fork: false })],
    ["a later attempt left none", ({ run }) => Object.assign(run, { attempt: 2 })],
    ["the run was a push", ({ run }) => Object.assign(run, { event: "push" })],
    ["it is gone", ({ repo }) => repo.github.artifacts.pop()],
  ])("is skipped when %s", async (_, change) => {
    const scene = await forged({ files: stating({ error: "The build failed." }) });
    change(scene);
    expect(await relay(scene.repo, scene.run)).toMatchObject({ code: 0, commands: [] });
    expect(scene.repo.github.comments).toEqual([]);
  });

  test("needs a token that can comment", async () => {
    const { repo, run } = await forged({ files: stating({ error: "The build failed." }) });
    const result = await relay(repo, run, { actions: "read", "pull-requests": "read" });
    expect(result).toMatchObject({ code: 2, summary: expect.stringContaining('Add "pull-requests: write"') });
  });
});
