/**
 * Runs trials one at a time until the first process has worked for as long as it took to load. Each further process
 * would import the agent's framework again, which costs more than a quick suite takes in all.
 */
export class SlowStart {
  private readonly over: Promise<void>;
  private end?: () => void;
  private last: Promise<unknown> = Promise.resolve();

  constructor() {
    this.over = new Promise((resolve) => {
      this.end = resolve;
    });
  }

  loadedIn(seconds: number): void {
    setTimeout(() => this.end?.(), seconds * 1000).unref();
  }

  run<Result>(trial: () => Promise<Result>): Promise<Result> {
    const result = Promise.race([this.last, this.over]).then(trial);
    this.last = result.catch(() => undefined);
    return result;
  }
}
