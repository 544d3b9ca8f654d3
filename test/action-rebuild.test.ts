import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { agentCalling, BROKEN_AGENT, GOOD_AGENT, hostedRepo } from "./support/action.js";
import { project } from "./support/project.js";

const inputs = { "rebuild-base": "true" };
const CONFIG = "agent: { module: agent.mjs }\nretries: 0\n";
const against = (commit) => `against main ${commit.slice(0, 7)}`;
const warnings = ({ commands }) => commands.filter((line) => line.startsWith("::warning"));
const fetches = ({ github }) => github.requests.filter(({ service }) => service === "git");
const basic = (token) => Buffer.from(`x-access-token:${token}`).toString("base64");

test("a shallow checkout with no credentials fetches the base, and the token reaches neither it nor the disk", async () => {
  const dump = '(await import("node:fs")).writeFileSync(process.env.DUMP, JSON.stringify(process.env));';
  const repo = await hostedRepo(agentCalling(["getPullRequestDiff"], dump));
  const token = repo.github.addToken();
  const scratch = project();
  const running = repo.check(repo.openPull(BROKEN_AGENT), {
    inputs: { ...inputs, token },
    env: { DUMP: scratch.path("env") },
  });
  const result = await running;
  expect(result).toMatchObject({ code: 1, outputs: { "newly-failing": "1" } });
  expect(warnings(result)).toEqual([]);
  expect(repo.github.comments[0].body).toContain(against(repo.root));
  expect(result.restCalls.length).toBeLessThanOrEqual(10);

  const { workspace } = running;
  expect([workspace.git("status", "--porcelain"), workspace.git("for-each-ref")]).toEqual(["", ""]);
  expect(workspace.git("worktree", "list").split("\n")).toHaveLength(1);
  expect(existsSync(JSON.parse(scratch.read("env")).GITHUB_WORKSPACE)).toBe(false);
  const onDisk = readdirSync(workspace.dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), "latin1"));
  const log = result.stdout.replace(`::add-mask::${basic(token)}`, "");
  for (const text of [scratch.read("env"), log, ...onDisk]) {
    expect(text).not.toContain(token);
    expect(text).not.toContain(basic(token));
  }
});

test("credentials that the checkout kept are not sent twice", async () => {
  const repo = await hostedRepo();
  const kept = `[http "${repo.github.serverUrl}/"]\nextraheader = AUTHORIZATION: basic ${basic(repo.github.addToken())}`;
  const env = { HOME: project({ ".gitconfig": kept }).dir };
  expect((await repo.check(repo.openPull({}), { inputs, env })).summary).toContain(against(repo.root));
});

test("the base's own stored run is used, and an ancestor's or an unreadable one is not", async () => {
  const repo = await hostedRepo();
  await repo.push();
  const pull = repo.openPull({});
  expect((await repo.check(pull, { inputs })).summary).toContain(against(repo.root));
  expect(fetches(repo)).toEqual([]);

  const parent = repo.commit();
  const rebuilt = await repo.check(pull, { inputs });
  expect(rebuilt.summary).toContain(against(parent));
  expect(rebuilt.summary).not.toContain("stands in");

  const token = repo.github.addToken({ permissions: { contents: "read", "pull-requests": "write" } });
  const result = await repo.check(pull, { inputs: { ...inputs, token } });
  expect(result).toMatchObject({ code: 0, summary: expect.stringContaining(against(parent)) });
  expect(warnings(result)).toEqual([expect.stringMatching(/The base was rebuilt.*"actions: read"/)]);
});

test("a base that cannot be built is named, blocks every failure, and lets its repair through", async () => {
  const repo = await hostedRepo({ "trajectory-eval.yml": `${CONFIG}build: exit 3` });
  const cause = `The base commit ${repo.root.slice(0, 7)} could not be run`;
  for (const [agent, code] of [
    [GOOD_AGENT, 0],
    [BROKEN_AGENT, 1],
  ]) {
    const result = await repo.check(repo.openPull({ ...agent, "trajectory-eval.yml": CONFIG }), { inputs });
    expect(result.code).toBe(code);
    expect(warnings(result)).toEqual([expect.stringContaining(cause)]);
    expect(repo.github.comments.at(-1).body).toMatch(/could not be run.*exit 3/s);
    expect(result.summary).not.toContain("rebuild-base");
  }
});

