import * as z from "zod";
import { ARGS_MODES, MATCH_MODES } from "../model/fixture.js";
import type { Json } from "../util/json.js";
import { LIMITS } from "../util/limits.js";
import { schemaKey, section, text } from "../util/shape.js";

// Whatever reaches a schema is JSON already, and z.json() would walk it again.
const json = z.unknown() as z.ZodType<Json>;
const anyValue = json.optional();
const count = z.int().min(0).optional();
const failure = z.union([z.boolean(), text, z.record(z.string(), json)]).optional();

export const callSchema = section('in a call, such as an entry of "calls"', {
  tool: text.optional().describe("The tool's name. `*` stands for any text."),
  model: text.optional().describe('The name of a model call. "*" is any model.'),
  args: anyValue.describe("The call's arguments, which may hold matchers."),
  error: failure.describe("The call must fail: true for any error, a part of its message, or a matcher."),
});
const calls = z.array(z.union([text, callSchema]));

const limits = section('under "expect.limits"', {
  toolCalls: count.describe("The most tool calls, failed ones included."),
  modelCalls: count.describe("The most model calls."),
  seconds: z.number().min(0).optional().describe("The most seconds."),
  tokens: count.describe("The most tokens, input and output together."),
});

export const expectSchema = section('under "expect"', {
  match: z.enum(MATCH_MODES).optional().describe("How `calls` or `reference` is compared. Default: superset."),
  argsMatch: z
    .enum(ARGS_MODES)
    .optional()
    .describe("How arguments compare. Default: superset for `calls` and `writes`, exact for `reference`."),
  argsByTool: z
    .record(z.string(), z.union([z.enum(ARGS_MODES), z.array(text).min(1)]))
    .optional()
    .describe("Overrides `argsMatch` for a tool, with a mode or a list of the fields to compare."),
  calls: calls.optional().describe("The expected calls, each a tool's name or a map."),
  reference: z
    .union([text, z.array(json), z.record(z.string(), json)])
    .optional()
    .describe("An agentevals reference: OpenAI-style messages, or the path of a file that holds them."),
  never: calls.min(1).optional().describe("Calls that must not be attempted."),
  before: z
    .array(calls.min(2))
    .min(1)
    .optional()
    .describe("Lists of calls. In each, every call occurs, and succeeds before the next begins."),
  writes: calls.optional().describe("Exactly the successful calls to the config's `writes` tools, in any order."),
  state: anyValue.describe("The end state. Objects match partially, and `$added` names a list's new items."),
  output: anyValue.describe("The final answer. Objects match partially."),
  throws: failure.describe("The run must end in an error: true for any, a part of its message, or a matcher."),
  limits: limits.optional().describe("Upper bounds on calls, time and tokens."),
  idempotent: z
    .union([z.boolean(), z.array(text).min(1)])
    .optional()
    .describe("Sends the input again, and fails on any successful write. A list of tools narrows that."),
  judge: text.optional().describe("A rubric for the model judge."),
});

const reply = {
  result: anyValue.describe("What the call returns."),
  error: text.optional().describe("The message that the call fails with."),
};
export const replySchema = section('in an entry of a mock\'s "sequence"', reply);
export const mockSchema = section("in a mock", {
  ...reply,
  sequence: z.array(replySchema).min(1).optional().describe("One reply for each call. The last repeats."),
});
const mocks = z.record(z.string(), mockSchema).optional();

const turn = section('in an entry of "turns"', {
  input: json.describe("What the agent is sent in this turn: any JSON value."),
  mocks: mocks.describe("Mocks for this turn alone. They win over the fixture's."),
  expect: expectSchema.optional().describe("The checks on this turn."),
});

export const trialCount = z.int().min(1).max(LIMITS.trials);

export const fixtureSchema = section("at the top level of a fixture", {
  $schema: schemaKey,
  id: z
    .string()
    .regex(/^[^\s-](?:.*\S)?$/, 'must be one line that has no space at either end and does not start with "-"')
    .optional()
    .describe("The fixture's name. Default: its file's path, less suffixes. Required in a list."),
  skip: text.optional().describe("Why the fixture is not run."),
  spec: text.optional().describe("The tests of the same behaviour: part of a file, suite or test name."),
  trials: trialCount.optional().describe("In place of the config's `trials`, for this fixture."),
  minPassRate: z
    .number()
    .positive()
    .max(1)
    .optional()
    .describe("Blocks when the fixture's pass rate is shown to be below this, such as 0.9. Needs several trials."),
  input: anyValue.describe("What the agent is sent: any JSON value."),
  turns: z.array(turn).min(1).optional().describe("In place of `input`: turns that share state and history."),
  state: anyValue.describe("The world before the run. Each trial gets a fresh copy."),
  now: text.optional().describe("The time that the agent is handed, in ISO 8601: 2026-10-27T09:00:00+09:00."),
  mocks: mocks.describe("Replies that stand in for a tool or model, by its name."),
  expect: expectSchema.optional().describe("The checks. Beside `turns`, they cover the whole conversation."),
});

export const fixtureFileSchema = z.union([fixtureSchema, z.array(fixtureSchema).min(1)]);
