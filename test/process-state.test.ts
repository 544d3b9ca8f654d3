import { expect, test } from "vitest";
import { project } from "./support/project.js";

const suite = (body, fixtures) =>
  project({
    "trajectory-eval.yml": { agent: { module: "agent.mjs" }, concurrency: 1 },
    "agent.mjs": `let seen = 0;
      export default async (input, ctx) => { const call = (name) => ctx.tool(name, async () => "ok")(); ${body}; seen++; };`,
    "fixtures/all.trajectory.yml": fixtures.map((id) => ({ id, input: id, expect: { calls: ["load"] } })),
  });

test("a fixture that fails only after another has run passes, and the run says why it started again", async () => {
  const { code, json } = await suite('await call(seen === 0 ? "load" : "cached")', ["a", "b"]).run();
  expect(code).toBe(0);
  expect(json.fixtures).toMatchObject([
    { passes: 1, trials: 1 },
    { passes: 1, trials: 1 },
  ]);
  expect(json.notes.join()).toMatch(/Whether b passes depends on what its process ran before.*agent\.isolate/);
});

test("a warm retry does not undo a failure that every new process has", async () => {
  const { code, json } = await suite('await call(seen === 0 ? "skip" : "load")', ["a"]).run();
  expect(code).toBe(1);
  expect(json.fixtures[0].passes).toBe(0);
});

test("a failure that is only bad luck is kept, and nothing starts again", async () => {
  const { json } = await suite('await call(input === "b" && ctx.trial === 0 ? "skip" : "load")', ["a", "b"]).run();
  expect(json.fixtures[1].status).toBe("flaky");
  expect(json.notes.join()).not.toContain("started again");
});
