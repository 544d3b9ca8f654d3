import { dirname } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { readBaselineFile } from "../baseline/run-file.js";
import { DEFAULT_CONFIG_FILE } from "../model/config.js";
import { parseShard, SHARD_SYNTAX, type Shard, shardName } from "../model/shard.js";
import { findConfigFile } from "../run/config-file.js";
import { CutShort } from "../run/cut-short.js";
import { evaluate } from "../run/evaluate.js";
import type { ModelsOverride } from "../run/models.js";
import { recordStale } from "../run/record-stale.js";
import { UserError } from "../util/errors.js";
import { describeCheckout } from "../util/git.js";
import { LIMITS } from "../util/limits.js";
import { evaluateAgainst } from "./against.js";
import { terminalContext } from "./context.js";
import { deliver, type OutputOptions, prepareOutputs, withOutputOptions } from "./outputs.js";
import { printStatus } from "./print.js";
import { removeEarlierShard, writeOut } from "./run-files.js";
import { tagOption } from "./tag-option.js";

interface RunOptions extends OutputOptions {
  config?: string;
  tag?: string[];
  base?: string;
  against?: string;
  out?: string;
  trials?: number;
  shard?: Shard;
  record?: boolean;
  recordStale?: boolean;
  live?: boolean;
  verbose?: boolean;
  debug?: boolean;
  inspect?: number;
}

/** A run with no time-out must not become a baseline. */
const NOT_WHILE_DEBUGGING = ["out", "against", "shard", "record", "recordStale"];

export function addRunCommand(program: Command): void {
  const command = program
    .command("run")
    .description("build the agent, run the fixtures and report")
    .argument("[id...]", "run only these fixtures; * stands for any text")
    .option("--config <file>", `the config file (default: ${DEFAULT_CONFIG_FILE} or .yaml)`)
    .addOption(tagOption().conflicts("shard"))
    .option("--base <run>", "compare with this stored run")
    .addOption(
      new Option(
        "--against <ref>",
        "run this commit in a scratch worktree to compare with; with --base, only as needed",
      ).conflicts("record"),
    )
    .option("--out <run>", "store this run, to serve as a baseline")
    .option("--trials <n>", "run each fixture this many times, whatever the config says", parseTrials)
    .option("--shard <i/n>", "run part i of n; report merges the parts that --out stored", parseShardOption)
    .addOption(
      new Option("--record", "ask the real model, and save its replies beside each fixture").conflicts([
        "trials",
        "live",
      ]),
    )
    .addOption(
      new Option("--record-stale", "record only the fixtures whose recording is stale or missing").conflicts([
        "record",
        "trials",
        "live",
        "against",
        "shard",
      ]),
    )
    .option("--live", "ask the real model: reuse and replay nothing, and leave the recordings alone")
    .option("--verbose", "print each step and the agent's log as they happen")
    .addOption(
      new Option("--debug", "run one trial at a time, verbosely, with no time-out").conflicts(NOT_WHILE_DEBUGGING),
    )
    .addOption(
      new Option("--inspect <port>", "as --debug, and a module waits for a Node debugger on this port")
        .argParser(parsePort)
        .conflicts(NOT_WHILE_DEBUGGING),
    );
  withOutputOptions(command).action(run);
}

function parseTrials(text: string): number {
  const trials = /^\d+$/.test(text) ? Number(text) : 0;
  if (trials >= 1 && trials <= LIMITS.trials) return trials;
  throw new InvalidArgumentError(`Give a whole number from 1 to ${LIMITS.trials}.`);
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("Give a port, such as 9229, or 0 for any free one.");
}

function parseShardOption(text: string): Shard {
  const shard = parseShard(text);
  if (shard) return shard;
  throw new InvalidArgumentError(`Give ${SHARD_SYNTAX}.`);
}

async function run(ids: string[], options: RunOptions): Promise<void> {
  const { shard, against } = options;
  if (shard && ids.length > 0) throw new UserError("--shard splits the whole suite. Leave out the ids, or --shard.");
  prepareOutputs(options, [
    { label: "--config", path: options.config },
    { label: "--base", path: options.base },
  ]);
  if (shard && options.out !== undefined) removeEarlierShard(options.out);
  const models: ModelsOverride | undefined = options.record ? "record" : options.live ? "live" : undefined;
  const configFile = findConfigFile(options.config);
  const debugging = options.debug || options.inspect !== undefined ? { port: options.inspect } : undefined;
  const request = {
    configFile,
    ids,
    tags: options.tag,
    shard,
    trials: options.trials ?? (debugging && 1),
    debugging,
    verbose: options.verbose || debugging !== undefined,
    models,
    storing: options.out !== undefined,
    baseline: readBaselineFile(options.base),
    ...terminalContext(),
    ...(await describeCheckout(dirname(configFile))),
  };
  const alone = options.recordStale ? recordStale : evaluate;
  const evaluation = against === undefined ? alone(request) : evaluateAgainst(against, request);
  const comparison = await evaluation.catch((error) => {
    if (error instanceof CutShort) return error;
    throw error;
  });
  if (comparison instanceof CutShort) {
    if (options.out !== undefined) printStatus(`${options.out} was not written: the run did not finish.`);
    return deliver(comparison.comparison, options);
  }
  const reported = options.out === undefined ? comparison : writeOut(options.out, comparison);
  if (shard)
    printStatus(`This is only shard ${shardName(shard)}. For the verdict, give every shard's --out file to "report".`);
  await deliver(reported, options);
}
