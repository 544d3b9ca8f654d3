import * as z from "zod";
import { PATTERN } from "../checks/written.js";
import { MATCHERS, type MatcherName } from "../model/fixture.js";
import { configSchema } from "./config.js";
import { fixtureSchema } from "./fixture-schema.js";

type Schema = z.core.JSONSchema.JSONSchema;

const ref = (name: string): Schema => ({ $ref: `#/definitions/${name}` });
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
  return z.toJSONSchema(schema, { io: "input", target: "draft-7" });
}
