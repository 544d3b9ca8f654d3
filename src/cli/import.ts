import type { Command } from "commander";
import { DEFAULT_CONFIG_FILE } from "../model/config.js";
import { shellWord } from "../report/entry.js";
import { logText, printable } from "../report/safe-text.js";
import { plural } from "../util/text.js";
import { ownCommand } from "./outputs.js";
import { print } from "./print.js";

interface Options {
  config?: string;
  out?: string;
  id?: string;
  mocks: boolean;
}

export function addImportCommand(program: Command): void {
  program
    .command("import")
    .description("write a new fixture from a trace")
    .argument("<trace>", "a trace file in any supported format, or FILE:LINE for one line of a log")
    .option("--id <id>", "the fixture's id (default: the trace's file name)")
    .option("--out <file>", "the file to write (default: where the config looks for fixtures)")
    .option("--config <file>", `the config file (default: ${DEFAULT_CONFIG_FILE} or .yaml)`)
    .option("--no-mocks", "leave out the tools' results, so that the real tools run")
    .action(importFixture);
}

async function importFixture(traceFile: string, { config, ...options }: Options): Promise<void> {
  const { importTrace } = await import("../authoring/import/import.js");
  const imported = await importTrace({ ...options, traceFile, configFile: config, env: process.env });
  const { file, id, calls, turns, notes, hasAgent, broken } = imported;
  const words = [id, ...(config === undefined ? [] : ["--config", config])];
  const setUp = hasAgent ? "" : ` name your "agent" in ${DEFAULT_CONFIG_FILE},`;
  const lines = [
    `Wrote ${file}: ${plural(calls, "tool call")}${turns > 1 ? ` in ${turns} turns` : ""}. ${broken.length > 0 ? `The trace fails it, by ${broken.join(", ")}.` : "The trace passes it."}`,
    ...notes.map((note) => `- ${note}`),
    "",
    `Next, check the file for private data,${setUp} and run:`,
    `  ${ownCommand()} run ${words.map(shellWord).join(" ")}`,
  ];
  print(logText(lines.map(printable).join("\n")));
}
