import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { beforeEach, expect, test, vi } from "vitest";
import { LIMITS } from "../util/limits.js";
import { packsOf } from "../util/packed.js";
import { packedTrial } from "./packing.js";
import { parseRun, RunTooLarge, serializeRun } from "./run-format.js";

vi.mock("../util/limits.js", async (real) => {
  const module = await real();
  return { ...module, LIMITS: { ...module.LIMITS } };
});
const usual = { ...LIMITS };
beforeEach(() => void Object.assign(LIMITS, usual, { wholeRunBytes: 0 }));

const small = parseRun(readFileSync("test/samples/run-v2.json", "utf8"), "the sample");
const [PAGE, STATE] = [
  "쪽 page\u2028".repeat(200),
  { id: 2n ** 64n, packed: { state: 0 }, rows: Array(300).fill("row") },
];
const pass = { steps: [{ kind: "tool", name: "read", result: PAGE, start: 0, end: 1 }], state: STATE, seconds: 1 };
const trial = { index: 0, turns: [{ ...pass, repeat: pass }], stateBefore: STATE, failures: [] };
const fixtures = ["a", "b"].map((id) => ({
  ...small.fixtures[0],
  id,
  scenario: { state: STATE, turns: [{ input: PAGE }] },
  planned: 1,
  results: [trial, { ...trial, index: 1 }],
}));
const run = { ...small, fixtures, asked: { commit: "abc", ids: ["a"], fixtures: fixtures.slice(0, 1) } };
const edited = (edit) => {
  const file = JSON.parse(serializeRun(run));
  edit(file);
  return JSON.stringify(file);
};

test("each long value is stored once and held once, and the run reads as it was", () => {
  const text = serializeRun(run);
  expect(JSON.parse(text)).toMatchObject({ version: 3, values: { length: 2 }, fixtures: [{ id: "a" }, { id: "b" }] });
  const read = parseRun(text, "run.json");
  expect(read).toEqual(run);
  expect(packsOf(read.fixtures[1].scenario).state).toBe(packsOf(packedTrial(trial)).stateBefore);
  expect(parseRun(serializeRun(read), "run.json")).toEqual(run);
});

test("the sample of version 3 opens whole", () => {
  expect(parseRun(readFileSync("test/samples/run-v3.json", "utf8"), "the sample").fixtures).toMatchObject(
    fixtures.map(({ scenario, results }) => ({ scenario, results })),
  );
});

test.each([
  ["a BOM, CRLF and blank lines", (text) => `\ufeff${text.replaceAll("\n", "\r\n\r\n")}`],
  ["other indentation", (text) => JSON.stringify(JSON.parse(text), undefined, 2)],
  ["thousands of lines", (text) => text.replace('"version":', `"version":${"\n".repeat(9000)}`)],
  ["no line break", (text) => text.replaceAll("\n", "")],
])("it opens with %s", (_, save) => {
  expect(parseRun(save(serializeRun(run)), "run.json")).toEqual(run);
});

test("it is refused wherever it is cut", () => {
  const text = serializeRun(run);
  const ends = [...text.matchAll(/\n(?!$)/g)].flatMap(({ index }) => [index - 9, index, index + 1]);
  for (const end of ends)
    expect(() => parseRun(text.slice(0, end), "run.json")).toThrow(/^run\.json: .*cut off or damaged/);
});

test.each([
  ["a lost value", (file) => file.values.pop(), /does not hold/],
  ["a value that is larger than it says", (file) => file.values[0].fill(9, 0, 1), /damaged at fixtures\.0/],
  ["a value that is no zlib", (file) => file.values[0].fill("AAAA", 1), /cannot be unpacked/],
  [
    "a value that is no JSON",
    (file) => file.values[0].fill(deflateSync("{").toString("base64"), 1),
    /cannot be unpacked/,
  ],
  [
    "a value of the wrong type",
    (file) => Object.assign(file.fixtures[1].results[0].packed, { log: 1 }),
    /1\.results\.0\.log/,
  ],
  ["a fixture that is none", (file) => file.fixtures.push(null), /damaged at fixtures\.2/],
  [
    "a version within it that is not known",
    (file) => Object.assign(file, { unpackedVersion: 3 }),
    /damaged at version/,
  ],
  ["references that unfold too far", (file) => file.values[0].fill(2 ** 27, 0, 1), /400 MiB for one fixture/],
])("it is refused with %s", (_, edit, message) => {
  expect(() => parseRun(edited(edit), "run.json")).toThrow(message);
});

test.each(["runBytes", "runLineBytes", "unpackedRunBytes"])("what passes %s is neither read nor written", (limit) => {
  const text = serializeRun(run);
  LIMITS[limit] = 2000;
  expect(() => parseRun(text, "run.json")).toThrow(/^run\.json: larger than the limit/);
  expect(() => serializeRun(run)).toThrow(RunTooLarge);
});
