import type { Command } from "commander";
import { DEFAULT_CONFIG_FILE } from "../model/config.js";
import { renderBar } from "../report/terminal-traces.js";
import { findConfigFile } from "../run/config-file.js";
import { identityOfFile } from "../util/files.js";
import { deliver, type OutputOptions, prepareOutputs, withOutputOptions } from "./outputs.js";

const REDRAW_MS = 100;
const CLEAR_LINE = "\r\u001b[K";

export function addCheckCommand(program: Command): void {
  const command = program
    .command("check")
    .description("hold traces to the config's rules, with no agent and no fixtures")
    .argument("<trace...>", "a trace file, JSON Lines with a trace on each line, or a folder of either")
    .option("--config <file>", `the config file (default: ${DEFAULT_CONFIG_FILE} or .yaml)`);
  withOutputOptions(command).action(check);
}

async function check(paths: string[], options: OutputOptions & { config?: string }): Promise<void> {
  const [{ checkTraces }, { findTraceFiles }] = await Promise.all([
    import("../run/check-traces.js"),
    import("../run/find-traces.js"),
  ]);
  prepareOutputs(options, [
    { label: "--config", path: options.config },
    ...paths.map((path) => ({ label: "a trace", path })),
  ]);
  const configFile = findConfigFile(options.config);
  const config = identityOfFile(configFile);
  const files = (await findTraceFiles(paths)).filter(
    ({ path }) => paths.includes(path) || identityOfFile(path) !== config,
  );
  let drawnAt: number | undefined;
  const onProgress = (traces: number, share: number): void => {
    if (!process.stderr.isTTY || performance.now() - (drawnAt ?? 0) < REDRAW_MS) return;
    drawnAt = performance.now();
    process.stderr.write(CLEAR_LINE + renderBar(traces, share));
  };
  const comparison = await checkTraces({ configFile, files, env: process.env, onProgress }).finally(() => {
    if (drawnAt !== undefined) process.stderr.write(CLEAR_LINE);
  });
  await deliver(comparison, options);
}
