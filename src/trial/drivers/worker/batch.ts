import { type Batch, NotStarted, type Reply, type Session } from "../../session.js";
import type { WorkerProcess } from "./process.js";
import { pipesRead } from "./worker-log.js";

/** An agent answers at once when so many turns in a row each took so little. */
const AT_ONCE = { turns: 8, seconds: 0.002 };
/** More would save little, and a slow trial holds up those behind it. */
const MAX_SIZE = 128;

/** Follows how fast an agent answers. A batch is no longer than the run of quick turns before it. */
export class Streak {
  private turns = 0;

  /** It is 0 while the agent should get none. */
  get batchSize(): number {
    return this.turns < AT_ONCE.turns ? 0 : Math.min(this.turns, MAX_SIZE);
  }

  note(reply: Reply): void {
    this.turns = reply.seconds <= AT_ONCE.seconds ? this.turns + 1 : 0;
  }

  end(): void {
    this.turns = 0;
  }
}

interface Pool {
  streak: Streak;
  tidyLog(log: string): string;
  /** Gets the worker back, unless it was retired. */
  release(worker: WorkerProcess): void;
}

/** Trials that share the lease of a worker which has loaded the agent. */
export class WorkerBatch implements Batch {
  /** The part of the worker's log that the next trial gets. */
  private nextPart: number;
  private lastReply?: Promise<Reply>;
  private retired?: Promise<void>;

  constructor(
    private readonly worker: WorkerProcess,
    private readonly pool: Pool,
  ) {
    this.nextPart = worker.log.last;
  }

  open(): Session {
    const { worker, pool } = this;
    let part: number | undefined;
    return {
      warm: true,
      ask: async (request, secondsLeft) => {
        try {
          if (!worker.reusable || worker.isBackedUp) throw new NotStarted();
          part = this.nextPart++;
          this.lastReply = worker.ask(request, secondsLeft, { follows: this.lastReply && true });
          const reply = await this.lastReply;
          pool.streak.note(reply);
          return reply;
        } catch (error) {
          pool.streak.end();
          throw error;
        }
      },
      end: async () => {
        if (part === undefined) return "";
        if (!worker.reusable) this.retired ??= this.retire();
        // An answer may have been read with an earlier one, before its log was there to read.
        await (this.retired ?? pipesRead().then(pipesRead));
        const log = worker.log.take(part);
        return log && pool.tidyLog(log);
      },
    };
  }

  close(): void {
    if (this.retired === undefined) this.pool.release(this.worker);
  }

  private async retire(): Promise<void> {
    await Promise.allSettled([this.lastReply]);
    await this.worker.drain();
    await this.worker.retire();
  }
}
