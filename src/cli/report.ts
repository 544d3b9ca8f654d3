import type { Command } from "commander";
import { mergeShards } from "../baseline/merge.js";
import { readBaselineFile, readRunFile } from "../baseline/run-file.js";
import { checkScheduledFor } from "../baseline/shard-baseline.js";
import { compare } from "../gate/compare.js";
import type { Baseline } from "../model/baseline.js";
import type { Run } from "../model/run.js";
import type { Prose } from "../util/prose.js";
import { deliver, type OutputOptions, prepareOutputs, withOutputOptions } from "./outputs.js";
import { writeOut } from "./run-files.js";

interface ReportOptions extends OutputOptions {
  base?: string;
  out?: string;
}

export function addReportCommand(program: Command): void {
  const command = program
    .command("report")
    .description("report on a stored run, or merge the shards of one, without running anything")
    .argument("<run...>", "a file that run --out wrote, or one for each shard")
    .option("--base <run>", "compare with this stored run")
    .option("--out <run>", "store the merged run, to serve as a baseline");
  withOutputOptions(command).action(report);
}

async function report(files: string[], options: ReportOptions): Promise<void> {
  prepareOutputs(options, [
    ...files.map((path) => ({ label: "the run to report on", path })),
    { label: "--base", path: options.base },
  ]);
  const baseline = readBaselineFile(options.base);
  const { run, notes } = readWholeRun(files, baseline);
  const comparison = await compare(run, baseline);
  const reported = options.out === undefined ? comparison : writeOut(options.out, comparison);
  await deliver({ ...reported, notes: [...comparison.notes, ...notes] }, options);
}

function readWholeRun(files: readonly string[], baseline: Baseline): { run: Run; notes: Prose[] } {
  const parts = files.map((label) => ({ label, run: readRunFile(label) }));
  const [first] = parts;
  if (first && parts.length === 1 && first.run.shard === undefined) return { run: first.run, notes: [] };
  return { run: mergeShards(parts), notes: parts.flatMap((part) => checkScheduledFor(part, baseline)) };
}
