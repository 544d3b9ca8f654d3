import pLimit from "p-limit";

/** In milliseconds of waiting: for the agent to load, for its trials beyond their share, and each trial's share. */
const PATIENCE = { loading: 250, running: 40, share: 2 };
const LOOK_EVERY_MS = 10;

/**
 * Runs trials one at a time while the agent answers as fast as its trials can be graded, since more processes would
 * then only take the cores. Once this process has had to wait, all that the caller allows run at once, for good.
 */
export class TurnTaking {
  private readonly limit = pLimit(1);
  private timer?: NodeJS.Timeout;
  private hasLoaded = false;
  /** The reading of `idleMs` at which turns end. */
  private deadline?: number;

  /** `idleMs` counts only time with nothing to do, so that our own work is never held against the agent. */
  constructor(private readonly idleMs: () => number = () => performance.nodeTiming.idleTime) {}

  loadedIn(): void {
    if (!this.hasLoaded) this.deadline = this.idleMs() + PATIENCE.running;
    this.hasLoaded = true;
  }

  async run<Result>(trial: () => Promise<Result>, trials = 1): Promise<Result> {
    if (this.limit.concurrency > 1) return trial();
    this.timer ??= setInterval(() => this.look(), LOOK_EVERY_MS).unref();
    const result = await this.limit(() => {
      const now = this.idleMs();
      // Quick trials earn no credit for a slow one later.
      const most = now + (this.hasLoaded ? PATIENCE.running : PATIENCE.loading);
      this.deadline = Math.min((this.deadline ?? most) + PATIENCE.share * trials, most);
      return trial();
    });
    // The next trial's request goes out first, so that the agent works while this one is graded.
    await new Promise(setImmediate);
    return result;
  }

  private look(): void {
    const isOver = this.deadline !== undefined && this.idleMs() > this.deadline;
    if (isOver) this.limit.concurrency = Number.POSITIVE_INFINITY;
    if (!isOver && this.limit.activeCount > 0) return;
    clearInterval(this.timer);
    this.timer = undefined;
  }
}
