import { existsSync, readFileSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { parse } from "yaml";
import { agentCalling, BROKEN_AGENT, GOOD_AGENT, hostedRepo } from "./support/action.js";

test("a pull request that drops a call is blocked with one comment, and its fix updates that comment", async () => {
  const repo = await hostedRepo();
  const { github } = repo;
  const push = await repo.push({ inputs: { "retention-days": "5" } });
  expect(push).toMatchObject({ code: 0, commands: [], outputs: { blocked: "false" } });
  expect(github.artifacts.map(({ name }) => name)).toEqual(["trajectory-eval-baseline", "trajectory-eval-report.html"]);
  expect(github.filesOf(github.artifacts[0])).toEqual({ "run.json": readFileSync(push.outputs["run-file"], "utf8") });
  expect((github.artifacts[0].expiresAt - Date.now()) / 86_400_000).toBeCloseTo(5, 0);

  const pull = repo.openPull(BROKEN_AGENT);
  const red = await repo.check(pull);
  expect(red.code).toBe(1);
  expect(red.outputs).toEqual({
    blocked: "true",
    accepted: "false",
    "newly-failing": "1",
    "spec-green-trajectory-red": "1",
    "run-file": expect.stringMatching(/run\.json$/),
    "comment-url": `${github.webUrl}/pull/7#issuecomment-${github.comments[0].id}`,
  });
  const manifest = parse(readFileSync(new URL("../action.yml", import.meta.url), "utf8"));
  expect(Object.keys(manifest.outputs).sort()).toEqual(Object.keys(red.outputs).sort());
  expect(red.commands).toEqual([expect.stringMatching(/^::error .*file=fixtures\/reads-diff\.trajectory\.yml,line=4/)]);
  for (const text of [github.comments[0].body, red.summary]) {
    expect(text).toContain("1 path newly fails: spec green, trajectory red");
    expect(text).toContain("Never called `getPullRequestDiff`");
    expect(text).toContain("npx --allow-git=root github:org/trajectory-eval#v1 run reads-diff");
  }
  expect(github.artifacts.at(-2).name).toBe("trajectory-eval-run");

  repo.commit(GOOD_AGENT, pull.head);
  const green = await repo.check(pull);
  expect(green).toMatchObject({ code: 0, outputs: { blocked: "false", "comment-url": red.outputs["comment-url"] } });
  expect(github.comments).toHaveLength(1);
  expect(github.comments[0].body).toContain("1 path passes");
  expect(green.restCalls.length).toBeLessThanOrEqual(10);
});

test.each([
  ["npx trajectory-eval run", { "node_modules/trajectory-eval/package.json": {} }, {}],
  ["/dist/cli.js run", {}, { GITHUB_ACTION_REPOSITORY: "", GITHUB_ACTION_REF: "" }],
])("reproduces with %s", async (command, files, env) => {
  const repo = await hostedRepo({ ...BROKEN_AGENT, ...files });
  expect((await repo.push({ env })).summary).toContain(command);
});

describe("set-up errors", () => {
  test.each([
    ["a failed build", { "trajectory-eval.yml": "build: exit 3\nagent: { module: agent.mjs }" }, {}, "exit 3"],
    ["a missing config", {}, { config: "evals.yml" }, "evals.yml"],
    ["a bad input", {}, { "retention-days": "a week" }, 'The input "retention-days" is "a week"'],
  ])("%s is commented, and exits 2", async (_, files, inputs, cause) => {
    const repo = await hostedRepo();
    const result = await repo.check(repo.openPull(files), { inputs });
    expect(result).toMatchObject({ code: 2, stderr: "", outputs: { blocked: "true", "newly-failing": "0" } });
    for (const text of [repo.github.comments[0].body, result.summary, result.commands[0]])
      expect(text).toContain(cause);
    expect(repo.github.artifacts).toEqual([]);
  });

  test.each([
    [{ inputs: { comment: "no" } }, "Give true or false"],
    [{ inputs: { token: "" } }, '"token" is empty'],
    [{ inputs: { name: "x".repeat(65) } }, "longer than 64"],
    [{ env: { GITHUB_EVENT_NAME: "" } }, "GITHUB_EVENT_NAME is not set"],
  ])("%j exits 2", async (options, cause) => {
    const result = await (await hostedRepo()).push(options);
    expect(result).toMatchObject({ code: 2, stderr: "", commands: [expect.stringContaining(cause)] });
  });

  test("pull_request_target runs nothing", async () => {
    const repo = await hostedRepo({ "trajectory-eval.yml": "build: echo > built\nagent: { module: agent.mjs }" });
    const run = repo.github.addRun({ pull: repo.openPull({}), event: "pull_request_target", sha: repo.root });
    const running = repo.start(run);
    expect(await running).toMatchObject({
      code: 2,
      restCalls: [],
      summary: expect.stringContaining("pull_request_target"),
    });
    expect(existsSync(running.workspace.path("built"))).toBe(false);
  });
});

describe("the agent", () => {
  test("gets the workflow's variables, but not the token, the inputs or the runner's files", async () => {
    const dump = '(await import("node:fs")).writeFileSync("env.json", JSON.stringify(process.env));';
    const repo = await hostedRepo(agentCalling(["getPullRequestDiff"], dump));
    const token = repo.github.addToken();
    const env = { MODEL: "small", GH_TOKEN: token, GITHUB_ENV: "env", GITHUB_PATH: "path", GITHUB_STATE: "state" };
    const running = repo.push({ inputs: { token }, env });
    expect(await running).toMatchObject({ code: 0, stdout: expect.stringContaining("token: GH_TOKEN") });
    const seen = running.workspace.read("env.json");
    expect(JSON.parse(seen)).toMatchObject({ MODEL: "small", GITHUB_SHA: repo.root });
    expect(seen).not.toContain(token);
    expect(seen).not.toMatch(/"(INPUT_|ACTIONS_|GITHUB_(ENV|PATH|STATE|OUTPUT|STEP_SUMMARY)")/);
  });

  test("cannot issue workflow commands through its log or its tools' names", async () => {
    const repo = await hostedRepo(agentCalling(["x ##[warning]hi"], 'console.log("::notice::hi");'));
    const { code, commands } = await repo.push();
    expect(code).toBe(1);
    expect(commands).toEqual([expect.stringMatching(/^::error /)]);
  });

  test.skipIf(process.platform === "win32")("is stopped when the job is cancelled", async () => {
    const hang = `(await import("node:fs")).writeFileSync("pid", String(process.pid));
      await new Promise((resolve) => setTimeout(resolve, 50_000));`;
    const repo = await hostedRepo();
    const running = repo.check(repo.openPull(agentCalling([], hang)));
    const pid = await vi.waitUntil(
      () => existsSync(running.workspace.path("pid")) && running.workspace.read("pid"),
      60_000,
    );
    running.child.kill("SIGINT");
    expect(await running).toMatchObject({ code: 2, outputs: { blocked: "true" } });
    await vi.waitFor(() => expect(() => process.kill(Number(pid), 0)).toThrow("ESRCH"), 10_000);
    expect([repo.github.comments, repo.github.artifacts]).toEqual([[], []]);
  });
});
