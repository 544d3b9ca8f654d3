import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseRun } from "../baseline/run-format.js";
import { packHandover, unpackHandover } from "./outcome.js";

const run = parseRun(readFileSync("test/samples/run-v1.json", "utf8"), "the sample");
const notes = [["See ", { code: "a.yml" }]];

test.each([
  { error: "The build failed." },
  { run, notes, baseline: { kind: "found", run, standsInFor: { commit: "abc", commitsBehind: 2 } } },
  ...["absent", "expired", "unreadable"].map((kind) => ({ run, notes, baseline: { kind, reason: notes[0] } })),
  { run, notes: [], baseline: { kind: "none" } },
])("outcome %# is read as it was written", (outcome) => {
  const handover = { attempt: 2, baseBranch: "main", outcome };
  expect(unpackHandover(new Map(Object.entries(packHandover(handover))), "The artifact")).toEqual(handover);
});
