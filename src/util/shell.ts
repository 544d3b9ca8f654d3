import { constants } from "node:os";
import { UserError } from "./errors.js";
import { LogTail } from "./log-tail.js";
import { describeExit, type Place, ProcessGroup } from "./process-group.js";

export interface ShellResult {
  exitCode: number;
  /** The end of both streams. */
  output: string;
}

/** Runs a command such as `build` to its end, and leaves no process behind. An abort rejects with its reason. */
export async function runShellCommand(
  command: string,
  { cwd, env, signal }: Place & { signal?: AbortSignal },
): Promise<ShellResult> {
  signal?.throwIfAborted();
  const group = new ProcessGroup(command, [], { cwd, env, shell: true, stdio: ["ignore", "pipe", "pipe"] });
  const log = new LogTail();
  log.follow(group.child.stdout);
  log.follow(group.child.stderr);
  const exit = await group.endedUnlessAborted(signal);
  if (exit.error) throw new UserError(`"${command}" ${describeExit(exit)}. Check that ${cwd} exists.`);
  // A shell reports death by a signal as 128 plus its number.
  return { exitCode: exit.code ?? 128 + (exit.signal ? constants.signals[exit.signal] : 0), output: log.take() };
}
