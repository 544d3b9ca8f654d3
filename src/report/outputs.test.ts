import { stripVTControlCharacters } from "node:util";
import { describe, expect, it } from "vitest";
import { wrongWrite } from "../../test/support/runs.js";
import {
  BREAKS,
  bad,
  context,
  GREEN,
  good,
  many,
  ran,
  SCENES,
  scene,
  story,
  tool,
  trial,
} from "../../test/support/scenes.js";
import { annotationsOf } from "./annotations.js";
import { reproduceCommand } from "./entry.js";
import { figuresOf } from "./figures.js";
import { jsonError, jsonReport } from "./json.js";
import { renderProgress } from "./progress.js";
import { renderTerminal } from "./terminal.js";
import { renderTrajectory } from "./trace.js";

const plain = { color: false };

describe("the terminal", () => {
  it.each(Object.entries(SCENES))("reads as expected, with colour or without: %s", async (name, scene) => {
    const text = renderTerminal(scene, context, plain);
    await expect(`${text}\n`).toMatchFileSnapshot(`__snapshots__/${name}.txt`);
    const colored = renderTerminal(scene, context, { color: true });
    expect(colored).not.toBe(text);
    expect(stripVTControlCharacters(colored)).toBe(text);
  });

  it.each([
    [[good], "[ 3/12] ✓ a (100 ms)"],
    [[bad, bad], "[ 3/12] ✗ a (0 of 2 trials passed, 200 ms)"],
    [[bad, good], "[ 3/12] ! a (1 of 2 trials passed, 200 ms)"],
    [[{ ...good, error: ["no trace"] }], "[ 3/12] ✗ a (not evaluated)"],
    [[], "[ 3/12] ! a (skipped)"],
  ])("shows progress %#", (trials, line) => {
    const fixture = ran("a", trials);
    expect(renderProgress({ kind: "fixture", fixture, trials, done: 3, total: 12 }, plain)).toBe(line);
  });

  it("shows a trace", async () => {
    const steps = [
      { kind: "message", role: "user", text: "Review\nthis" },
      tool("getPullRequest", { number: 34 }, { start: 1, end: 2, result: { title: "Fix" }, seconds: 0.25 }),
      tool("getDiff", undefined, { start: 1, end: 2, error: "503" }),
      tool("post", undefined, { start: 3, end: 4, rawArgs: '{"text":' }),
      { kind: "model", name: "reviewer", start: 5, end: 6, text: "Fine", usage: { totalTokens: 80 } },
    ];
    await expect(
      `${renderTrajectory({ steps, output: "Fine", usage: { totalTokens: 80 } }, plain)}\n`,
    ).toMatchFileSnapshot("__snapshots__/trace.txt");
  });
});

it.each([
  ["レビュー/a-1", "trajectory-eval.yml", "レビュー/a-1"],
  ["it's $HOME", "trajectory-eval.yml", "'it'\\''s $HOME'"],
  ["-x", "my bot/eval.yml", '--config "my bot/eval.yml" -- -x'],
])("quotes %s for a shell", async (id, configFile, words) => {
  expect(reproduceCommand(id, await scene([], { head: { configFile } }), "cli")).toBe(`cli run ${words}`);
});

it("never rounds a figure to perfection, and says what the figures cover", async () => {
  const long = trial(Array(1232).fill(tool("read")), {}, { seconds: 125 });
  const costly = trial(long.turns[0].steps, { failures: bad.failures }, { seconds: 125, usage: { totalTokens: 5 } });
  const wrote = { ...bad, failures: [{ ...wrongWrite("book"), wrongWrites: 10 }] };
  const comparison = await scene([
    story("a", { base: [costly, costly], head: [long, long], planned: 2 }),
    story("b", { base: [good, ...Array(299).fill(bad)], head: [wrote, ...Array(299).fill(good)], planned: 300 }),
    story("new", { head: [good] }),
  ]);
  expect(figuresOf(comparison, "main")).toEqual({
    rows: [
      ["", "main", "here"],
      ["Success", "1%", "99%"],
      ["Both trials pass", "0%", "99%"],
      ["Either trial passes", "1%", "100%"],
      ["Tool calls", "1,233", "1,234"],
      ["Tokens", "5", "unknown"],
      ["Time", "2 min 5 s", "2 min 5 s"],
      ["Wrong writes", "0", "0.03"],
    ],
    caption: "Figures cover the 2 fixtures that both runs share.",
  });
});

describe("annotations", () => {
  it("stand on the line of the expectation that failed", () => {
    expect(annotationsOf(SCENES["dropped-call"])[0]).toEqual({
      level: "error",
      file: "fixtures/review-pr/reads-diff.trajectory.yml",
      line: 7,
      title: "review-pr/reads-diff: spec green, trajectory red",
      message: "Never called getPullRequestDiff.\nIt passed its one trial on main, failed all 3 here.",
    });
    expect(annotationsOf(SCENES["no-baseline"])[0].file).toBe("apps/my bot/fixtures/book.trajectory.yml");
    expect(annotationsOf(SCENES.clean)).toEqual([]);
  });

  it("are errors only for what fails the check", () => {
    expect(annotationsOf(SCENES["shrunken-suite"]).map(({ level, title }) => `${level} ${title}`)).toEqual([
      "warning gone: removed",
      "warning reviews: flaky",
      "notice parked: skipped",
      "notice greets: edited",
    ]);
  });

  it("stay within GitHub's limits, and count the rest", async () => {
    const failures = Array(20).fill({ check: "output", message: ["x".repeat(9000)] });
    const annotations = annotationsOf(await scene(many(30, "failing", { head: [{ ...bad, failures }] })));
    expect(annotations).toHaveLength(9);
    expect(annotations[8].message).toContain("… and 21 more");
    expect(annotations[8].message.length).toBeLessThan(4096);
  });
});

describe("JSON", () => {
  it("has the documented keys, with messages as plain text", async () => {
    const head = { specs: { passed: 12, failed: 0, skipped: 1 } };
    const report = jsonReport(await scene([story("review-pr/reads-diff", { ...BREAKS, ...GREEN })], { head }));
    expect(report).toMatchObject({ blocked: true, metrics: { toolCalls: 1 }, specs: { passed: 12, skipped: 1 } });
    expect(report.fixtures[0]).toMatchObject({
      id: "review-pr/reads-diff",
      status: "newly-failing",
      spec: "green",
      passes: 0,
      trials: 3,
      failures: [{ check: "calls", message: "never called getPullRequestDiff" }],
    });
    expect(jsonReport(SCENES.clean)).toMatchObject({ blocked: false, error: undefined });
  });

  it("is blocked, with the cause, when the run could not be evaluated", () => {
    const report = jsonReport(SCENES["agent-error"]);
    expect(report).toMatchObject({ blocked: true, error: expect.stringContaining("could not load dist/agent.js") });
    expect(report.fixtures[0].error).toBe("could not load dist/agent.js");
    expect(jsonError("a.yml:1: bad\nb.yml:2: bad")).toMatchObject({
      blocked: true,
      error: "a.yml:1: bad\nb.yml:2: bad",
      fixtures: [],
    });
  });
});
