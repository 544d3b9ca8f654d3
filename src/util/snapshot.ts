import { messageOf, UserError } from "./errors.js";
import { type Json, type JsonObject, setField } from "./json.js";
import { LIMITS } from "./limits.js";

/**
 * A copy of any value as Json, which later changes to the value do not reach. Like `JSON.stringify`, it honours
 * `toJSON` and gives nothing for `undefined` and functions. It also reads maps, sets and errors, and marks cycles.
 * Past `maxValues` it throws, since a graph with shared parts can unfold into more values than fit in memory.
 */
export function toJson(value: unknown, maxValues: number = LIMITS.snapshotValues): Json | undefined {
  const ancestors = new Set<object>();
  let count = 0;

  function copy(holder: object, key: string | number): Json | undefined {
    if (++count > maxValues) throw new UserError(`larger than the limit of ${maxValues} values`);
    try {
      const item = (holder as Record<string, unknown>)[key];
      return typeof item === "object" && item !== null ? copyObject(item) : copyPrimitive(item);
    } catch (error) {
      if (count > maxValues) throw error;
      return `[Unreadable: ${messageOf(error)}]`;
    }
  }

  function copyObject(object: object): Json | undefined {
    if (ancestors.has(object)) return "[Circular]";
    if (ancestors.size >= LIMITS.nesting) return "[Too deep]";
    ancestors.add(object);
    try {
      const plain = simplify(object);
      if (typeof plain !== "object" || plain === null) return copyPrimitive(plain);
      if (Array.isArray(plain)) {
        const items: Json[] = [];
        for (let at = 0; at < plain.length; at++) items.push(copy(plain, at) ?? null);
        return items;
      }
      const fields: JsonObject = {};
      for (const key of Object.keys(plain)) {
        const field = copy(plain, key);
        if (field !== undefined) setField(fields, key, field);
      }
      return fields;
    } finally {
      ancestors.delete(object);
    }
  }

  return copy([value], 0);
}

function simplify(object: object): unknown {
  if ("toJSON" in object && typeof object.toJSON === "function") return object.toJSON();
  if (object instanceof Error) return { ...object, name: object.name, message: object.message };
  if (object instanceof RegExp) return String(object);
  if (isTagged<Set<unknown>>(object, "Set")) return [...object];
  if (isTagged<Map<PropertyKey, unknown>>(object, "Map")) {
    return [...object.keys()].some((key) => typeof key === "object") ? [...object] : Object.fromEntries(object);
  }
  return object;
}

/** Not `instanceof`: under Jest, `structuredClone` makes the maps and sets of another realm. */
function isTagged<Kind extends object>(object: object, tag: string): object is Kind {
  return Reflect.get(object, Symbol.toStringTag) === tag;
}

function copyPrimitive(value: unknown): Json | undefined {
  if (typeof value === "number") return Number.isFinite(value) ? value : null;
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : value;
  return value === null || typeof value === "string" || typeof value === "boolean" ? value : undefined;
}
