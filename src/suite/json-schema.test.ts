import { readFileSync } from "node:fs";
import Ajv from "ajv";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { parseFixtureFile } from "./fixture.js";
import { editorSchemas } from "./json-schema.js";

const schemas = JSON.parse(JSON.stringify(editorSchemas()));
const ajv = new Ajv({ strictTypes: false });
const validators = { config: ajv.compile(schemas.config), fixture: ajv.compile(schemas.fixture) };
const errorsOf = (kind, text) => (validators[kind](parse(text, { merge: true })) ? [] : validators[kind].errors);

test.each([
  ["config", "fixtures/*/*.yml"],
  ["fixture", "fixtures/**/*.trajectory.yml"],
])("every example %s is valid", (kind, glob) => {
  const files = globSync(glob, { ignore: ["**/node_modules/**"] });
  expect(files.length).toBeGreaterThan(3);
  for (const file of files) expect(errorsOf(kind, readFileSync(file, "utf8")), file).toEqual([]);
});

test("every key has a description", () => {
  const keysOf = (node) =>
    typeof node !== "object" || node === null
      ? []
      : [...Object.entries(node.properties ?? {}), ...Object.values(node).flatMap(keysOf)];
  const keys = keysOf(schemas);
  expect(keys.map(([key]) => key)).toEqual(expect.arrayContaining(["readyUrl", "toolCalls", "$added"]));
  expect(keys.filter(([, { description }]) => !description).map(([key]) => key)).toEqual([]);
});

test.each([
  "agent: { module: a.js }\nretrys: 1",
  "agent: { modul: a.js }",
  "agent: {}",
  "agent: { module: a.js, command: b }",
  "agent: { url: localhost }",
  "agent: { module: a.js }\ntrials: 0",
  "agent: { module: a.js }\nmodels: replai",
  "agent: { module: a.js }\nspecs: { run: jest }",
  "build: make",
])("the config %j is not valid", (text) => {
  expect(errorsOf("config", text)).not.toEqual([]);
});

test.each([
  "input: a\nexpects: { calls: [a] }",
  "input: a\nexpect: { call: [a] }",
  "input: a\nexpect: { calls: [a], match: stict }",
  "input: a\nexpect: { calls: [{ tool: a, arg: {} }] }",
  "input: a\nexpect: { calls: [{ args: {} }] }",
  "input: a\nexpect: { calls: [{ tool: a, args: { to: [{ name: { $contain: b } }] } }] }",
  "input: a\nexpect: { calls: [{ tool: a, error: { $regexp: b } }] }",
  "input: a\nexpect: { output: { $not: { $oneOf: b } } }",
  "input: a\nexpect: { state: { rooms: { $length: -1 } } }",
  "input: a\nexpect: { throws: { $any: false } }",
  "input: a\nmocks: { a: { result: 1, error: b } }\nexpect: { calls: [a] }",
  "input: a\nmocks: { a: { sequence: [{}] } }\nexpect: { calls: [a] }",
  "turns: [{ expect: { calls: [a] } }]",
  "expect: { calls: [a] }",
  "user: { maxTurns: 3 }\nexpect: { calls: [a] }",
  "user: { goal: a, maxTurns: 0 }\nexpect: { calls: [a] }",
  "user: { goal: a }\nturns: [{ input: a }]\nexpect: { calls: [a] }",
  "- { input: a, expect: { calls: [a] } }",
])("the editor and the loader both refuse %j", (text) => {
  expect(errorsOf("fixture", text)).not.toEqual([]);
  expect(() => parseFixtureFile(text, { file: "a.yml" })).toThrow("a.yml:");
});

test.each([
  "user: { goal: a }\nexpect: { calls: [a] }",
  "input: a\nuser: { goal: a }\nexpect: { calls: [a] }",
  "input: null\nexpect: { output: null }",
  "input: { $ref: a }\nstate: { $x: 1 }\nmocks: { a: { result: { $y: 1 } } }\nexpect: { calls: [a] }",
  "input: a\nexpect: { output: { $literal: { $ref: a } }, state: { $: 1, $5: { $length: { $gte: 1 } } } }",
  "input: a\nexpect: { calls: [{ tool: a, args: [1, { $any: true }], error: { $contains: b } }], throws: true }",
  "- &first { id: a, input: a, expect: { calls: [a] } }\n- { <<: *first, id: b }",
  "$schema: fixture.json\nturns: [{ input: a, expect: { never: [{ model: '*' }] } }]",
])("the editor and the loader both take %j", (text) => {
  expect(errorsOf("fixture", text)).toEqual([]);
  expect(parseFixtureFile(text, { file: "a.yml" })).not.toEqual([]);
});
