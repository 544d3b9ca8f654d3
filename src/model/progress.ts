import type { Json } from "../util/json.js";
import type { Fixture } from "./fixture.js";
import type { Call } from "./trajectory.js";
import type { Trial } from "./trial.js";

export type Happening =
  { kind: "input" | "output"; value: Json } | { kind: "start" | "end"; call: Call } | { kind: "log"; text: string };

/** From within a trial, already redacted. Only a verbose run has these. */
export interface LiveEvent {
  kind: "live";
  id: string;
  trial: number;
  what: Happening;
}

/** What the pipeline tells its caller as it goes. Text in it comes from agents and commands, and is untrusted. */
export type ProgressEvent =
  | LiveEvent
  | { kind: "command"; purpose: "install" | "build" | "specs"; command: string }
  /** Only when the base commit is run too: whose turn it is. */
  | { kind: "side"; side: "base" | "head"; commit?: string }
  | { kind: "start"; fixtures: number }
  /** How many trials have ended since every fixture had its first round. */
  | { kind: "extra"; trials: number }
  | { kind: "fixture"; fixture: Fixture; trials: readonly Trial[]; done: number; total: number };

export type Progress = (event: ProgressEvent) => void;
