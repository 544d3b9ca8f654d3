import { stopwatch } from "../../util/time.js";

/** A failure that says something about the moment or the account, and nothing about the request. */
export interface ProviderFault {
  kind: "key" | "credit" | "busy" | "cut" | "connection";
  /** Such as "was answered with status 429". It never has the reply's own words, which may quote the key. */
  what: string;
  /** How long the provider asked to be left alone. */
  retryAfterSeconds?: number;
  /** Where the key comes from, if that is known. */
  keyVariable?: string;
}

/** The last fault that one source saw in one turn. */
export interface SeenFault extends ProviderFault {
  /** A model call that began after it succeeded. */
  recovered: boolean;
  /** The time between the turn's faults and the calls that mended them. */
  secondsLost: number;
}

/** Follows the model calls of one turn, which may overlap. */
export class FaultLog {
  last?: SeenFault;
  private sinceFailing = stopwatch();

  fail(fault: ProviderFault): void {
    const open = this.last?.recovered === false ? this.last : undefined;
    if (open === undefined) this.sinceFailing = stopwatch();
    // An error that wraps the provider's reply has often lost its headers.
    const retryAfterSeconds = fault.retryAfterSeconds ?? open?.retryAfterSeconds;
    this.last = { ...fault, retryAfterSeconds, recovered: false, secondsLost: this.last?.secondsLost ?? 0 };
  }

  /** Notes that a call begins. Call the result if it succeeds. */
  begin(): () => void {
    const [before, waited] = [this.last, this.sinceFailing()];
    return () => {
      if (before === undefined || before !== this.last || before.recovered) return;
      this.last = { ...before, recovered: true, secondsLost: before.secondsLost + waited };
    };
  }
}
