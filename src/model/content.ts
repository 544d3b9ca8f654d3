// The parts that stored things are made of, and the marks by which rewrite.ts tells them apart.
import * as z from "zod";
import { isObject, type Json } from "../util/json.js";

/**
 * What a field holds. Text and JSON with no mark are a `value`, so a new field is redacted and clipped unless it opts out.
 * `results` and `messages` are bulky, `words` are ours and may quote values, and `verbatim` is never rewritten.
 */
export type Content = "value" | "results" | "messages" | "words" | "subject" | "line" | "verbatim";

export const marks = new WeakMap<z.core.$ZodType, Content>();
/** For each `byName`, the schema of its values. */
export const namedValues = new WeakMap<z.core.$ZodType, z.core.$ZodType>();

export function holding<Schema extends z.ZodType>(content: Content, schema: Schema): Schema {
  const marked = schema.clone();
  marks.set(marked, content);
  return marked;
}

/** Whatever reaches a schema is JSON already, and z.json() would walk it again. */
export const json = z.custom<Json>((value) => value !== undefined);
export const count = z.int().nonnegative();
export const amount = z.number().nonnegative();
export const verbatim = holding("verbatim", z.string());
export const line = holding("line", count);
export const prose = holding("words", z.array(z.union([z.string(), z.object({ code: z.string() })])));

/** A map whose keys are a user's. z.record would pass over one named `__proto__`. */
export function byName<Value>(value: z.ZodType<Value>): z.ZodType<Record<string, Value>> {
  const schema = z.custom<Record<string, Value>>(
    (record) => isObject(record) && Object.values(record).every((item) => value.safeParse(item).success),
  );
  namedValues.set(schema, value);
  return schema;
}
