import type { Command } from "commander";
import { isToolCall, outcomeOf, type ToolCall } from "../model/trajectory.js";
import { renderTrajectory } from "../report/trace.js";
import { readRedactedTrace } from "../run/redacted-files.js";
import { withoutUndefined } from "../util/shape.js";
import { print, printJson, styleOf } from "./print.js";

export function addShowCommand(program: Command): void {
  program
    .command("show")
    .description("print the steps of a trace, as the checks see them")
    .argument("<trace>", "a trace file in any supported format")
    .option("--json", "print the result as JSON, and nothing else")
    .action(show);
}

function show(file: string, options: { json?: boolean }): void {
  const trajectory = readRedactedTrace(file, process.env);
  if (!options.json) {
    print(renderTrajectory(trajectory, styleOf(process.stdout)));
    return;
  }
  printJson({ calls: trajectory.steps.filter(isToolCall).map(jsonOf) });
}

function jsonOf(call: ToolCall): object {
  const { name, args = null, error = null, id, namespace, agent, parent } = call;
  const outcome = outcomeOf(call);
  return {
    name,
    args,
    error: error === "" ? outcome : error,
    outcome,
    ...withoutUndefined({ id, namespace, agent, parent }),
  };
}
