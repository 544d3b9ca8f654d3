import { renderProgress } from "../report/progress.js";
import type { RunContext } from "../run/context.js";
import { isCommandFile } from "../util/command-files.js";
import { UserError } from "../util/errors.js";
import { printSoon, printStatus, styleOf } from "./print.js";

/** For a command that runs the agent: progress goes to the terminal, and Ctrl-C stops every child. */
export function terminalContext(): RunContext {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"] as const) {
    process.on(name, () => controller.abort(new UserError(`Stopped by ${name} before the run had finished.`)));
  }
  return {
    env: Object.fromEntries(Object.entries(process.env).filter(([name, value]) => !isCommandFile(name, value))),
    signal: controller.signal,
    progress: (event) => {
      const line = renderProgress(event, styleOf(process.stderr));
      if (line !== undefined) (event.kind === "fixture" ? printSoon : printStatus)(line);
    },
  };
}
