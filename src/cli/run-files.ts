import { readRunFile, writeRunFile } from "../baseline/run-file.js";
import type { Comparison } from "../model/comparison.js";
import { UserError } from "../util/errors.js";
import { checkOutput, removeOutput } from "../util/files.js";
import { isStandardOutput } from "./output-paths.js";
import { printJson, printStatus } from "./print.js";

/** `--out`. A shard is stored whatever its verdict, which is the merge's to give. */
export function writeOut(path: string, { head, storable }: Comparison): void {
  if (!storable && !head.shard)
    printStatus(`${path} was not written: only a run that evaluated every fixture can be a baseline.`);
  else if (isStandardOutput(path)) printJson(head);
  else writeRunFile(path, head);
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
