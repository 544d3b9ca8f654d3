import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { parseRun } from "../baseline/run-format.js";
import { writeFileAtomically } from "../util/files.js";
import { packHandover, unpackHandover } from "./outcome.js";

const run = parseRun(readFileSync("test/samples/run-v1.json", "utf8"), "the sample");
const large = { ...run, fixtures: [{ ...run.fixtures[0], scenario: { turns: [{ input: "long ".repeat(2 ** 22) }] } }] };
const notes = [["See ", { code: "a.yml" }]];

test.each([
  { error: "The build failed." },
  { run, notes, baseline: { kind: "found", run, standsInFor: { commit: "abc", commitsBehind: 2 } } },
  ...["absent", "expired", "unreadable"].map((kind) => ({ run, notes, baseline: { kind, reason: notes[0] } })),
  { run: large, notes, baseline: { kind: "found", run: large } },
  { run, notes: [], baseline: { kind: "none" } },
])("outcome %# is read as it was written", (outcome) => {
  const handover = { attempt: 2, baseBranch: "main", outcome };
  const folder = mkdtempSync(join(tmpdir(), "outcome-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(packHandover(handover))) writeFileAtomically(join(folder, name), text);
  expect(unpackHandover(folder, "The artifact")).toEqual(handover);
});
