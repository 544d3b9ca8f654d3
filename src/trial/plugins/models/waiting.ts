/** How long an agent has waited for its model. Requests made together count once. */
export class Waiting {
  seconds = 0;
  private open = 0;
  private since = 0;

  async during<Result>(request: Promise<Result>): Promise<Result> {
    if (this.open++ === 0) this.since = performance.now();
    try {
      return await request;
    } finally {
      if (--this.open === 0) this.seconds += Math.round(performance.now() - this.since) / 1000;
    }
  }
}
