// A fixture as it is graded and stored. suite/ has the form in which it is written.

import * as z from "zod";
import { LIMITS } from "../util/limits.js";
import { byName, count, holding, json, line, verbatim } from "./content.js";
import { storedWorld } from "./world.schema.js";

export const matchMode = z.enum(["strict", "ordered", "unordered", "subset", "superset"]);
export const argsMode = z.enum(["exact", "ignore", "superset", "subset"]);
/** A mode, or the only fields to compare. */
const argsRule = z.union([argsMode, z.array(z.string())]);
export type ArgsRule = z.infer<typeof argsRule>;

/** One entry of a list such as `calls` or `never`. */
export const callPattern = z.object({
  kind: z.enum(["tool", "model"]),
  /** `*` stands for any text. */
  name: z.string(),
  args: json.optional(),
  /** The call must fail: `true` for any error, text for a part of its message, or a matcher. */
  error: json.optional(),
  /** A pattern for what the tool returned. */
  result: json.optional(),
  /** How many calls fit the entry: a number, or a matcher. */
  times: json.optional(),
  /** The agent that made the call. `*` stands for any text. */
  agent: z.string().optional(),
  /** The call must await approval. */
  pending: z.literal(true).optional(),
  /** The name is meant as written, however like another it looks. */
  exact: z.literal(true).optional(),
  line: line.optional(),
});
export type CallPattern = z.infer<typeof callPattern>;

/** The keys of `expect` that are checks. Each check adds its own, in the file that defines it. */
// biome-ignore lint/suspicious/noEmptyInterface: see above
export interface Checks {}

/** The keys of `expect` that are not. */
export const expectSettings = z
  .object({
    match: matchMode,
    argsMatch: argsMode,
    argsByTool: byName(argsRule),
    /** The line of each check's key in the fixture's file. */
    lines: holding("line", z.record(z.string(), count)),
  })
  .partial();
export type Expect = Partial<Checks> & z.infer<typeof expectSettings>;

const result = z.object({ result: json });
/** A message, or the fields of the error that is thrown. */
const mockError = z.union([z.string(), z.object({ message: z.string() }).catchall(json)]);
export type MockError = z.infer<typeof mockError>;
const error = z.object({ error: mockError });
const mockReply = z.union([result, error]);
export type MockReply = z.infer<typeof mockReply>;
const sequence = z.object({ sequence: z.array(mockReply) });
const forArgs = { args: json };
const mockCase = z.union([result.extend(forArgs), error.extend(forArgs), sequence.extend(forArgs)]);
export type MockAnswer = MockReply | z.infer<typeof sequence>;
const mockSettings = {
  /** The first whose `args` fit a call answers it. */
  cases: z.array(mockCase).optional(),
  /** The name is meant as written, however like another it looks. */
  exact: z.boolean().optional(),
  /** The function gives a promise, though it is not declared `async`. */
  async: z.boolean().optional(),
  /** Its errors come from the config's `defaults`, so they need not fire in every fixture. */
  byDefault: z.literal(true).optional(),
};
export const mock = z.union([
  result.extend(mockSettings),
  error.extend(mockSettings),
  sequence.extend(mockSettings),
  z.object({ ...mockSettings, cases: z.array(mockCase) }),
]);

/** What a fixture sends and expects. `expect` is the registry's schema. */
export const scenarioOf = (expect: z.ZodType<Expect>) => {
  const shared = { mocks: byName(mock).optional(), expect: expect.optional() };
  return z.object({
    state: json.optional(),
    now: verbatim.optional(),
    world: storedWorld.optional(),
    /** The names of the config's rules that it is not held to. */
    waive: z.array(verbatim).optional(),
    /** A model speaks for the user. `turns` then holds only the first words, or null, and `expect` all checks. */
    user: z.object({ goal: z.string(), maxTurns: count }).optional(),
    /** A fixture with `input` has one turn, which holds its `expect`. A turn's mocks win over the fixture's. */
    turns: z.array(z.object({ input: json, ...shared })).min(1),
    ...shared,
  });
};
export type Scenario = z.infer<ReturnType<typeof scenarioOf>>;
export type FixtureTurn = Scenario["turns"][number];

export const fixtureOf = (expect: z.ZodType<Expect>) =>
  z.object({
    /** Runs are joined on it, so it is never redacted. */
    id: verbatim,
    /** Relative to the config's folder, with forward slashes. */
    file: verbatim,
    line: count,
    /** For one that `each` made, the id of the written fixture. */
    eachOf: verbatim.optional(),
    description: z.string().optional(),
    tags: z.array(z.string()).optional(),
    skip: z.string().optional(),
    spec: z.string().optional(),
    trials: count.max(LIMITS.trials).optional(),
    minPassRate: z.number().positive().max(1).optional(),
    scenario: scenarioOf(expect),
  });
export type Fixture = z.infer<ReturnType<typeof fixtureOf>>;

/** What every trial of every fixture is held to: the checks in `expect`, or what must be true of each call that fits `when`. */
export const ruleOf = (expect: z.ZodType<Expect>) =>
  z.object({
    name: verbatim,
    /** In the config. */
    line: line.optional(),
    expect: expect.optional(),
    when: z.array(callPattern).optional(),
    after: callPattern.optional(),
    lastUser: json.optional(),
    args: json.optional(),
  });
export type Rule = z.infer<ReturnType<typeof ruleOf>>;
