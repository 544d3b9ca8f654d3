import { type Batch, NotStarted } from "../trial/session.js";
import type { Agent } from "../trial/start.js";

interface Waiting {
  job(batch?: Batch): Promise<unknown>;
  mayBatch: boolean;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/**
 * Runs jobs in order, so many at once. To wake a process takes longer than a quick agent needs to answer, so such an
 * agent gets its trials in batches. A batch counts as one job, since its trials run one after another.
 */
export class TrialQueue {
  private waiting: (Waiting | undefined)[] = [];
  private next = 0;
  private lanes = 0;

  constructor(
    private readonly concurrency: number,
    private readonly agent: Pick<Agent, "takesBatches" | "withBatch">,
  ) {}

  /** A job that its batch turned down keeps its place in the order. */
  run<Result>(job: (batch?: Batch) => Promise<Result>, mayBatch: boolean): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ job, mayBatch, resolve, reject });
      this.addLane();
    });
  }

  /** The jobs that have not started never will, and never settle. */
  clear(): void {
    [this.waiting, this.next] = [[], 0];
  }

  private addLane(): void {
    if (this.lanes < this.concurrency) void this.serve();
  }

  private async serve(): Promise<void> {
    this.lanes++;
    // The caller goes on first.
    await undefined;
    for (let first = this.waiting[this.next]; first; first = this.waiting[this.next]) {
      if (first.mayBatch && this.agent.takesBatches())
        await this.agent.withBatch((batch, size) => this.runBatch(batch, size));
      else await this.runNext();
    }
    this.clear();
    this.lanes--;
  }

  private async runBatch(batch: Batch, size: number): Promise<void> {
    const running: Promise<Waiting | undefined>[] = [];
    while (running.length < size && this.waiting[this.next]?.mayBatch) running.push(this.runNext(batch));
    const turnedDown = (await Promise.all(running)).filter((entry) => entry !== undefined);
    this.waiting.splice(this.next, 0, ...turnedDown);
    for (const _ of turnedDown) this.addLane();
  }

  /** Gives the job back if its batch did not start it. */
  private async runNext(batch?: Batch): Promise<Waiting | undefined> {
    const entry = this.waiting[this.next] as Waiting;
    this.waiting[this.next++] = undefined;
    try {
      entry.resolve(await entry.job(batch));
    } catch (error) {
      if (error instanceof NotStarted) return entry;
      entry.reject(error);
    }
    return undefined;
  }
}
