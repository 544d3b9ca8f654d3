import { readRunFile, writeRunFile } from "../baseline/run-file.js";
import { isSmall, linesOfRun, RunTooLarge } from "../baseline/run-format.js";
import type { Comparison } from "../model/comparison.js";
import { UserError } from "../util/errors.js";
import { checkOutput, removeOutput } from "../util/files.js";
import { prose } from "../util/prose.js";
import { isStandardOutput } from "./output-paths.js";
import { printJson, printJsonText, printStatus } from "./print.js";

/** `--out`. A shard is stored whatever its verdict, which is the merge's to give. Gives the comparison to report. */
export function writeOut(path: string, comparison: Comparison): Comparison {
  try {
    store(path, comparison);
    return comparison;
  } catch (error) {
    if (!(error instanceof RunTooLarge)) throw error;
    // The trials were paid for, so they are still reported.
    const errors = [...comparison.errors, prose`${path} was not written. ${[error.message]}`];
    return { ...comparison, verdict: "error", errors };
  }
}

function store(path: string, { head, storable }: Comparison): void {
  if (!storable && !head.shard)
    printStatus(`${path} was not written: only a run that evaluated every fixture can be a baseline.`);
  else if (!isStandardOutput(path)) writeRunFile(path, head);
  else if (isSmall(head)) printJson(head);
  else for (const line of linesOfRun(head)) printJsonText(line);
}

/** If this shard fails to start, the one that an earlier run left at `path` must not be merged in its place. */
export function removeEarlierShard(path: string): void {
  try {
    // Reading a pipe would wait.
    if (checkOutput(path, "stored run").holds === "file" && readRunFile(path).shard) removeOutput(path, "stored run");
  } catch (error) {
    // What is no stored run cannot be merged either.
    if (!(error instanceof UserError)) throw error;
  }
}
