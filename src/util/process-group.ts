import { type ChildProcess, type SpawnOptions, spawn } from "node:child_process";
import { codeOf } from "./errors.js";
import { killTree } from "./kill-tree.js";
import { within } from "./time.js";
import { endWithThisProcess } from "./watchdog.js";

export interface Place {
  cwd: string;
  env: NodeJS.ProcessEnv;
}

export interface Exit {
  code: number | null;
  signal: NodeJS.Signals | null;
  /** Set when the process could not be started. */
  error?: Error;
}

/** A process that left the group can hold the pipes open for ever. */
const DRAIN_SECONDS = 1;

export const TOO_MANY_FILES = 'too many files are open. Lower "concurrency", or raise the limit with "ulimit -n"';

const running = new Set<ProcessGroup>();
process.on("exit", () => {
  for (const group of running) group.kill();
});

/** A child process and all that it starts. When the child ends, so do the others. */
export class ProcessGroup {
  readonly child: ChildProcess;
  /** Settles once the group is gone and its output has been read. It never rejects. */
  readonly ended: Promise<Exit>;

  constructor(command: string, args: string[], options: SpawnOptions) {
    // On Windows `detached` opens a console, and taskkill finds the tree without it.
    this.child = spawn(command, args, { ...options, detached: process.platform !== "win32", windowsHide: true });
    running.add(this);
    this.ended = this.watch();
  }

  get alive(): boolean {
    return running.has(this);
  }

  kill(): void {
    if (this.alive && this.child.pid !== undefined) killTree(this.child.pid);
  }

  stop(): Promise<Exit> {
    this.kill();
    return this.ended;
  }

  /** `ended`, except that an abort kills the group and rejects with its reason. */
  async endedUnlessAborted(signal: AbortSignal | undefined): Promise<Exit> {
    const kill = (): void => this.kill();
    signal?.addEventListener("abort", kill);
    const exit = await this.ended;
    signal?.removeEventListener("abort", kill);
    signal?.throwIfAborted();
    return exit;
  }

  private async watch(): Promise<Exit> {
    const { child } = this;
    const release = endWithThisProcess(child.pid);
    const pipes = (child.stdio ?? []).filter((pipe) => pipe !== null && pipe !== undefined);
    // A child may end without reading its input; its exit says more than the broken pipe does.
    for (const pipe of pipes) pipe.on("error", () => {});
    const drained = Promise.all(pipes.map((pipe) => new Promise((resolve) => pipe.once("close", resolve))));
    const exit = await new Promise<Exit>((resolve) => {
      child.once("exit", (code, signal) => resolve({ code, signal }));
      child.on("error", (error) => {
        if (child.pid === undefined) resolve({ code: null, signal: null, error });
      });
    });
    this.kill();
    running.delete(this);
    release();
    if (!exit.error) await within(DRAIN_SECONDS, drained);
    for (const pipe of pipes) pipe.destroy();
    return exit;
  }
}

export function describeExit({ code, signal, error }: Exit): string {
  if (codeOf(error) === "EMFILE") return `could not be started, since ${TOO_MANY_FILES}`;
  if (error) return `could not be started (${error.message})`;
  return signal ? `was ended by ${signal}` : `exited with code ${code}`;
}
