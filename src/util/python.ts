import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Place } from "./process-group.js";

export const DEFAULT_INTERPRETER = process.platform === "win32" ? "python" : "python3";

/** Set for a rebuilt base commit: the config's folder in the checkout, where an untracked `.venv` is. */
export const CHECKOUT_VARIABLE = "TRAJECTORY_EVAL_CHECKOUT";

/** The program and arguments that make `interpreter`, a command such as `uv run python`, run `args`. */
export function pythonCommand(
  interpreter: string,
  args: readonly string[],
  { cwd, env }: Place,
): [string, ...string[]] {
  const [first = "", ...rest] = interpreter.match(/"[^"]*"|\S+/g) ?? [];
  const program = first.replaceAll('"', "");
  const borrowed = resolve(env[CHECKOUT_VARIABLE] ?? cwd, program);
  const isBorrowed = /[\\/]/.test(program) && !existsSync(resolve(cwd, program)) && existsSync(borrowed);
  // Windows' shell would not pass a worker's pipes on.
  if (process.platform === "win32") {
    return [isBorrowed ? borrowed : program, ...rest.map((word) => word.replaceAll('"', "")), ...args];
  }
  const line = interpreter.trim();
  if (isBorrowed) return ["/bin/sh", "-c", `"$0"${line.slice(first.length)} "$@"`, borrowed, ...args];
  return ["/bin/sh", "-c", `${line} "$@"`, "sh", ...args];
}
