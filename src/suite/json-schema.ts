import * as z from "zod";
import { MATCHERS, type MatcherName } from "../model/fixture.js";
import { configSchema } from "./config.js";
import { callSchema, expectSchema, fixtureSchema, mockSchema, replySchema } from "./fixture-schema.js";

type Schema = z.core.JSONSchema.JSONSchema;

const ref = (name: string): Schema => ({ $ref: `#/definitions/${name}` });
// Draft 7 ignores whatever stands beside a `$ref`, descriptions included.
const PATTERN: Schema = { allOf: [ref("pattern")] };
const PATTERNS: Schema = { type: "array", items: ref("pattern") };
const BOUND: Schema = { anyOf: [{ type: "number" }, { type: "string" }] };

const MATCHER_SCHEMAS: Record<MatcherName, Schema> = {
  $regex: { type: "string", minLength: 1, description: "Text in which this JavaScript regular expression is found." },
  $contains: { ...PATTERN, description: "Text with this part, or a list with an item that fits." },
  $oneOf: { ...PATTERNS, minItems: 1, description: "Any of these." },
  $gte: { ...BOUND, description: "At least this number, or this text in character order." },
  $lte: { ...BOUND, description: "At most this number, or this text in character order." },
  $any: { const: true, description: "Any value that is present, null included." },
  $absent: { const: true, description: "A missing field." },
  $length: {
    anyOf: [
      { type: "integer", minimum: 0 },
      { type: "object", ...PATTERN },
    ],
    description: "A list or text of this length, which may be a matcher.",
  },
  $unordered: { ...PATTERNS, description: "A list of exactly these items, in any order." },
  $not: { ...PATTERN, description: "Whatever this value does not fit." },
  $literal: { description: "Exactly this value, with no key read as a matcher." },
  $added: { ...PATTERNS, description: "In `state` only: exactly these items are new, and the old ones are untouched." },
};

/** Any value, with matchers at any depth. With no `type`, each keyword applies only to the values that it suits. */
const pattern: Schema = {
  properties: MATCHER_SCHEMAS,
  patternProperties: { [`^\\$(?!(${MATCHERS.map((name) => name.slice(1)).join("|")})$)[a-zA-Z]`]: false },
  additionalProperties: ref("pattern"),
  items: ref("pattern"),
};

const exactlyOne = (...keys: string[]): Schema => ({ oneOf: keys.map((key) => ({ required: [key] })) });

/** Rules that the loader checks by hand, for the sake of its messages, and that zod therefore does not know. */
const ADDITIONS = new Map<unknown, Schema>([
  [configSchema.shape.agent, exactlyOne("module", "command", "url")],
  [fixtureSchema, exactlyOne("input", "turns")],
  [callSchema, exactlyOne("tool", "model")],
  [mockSchema, exactlyOne("result", "error", "sequence")],
  [replySchema, exactlyOne("result", "error")],
  [callSchema.shape.args, PATTERN],
  [callSchema.shape.error, PATTERN],
  [expectSchema.shape.state, PATTERN],
  [expectSchema.shape.output, PATTERN],
  [expectSchema.shape.throws, PATTERN],
]);

/** The JSON Schemas for editors, by file name. Draft 7 is the one that every editor reads in full. */
export function editorSchemas(): Record<"config" | "fixture", Schema> {
  const { $schema, ...fixture } = convert(fixtureSchema);
  return {
    config: { title: "trajectory-eval config", ...convert(configSchema) },
    fixture: {
      title: "trajectory-eval fixture",
      $schema,
      anyOf: [ref("fixture"), { type: "array", minItems: 1, items: { allOf: [ref("fixture")], required: ["id"] } }],
      definitions: { fixture, pattern },
    },
  };
}

function convert(schema: z.ZodType): Schema {
  return z.toJSONSchema(schema, {
    io: "input",
    target: "draft-7",
    override: ({ zodSchema, jsonSchema }) => Object.assign(jsonSchema, ADDITIONS.get(zodSchema)),
  });
}
