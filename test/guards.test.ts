import { renameSync } from "node:fs";
import { expect, test } from "vitest";
import { project } from "./support/project.js";

const CONFIG = "agent: { module: agent.mjs }";
const FILES = {
  "agent.mjs": "export default async (input, ctx) => ctx.tool(input, async () => 1)();",
  "fixtures/a.trajectory.yml": "input: look\nexpect: { never: [payBill] }",
  "fixtures/b.trajectory.yml": "input: payBill\nexpect: { calls: [payBill] }",
};

test("a change that mends a guard, a fixture's suffix and the config's is compared with its base", async () => {
  const repo = project({
    ...FILES,
    "trajectory-eval.yml": CONFIG,
    "fixtures/a.trajectory.yml": "input: look\nexpect: { never: [pay_bill] }",
    "fixtures/c.yml": "input: look\nexpect: { calls: [look] }",
  });
  repo.git("init", "-q");
  repo.git("add", ".");
  repo.git("commit", "-qm", "base");
  renameSync(repo.path("trajectory-eval.yml"), repo.path("trajectory-eval.yaml"));
  renameSync(repo.path("fixtures/c.yml"), repo.path("fixtures/c.trajectory.yml"));
  const broken = await repo.cli(["run"]);
  expect(broken.code).toBe(2);
  expect(broken.stdout).toContain("fixtures/a.trajectory.yml:2: never names pay_bill");

  const { code, json } = await repo.write(FILES).run(["--against", "HEAD"]);
  expect(code).toBe(0);
  expect(json.fixtures.map(({ change }) => change ?? "same")).toEqual(["edited", "same", "new"]);
});

test("a config under both suffixes is ambiguous", async () => {
  const repo = project({ ...FILES, "trajectory-eval.yml": CONFIG, "trajectory-eval.yaml": CONFIG });
  expect(await repo.cli(["run"])).toMatchObject({ code: 2, stderr: expect.stringContaining("are both here") });
});
