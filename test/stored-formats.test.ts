import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parseRun, serializeRun } from "../src/baseline/run-format.js";
import { fingerprintOf } from "../src/checks/fingerprint.js";
import { compare } from "../src/gate/compare.js";
import { parseRecording, serializeRecording } from "../src/trial/plugins/models/recording.js";
import { parseJson } from "../src/util/json.js";
import { project } from "./support/project.js";
import { agentFailing, suiteOf } from "./support/shards.js";

// The samples are files that a release wrote. They never change: a new version gets a new sample.
const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), "utf8");

describe.each([
  "run-v1.json",
  "run-v1-shard.json",
  "run-v1-replayed.json",
  "run-v1-failing.json",
  "run-v2.json",
  "run-v2-shard.json",
])("the stored run %s", (name) => {
  const text = sample(name);

  test("opens whole", () => {
    expect(parseJson(serializeRun(parseRun(text, "run.json")))).toEqual(parseJson(text));
  });

  test("keeps a field that the schema does not name", () => {
    const later = parseJson(text);
    later.fixtures[0].results[0].later = { a: 1 };
    expect(parseRun(serializeRun(later), "run.json")).toEqual(later);
  });

  test("keeps its fingerprints, so that an upgrade marks no fixture as edited", () => {
    const { fixtures } = parseRun(text, "run.json");
    expect(fixtures.map(({ scenario }) => fingerprintOf(scenario))).toEqual(fixtures.map((each) => each.fingerprint));
  });
});

describe("a run of version 1 as a baseline", () => {
  test.each(["run-v1.json", "run-v1-replayed.json"])("%s excuses itself, and hands on a history", async (name) => {
    const run = parseRun(sample(name), name);
    const { verdict, head } = await compare(run, { kind: "found", run });
    expect([verdict, head.version]).toEqual(["pass", 2]);
    expect(head.fixtures.every(({ results, history }) => results.length === 0 || history.length > 1)).toBe(true);
  });

  test("excuses the failure that it had and no other, and can be replaced in place", async () => {
    const app = project({ ...suiteOf(["a", "b"]), "base.json": sample("run-v1-failing.json") });
    const statuses = async (failing, ...args) => {
      const { code, json } = await app.write(agentFailing(failing)).run(["--base", "base.json", ...args]);
      return [code, ...json.fixtures.map(({ status }) => status)];
    };
    expect(await statuses({ a: 0, b: 0 })).toEqual([1, "newly-failing", "still-failing"]);
    expect(await statuses({ b: 0 }, "--out", "base.json")).toEqual([0, "passing", "still-failing"]);
    expect(JSON.parse(app.read("base.json"))).toMatchObject({ version: 2, fixtures: [{ history: [{}, {}] }, {}] });
  });
});

describe("a damaged run", () => {
  const text = sample("run-v1.json");

  test("is refused wherever it is cut", () => {
    for (let end = 0; end < text.length - 1; end += 97) {
      expect(() => parseRun(text.slice(0, end), "run.json")).toThrow(/^run\.json: .*cut off or damaged/);
    }
  });

  test.each([
    ["a later version", (run) => ({ ...run, version: 99 }), /version 99.*Upgrade/],
    ["another kind of file", () => [{ role: "user" }], /not a stored run/],
    ["a repeated id", (run) => ({ ...run, fixtures: [run.fixtures[0], run.fixtures[0]] }), /occurs twice/],
    ["lost trials", (run) => ({ ...run, fixtures: [{ ...run.fixtures[0], results: [] }] }), /fewer trials/],
    ["a field of the wrong type", (run) => ({ ...run, settings: { retries: "2" } }), /damaged at settings\.retries/],
  ])("is refused with %s", (_, damage, message) => {
    expect(() => parseRun(JSON.stringify(damage(JSON.parse(text))), "run.json")).toThrow(message);
  });
});

describe("a recording of version 1", () => {
  const text = sample("recording-v1.json");

  test("opens whole, also with CRLF", () => {
    const exchanges = parseRecording(text.replaceAll("\n", "\r\n"), "a.recording.json");
    expect(exchanges[1].request.body.messages.map(({ role }) => role)).toEqual(["user", "assistant", "user"]);
    expect(serializeRecording("greets", exchanges)).toBe(text);
  });

  test.each([
    ["a later version", (file) => ({ ...file, version: 99 }), /version 99.*Upgrade/],
    ["another kind of file", () => [], /not a recording.*--record/],
    ["a lost first request", (file) => ({ ...file, exchanges: file.exchanges.slice(1) }), /exchanges\.0\.requestAdds/],
    ["a lost reply", (file) => ({ ...file, exchanges: [{ during: "", endpoint: "" }] }), /exchanges\.0\.response/],
  ])("is refused with %s", (_, damage, message) => {
    expect(() => parseRecording(JSON.stringify(damage(JSON.parse(text))), "a.recording.json")).toThrow(message);
  });
});