test("a fetch is tried again, and an outage exits 2", async () => {
  const repo = await hostedRepo();
  const pull = repo.openPull({});
  repo.github.fail("/info/refs", { times: 1 });
  expect((await repo.check(pull, { inputs })).summary).toContain(against(repo.root));
  repo.github.fail("/info/refs");
  expect(await repo.check(pull, { inputs })).toMatchObject({
    code: 2,
    summary: expect.stringMatching(/could not be fetched.*502/),
  });
});

test("shards rebuild their own part, and the report gives the whole verdict", async () => {
  const fixture = "input: hi\nexpect: { calls: [getPullRequest] }";
  const repo = await hostedRepo({ "fixtures/a.trajectory.yml": fixture, "fixtures/gone.trajectory.yml": fixture });
  const pull = repo.openPull(BROKEN_AGENT);
  repo.origin.git("rm", "fixtures/gone.trajectory.yml");
  repo.commit({}, pull.head);
  const run = repo.pullRun(pull);
  for (const shard of ["1/2", "2/2"]) await repo.start(run, { inputs: { ...inputs, shard } });
  const result = await repo.start(run, { inputs: { mode: "report" } });
  expect(result).toMatchObject({ code: 1, outputs: { "newly-failing": "1" } });
  expect(result.summary).toMatch(/gone.*removed|removed.*gone/is);
});

describe("on GitHub Enterprise Server", () => {
  const server = ({ github }) => ({ GITHUB_SERVER_URL: github.url });

  test("the base is rebuilt, with no artifact traffic and no warning", async () => {
    const repo = await hostedRepo();
    const env = server(repo);
    expect(await repo.push({ inputs, env })).toMatchObject({ code: 0, commands: [] });
    const result = await repo.check(repo.openPull(BROKEN_AGENT), { inputs, env });
    expect(result).toMatchObject({ code: 1, outputs: { "newly-failing": "1", "run-file": expect.any(String) } });
    expect(warnings(result)).toEqual([]);
    expect(repo.github.requests.filter(({ path }) => /artifact/i.test(path))).toEqual([]);
  });

  test("with no settings, the base is asked before a failure blocks, and no push is suggested", async () => {
    const repo = await hostedRepo(BROKEN_AGENT);
    const result = await repo.check(repo.openPull({}), { env: server(repo) });
    expect(result.code).toBe(0);
    expect(result.summary).toMatch(/Enterprise Server.*was asked about/s);
    expect(result.summary).not.toContain("push");
  });
});

describe.skipIf(process.platform === "win32")("cancellation", () => {
  test.each(["SIGINT", "SIGTERM"])("%s stops a base whose children ignore signals, and cleans up", async (signal) => {
    const build = `build: trap '' INT TERM; sleep 500 & echo $! $PWD > "$PID"; wait`;
    const repo = await hostedRepo({ "trajectory-eval.yml": CONFIG + build });
    const scratch = project();
    const running = repo.check(repo.openPull({}), { inputs, env: { PID: scratch.path("pid") } });
    const seen = await vi.waitUntil(() => existsSync(scratch.path("pid")) && scratch.read("pid"), 60_000);
    const [pid, worktree] = seen.trim().split(" ");
    running.child.kill(signal);
    expect(await running).toMatchObject({ code: 2, commands: [], outputs: { blocked: "true" } });
    await vi.waitFor(() => expect(() => process.kill(Number(pid), 0)).toThrow("ESRCH"), 10_000);
    expect([existsSync(worktree), repo.github.comments, repo.github.artifacts]).toEqual([false, [], []]);
  });

  test("stops a fetch that hangs", async () => {
    const repo = await hostedRepo();
    repo.github.fail("/info/refs", { hang: true });
    const running = repo.check(repo.openPull({}), { inputs });
    await vi.waitUntil(() => fetches(repo).length > 0, 60_000);
    running.child.kill("SIGINT");
    expect(await running).toMatchObject({ code: 2, commands: [], stdout: expect.stringContaining("cancelled") });
    expect(fetches(repo)).toHaveLength(1);
  });
});
