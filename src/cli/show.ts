import type { Command } from "commander";
import { isToolCall } from "../model/trajectory.js";
import { renderTrajectory } from "../report/trace.js";
import { readRedactedTrace } from "../run/redacted-files.js";
import { print, printJson, styleOf } from "./print.js";

export function addShowCommand(program: Command): void {
  program
    .command("show")
    .description("print the steps of a trace, as the checks see them")
    .argument("<trace>", "a trace file in any supported format")
    .option("--json", "print the tool calls as JSON")
    .action(show);
}

function show(file: string, options: { json?: boolean }): void {
  const trajectory = readRedactedTrace(file, process.env);
  if (!options.json) {
    print(renderTrajectory(trajectory, styleOf(process.stdout)));
    return;
  }
  const calls = trajectory.steps
    .filter(isToolCall)
    .map(({ name, args, error }) => ({ name, args: args ?? null, error: error === "" ? "failed" : (error ?? null) }));
  printJson({ calls });
}
