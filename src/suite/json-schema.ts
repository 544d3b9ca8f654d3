import * as z from "zod";
import { OPERANDS, PATTERN_REF } from "../checks/match/operands.js";
import { MATCHERS } from "../model/fixture.js";
import { writtenConfig } from "./config.js";
import { fixtureSchema } from "./fixture-schema.js";

type Schema = z.core.JSONSchema.JSONSchema;

const FIXTURE: Schema = { $ref: "#/definitions/fixture" };

/** Any value, with matchers at any depth. With no `type`, each keyword applies only to the values that it suits. */
const pattern: Schema = {
  properties: Object.fromEntries(
    Object.entries(OPERANDS).map(([name, [{ schema }, description]]) => [name, { ...schema, description }]),
  ),
  patternProperties: { [`^\\$(?!(${MATCHERS.map((name) => name.slice(1)).join("|")})$)[a-zA-Z]`]: false },
  additionalProperties: PATTERN_REF,
  items: PATTERN_REF,
};

/** The JSON Schemas for editors, by file name. Draft 7 is the one that every editor reads in full. */
export function editorSchemas(): Record<"config" | "fixture", Schema> {
  const { $schema, ...fixture } = convert(fixtureSchema);
  return {
    config: {
      title: "trajectory-eval config",
      ...convert(writtenConfig.partial({ agent: true })),
      // Rules alone serve `check`.
      anyOf: [{ required: ["agent"] }, { required: ["rules"] }],
      definitions: { pattern },
    },
    fixture: {
      title: "trajectory-eval fixture",
      $schema,
      anyOf: [FIXTURE, { type: "array", minItems: 1, items: { allOf: [FIXTURE], required: ["id"] } }],
      definitions: { fixture: withPlaceholders(fixture), pattern: withPlaceholders(pattern) },
    },
  };
}

/** With `each`, "{{name}}" may stand for a number, a flag or a list. */
function withPlaceholders(schema: Schema): Schema {
  return JSON.parse(JSON.stringify(schema), (_, node) =>
    ["integer", "number", "boolean", "array"].includes(node?.type)
      ? { ...node, type: [node.type, "string"], pattern: "^\\{\\{.+\\}\\}$" }
      : node,
  );
}

export function convert(schema: z.ZodType): Schema {
  return z.toJSONSchema(schema, { io: "input", target: "draft-7" });
}
