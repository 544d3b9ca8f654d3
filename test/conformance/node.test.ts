import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { dist } from "../support/project.js";
import { conformance } from "./suite.js";

conformance({
  command: [process.execPath, join(dist, "worker.js")],
  agents: resolve("test/conformance/node"),
  extension: ".mjs",
});

test("the worker loads no package but the one that finds typos, so that it starts quickly", () => {
  const source = readFileSync(join(dist, "worker.js"), "utf8");
  expect(source).toContain("// src/util/json.ts");
  expect(source).not.toMatch(/^\/\/ .*node_modules\/(?!fastest-levenshtein)|from "(?!node:)/m);
});
