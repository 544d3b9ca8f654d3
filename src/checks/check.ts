import type * as z from "zod";
import type { Part } from "../model/expectation.js";
import type { CallPattern, Checks, Expect, Mocks } from "../model/fixture.js";
import type { Step } from "../model/trajectory.js";
import type { Failure, Turn } from "../model/trial.js";
import type { Json, JsonObject } from "../util/json.js";
import type { Place } from "../util/place.js";
import { type Prose, plainText } from "../util/prose.js";
import type { RunGrader } from "./grader.js";
import type { Looking } from "./past.js";

/** What a check looks at: one turn, or the whole conversation. */
export interface Scope {
  kind: "turn" | "conversation";
  /** Empty where the fixture gives none. */
  expect: Expect;
  /** The mocks that are declared at this level: the turn's own, or the fixture's. */
  mocks: Mocks;
  /** The names that any mock in force makes fail. */
  faults: readonly string[];
  /** For a conversation: all steps on one clock, summed time and usage, and the last turn's ending. */
  turn: Looking<Turn>;
  /** For a conversation: the replies of all its turns. */
  replies?: readonly Json[];
  /** The state that the turn or conversation began with, if known. */
  stateBefore: Json | undefined;
  /** Whether the fixture says that this may end in a throw. */
  mayThrow: boolean;
  /** The config's tools with side effects. */
  writes: readonly string[];
  /** What the agent was sent. For a conversation, the list of its inputs. */
  input?: Json;
  runGrader?: RunGrader;
}

/** `line` defaults to that of the check's key. */
export type Finding = Pick<Failure, "message" | "subject" | "line" | "wrongWrites" | "amount"> & {
  /** What it fails, among the check's `definitions`. Default: the check as a whole, and its `subject` as the detail. */
  fails?: Part[];
};

/** `path` is the calls' names, order and outcomes, and `arguments` includes their errors. */
type OfSteps = "path" | "arguments" | "results" | "messages";
/** A part of a trial. */
export type Evidence = OfSteps | Exclude<keyof Turn, "steps">;

/** What a check may need to know while its fixture is read. */
export interface Reading {
  /** The fields of the `expect` block that have the right shape. */
  block: Partial<JsonObject>;
  /** The config's `writes`. When they are unknown, nothing is held to them. */
  writes?: readonly string[];
  /** How a message names the list of `writes`, if it is not the config's. */
  writesSource?: string;
  readReference(written: Json, place: Place): Step[] | undefined;
  /** Of a file beside the fixture. Nothing, once it has reported why that cannot be read. */
  hashFile(name: string, place: Place): string | undefined;
}

/** All that is particular to one key of `expect`. registry.ts derives the rest. */
export interface Check<Value = unknown> {
  key: keyof Checks;
  /** As a user writes it, with its description for editors. */
  schema: z.ZodType;
  /** As it is graded and stored, if that differs. Every text in it is redacted, unless model/content.ts marks it. */
  stored?: z.ZodType<Value>;
  /** From written to stored, reporting what the schema cannot. `place` is unsound if the shape is wrong. */
  read?(written: Json, place: Place, reading: Reading): Value | undefined;
  reads(value: Value): readonly Evidence[];
  /** The calls that it names. It reads no other call's arguments. */
  entries?(value: Value): readonly CallPattern[];
  /** The calls that it looks out for, and passes without. A bare name is one of the config's `writes`. */
  watches?(value: Value): readonly (CallPattern | string)[];
  /** Which of the tools with side effects it keeps from being called unseen. */
  guards?(value: Value, writes: readonly string[]): readonly string[];
  /** The things that it expects, which the gate compares one by one. Default: one, its whole value. */
  definitions?(value: Value, expect: Expect): Json[];
  /** The keys beside it that say how it compares. */
  modes?: readonly Mode[];
  /** The checks in its block on which its verdict depends. */
  beside?: readonly (keyof Checks)[];
  /** Why the library cannot check it on a finished trace, and what to do instead. */
  fixtureOnly?: string;
  /** May throw `CannotEvaluate`. */
  grade(value: Value, scope: Scope): Finding[];
  /** Runs instead when the agent stopped unexpectedly. Only for what a part of a run can already prove. */
  gradeAfterAbort?(value: Value, scope: Scope): Finding[];
  /** A second opinion that has the last word in a run. The library, which is synchronous, does without. */
  confirm?(value: Value, scope: Scope, findings: Finding[]): Promise<Finding[]>;
}

export const MODES = ["match", "argsMatch", "argsByTool"] as const;
export type Mode = (typeof MODES)[number];

export function defineCheck<Key extends keyof Checks>(check: { key: Key } & Check<Checks[Key]>): Check<Checks[Key]> {
  return check;
}

/** The check has no verdict, as when the agent did not report its evidence. The trial gets `reason` as its error. */
export class CannotEvaluate extends Error {
  readonly reason: Prose;

  constructor(reason: Prose) {
    super(plainText(reason));
    this.reason = reason;
  }
}
