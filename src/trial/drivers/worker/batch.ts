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
  /** Gives a worker that has loaded the agent, if one is idle. */
  lease(): WorkerProcess | undefined;
  /** Gets it back, unless it was retired. */
  release(worker: WorkerProcess): void;
}

/**
 * Trials that share one lease, from the first's start to the last's end. So once all trials have ended, every worker
 * is back in the pool, where the wait for late calls looks for it.
 */
export class WorkerBatch implements Batch {
  private worker?: WorkerProcess;
  private sessions = 0;
  /** The part of the worker's log that the next trial gets. */
  private nextPart = 0;
  private lastReply?: Promise<Reply>;
  private retired?: Promise<void>;

  constructor(private readonly pool: Pool) {}

  open(): Session {
    if (this.sessions++ === 0) {
      this.worker = this.pool.lease();
      this.nextPart = this.worker?.log.last ?? 0;
      this.lastReply = this.retired = undefined;
    }
    const { worker, pool } = this;
    let part: number | undefined;
    return {
      warm: true,
      ask: async (request, secondsLeft) => {
        try {
          if (!worker?.reusable || worker.isBackedUp) throw new NotStarted();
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
        const log = worker && part !== undefined ? await this.logOf(worker, part) : "";
        if (--this.sessions === 0 && worker && !this.retired) pool.release(worker);
        return log && pool.tidyLog(log);
      },
    };
  }

  private async logOf(worker: WorkerProcess, part: number): Promise<string> {
    if (!worker.reusable) this.retired ??= this.retire(worker);
    // An answer may have been read with an earlier one, before its log was there to read.
    await (this.retired ?? pipesRead().then(pipesRead));
    return worker.log.take(part);
  }

  private async retire(worker: WorkerProcess): Promise<void> {
    await Promise.allSettled([this.lastReply]);
    await worker.drain();
    await worker.retire();
  }
}
