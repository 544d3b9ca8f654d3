import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { fingerprintOf } from "../checks/fingerprint.js";
import { gradeAttempt } from "../checks/grade.js";
import { parseFixtureFile } from "../suite/fixture.js";
import { plainText } from "../util/prose.js";
import { graderOf } from "./graders.js";

const dir = mkdtempSync(join(tmpdir(), "graders-"));
afterAll(() => rmSync(dir, { recursive: true }));
const attempt = { index: 0, turns: [{ steps: [], output: "é", state: 2, seconds: 0 }] };

function fixtureWith(file, source) {
  writeFileSync(join(dir, file), source);
  return parseFixtureFile(`input: hi\nstate: 1\nexpect: { grade: ${file} }`, { file: "a.yml", dir })[0];
}

async function outcome(file, source, timeout = 30) {
  const fixture = fixtureWith(file, source);
  const run = {
    suite: { dir, config: { agent: { kind: "command" }, timeout } },
    env: process.env,
    signal: new AbortController().signal,
  };
  const options = { writes: [], runGrader: graderOf(fixture, run) };
  const { error, failures } = await gradeAttempt(fixture.scenario, attempt, options);
  return error ? `error: ${plainText(error)}` : failures[0] ? `fail: ${plainText(failures[0].message)}` : "pass";
}

test.each([
  ['async (run) => { console.log("false"); setInterval(() => {}, 9); return true; }', /^pass$/],
  ["() => false", /^fail: .*false/],
  ['() => ""', /^fail/],
  ["(run) => JSON.stringify(run)", /^fail: .*{"input":"hi","steps":\[\],"output":"é","state":2,"stateBefore":1}/],
  ["() => 1", /^error: .*returned .*number/],
  ["() => {}", /^error: .*returned .*undefined/],
  ['() => { throw new Error("boom"); }', /^error: .*boom.*g\.mjs:1/],
  ["() => process.exit(0)", /^error: .*exited with code 0/],
  ["7", /^error: .*no function/],
])("export default %s", async (source, wanted) => {
  expect(await outcome("g.mjs", `export default ${source}`)).toMatch(wanted);
});

test("a grader that hangs is stopped", async () => {
  expect(await outcome("g.mjs", "for (;;);", 0.2)).toMatch(/^error: .*no verdict in 0.2 s/);
});

test.skipIf(!process.env.CI && spawnSync("python3", ["-V"]).error).each([
  ['def grade(run):\n  print("x")\n  return run["output"] == "é"', /^pass$/],
  ['async def grade(run):\n  return "too dear"', /^fail: .*too dear/],
  ["def grade(run):\n  pass", /^error: .*None/],
  ['def grade(run):\n  return run["nope"]', /^error: .*KeyError.*line 2/],
])("with python3, %j", async (source, wanted) => {
  expect(await outcome("g.py", source)).toMatch(wanted);
});

test("without a runner, as for a stored run, it is not run and does not pass", async () => {
  const { scenario } = fixtureWith("g.mjs", "export default () => true");
  expect(plainText((await gradeAttempt(scenario, attempt, { writes: [] })).error)).toContain("never run");
});

test("the fingerprint follows the file's text, but not its line endings", () => {
  const [first, crlf, edited] = ["a\n", "a\r\n", "b\n"].map((text) =>
    fingerprintOf(fixtureWith("g.mjs", text).scenario),
  );
  expect(crlf).toBe(first);
  expect(edited).not.toBe(first);
});
