import { resolve } from "node:path";
import { expect, test } from "vitest";
import { project, runNode } from "./support/project.js";

const check = (files) => runNode([resolve("scripts/check-imports.mjs")], { cwd: project(files).dir });

test("names each import that breaks a rule, however it is written", async () => {
  const { code, stderr } = await check({
    "src/checks/deep/types.ts": '// A comment\r\nimport type {\r\n  A,\r\n  B,\r\n} from "../../run/evaluate.js";',
    "src/gate/io.ts": 'import { readFileSync } from "fs";',
    "src/model/again.ts": 'export * from "../suite/load.js";',
    "src/report/log.ts": 'import * as core from "@actions/core";',
    "src/trace/lazy.ts": 'const load = () => import("../cli/main.js");',
    "src/unlisted/effect.ts": 'import "../util/text.js";',
  });
  expect(code).toBe(1);
  expect(stderr.trim().split("\n")).toEqual(
    [
      "src/checks/deep/types.ts:2: checks/ may not import run/. Pass in what it needs",
      "src/gate/io.ts:1: gate/ is pure, and may not import fs.",
      "src/model/again.ts:1: model/ may not import suite/.",
      "src/report/log.ts:1: only action/ and github/ may import @actions/core.",
      "src/trace/lazy.ts:1: trace/ may not import cli/.",
      "src/unlisted/effect.ts:1: unlisted/ may not import util/.",
    ].map((start) => expect.stringContaining(start)),
  );
});

test("lets through what the rules allow, and anything in a test", async () => {
  const result = await check({
    "src/checks/hash.ts": 'import { createHash } from "node:crypto";\nimport { a } from "../util/a.js";',
    "src/checks/hash.test.ts": 'import { a } from "../run/a.js";',
    "src/github/log.ts": 'import { info } from "@actions/core";\nimport { a } from "./a.js";',
  });
  expect(result).toEqual({ code: 0, stdout: "", stderr: "" });
});
