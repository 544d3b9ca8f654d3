import { writeRunFile } from "../baseline/run-file.js";
import type { Comparison } from "../model/comparison.js";
import { printStatus } from "./print.js";

/** `--out`. A shard is stored whatever its verdict, which is the merge's to give. */
export function writeOut(path: string, { head, storable }: Comparison): void {
  if (storable || head.shard) writeRunFile(path, head);
  else printStatus(`${path} was not written: only a run that evaluated every fixture can be a baseline.`);
}
