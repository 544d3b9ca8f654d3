import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cleanEnv, dist, project } from "./support/project.js";

function runUnder(limit, concurrency) {
  const { dir } = project({
    "trajectory-eval.yml": { agent: { module: "agent.mjs" }, concurrency, timeout: 600 },
    "agent.mjs": 'export default async (_, ctx) => ctx.tool("look", () => "done")();',
    "fixtures/a.trajectory.json": { input: "hi", expect: { calls: ["look"] } },
  });
  const command = [process.execPath, join(dist, "cli.js"), "run", "--trials", String(concurrency)];
  const options = { cwd: dir, env: cleanEnv, encoding: "utf8" };
  return spawnSync("sh", ["-c", `ulimit -n ${limit} && exec "$@"`, "sh", ...command], options);
}

test.skipIf(process.platform === "win32")("a high concurrency is lowered to fit the open-file limit", () => {
  const { status, stdout } = runUnder(96, 40);
  expect(stdout.replace(/\s+/g, " ")).toContain("3 at a time, and not 40, since only 96 files may be open");
  expect(status).toBe(0);
});

test.skipIf(process.platform === "win32")("a limit below any system's default is named as the cause", () => {
  const { status, stdout } = runUnder(64, 12);
  expect(stdout.replace(/\s+/g, " ")).toContain("too many files are open");
  expect(status).toBe(2);
});
