import type { Expect, Mocks } from "../model/fixture.js";
import type { Failure, Turn } from "../model/trial.js";
import type { Json } from "../util/json.js";
import { type Prose, plainText } from "../util/prose.js";

/** What a check looks at: one turn, or the whole conversation. */
export interface Scope {
  kind: "turn" | "conversation";
  /** Empty where the fixture gives none. */
  expect: Expect;
  /** The mocks that are declared at this level: the turn's own, or the fixture's. */
  mocks: Mocks;
  /** For a conversation: all steps on one clock, summed time and usage, and the last turn's ending. */
  turn: Turn;
  /** The state that the turn or conversation began with, if known. */
  stateBefore: Json | undefined;
  /** Whether the fixture says that this may end in a throw. */
  mayThrow: boolean;
  /** The config's tools with side effects. */
  writes: readonly string[];
}

/** `line` defaults to that of the check's key. */
export type Finding = Pick<Failure, "message" | "subject" | "line" | "wrongWrites">;

export interface Check {
  name: Failure["check"];
  /** Runs for every scope, and finds nothing where nothing is asked of it. May throw `CannotEvaluate`. */
  run(scope: Scope): Finding[] | Promise<Finding[]>;
  /** Runs instead when the agent stopped unexpectedly. Only for what a part of a run can already prove. */
  runAfterAbort?: Check["run"];
}

/** The check has no verdict, as when the agent did not report its evidence. The trial gets `reason` as its error. */
export class CannotEvaluate extends Error {
  readonly reason: Prose;

  constructor(reason: Prose) {
    super(plainText(reason));
    this.reason = reason;
  }
}
