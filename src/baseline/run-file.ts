import { whyNoBaseline } from "../gate/usable.js";
import type { Baseline } from "../model/baseline.js";
import type { Run } from "../model/run.js";
import { UserError } from "../util/errors.js";
import { readTextFile, writeFileAtomically } from "../util/files.js";
import { LIMITS } from "../util/limits.js";
import { parseRun, serializeRun } from "./run-format.js";

export function readRunFile(path: string): Run {
  return parseRun(readTextFile(path, LIMITS.runBytes), path);
}

export function writeRunFile(path: string, run: Run): void {
  writeFileAtomically(path, serializeRun(run));
}

export function readBaselineFile(path: string | undefined): Baseline {
  if (path === undefined) return { kind: "none" };
  const run = readRunFile(path);
  const flaw = whyNoBaseline(run);
  if (flaw) throw new UserError(`${path}: cannot be a baseline, since ${flaw}. Store a whole run of the base branch.`);
  return { kind: "found", run: { ...run, asked: undefined } };
}
