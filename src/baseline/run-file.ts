import { whyNoBaseline } from "../gate/usable.js";
import type { Baseline } from "../model/baseline.js";
import type { Run } from "../model/run.js";
import { UserError } from "../util/errors.js";
import { writeFileAtomically } from "../util/files.js";
import { LIMITS } from "../util/limits.js";
import { linesOf } from "../util/lines.js";
import { linesOfRun, readRun } from "./run-format.js";

/** `label` is how errors name the file. */
export function readRunFile(path: string, label: string = path): Run {
  function* lines(): Generator<Buffer> {
    for (const { bytes } of linesOf(path, LIMITS.runLineBytes)) yield bytes;
  }
  return readRun(lines(), label);
}

export function writeRunFile(path: string, run: Run): void {
  writeFileAtomically(path, linesOfRun(run));
}

export function readBaselineFile(path: string | undefined): Baseline {
  if (path === undefined) return { kind: "none" };
  const run = readRunFile(path);
  const flaw = whyNoBaseline(run);
  if (flaw) throw new UserError(`${path}: cannot be a baseline, since ${flaw}. Store a whole run of the base branch.`);
  return { kind: "found", options: ["--base", path], run: { ...run, asked: undefined } };
}
