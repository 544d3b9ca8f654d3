import { expect, test, vi } from "vitest";
import { parseRun, serializeRun } from "../src/baseline/run-format.js";
import { compare } from "../src/gate/compare.js";
import { renderComment } from "../src/report/comment.js";
import { evaluate } from "../src/run/evaluate.js";
import { Thinning } from "../src/run/thinning.js";
import { LIMITS } from "../src/util/limits.js";
import { cleanEnv, project } from "./support/project.js";

vi.mock("../src/util/limits.js", async (real) => {
  const module = await real();
  return { ...module, LIMITS: { ...module.LIMITS } };
});

// The sources run here, and only the bundle has a worker.
vi.mock("../src/trial/drivers/module.js", async () => {
  const { workerPool } = await import("../src/trial/drivers/worker/pool.js");
  const { dist } = await import("./support/project.js");
  const kind = { command: [process.execPath, `${dist}/worker.js`], key: "module", tidyLog: (log) => log };
  const moduleDriver = ({ module }, place) => workerPool(kind, { file: module, isolate: false }, place);
  return { moduleDriver, startSpare: () => undefined };
});

/** By trial, the page that the agent reads. At 0 it wipes instead. */
const agentOf = (pages) => `
  const { trial } = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
  const page = ${JSON.stringify(pages)}[trial % ${pages.length}];
  const call = { name: page ? "read" : "wipe", arguments: JSON.stringify({ page }) };
  console.log(JSON.stringify({ state: { page }, usage: { inputTokens: 5, outputTokens: trial }, trajectory: [
    { role: "assistant", tool_calls: [{ id: "1", type: "function", function: call }] },
    { role: "tool", tool_call_id: "1", content: "the page's text" },
    { role: "assistant", content: "Done." },
  ] }));`;

const ANY_PAGE = { calls: ["read"] };
const FIRST_PAGE = { calls: [{ tool: "read", args: { page: 1 } }] };
const found = ({ head }) => ({ kind: "found", run: parseRun(serializeRun(head), "base.json") });
const outlines = ({ head }) => head.fixtures[0].results.map(({ outline }) => outline === true);

function run(pages, expectation, { large = true, base, config, landed } = {}) {
  LIMITS.wholeRunBytes = large ? 0 : 2 ** 24;
  const app = project({
    "trajectory-eval.yml": { agent: { command: "node agent.cjs" }, ...config },
    "agent.cjs": agentOf(pages),
    "fixtures/a.trajectory.yml": { input: "hi", expect: expectation },
  });
  return evaluate({ ...optionsOf(app), ...(base && { baseline: found(base) }), landed });
}

const optionsOf = (app) => ({
  configFile: app.path("trajectory-eval.yml"),
  baseline: { kind: "none" },
  trials: 4,
  env: cleanEnv,
  signal: new AbortController().signal,
  progress() {},
});

test("a large run keeps the first trial of each outcome whole, and is judged as a small one is", async () => {
  const base = await run([1], ANY_PAGE);
  expect(outlines(base)).toEqual([false, true, true, true]);
  expect(JSON.stringify(base.head.fixtures[0].results[1])).not.toMatch(/page|Done/);

  const small = await run([1, 0], ANY_PAGE, { base, large: false });
  const large = await run([1, 0], ANY_PAGE, { base });
  expect(outlines(small)).not.toContain(true);
  expect(outlines(large)).toEqual(outlines(small).map((_, index) => index > 1));
  const judged = ({ verdict, metrics, head, fixtures: [fixture] }) => [
    verdict,
    { ...metrics, seconds: 0 },
    head.fixtures[0].history,
    fixture.status,
    fixture.head.example.turns[0].steps,
  ];
  expect(judged(large)).toEqual(judged(small));
  expect(renderComment(large, { cli: "trajectory-eval", now: new Date() })).toContain("wipe");
  expect(judged(await compare(found(large).run, found(base)))[0]).toBe(small.verdict);
});

test("an edited fixture keeps every passing trial until it has been graded again", async () => {
  const base = await run([1], FIRST_PAGE);
  const metByALaterTrial = await run([2, 2, 1, 2], ANY_PAGE, { base });
  expect([outlines(metByALaterTrial).includes(true), metByALaterTrial.fixtures[0].loosening]).toEqual([
    false,
    undefined,
  ]);
  const pushed = await run([2], ANY_PAGE, { base, landed: true });
  expect([outlines(pushed), pushed.fixtures[0].loosening.verdict]).toEqual([[false, true, true, true], "loosened"]);
  // Against a base that the run did not know, the outlines neither clear it nor count against it.
  expect((await compare(found(pushed).run, found(base))).fixtures[0].loosening.verdict).toBe("unknown");
});

