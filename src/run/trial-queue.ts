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

  /** A job that its batch turned down is run again. */
  run<Result>(job: (batch?: Batch) => Promise<Result>, mayBatch: boolean): Promise<Result> {
    return new Promise((resolve, reject) => this.add({ job, mayBatch, resolve, reject }));
  }

  /** The jobs that have not started never will, and never settle. */
  clear(): void {
    [this.waiting, this.next] = [[], 0];
  }

  private add(entry: Waiting): void {
    this.waiting.push(entry);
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

  private runBatch(batch: Batch, size: number): Promise<unknown> {
    const running: Promise<void>[] = [];
    while (running.length < size && this.waiting[this.next]?.mayBatch) running.push(this.runNext(batch));
    return Promise.all(running);
  }

  private runNext(batch?: Batch): Promise<void> {
    const entry = this.waiting[this.next] as Waiting;
    this.waiting[this.next++] = undefined;
    return entry
      .job(batch)
      .then(entry.resolve, (error) => (error instanceof NotStarted ? this.add(entry) : entry.reject(error)));
  }
}
