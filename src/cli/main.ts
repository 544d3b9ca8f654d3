#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { EXIT_CODES } from "../model/comparison.js";
import { codeOf } from "../util/errors.js";
import { addCommands } from "./commands.js";
import { optimiseLater } from "./compiler.js";
import { printError } from "./errors.js";
import { deliverError } from "./outputs.js";

optimiseLater();
const wantsJson = process.argv.includes("--json");

// Node's own exit code for a crash is 1, which here means "blocked".
process.on("uncaughtException", (error) => {
  printError(error, wantsJson);
  process.exit(EXIT_CODES.error);
});
// A reader such as `head` may stop early, which changes no verdict.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error) => {
    if (codeOf(error) !== "EPIPE") throw error;
  });
}

const program = new Command("trajectory-eval")
  .description("Checks the path that an AI agent takes, and compares it with the base branch.")
  .version(manifest.version)
  .addHelpText("after", "\nExit code: 0 not blocked, 1 blocked, 2 could not evaluate.")
  .configureOutput({ outputError: () => undefined })
  .exitOverride();
addCommands(program);

try {
  await program.parseAsync();
} catch (error) {
  const printedHelp = error instanceof CommanderError && /^commander\.(help|version)/.test(error.code);
  if (!printedHelp) await deliverError(printError(error, wantsJson), process.argv.slice(2));
  process.exitCode = printedHelp && error.exitCode === 0 ? 0 : EXIT_CODES.error;
}
