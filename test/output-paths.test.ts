import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { project } from "./support/project.js";

const files = {
  "trajectory-eval.yml": "agent: { module: agent.mjs }\nbuild: node build.cjs\nretries: 0\n",
  "build.cjs": 'require("node:fs").writeFileSync("built", "");',
  "agent.mjs": `export default async (_, ctx) => {
    const call = (name, args) => ctx.tool(name, async (_args) => "ok")(args);
    await call("login", { user: "ann", password: "Zq9xWv7Kp3" });
    if (!process.env.SKIP_CHECK) await call("check", {});
    return "done";
  };`,
  "fixtures/a.trajectory.yml":
    "input: Use Zq9xWv7Kp3\nexpect:\n  calls: [{ tool: login, args: { password: Zq9xWv7Kp3 } }, check]\n",
};

test.each([
  [["--markdown", "README.md"], "README.md"],
  [["--record"], "fixtures/a.recording.json"],
])("%j is refused before the build, and leaves the file", async (args, file) => {
  const app = project({ ...files, [file]: "### Mine\n" });
  const { code, stderr } = await app.cli(["run", ...args]);
  expect([code, app.read(file), existsSync(app.path("built"))]).toEqual([2, "### Mine\n", false]);
  expect(stderr).toContain(`${file}: cannot be written: it would replace`);
});

test("standard output holds the report alone, and the step's summary is added to", async () => {
  const app = project({ ...files, summary: "### ✅ Earlier\n" });
  const args = ["run", "--junit", "/dev/stdout", "--markdown", "summary"];
  const { code, stdout } = await app.cli(args, { GITHUB_STEP_SUMMARY: app.path("summary") });
  expect(code).toBe(0);
  expect(stdout).toMatch(/^<\?xml.*<\/testsuites>\n$/s);
  expect(app.read("summary")).toMatch(/^### ✅ Earlier\n\n### ✅ /);
});

test("a dropped call is still a loosening where a password was redacted", async () => {
  const app = project(files);
  expect((await app.cli(["run", "--out", "main.json"])).code).toBe(0);
  expect(app.read("main.json")).not.toContain("Zq9x");
  const fixture = "fixtures/a.trajectory.yml";
  app.write({ [fixture]: files[fixture].replace(", check]", "]") });
  const { stdout } = await app.cli(["run", "--base", "main.json", "--markdown", "/dev/stdout"], { SKIP_CHECK: "1" });
  expect(stdout).toMatch(/loosened.*never called `check`/is);
});
