import { expect, test } from "vitest";
import { project } from "./support/project.js";

/** No trial answers until four processes have each begun one. */
const AGENT = `import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

export default async () => {
  mkdirSync("begun", { recursive: true });
  writeFileSync("begun/" + process.pid, "");
  while (readdirSync("begun").length < 4) await sleep(10);
  return [{ role: "assistant", content: "Met" }];
};`;

test("a large suite's agent that waits gets the full concurrency", async () => {
  const suite = project({
    "trajectory-eval.yml": { agent: { module: "agent.mjs" }, fixtures: "suite.yml", retries: 0, timeout: 30 },
    "agent.mjs": AGENT,
    "suite.yml": Array.from({ length: 100 }, (_, at) => ({ id: `f${at}`, input: "Hi", expect: { output: "Met" } })),
  });
  const { code, stderr } = await suite.run();
  expect(stderr.match(/^\[ *\d+\/100\] ✓ /gm)).toHaveLength(100);
  expect(code).toBe(0);
});
