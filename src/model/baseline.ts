import type { Prose } from "../util/prose.js";
import type { Run } from "./run.js";

/** The outcome of looking for the run to compare with. Absence and failure are different things. */
export type Baseline =
  | {
      kind: "found";
      run: Run;
      /** Set when the wanted commit had no run, and an ancestor's stands in. */
      standsInFor?: { commit: string; commitsBehind: number };
    }
  /** `reason` is whole sentences: why there is none, and how to get one. */
  | { kind: "absent" | "expired"; reason: Prose }
  /** There may be one, but it could not be fetched or read. The check cannot be evaluated. */
  | { kind: "unreadable"; reason: Prose }
  /** None was asked for. */
  | { kind: "none" };
