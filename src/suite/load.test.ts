import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, sep } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import * as z from "zod";
import { LIMITS } from "../util/limits.js";
import { writtenConfig } from "./config.js";
import { fixtureFileSchema } from "./fixture-schema.js";
import { loadSuite } from "./load.js";

const AGENT = "agent: { command: run }\n";
const FIXTURE = "input: hi\nexpect: { calls: [a] }\n";
const ONE = { "fixtures/a.trajectory.yml": FIXTURE };

async function load(config, files = ONE, configFile = "config.yml") {
  const dir = mkdtempSync(join(tmpdir(), "suite-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  for (const [file, text] of Object.entries({ [configFile]: config, ...files })) {
    mkdirSync(dirname(join(dir, file)), { recursive: true });
    writeFileSync(join(dir, file), text);
  }
  return loadSuite(join(dir, configFile)).catch((error) => {
    throw new Error(error.message.replaceAll(dir + sep, "").replaceAll(sep, "/"));
  });
}
const idsOf = async (...args) => (await load(...args)).fixtures.map(({ id }) => id);

test("fills in the defaults", async () => {
  expect((await load("$schema: x\nagent: { module: a.js }\nspecs: { reports: r.xml }")).config).toMatchObject({
    agent: { kind: "module", module: "a.js", isolate: false },
    fixtures: ["fixtures/**/*.trajectory.{yml,yaml,json}"],
    specs: { reports: ["r.xml"] },
    writes: [],
    retries: 2,
    concurrency: 4,
    timeout: 60,
  });
});

test.each([
  ["fixtures/**/*.yml", "fixtures/review-pr/reads-diff.trajectory.yml", "review-pr/reads-diff"],
  ["./evals/*/*.yml", "evals/v1.x/gpt-4.1.yml", "v1.x/gpt-4.1"],
  ["evals/one.yml", "evals/one.yml", "one"],
  ["evals/{a/b,c}/*.yml", "evals/a/b/予約.yml", "a/b/予約"],
])("the id of a file found by %s", async (glob, file, id) => {
  const { fixtures } = await load(`${AGENT}fixtures: "${glob}"`, { [file]: FIXTURE });
  expect(fixtures).toMatchObject([{ id, file }]);
});

test("leaves out the config, node_modules and exclusions, and reads a file once", async () => {
  const files = { "b.yml": FIXTURE, "a.yml": FIXTURE, "draft.yml": "", "x/node_modules/p/c.yml": "" };
  expect(await idsOf(`${AGENT}fixtures: ["**/*.yml", a.yml, "!draft.yml"]`, files)).toEqual(["a", "b"]);
  const above = { "evals/a.yml": FIXTURE, "evals/node_modules/c.yml": "", "evals/draft.yml": "" };
  const config = `${AGENT}fixtures: [../evals/**/*.yml, "!../evals/draft.yml"]`;
  expect(await idsOf(config, above, "app/config.yml")).toEqual(["a"]);
});

test.each(["json", "yml"])("a %s reference is relative to its fixture, and is no fixture itself", async (suffix) => {
  const messages = [{ role: "assistant", tool_calls: [{ function: { name: "f", arguments: '{"a":1}' } }] }];
  const { fixtures } = await load(`${AGENT}fixtures: evals/**`, {
    "evals/x/a.yml": `input: hi\nexpect: { reference: ref.${suffix} }`,
    [`evals/x/ref.${suffix}`]: JSON.stringify(messages),
  });
  expect(fixtures).toHaveLength(1);
  expect(fixtures[0].scenario.turns[0].expect.reference).toContainEqual(
    expect.objectContaining({ name: "f", args: { a: 1 } }),
  );
});

test.each([
  ["", 'config.yml:1: "agent" is missing'],
  ["agent: {}", 'needs "module" or "python" or "command"'],
  ["agent: { module: a, command: b }", "cannot be used together"],
  ["agent: { command: b, isolate: true }", 'only to a "module"'],
  [`${AGENT}module: a.js`, 'config.yml:2: unknown key "module". It belongs under "agent"'],
  [`${AGENT}timeout: 60s`, '"timeout" must be a number, but is "60s"'],
  [`${AGENT}concurrency: 0`, "must be at least 1"],
  [`${AGENT}toolError: "("`, "not a JavaScript regular expression"],
  [`${AGENT}fixtures:\n- fixtures/*\n- evals/*`, 'config.yml:4: no fixtures: no file matches "evals/*"'],
  [`${AGENT}fixtures: "!a"`, "no fixtures"],
])("refuses the config %j", async (config, message) => {
  await expect(load(config)).rejects.toThrow(message);
});

test("names a missing config, and a suite with no fixtures", async () => {
  await expect(loadSuite("absent.yml")).rejects.toThrow("absent.yml: no such file");
  await expect(load(AGENT, {})).rejects.toThrow("config.yml:1: no fixtures");
});

test("reports the problems of the config and of every file together", async () => {
  const error = await load(`${AGENT}retries: -1`, {
    ...ONE,
    "fixtures/a.trajectory.yaml": FIXTURE,
    "fixtures/b.trajectory.yml": `${FIXTURE}timeout: 5`,
    "fixtures/c.trajectory.yml": "#".repeat(LIMITS.yamlBytes + 1),
  }).catch((thrown) => thrown);
  expect(error.message.split("\n")).toEqual([
    expect.stringContaining("fixtures/c.trajectory.yml: larger than the limit"),
    'config.yml:2: "retries" must be at least 0.',
    expect.stringContaining('fixtures/a.trajectory.yml:1: the id "a" is already used at fixtures/a.trajectory.yaml:1'),
    'fixtures/b.trajectory.yml:3: unknown key "timeout". It belongs at the top level of the config, or under "judge" in the config, or under "user" in the config.',
  ]);
});

test("text in place of a list is one problem, whatever its length", async () => {
  const files = { "fixtures/a.trajectory.yml": "input: hi\nexpect: { before: [a] }" };
  const error = await load(AGENT, files).catch((thrown) => thrown);
  expect(error.message.split("\n")).toEqual([expect.stringContaining('entry 1 of "before" must be a list')]);
});

test.each([writtenConfig, fixtureFileSchema])("every key has a description for editors (%#)", (schema) => {
  const keysOf = (node) =>
    typeof node === "object" && node !== null
      ? [...Object.entries(node.properties ?? {}), ...Object.values(node).flatMap(keysOf)]
      : [];
  const keys = keysOf(z.toJSONSchema(schema, { io: "input" }));
  expect(keys.length).toBeGreaterThan(10);
  expect(keys.filter(([, { description }]) => !description)).toEqual([]);
});

test.each(["fixtures/b.yml", "fixtures/deep/b.trajectroy.yaml", "fixtures/b.trajectory.yml.txt"])(
  "a fixture saved as %s is an error, unless it is left out",
  async (file) => {
    const files = { ...ONE, [file]: FIXTURE };
    await expect(load(AGENT, files)).rejects.toThrow(`${file}: this fixture would never run`);
    expect(await idsOf(`${AGENT}fixtures: ["fixtures/**/*.trajectory.yml", "!${file}"]`, files)).toEqual(["a"]);
  },
);

test("other files among the fixtures are left alone", async () => {
  const files = {
    ...ONE,
    "fixtures/rows.json": '[{ "input": 1, "expect": { "sum": 2 } }]',
    "fixtures/broken.yml": "expect: [",
    "fixtures/a.trajectory.yml.orig": FIXTURE,
    "fixtures/b.live.yml": FIXTURE,
    "live/config.yml": `${AGENT}fixtures: ../fixtures/*.live.yml`,
    "elsewhere/c.yml": FIXTURE,
  };
  expect(await idsOf(AGENT, files)).toEqual(["a"]);
});

test("an entry of writes may say that its name is meant", async () => {
  expect((await load(`${AGENT}writes:\n  - pay\n  - { tool: bill, exact: true }`)).config).toMatchObject({
    writes: ["pay", "bill"],
    writeEntries: [{ line: 3 }, { name: "bill", exact: true, line: 4 }],
  });
});
