/** A logical clock that notes when each tick came, so that calls which two sources saw apart can be put in order. */
export class Clock {
  /** By tick, this process's time. */
  readonly arrivals: number[] = [];

  get now(): number {
    return this.arrivals.length;
  }

  tick(): number {
    return this.arrivals.push(performance.now()) - 1;
  }
}
