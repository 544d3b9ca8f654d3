import type { Fixture } from "./fixture.js";
import type { Trial } from "./trial.js";

/** What the pipeline tells its caller as it goes. Text in it comes from agents and commands, and is untrusted. */
export type ProgressEvent =
  | { kind: "command"; purpose: "install" | "build" | "specs"; command: string }
  /** Only when the base commit is run too: whose turn it is. */
  | { kind: "side"; side: "base" | "head"; commit?: string }
  | { kind: "start"; fixtures: number }
  | { kind: "fixture"; fixture: Fixture; trials: readonly Trial[]; done: number; total: number };

export type Progress = (event: ProgressEvent) => void;
