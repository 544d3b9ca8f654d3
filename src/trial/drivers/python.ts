import { fileURLToPath } from "node:url";
import type { AgentConfig } from "../../model/config.js";
import { lastLines } from "../../util/log-tail.js";
import { pythonCommand } from "../../util/python.js";
import type { Driver, DriverOptions } from "../session.js";
import { workerPool } from "./worker/pool.js";

/** A traceback's frame in the worker, with its source lines. */
const OWN_FRAMES = /^([ |]*)File ".*[\\/]trajectory_eval_worker[\\/].*\n(?:\1 {2}.*\n)*/gm;

export function pythonDriver(
  { python, interpreter, isolate }: AgentConfig & { kind: "python" },
  place: DriverOptions,
): Driver {
  const command = pythonCommand(interpreter, [fileURLToPath(new URL("./python/worker.py", import.meta.url))], place);
  const tidyLog = (log: string): string => log.replace(OWN_FRAMES, "");
  const unstarted = (log: string): string =>
    `"${interpreter}" did not start the Python worker. Set agent.interpreter to a command that runs Python 3.10 or later with the agent's packages, such as "uv run python" or ".venv/bin/python".\n${lastLines(log, 5).join("\n")}`.trim();
  return workerPool({ command, key: "python", tidyLog, unstarted }, { file: python, isolate }, place);
}
