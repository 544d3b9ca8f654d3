import { existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { project } from "./support/project.js";
import { agentFailing, fixturesCalled, suiteOf } from "./support/shards.js";

const shardsOf = (app, count, args = [], prefix = "s") =>
  Promise.all(
    Array.from({ length: count }, async (_, position) => {
      const file = `${prefix}${position + 1}.json`;
      return { file, ...(await app.cli(["run", "--shard", `${position + 1}/${count}`, "--out", file, ...args])) };
    }),
  );

async function report(app, args) {
  const result = await app.cli(["report", "--json", ...args]);
  return { ...result, json: JSON.parse(result.stdout) };
}

// The counts of trials may differ, since a shard cannot see another's noise.
const verdictOf = ({ code, json }) => [code, json.blocked, json.fixtures.map(({ id, status }) => [id, status])];

test.each([
  ["retries", {}, { a: 0, b: 2 }, ["newly-failing", "flaky", "passing", "fixed", "removed"]],
  ["several trials", { trials: 8 }, { a: 0, b: 2 }, ["newly-failing", "flaky", "passing", "fixed", "removed"]],
])("with %s, merged shards give the unsharded verdict", async (_, config, failing, statuses) => {
  const app = project({ ...suiteOf([..."abcde"], config), ...agentFailing({ d: 0 }) });
  await shardsOf(app, 2);
  await app.cli(["report", "s2.json", "s1.json", "--out", "base.json"]);
  app.write({ ...fixturesCalled([..."abcd"]), ...agentFailing(failing) });

  const [whole, shards] = await Promise.all([
    app.run(["--base", "base.json"]),
    shardsOf(app, 3, ["--base", "base.json"]),
  ]);
  const merged = await report(app, [...shards.map(({ file }) => file), "--base", "base.json"]);
  expect(merged.json.fixtures.map(({ status }) => status)).toEqual(statuses);
  expect(verdictOf(merged)).toEqual(verdictOf(whole));
  expect(shards.map(({ code }) => code)).toEqual([1, 0, 0]);
});

test("a drop that only the whole suite shows blocks the merge and no shard", async () => {
  const ids = [..."abcdefgh"];
  const app = project({ ...suiteOf(ids, { trials: 8 }), ...agentFailing({}) });
  await app.cli(["run", "--out", "base.json"]);
  app.write(agentFailing(Object.fromEntries(ids.map((id) => [id, 2]))));
  const shards = await shardsOf(app, 2, ["--base", "base.json"]);
  expect(shards.map(({ code }) => code)).toEqual([0, 0]);
  const merged = await app.cli(["report", "s1.json", "s2.json", "--base", "base.json"]);
  expect(merged).toMatchObject({ code: 1, stdout: expect.stringContaining("Success fell across the suite") });
});

test("shards that ran with no baseline are merged, with a note where one would have asked for more trials", async () => {
  const app = project({ ...suiteOf(["a", "b"], { trials: 3 }), ...agentFailing({}) });
  await app.cli(["run", "--out", "base.json"]);
  await shardsOf(app.write(agentFailing({ b: 0 })), 2);
  expect((await app.cli(["report", "s1.json", "s2.json", "--base", "base.json"])).stdout).toContain(
    "Shard 2/2 ran with no baseline, so b lacks the extra trials",
  );
});

test("whether every trial crashed is judged on the merged run, and an empty shard passes", async () => {
  const crashing = (test) => ({
    "agent.mjs": `export default (_, ctx) => { ctx.tool("read", () => 1)(); if (${test}) throw new Error("boom"); }`,
  });
  const app = project({ ...suiteOf(["a", "b"]), ...crashing('ctx.fixture === "a"') });
  const files = ["s1.json", "s2.json", "s3.json"];
  expect((await shardsOf(app, 3)).map(({ code }) => code)).toEqual([1, 0, 0]);
  expect((await report(app, files)).code).toBe(1);
  await shardsOf(app.write(crashing("true")), 3);
  expect(await app.cli(["report", ...files])).toMatchObject({
    code: 2,
    stdout: expect.stringContaining("Every trial crashed"),
  });
});

describe("shards that make no whole run exit 2", () => {
  async function refusal(app, args) {
    const { code, json } = await report(app, args);
    expect({ code, blocked: json.blocked }).toEqual({ code: 2, blocked: true });
    return json.error;
  }
  const fresh = () => project({ ...suiteOf([..."abcd"]), ...agentFailing({}) });

  test("missing, doubled, mixed with a whole run, or given as a baseline", async () => {
    const app = fresh();
    await Promise.all([shardsOf(app, 3), app.cli(["run", "--out", "whole.json"])]);
    expect(await refusal(app, ["s2.json"])).toContain("Shards 1/3, 3/3 are missing");
    expect(await refusal(app, ["s1.json", "s2.json", "s3.json", "s2.json"])).toContain("Shard 2/3 is given twice");
    expect(await refusal(app, ["s1.json", "whole.json"])).toContain("whole.json: not a shard");
    expect(await refusal(app, ["whole.json", "--base", "s1.json"])).toContain("it is only shard 1/3");
    app.write({ "s3.json": { ...JSON.parse(app.read("s3.json")), fixtures: [] } });
    expect(await refusal(app, ["s1.json", "s2.json", "s3.json"])).toContain("hold 3 fixtures");
  });

  test.each([
    ["a count of 3", () => ["--shard", "2/3"]],
    ["the commit", (app) => void app.git("commit", "--allow-empty", "-m", "Next")],
    ["a suite of 4 fixtures", (app) => void app.write(fixturesCalled([..."abcx"]))],
    ["the settings", (app) => void app.write(suiteOf([..."abcd"], { retries: 5 }))],
    ["the settings", () => ["--trials", "4"]],
    [
      "the plan of trials",
      (app) =>
        void app.write({ "suite.yml": JSON.parse(app.read("suite.yml")).map((each) => ({ ...each, trials: 4 })) }),
    ],
  ])("foreign: it has %s", async (trait, change) => {
    const app = fresh();
    app.git("init");
    app.git("commit", "--allow-empty", "-m", "First");
    await app.cli(["run", "--trials", "3", "--shard", "1/2", "--out", "s1.json"]);
    await app.cli(["run", "--trials", "3", "--shard", "2/2", "--out", "s2.json", ...(change(app) ?? [])]);
    expect(await refusal(app, ["s1.json", "s2.json"])).toMatch(
      new RegExp(`^s2.json: shard 2/. belongs to another run. It has ${trait}`),
    );
  });

  test("run against a baseline that spared the trials which the report's baseline needs", async () => {
    const app = fresh();
    await app.cli(["run", "--out", "green.json"]);
    await app.write(agentFailing({ b: 0 })).cli(["run", "--out", "red.json"]);
    await shardsOf(app, 2, ["--base", "red.json"]);
    expect(await refusal(app, ["s1.json", "s2.json", "--base", "green.json"])).toMatch(/shard 2\/2 .* same --base/);
  });
});

test("a shard that cannot start leaves no earlier result to be merged", async () => {
  const app = project({ ...suiteOf(["a"]), ...agentFailing({}) });
  await shardsOf(app, 1);
  expect((await report(app, ["s1.json"])).code).toBe(0);
  const [shard] = await shardsOf(app.write(suiteOf(["a"], { build: "exit 3" })), 1);
  expect([shard.code, existsSync(app.path("s1.json"))]).toEqual([2, false]);
});

test.each(["0/2", "3/2", "1", "1/257", "1/2 some-id"])("--shard %s is refused", async (args) => {
  const { code, stderr } = await project().cli(["run", "--shard", ...args.split(" ")]);
  expect({ code, stderr }).toEqual({ code: 2, stderr: expect.stringContaining("--shard") });
});
