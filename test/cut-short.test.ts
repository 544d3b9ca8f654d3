import { existsSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { hostedRepo } from "./support/action.js";
import { project } from "./support/project.js";

/** Trials run one at a time, so two have ended once the third hangs. */
const SUITE = {
  "trajectory-eval.yml": { agent: { module: "agent.mjs" }, concurrency: 1, trials: 4, timeout: 600 },
  "agent.mjs": `import { writeFileSync } from "node:fs";
    export default async (_, ctx) => {
      ctx.tool("look", () => 1)();
      if (ctx.trial < 2) return "done";
      writeFileSync("hanging", "");
      await new Promise((resolve) => setTimeout(resolve, 500_000));
    };`,
  "fixtures/a.trajectory.json": { input: "hi", expect: { calls: ["look"] } },
};

async function interrupt(running, folder) {
  await vi.waitUntil(() => existsSync(folder.path("hanging")), 60_000);
  running.child.kill("SIGINT");
  return running;
}

describe.skipIf(process.platform === "win32")("a run that is stopped, with every trial so far passing", () => {
  test.each([[[]], [["--shard", "1/1"]]])("reports them, is not green and is not stored %j", async (args) => {
    const app = project(SUITE);
    const { code, stdout } = await interrupt(app.cli(["run", "--json", "--out", "run.json", ...args]), app);
    expect(code).toBe(2);
    expect(JSON.parse(stdout)).toMatchObject({ verdict: "error", fixtures: [{ id: "a", status: "passing" }] });
    expect(stdout).toContain("the 2 trials that had ended, for 1 of 1 fixture");
    expect(existsSync(app.path("run.json"))).toBe(false);
  });

  test("in the Action, has a summary, and no comment or artifact", async () => {
    const repo = await hostedRepo();
    const running = repo.check(repo.openPull(SUITE));
    const result = await interrupt(running, running.workspace);
    expect(result).toMatchObject({ code: 2, outputs: { blocked: "true" } });
    expect(result.summary).toMatch(/The job was cancelled\. This report has the \d trials that had ended/);
    expect([repo.github.comments, repo.github.artifacts]).toEqual([[], []]);
  });
});
