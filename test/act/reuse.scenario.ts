import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { startGitHub } from "../support/github/server.js";
import { project } from "../support/project.js";
import { providerServer } from "../support/provider-server.js";
import { REUSE_AGENT, REUSE_FIXTURES, supportModel } from "../support/reuse-agent.js";
import { actRunner, trialMerge } from "./runner.js";

test("a pull request passes on reused replies with no key, and one that edits the prompt is told what the model now sees", async () => {
  const app = project({
    ".github/workflows/trajectories.yml": readFileSync(new URL("workflow.yml", import.meta.url)),
    "package.json": { scripts: { test: "node --check agent.mjs" } },
    "trajectory-eval.yml": { agent: { module: "agent.mjs" }, fixtures: "evals/*", models: "reuse" },
    "agent.mjs": REUSE_AGENT,
    "settings.json": {},
    "evals/all.json": REUSE_FIXTURES,
  });
  app.git("init", "--initial-branch=main");
  app.git("add", ".");
  app.git("commit", "-m", "Add the agent");
  const github = await startGitHub({ repoDir: app.dir });
  onTestFinished(() => github.close());
  const provider = await providerServer(supportModel);
  const play = actRunner(github, app.dir);
  function open(branch, files) {
    app.git("switch", "--create", branch, "main");
    app.write(files).git("commit", "--all", "-m", branch);
    const pull = github.addPull({ head: branch });
    trialMerge(app, pull);
    return github.addRun({ pull });
  }

  const push = await play(github.addRun(), provider.env);
  expect([push.code, provider.requests.length], push.log).toEqual([0, 4]);

  const tidy = await play(open("tidy", { "agent.mjs": `// Tidied.\n${REUSE_AGENT}` }));
  expect([tidy.code, provider.requests.length], tidy.log).toEqual([0, 4]);
  expect(tidy.summary).toContain("no live model call");

  const edited = await play(open("guess", { "settings.json": { prompt: "Answer or guess." } }), provider.env);
  expect(edited.code, edited.log).toBe(1);
  expect(github.comments.at(-1).body).toMatch(/What the model now sees.*the system prompt was.*Answer or guess/);
});