test("so does every fixture when a rule is edited", async () => {
  const forbidding = (page) => ({ rules: { pages: { never: [{ tool: "read", args: { page } }] } } });
  const base = await run([1], ANY_PAGE, { config: forbidding(2) });
  const options = { config: forbidding(3) };
  expect((await run([1, 1, 2, 1], ANY_PAGE, { ...options, base })).fixtures[0].loosening.verdict).toBe("loosened");
  const { head } = await run([1, 1, 2, 1], ANY_PAGE, options);
  expect((await compare(head, found(base))).fixtures[0].loosening.verdict).toBe("unknown");
});

test("trials are thinned as they finish, and their order does not change what is stored", () => {
  LIMITS.wholeRunBytes = 0;
  const thinning = new Thinning();
  const kept = [2, 3, 0, 1].map((index) => thinning.keep("a", { index, turns: [], failures: [] }));
  const whole = (trials) => trials.filter(({ outline }) => !outline).map(({ index }) => index);
  expect(whole(kept)).toEqual([2, 0]);
  expect(whole(thinning.finish({ id: "a", results: kept.toSorted((a, b) => a.index - b.index) }))).toEqual([0]);
});

test.each([
  ["", {}],
  [", also under the base's toolError", { toolError: "^never" }],
])("a late call is charged to a trial whose values are on disk%s", async (_, config) => {
  LIMITS.wholeRunBytes = 0;
  const expectation = { calls: [{ tool: "read", result: { $regex: "^page " } }], never: ["wipe"] };
  const app = project({
    "trajectory-eval.yml": { agent: { module: "agent.mjs" }, concurrency: 1, ...config },
    "agent.mjs": `const later = [];
      export default async (input, ctx) => {
        const wipe = ctx.tool("wipe", () => "gone");
        if (input === "leaves") new Promise((release) => later.push(release)).then(() => wipe());
        if (input === "frees") for (const release of later.splice(0)) release();
        ctx.state.id = 2n ** 64n;
        await ctx.tool("read", () => "page ".repeat(200))();
        return "Done.";
      };`,
    "fixtures/a.trajectory.yml": { turns: ["leaves", "stays"].map((input) => ({ input, expect: expectation })) },
    "fixtures/b.trajectory.yml": { input: "frees", expect: expectation },
  });
  const base = config.toolError ? { baseline: found(await run([1], ANY_PAGE)) } : {};
  const { head } = await evaluate({ ...optionsOf(app), ...base, trials: 3 });
  const [a, b] = head.fixtures.map(({ results }) => results.slice(0, 3));
  expect(a.map(({ failures }) => failures.map(({ check, turn }) => [check, turn]))).toEqual(
    Array(3).fill([["never", 0]]),
  );
  expect(b.flatMap(({ failures }) => failures)).toEqual([]);
  const read = { name: "read", result: "page ".repeat(200) };
  expect(a[0].turns).toMatchObject([
    { steps: [read, { name: "wipe", result: "gone" }], output: "Done.", state: { id: 2n ** 64n } },
    { steps: [read] },
  ]);
});

test("a secret that only a dropped value shows is still hidden in the outline", async () => {
  LIMITS.wholeRunBytes = 0;
  const app = project({
    "trajectory-eval.yml": { agent: { module: "agent.mjs" }, concurrency: 1 },
    "agent.mjs": `export default async (_, ctx) => {
      const { password } = ctx.tool("read", () => ({ password: "plum-tree-" + ctx.trial }))();
      await ctx.tool("login", async () => { throw new Error("refused " + password); })().catch(() => {});
    };`,
    "fixtures/a.trajectory.yml": { input: "hi", expect: ANY_PAGE },
  });
  const { head } = await evaluate(optionsOf(app));
  expect(head.fixtures[0].results[3]).toMatchObject({
    outline: true,
    turns: [{ steps: [{}, { error: "refused [redacted]" }] }],
  });
  expect(JSON.stringify(head)).not.toContain("plum-tree");
});
