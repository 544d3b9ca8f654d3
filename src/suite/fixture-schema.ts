import * as z from "zod";
import { CHECKS } from "../checks/list.js";
import { trialCount } from "../model/config.schema.js";
import { argsMode, matchMode } from "../model/fixture.schema.js";
import { worldSchema } from "../model/world.schema.js";
import type { Json } from "../util/json.js";
import { schemaKey, section, text } from "../util/shape.js";
import { eachSchema } from "./each.js";
import { mocksSchema as mocks } from "./mocks.js";

// Whatever reaches a schema is JSON already, and z.json() would walk it again.
const json = z.unknown() as z.ZodType<Json>;
const anyValue = json.optional();
export const expectSchema = section('under "expect"', {
  match: matchMode.optional().describe("How `calls` or `reference` is compared. Default: superset."),
  argsMatch: argsMode
    .optional()
    .describe("How arguments compare. Default: superset for `calls` and `writes`, exact for `reference`."),
  argsByTool: z
    .record(z.string(), z.union([argsMode, z.array(text).min(1)]))
    .optional()
    .describe("Overrides `argsMatch` for a tool, with a mode or a list of the fields to compare."),
  ...Object.fromEntries(CHECKS.map(({ key, schema }) => [key, schema.optional()])),
});

const turn = section('in an entry of "turns"', {
  input: json.describe("What the agent is sent in this turn: any JSON value."),
  mocks: mocks.describe("Mocks for this turn alone. They win over the fixture's."),
  expect: expectSchema.optional().describe("The checks on this turn."),
});

export const userSchema = section('under "user" in a fixture', {
  goal: text.describe("What the user wants, and the facts that they can give when asked."),
  maxTurns: z.int().min(1).max(100).default(10).describe("The trial fails if the user is not done after so many."),
});

export const fixtureSchema = section("at the top level of a fixture", {
  $schema: schemaKey,
  id: z
    .string()
    .regex(/^[^\s-](?:.*\S)?$/, 'must be one line that has no space at either end and does not start with "-"')
    .optional()
    .describe("Its name. Default: the file's path below the glob's fixed part, less suffixes. Required in a list."),
  description: text.optional().describe("What the fixture is for. Reports show it with its failures."),
  tags: z
    .array(z.string().regex(/^[^\s,]+$/, "must be one word, with no comma. Give each tag an entry of its own"))
    .optional()
    .describe("Words by which `run --tag` selects it."),
  each: eachSchema.optional(),
  skip: text.optional().describe("A reason not to run it, which every report lists."),
  spec: text.optional().describe("The tests of the same behaviour: part of a file, suite or test name."),
  trials: trialCount.optional().describe("In place of the config's `trials`, for this fixture."),
  minPassRate: z
    .number()
    .positive()
    .max(1)
    .optional()
    .describe("Blocks when the fixture's pass rate is shown to be below this, such as 0.9. Needs several trials."),
  waive: z.array(text).min(1).optional().describe("The names of the config's rules that this fixture is not held to."),
  input: anyValue.describe("What the agent is sent: any JSON value."),
  turns: z.array(turn).min(1).optional().describe("In place of `input`: turns that share state and history."),
  user: userSchema.optional().describe("In place of `turns`: a model speaks for the user. `input` may open."),
  world: worldSchema.optional().describe("This fixture's own folder or database. Its keys win over the config's."),
  state: anyValue.describe("The state before the run. Each trial gets a fresh copy."),
  now: text.optional().describe("An ISO 8601 time for the agent to read. The clock is not changed."),
  mocks: mocks.describe("Replies that stand in for a tool or model, by its name."),
  expect: expectSchema.optional().describe("The checks. Beside `turns`, they cover the whole conversation."),
}).meta({ oneOf: [{ required: ["turns"] }, { anyOf: [{ required: ["input"] }, { required: ["user"] }] }] });

export const fixtureFileSchema = z.union([fixtureSchema, z.array(fixtureSchema).min(1)]);
