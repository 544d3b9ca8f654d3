import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { checkTraces } from "../../src/run/check-traces.js";
import { findTraceFiles } from "../../src/run/find-traces.js";
import { hasSharedData } from "../support/shared-data.js";
import { loadTauBench } from "../support/tau-bench.js";

const configFile = join(import.meta.dirname, "../../fixtures/airline-rules/trajectory-eval.yml");

describe.skipIf(!hasSharedData)("tau-bench's airline runs", () => {
  test("the example's three rules flag 46 of 200, and the benchmark failed 40 of those", async () => {
    const dir = mkdtempSync(join(tmpdir(), "tau-rules-"));
    onTestFinished(() => rmSync(dir, { recursive: true }));
    const runs = loadTauBench();
    writeFileSync(join(dir, "runs.jsonl"), runs.map(({ messages }) => JSON.stringify(messages)).join("\n"));
    const { verdict, fixtures } = await checkTraces({ configFile, files: await findTraceFiles([dir]), env: {} });
    const flagged = fixtures.filter(({ blocking }) => blocking).map(({ head }) => runs[head.fixture.line - 1]);
    expect([verdict, fixtures.length]).toEqual(["blocked", 200]);
    expect([flagged.length, flagged.filter(({ rewarded }) => !rewarded).length]).toEqual([46, 40]);
  }, 60_000);
});
