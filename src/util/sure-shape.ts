// zod runs the schema of every key that a map may have. Ours have many keys, of which a file gives a few.
import * as z from "zod";
import { isObject, type Json } from "./json.js";
import { memo } from "./memo.js";

type Test = (value: Json) => boolean;

const tests = new WeakMap<z.core.$ZodType, Test>();

/** True only if the schema accepts the value. It goes into just the keys that are there, and leaves all else to zod. */
export function surelyFits(schema: z.core.$ZodType, value: Json): boolean {
  return memo(tests, schema, () => testOf(schema))(value);
}

function testOf(schema: z.core.$ZodType): Test {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  const byZod: Test = (value) => z.safeParse(schema, value).success;
  if (def.type === "string") return (value) => typeof value === "string" && byZod(value);
  if (def.checks?.length) return byZod;
  switch (def.type) {
    case "unknown":
      return () => true;
    case "optional":
      return testOf(def.innerType);
    case "array":
      return (value) => Array.isArray(value) && value.every((item) => surelyFits(def.element, item));
    case "union":
      return def.inclusive === false ? byZod : (value) => def.options.some((option) => surelyFits(option, value));
    case "object": {
      const fields = new Map(Object.entries(def.shape));
      const required = [...fields].filter(([, field]) => field._zod.def.type !== "optional").map(([key]) => key);
      const fitsAt = (object: Record<string, Json>, key: string): boolean => {
        const field = fields.get(key);
        return field !== undefined && surelyFits(field, object[key] as Json);
      };
      return (value) =>
        isObject(value) &&
        required.every((key) => Object.hasOwn(value, key)) &&
        Object.keys(value).every((key) => fitsAt(value, key));
    }
    default:
      return byZod;
  }
}
