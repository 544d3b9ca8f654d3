import type * as z from "zod";
import { isObject, type Json, type JsonObject } from "../util/json.js";
import { type Content, marks, namedValues } from "./content.js";

/** Gives text for text, the value itself to leave it be, or nothing to drop its field. */
export type Rewrite = (value: Json, content: Content) => Json | undefined;

type Walk = (value: Json, rewrite: Rewrite) => Json | undefined;

/**
 * Makes a function that rewrites all that users and agents wrote in a value, and leaves alone the structure that the
 * schema gives it. Parts in which nothing changes are returned themselves.
 */
export function rewriterOf<Value>(
  schema: z.ZodType<Value>,
): <Same extends Value>(value: Same, rewrite: Rewrite) => Same {
  return walkOf(schema, "value") as never;
}

const asItIs: Walk = (value) => value;

function walkOf(schema: z.core.$ZodType, inherited: Content): Walk {
  const content = marks.get(schema) ?? inherited;
  const leaf: Walk = (value, rewrite) => rewrite(value, content);
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if (content === "verbatim") return asItIs;
  const named = namedValues.get(schema);
  if (named) {
    const walk = walkOf(named, content);
    return (value, rewrite) =>
      mapFields(value as JsonObject, (key, item) => [leaf(key, rewrite) as string, walk(item, rewrite)]);
  }
  switch (def.type) {
    case "number":
    case "boolean":
    case "literal":
    case "enum":
      return content === "line" ? leaf : asItIs;
    case "optional":
      return walkOf(def.innerType, content);
    case "array": {
      const walk = walkOf(def.element, content);
      return (value, rewrite) => mapItems(value as Json[], (item) => walk(item, rewrite) ?? null);
    }
    case "object": {
      const walks = new Map(Object.entries(def.shape).map(([key, field]) => [key, walkOf(field, content)]));
      return (value, rewrite) => {
        const object = value as JsonObject;
        let copy = object;
        for (const key in object) {
          const item = object[key];
          if (item === undefined) continue;
          const rewritten = (walks.get(key) ?? leaf)(item, rewrite);
          if (rewritten === item) continue;
          if (copy === object) copy = { ...object };
          copy[key] = rewritten as Json;
        }
        return copy;
      };
    }
    case "union": {
      const { options, discriminator: tag } = def as z.core.$ZodDiscriminatedUnionDef;
      const walks = options.map((option) => walkOf(option, content));
      const tagged = new Map<unknown, Walk | undefined>();
      for (const [index, option] of options.entries()) {
        for (const name of (tag && option._zod.propValues?.[tag]) || []) tagged.set(name, walks[index]);
      }
      const choose = (value: Json): Walk | undefined =>
        tag && isObject(value)
          ? tagged.get(value[tag])
          : walks[options.findIndex((option) => (option as z.ZodType).safeParse(value).success)];
      return (value, rewrite) => (choose(value) ?? leaf)(value, rewrite);
    }
    default:
      return leaf;
  }
}

/** The list itself, if no item changes. */
export function mapItems(items: Json[], map: (item: Json, index: number) => Json): Json[] {
  let mapped = items;
  for (let index = 0; index < items.length; index++) {
    const item = map(items[index] as Json, index);
    if (item === items[index]) continue;
    if (mapped === items) mapped = [...items];
    mapped[index] = item;
  }
  return mapped;
}

/** The object itself, if no field changes. */
export function mapFields(
  object: JsonObject,
  map: (key: string, item: Json) => [string, Json | undefined],
): JsonObject {
  const keys = Object.keys(object);
  let fields: [string, Json | undefined][] | undefined;
  for (let at = 0; at < keys.length; at++) {
    const key = keys[at] as string;
    const item = object[key];
    const field = item === undefined ? undefined : map(key, item);
    if (field && (field[0] !== key || field[1] !== item)) fields ??= Object.entries(object);
    if (field && fields) fields[at] = field;
  }
  return fields ? (Object.fromEntries(fields) as JsonObject) : object;
}
