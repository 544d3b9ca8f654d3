import { expect, test } from "vitest";
import { runShellCommand } from "./shell.js";

const place = { cwd: process.cwd(), env: process.env };

test("gives the exit code and both streams", async () => {
  const result = await runShellCommand(`node -e "console.log('out');console.error('err');process.exitCode=3"`, place);
  expect(result.exitCode).toBe(3);
  expect(result.output.trim().split(/\s+/).sort()).toEqual(["err", "out"]);
});

test("keeps only the end of long output, from a whole word on", async () => {
  const { output } = await runShellCommand(`node -e "console.log('abcdef '.repeat(50000) + 'end')"`, place);
  expect(output).toMatch(/^… (abcdef )+end\s*$/);
  expect(output.length).toBeLessThan(17_000);
});

test("an abort ends the command and rejects", async () => {
  const stop = new AbortController();
  const result = runShellCommand(`node -e "setInterval(() => {}, 1000)"`, { ...place, signal: stop.signal });
  stop.abort(new Error("stopped"));
  await expect(result).rejects.toThrow("stopped");
});
