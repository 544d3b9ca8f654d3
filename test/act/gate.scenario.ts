import { readFileSync, rmSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { copyExample, DROP_DIFF_CALL, editExample } from "../../scripts/example-copy.mjs";
import { startGitHub } from "../support/github/server.js";
import { project } from "../support/project.js";
import { actRunner, trialMerge } from "./runner.js";

const ACTION_STEP = "org/trajectory-eval@v1";

function slackBotRepository() {
  const app = project({
    ".github/workflows/trajectories.yml": readFileSync(new URL("workflow.yml", import.meta.url)),
  });
  copyExample("slack-bot", app.dir);
  // The workflow links the packages into its own checkout.
  rmSync(app.path("node_modules"));
  app.git("init", "--initial-branch=main");
  app.git("add", ".");
  app.git("commit", "-m", "Add the bot");
  return app;
}

test("a pull request that drops the diff call is blocked with its unit tests green, until it is fixed", async () => {
  expect(process.versions.node).toMatch(/^24\./);
  const app = slackBotRepository();
  const github = await startGitHub({ repoDir: app.dir });
  onTestFinished(() => github.close());
  const play = actRunner(github, app.dir);

  const pushRun = github.addRun();
  const push = await play(pushRun);
  expect(push.code, push.log).toBe(0);
  expect(push.outputs).toMatchObject({ blocked: "false" });
  expect(github.artifacts.map(({ run }) => run.id)).toEqual([pushRun.id, pushRun.id]);
  expect(github.comments).toEqual([]);

  app.git("switch", "--create", "faster-review");
  editExample(app.dir, DROP_DIFF_CALL);
  app.git("commit", "--all", "-m", "Review without the diff");
  const pull = github.addPull({ head: "faster-review" });
  trialMerge(app, pull);

  const broken = await play(github.addRun({ pull }));
  expect(broken.steps, broken.log).toMatchObject({ "npm test": "success", [ACTION_STEP]: "failure" });
  expect(broken.code).toBe(1);
  expect(github.comments, broken.log).toHaveLength(1);
  const { id, body } = github.comments[0];
  expect(body).toContain("2 paths newly fail: spec green, trajectory red");
  expect(body).toContain("review-pr/reads-diff");
  expect(body).toMatch(/^- getPullRequestDiff /m);
  expect(body).toContain(pushRun.sha.slice(0, 7));
  expect(broken.summary).toContain("review-pr/reads-diff");
  expect(broken.errors).toContainEqual(
    expect.objectContaining({ file: "fixtures/review-pr/reads-diff.trajectory.yml" }),
  );
  expect(broken.outputs).toMatchObject({
    blocked: "true",
    "newly-failing": "2",
    "spec-green-trajectory-red": "2",
    "comment-url": expect.stringContaining(`-${id}`),
  });

  app.git("switch", pull.head);
  app.git("revert", "--no-edit", "HEAD");
  trialMerge(app, pull);

  const fixed = await play(github.addRun({ pull }));
  expect(fixed.code, fixed.log).toBe(0);
  expect(fixed.outputs).toMatchObject({ blocked: "false", "newly-failing": "0" });
  expect(github.comments, fixed.log).toMatchObject([{ id, body: expect.stringContaining("✅") }]);
  expect(github.comments[0].body).not.toContain("getPullRequestDiff");
});
