import { isDeepStrictEqual } from "node:util";
import { type Command, type WorkerOptions, WorkerProcess } from "./process.js";

/** A worker that starts before its first trial is known. It has none of the agent's code until then. */
export class SpareWorker {
  private worker?: WorkerProcess;

  constructor(
    command: Command,
    private readonly options: WorkerOptions,
  ) {
    this.worker = new WorkerProcess(command, options);
  }

  /** Gives it once, and only in place of one that would be started alike. */
  take({ cwd, env }: WorkerOptions): WorkerProcess | undefined {
    const { worker, options } = this;
    if (cwd !== options.cwd || !isDeepStrictEqual(env, options.env)) return undefined;
    this.worker = undefined;
    return worker;
  }

  async discard(): Promise<void> {
    await this.worker?.group.stop();
  }
}
