import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { storeRun } from "../action/check.js";
import { writeOut } from "../cli/run-files.js";
import { compare } from "../gate/compare.js";
import { plainText } from "../util/prose.js";
import { readRunFile, writeRunFile } from "./run-file.js";
import { RunTooLarge, serializeRun } from "./run-format.js";

const LIMIT = 1024 * 1024;
vi.mock("../util/limits.js", async (real) => {
  const module = await real();
  return { ...module, LIMITS: { ...module.LIMITS, runBytes: 1024 * 1024 } };
});
vi.mock("@actions/core");

const folder = mkdtempSync(join(tmpdir(), "run-format-"));
afterAll(() => rmSync(folder, { recursive: true }));
const small = readRunFile("test/samples/run-v2.json");
const saying = (text) => ({ ...small, notes: [[text]] });
const room = LIMIT - Buffer.byteLength(serializeRun(saying("")));
const large = () => compare(saying("x".repeat(LIMIT)), { kind: "none" });

test("the largest run that is written can be read, and one byte more is refused", () => {
  const path = join(folder, "edge.json");
  writeRunFile(path, saying("x".repeat(room)));
  expect(readRunFile(path).notes[0][0]).toHaveLength(room);
  expect(() => serializeRun(saying(`é${"x".repeat(room - 1)}`))).toThrow(RunTooLarge);
});

test("a run past the longest string is refused in the same words", () => {
  const toJSON = () => "x".repeat(2 ** 30);
  expect(() => serializeRun({ ...small, notes: [{ toJSON }] })).toThrow(
    /larger than the limit of 400 MiB for one fixture/,
  );
});

test("--out keeps the earlier file, and the report says why", async () => {
  const path = join(folder, "base.json");
  writeRunFile(path, small);
  const { verdict, errors } = writeOut(path, { ...(await large()), storable: true });
  expect([verdict, plainText(errors.at(-1))]).toEqual(["error", expect.stringMatching(/was not written.*limit/)]);
  expect(readFileSync(path, "utf8")).toBe(serializeRun(small));
});

test("the Action uploads nothing and keeps its verdict", async () => {
  vi.stubEnv("RUNNER_TEMP", folder);
  const [comparison, store] = [await large(), { save: vi.fn(), keep: vi.fn() }];
  const { verdict, notes } = await storeRun(comparison, store, { name: "push", commit: "a" }, "a");
  expect([verdict, plainText(notes.at(-1))]).toEqual([comparison.verdict, expect.stringMatching(/not stored.*limit/)]);
  expect([...store.save.mock.calls, ...store.keep.mock.calls]).toEqual([]);
});

test.each([0, 1, 256, 257])("a small run of %i fixtures is one line of plain JSON", (count) => {
  const blank = { ...small.fixtures[0], skip: "later", scenario: { turns: [{ input: "Hi" }] }, results: [] };
  const run = { ...small, fixtures: Array.from({ length: count }, (_, at) => ({ ...blank, id: `f${at}` })) };
  const [line, ...rest] = serializeRun(run).split("\n");
  expect([JSON.parse(line), rest]).toEqual([run, [""]]);
});
