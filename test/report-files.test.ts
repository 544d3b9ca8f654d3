import { existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readJunitXml } from "../src/specs/junit-xml.js";
import { BROKEN_AGENT, GOOD_AGENT, hostedRepo } from "./support/action.js";
import { project } from "./support/project.js";

const CONFIG = "agent: { module: agent.mjs }\nretries: 0\n";
const FILES = ["--junit", "out/junit.xml", "--html=out/report.html", "--markdown", "out/comment.md"];
const outcomes = (app) => readJunitXml(app.read("out/junit.xml")).tests.map(({ title, outcome }) => [title, outcome]);

async function greenProject() {
  const app = project({
    ...GOOD_AGENT,
    "trajectory-eval.yml": CONFIG,
    "fixtures/reads-diff.trajectory.yml": "input: review 34\nexpect:\n  calls: [getPullRequestDiff]\n",
  });
  expect((await app.cli(["run", "--out", "main.json", ...FILES])).code).toBe(0);
  expect(outcomes(app)).toEqual([["reads-diff", "passed"]]);
  expect(app.read("out/report.html")).toContain("<h1>1 path passes</h1>");
  return app;
}

describe("the CLI's report files", () => {
  test("follow the verdict, for run and report alike", async () => {
    const app = (await greenProject()).write(BROKEN_AGENT);
    expect((await app.run(["--base", "main.json", "--out", "pr.json"])).code).toBe(1);
    expect((await app.cli(["report", "pr.json", "--base", "main.json", ...FILES])).code).toBe(1);
    expect(outcomes(app)).toEqual([["reads-diff", "failed"]]);
    expect(app.read("out/report.html")).toContain("<h1>1 path newly fails</h1>");
  });

  test.each([
    ["a failed build", ["run"], "build: exit 3\n", "exit 3"],
    ["a refused option", ["run", "--trials", "many"], "", "Give a whole number"],
    ["a missing run", ["report", "<b>.json"], "", "no such file"],
  ])("hold the error after %s", async (_, args, config, cause) => {
    const app = (await greenProject()).write({ "trajectory-eval.yml": CONFIG + config });
    expect((await app.cli([...args, ...FILES])).code).toBe(2);
    expect(outcomes(app)).toEqual([["Could not evaluate", "failed"]]);
    for (const file of ["junit.xml", "report.html", "comment.md"]) expect(app.read(`out/${file}`)).toContain(cause);
    expect(app.read("out/report.html")).not.toContain("<b>");
  });

  test("are gone while the run lasts, so that a killed run leaves none", async () => {
    const app = await greenProject();
    app.write({
      "trajectory-eval.yml": `${CONFIG}build: node list.cjs\n`,
      "list.cjs": 'fs = require("node:fs"); fs.writeFileSync("seen", JSON.stringify(fs.readdirSync("out")));',
    });
    expect((await app.cli(["run", ...FILES])).code).toBe(0);
    expect(app.read("seen")).toBe("[]");
  });

  test("are all red when one cannot be written", async () => {
    const app = await greenProject();
    const { code, stderr } = await app.cli(["run", "--junit", "out/junit.xml", "--html", "fixtures"]);
    expect([code, outcomes(app)]).toEqual([2, [["Could not evaluate", "failed"]]]);
    expect(stderr.match(/fixtures: cannot be written/g)).toHaveLength(1);
  });

  test("never put an error in place of a stored run, or come from another command", async () => {
    const app = await greenProject();
    const stored = app.read("main.json");
    expect((await app.cli(["report", "--html", "main.json"])).code).toBe(2);
    expect((await app.cli(["show", "main.json", "--html", "shown.html"])).code).toBe(2);
    expect([app.read("main.json"), existsSync(app.path("shown.html"))]).toEqual([stored, false]);
  });
});

describe("the Action's HTML report", () => {
  const pagesOf = ({ github }) => github.artifacts.filter(({ name }) => name.endsWith(".html"));

  test.each([
    ["a whole run", [], {}],
    ["merged shards", ["1/2", "2/2"], { mode: "report" }],
  ])("of %s is uploaded unzipped, and linked from the comment and the summary", async (_, shards, inputs) => {
    const repo = await hostedRepo();
    const run = repo.pullRun(repo.openPull(BROKEN_AGENT));
    const name = "bots/한";
    await Promise.all(shards.map((shard) => repo.start(run, { inputs: { name, shard } })));
    const { code, summary } = await repo.start(run, { inputs: { ...inputs, name, "retention-days": "5" } });
    const [page, ...others] = pagesOf(repo);
    expect([code, page.name, others]).toEqual([1, "trajectory-eval-report-bots%2f한.html", []]);
    expect(page.zip.toString()).toContain("<h1>bots/한: 1 path newly fails: spec green, trajectory red</h1>");
    expect((page.expiresAt - Date.now()) / 86_400_000).toBeCloseTo(5, 0);
    for (const text of [summary, repo.github.comments[0].body]) {
      expect(text).toMatch(new RegExp(`\\[full report\\]\\(\\S+/actions/runs/${run.id}/artifacts/${page.id}\\)`));
    }
  });

  test("gives way to a re-run's", async () => {
    const repo = await hostedRepo();
    const run = repo.github.addRun({ namesSpanAttempts: true });
    await repo.start(run);
    run.attempt = 2;
    const { summary, commands } = await repo.start(run);
    expect([commands, pagesOf(repo).length]).toEqual([[], 1]);
    expect(summary).toContain(`/artifacts/${pagesOf(repo)[0].id})`);
  });

  test.each([
    [0, GOOD_AGENT],
    [1, BROKEN_AGENT],
  ])("leaves exit code %i as it is when the upload fails", async (code, agent) => {
    const repo = await hostedRepo();
    const run = repo.pullRun(repo.openPull(agent));
    repo.github.fail("CreateArtifact", { status: 403 });
    const result = await repo.start(run);
    expect(result.code).toBe(code);
    expect(result.commands).toContainEqual(expect.stringMatching(/^::warning::The HTML report was not uploaded/));
    expect(result.summary).not.toContain("full report");
    expect(repo.github.comments[0].body).toContain(`/actions/runs/${run.id})`);
  });
});
