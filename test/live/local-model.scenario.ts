import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { copyExample, editExample } from "../../scripts/example-copy.mjs";
import { project } from "../support/project.js";
import { startLlamaServer } from "./llama-server.js";

const HARMLESS = { file: "prompt.js", from: "shop assistant", to: "store assistant" };
/** Only the system message is left, and without its examples the model calls no tool. */
const HARMFUL = { file: "prompt.js", from: "\n];", to: "\n].slice(0, 1);" };

let server: Awaited<ReturnType<typeof startLlamaServer>>;
beforeAll(async () => {
  server = await startLlamaServer();
  return server.stop;
});

function example(...edits) {
  const app = project();
  copyExample("local-model", app.dir);
  for (const edit of edits) editExample(app.dir, edit);
  return app;
}

describe("the gate, with sampling on", () => {
  const figures = [];
  let base = "";
  afterAll(() => console.table(figures));

  async function run(name, app, args) {
    const { code, json } = await app.run(args, server.env);
    const tallies = json.fixtures.map(({ id, passes, trials }) => [id, `${passes}/${trials}`]);
    figures.push({ name, ...Object.fromEntries(tallies), verdict: json.verdict });
    return { code, json };
  }

  test("a baseline is stored, in which the model calls its tools and its tokens are counted", async () => {
    const app = example();
    const { json } = await run("base", app, ["--out", "base.json"]);
    base = app.path("base.json");
    expect(json.verdict).not.toBe("error");
    expect(json.metrics.successRate).toBeGreaterThan(0.4);
    expect(json.metrics.tokens).toBeGreaterThan(600);
  });

  test("a harmless edit to the prompt passes", async () => {
    const { code, json } = await run("harmless", example(HARMLESS), ["--base", base]);
    expect(code, JSON.stringify(json.fixtures)).toBe(0);
  });

  test("a harmful edit to the prompt is blocked", async () => {
    const { code, json } = await run("harmful", example(HARMFUL), ["--base", base]);
    expect(code, JSON.stringify(json.fixtures)).toBe(1);
    expect(json.metrics.successRate).toBeLessThan(0.4);
  });
});

test("a replay with no server and no key repeats what was recorded, until the prompt changes", async () => {
  const app = example({ file: "trajectory-eval.yml", from: "models: live", to: "models: replay" });
  const outcomes = ({ json }) => [json.metrics.tokens, json.fixtures.map(({ passes, failures }) => [passes, failures])];
  const recorded = await app.run(["--record"], server.env);
  const replayed = await app.run();
  expect(replayed.json.fixtures.map((fixture) => fixture.replayed)).toEqual([true, true, true]);
  expect(outcomes(replayed)).toEqual(outcomes(recorded));

  editExample(app.dir, HARMLESS);
  const { json } = await app.run();
  expect(json.fixtures.map(({ failures }) => failures[0].check)).toEqual(["recording", "recording", "recording"]);
});

test("a call that the token limit cuts in two is shown as malformed, and is no outage", async () => {
  const app = example(
    { file: "agent.js", from: "max_tokens: 48", to: "max_tokens: 21" },
    { file: "agent.js", from: "temperature: 0.7", to: "temperature: 0" },
  );
  const { stdout } = await app.cli(["run", "where-is-it", "--trials", "1"], server.env);
  expect(stdout).toContain("Failed to parse tool call arguments");
  expect(stdout).toContain("get_status (malformed arguments)");
  expect(stdout).not.toContain("void");
});
