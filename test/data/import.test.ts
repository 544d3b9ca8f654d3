import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { importTrace } from "../../src/authoring/import/import.js";
import { loadSuite } from "../../src/suite/load.js";
import { project } from "../support/project.js";
import { hasSharedData, sharedData } from "../support/shared-data.js";
import { callsExpected, tracesIn } from "../support/traces.js";

const dir = join(sharedData, "traces");
const config = { agent: { command: "true" }, writes: ["*"], toolError: "^Error" };

/** `importTrace` throws unless the trace passes the fixture. */
async function importedCalls(traceFile) {
  const configFile = project({ "trajectory-eval.yml": config }).path("trajectory-eval.yml");
  await importTrace({ traceFile, configFile, mocks: true, env: {} });
  const [{ scenario }] = (await loadSuite(configFile)).fixtures;
  return scenario.turns.flatMap((turn) => turn.expect.calls.map(({ name }) => name));
}

const MALFORMED = "langchain/lc-js-invalid-tool-call.json";
const sound = hasSharedData ? tracesIn(dir).filter((file) => file !== MALFORMED) : [""];

test.skipIf(!hasSharedData).each(sound)("%s passes its own fixture", async (file) => {
  const bare = (await importedCalls(join(dir, file))).map((name) => name.replace(/^deepwiki\./, ""));
  // OpenHands never answers its `finish`.
  const names = callsExpected(dir, file).flatMap(({ name }) => (name === "finish" ? [] : name));
  expect(bare).toEqual(names);
});

test.skipIf(!hasSharedData)("a run that ends in a malformed call is refused", async () => {
  await expect(importedCalls(join(dir, MALFORMED))).rejects.toThrow("get_order had malformed arguments");
});

test.skipIf(!hasSharedData)("τ-bench conversations pass their own fixtures", async () => {
  const runs = JSON.parse(readFileSync(join(sharedData, "tau-bench/gpt-4o-airline.json"), "utf8"));
  for (const { traj } of runs.slice(0, Number(process.env.RUNS ?? 20))) {
    const names = traj.flatMap((message) => message.tool_calls ?? []).map((call) => call.function.name);
    expect(await importedCalls(project({ "run.json": traj }).path("run.json"))).toEqual(names);
  }
});
