import { beforeAll, expect, test } from "vitest";
import { copyExample, DROP_DIFF_CALL, editExample } from "../scripts/example-copy.mjs";
import { project } from "./support/project.js";

const REVIEW = DROP_DIFF_CALL.file;
const SAVE_SNAPSHOT = "await this.runs.saveSnapshot(runId, prompt);";
const ASK_REVIEWER = 'const review = await this.models.route("code-reviewer", prompt);';

/** `blocks` holds every fixture that must newly fail, each with what its failures must say. */
const REGRESSIONS = [
  {
    name: "the diff is dropped",
    edits: [DROP_DIFF_CALL],
    blocks: {
      "review-pr/diff-fails": /getPullRequestDiff`? never fired/,
      "review-pr/reads-diff": /never called `?getPullRequestDiff/i,
    },
  },
  {
    name: "the diff's error is swallowed",
    edits: [
      {
        file: REVIEW,
        from: "getPullRequestDiff(repo, number)",
        to: 'getPullRequestDiff(repo, number).catch(() => "")',
      },
    ],
    blocks: { "review-pr/diff-fails": /never called `?recordEvidence.*I could not read the diff/is },
  },
  {
    name: "there is an extra model call",
    edits: [
      { file: REVIEW, from: ASK_REVIEWER, to: `await this.models.route("code-reviewer", prompt);\n${ASK_REVIEWER}` },
    ],
    blocks: { "review-pr/snapshot-then-one-model-call": /2 model calls, over the limit of 1/ },
  },
  {
    name: "the snapshot comes after the model",
    edits: [
      { file: REVIEW, from: SAVE_SNAPSHOT, to: "" },
      { file: REVIEW, from: ASK_REVIEWER, to: `${ASK_REVIEWER}\n${SAVE_SNAPSHOT}` },
    ],
    blocks: { "review-pr/snapshot-then-one-model-call": /saveSnapshot`? before a model.*came first/ },
  },
  {
    name: "the fallback throws",
    edits: [{ file: "src/commands/today/plan-day.usecase.ts", from: "return null;", to: "throw error;" }],
    blocks: { "today/github-down": /threw.*GitHub 503/ },
  },
  {
    name: "a retry posts twice",
    edits: [
      { file: REVIEW, from: "if (comments.some((comment) => comment.includes(marker))) return;", to: "" },
      { file: "src/commands/command.handler.ts", from: "startRun(id,", to: "startRun(id + Math.random()," },
    ],
    blocks: {
      "retry-run/same-request-twice": /wrote again.*postMessage/i,
      "retry-run/slack-down": /wrong write.*createComment/,
    },
  },
];

function slackBot() {
  const bot = project();
  copyExample("slack-bot", bot.dir);
  return bot;
}

const main = slackBot();
let base: Awaited<ReturnType<typeof main.run>>;

beforeAll(async () => {
  base = await main.run(["--out", "main.json"]);
});

test("the example passes as it stands, with no key", () => {
  expect(base.code, base.stdout + base.stderr).toBe(0);
  expect(base.json.fixtures).toHaveLength(12);
  for (const fixture of base.json.fixtures) expect(fixture).toMatchObject({ status: "passing", spec: "green" });
  expect(base.json.metrics).toMatchObject({ successRate: 1, wrongWrites: 0 });
  expect(base.json.specs).toMatchObject({ failed: 0, skipped: 0 });
});

test.concurrent.each(REGRESSIONS)("blocks with the unit tests green when $name", async ({ edits, blocks }) => {
  const bot = slackBot();
  for (const edit of edits) editExample(bot.dir, edit);
  const { code, json, stderr } = await bot.run(["--base", main.path("main.json")]);

  expect(code, stderr).toBe(1);
  expect(json.specs).toEqual(base.json.specs);
  const red = json.fixtures.filter(({ status }) => status !== "passing");
  expect(red.map(({ id }) => id).sort()).toEqual(Object.keys(blocks));
  for (const { id, status, spec, failures } of red) {
    expect({ status, spec }).toEqual({ status: "newly-failing", spec: "green" });
    expect(failures.map(({ message }) => message).join("\n")).toMatch(blocks[id]);
  }
});
