// Tells state that a reused process keeps from a model's dice.
import { passed, type Trial } from "../model/trial.js";

/** An agent that only rolls dice splits this many trials of each kind cleanly once in 500 times. */
const PROOF = 5;
/** Which kind each trial gets. It has no period, so that an agent which goes by the trial's number cannot keep step. */
const ORDER = "wfwwffwffwwfwfwwfffw";

/** State in the agent's process decides whether this fixture passes. */
export class ProcessIsTheCause extends Error {
  constructor(readonly fixture: string) {
    super();
  }
}

/** While the kind of process explains every outcome, which kind to try next, and in the end `proven`. */
export function suspicionOf(trials: readonly Trial[]): "fresh" | "warm" | "proven" | undefined {
  if (trials.length < 2) return undefined;
  const [warm, fresh] = [trials.filter((trial) => trial.warm), trials.filter((trial) => !trial.warm)];
  if (warm[0] === undefined || fresh.length === 0) return undefined;
  const passesWarm = passed(warm[0]);
  if (!trials.every((trial) => (passed(trial) === passesWarm) === (trial.warm === true))) return undefined;
  if (Math.min(warm.length, fresh.length) >= PROOF) return "proven";
  // A pool may have no warm process to give, so the search has an end.
  if (trials.length >= ORDER.length + PROOF && warm.length < PROOF) return undefined;
  if (Math.max(warm.length, fresh.length) >= PROOF) return warm.length < PROOF ? "warm" : "fresh";
  return ORDER[trials.length] === "w" ? "warm" : "fresh";
}
