import type { Comparison } from "../model/comparison.js";
import { CutShort } from "../run/cut-short.js";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGBREAK"] as const;

export class Cancelled extends Error {
  /** Of the trials that had ended. */
  soFar?: Comparison;
}

/** The runner signals only the Action's own process, so `work` gets the chance to stop its children. */
export async function cancellable<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const controller = new AbortController();
  const cancelled = new Cancelled("The job was cancelled.");
  const cancel = (): void => controller.abort(cancelled);
  for (const name of SIGNALS) process.on(name, cancel);
  try {
    return await work(controller.signal);
  } catch (error) {
    if (error instanceof CutShort) cancelled.soFar = error.comparison;
    throw error;
  } finally {
    for (const name of SIGNALS) process.off(name, cancel);
    // Whatever `work` made of being stopped, it is no result.
    controller.signal.throwIfAborted();
  }
}
