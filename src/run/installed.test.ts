import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { commandOfInstall } from "./installed.js";

test.each([
  ["github:org/trajectory-eval#v1", "npx --allow-git=root github:org/trajectory-eval#v1"],
  ["file:../trajectory-eval-1.0.0.tgz", undefined],
])("a copy that npx fetched from %s is started by %s", (source, command) => {
  const cache = mkdtempSync(join(tmpdir(), "npm-"));
  onTestFinished(() => rmSync(cache, { recursive: true }));
  const bin = join(cache, "_npx/1a2b/node_modules/.bin");
  mkdirSync(bin, { recursive: true });
  writeFileSync(join(cache, "_npx/1a2b/package.json"), JSON.stringify({ dependencies: { "trajectory-eval": source } }));
  expect(commandOfInstall(join(bin, "trajectory-eval"), { PATH: bin })).toBe(command);
});

test("a global install is started by its name", () => {
  expect(commandOfInstall("/opt/bin/trajectory-eval", { PATH: "/opt/bin" })).toBe("trajectory-eval");
  expect(commandOfInstall("/opt/bin/trajectory-eval", { PATH: "/usr/bin" })).toBeUndefined();
});
