// Bound at load, so that an agent's fake timers do not reach ours.
const { setTimeout: schedule, clearTimeout: cancel } = globalThis;
const now = performance.now.bind(performance);

/** A longer delay would fire at once. */
const MAX_DELAY_MS = 2 ** 31 - 1;

export const TIME_UP = Symbol("time is up");

/** In milliseconds, as a timer takes it. */
export function delayOf(seconds: number): number {
  return Math.min(Math.max(seconds, 0) * 1000, MAX_DELAY_MS);
}

/** The promise's value, or TIME_UP if it takes longer than `seconds`. */
export function within<Value>(seconds: number, promise: Promise<Value>): Promise<Value | typeof TIME_UP> {
  return new Promise((resolve, reject) => {
    const timer = schedule(resolve, delayOf(seconds), TIME_UP);
    const stop = (): void => cancel(timer);
    promise.then(resolve, reject).then(stop);
  });
}

/** Returns a function that gives the seconds since this call. */
export function stopwatch(): () => number {
  const started = now();
  return () => Math.round((now() - started) * 1000) / 1e6;
}

/** The work's value, unless the signal aborts first. Nothing is started after an abort. */
export function unlessAborted<Value>(signal: AbortSignal, work: () => Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const abort = (): void => reject(signal.reason);
    signal.addEventListener("abort", abort);
    work()
      .then(resolve, reject)
      .then(() => signal.removeEventListener("abort", abort));
  });
}
