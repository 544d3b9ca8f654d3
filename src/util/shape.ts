import * as z from "zod";
import { isObject, type Json, own, setField, stringifyJson } from "./json.js";
import { type Place, quote } from "./place.js";
import { surelyFits } from "./sure-shape.js";
import { clip, nearest } from "./text.js";

type Issue = z.core.$ZodIssue;

/** Where each key of any section is valid, to tell a misplaced key from a misspelt one. */
const homes = new Map<string, string[]>();

const TYPE_NAMES: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  object: "a map of keys",
  record: "a map of keys",
};

/** A map with fixed keys. `where` ends the sentence "It belongs …". */
export function section<Shape extends z.ZodRawShape>(where: string, shape: Shape): z.ZodObject<Shape, z.core.$strict> {
  const keys = Object.keys(shape).filter((key) => key !== "$schema");
  for (const key of keys) homes.set(key, [...(homes.get(key) ?? []), where]);
  // The message is the only part of an issue that can carry the valid keys to `adviseOnKey`.
  return z.strictObject(shape, { error: ({ code }) => (code === "unrecognized_keys" ? keys.join(", ") : undefined) });
}

export const text = z.string().regex(/\S/, "is empty. Give it a value, or remove it");
export const schemaKey = z.string().optional().describe("The JSON Schema that an editor checks this file with.");

/**
 * Reports every way in which a value departs from its schema. Callers go on with the value itself, not zod's copy,
 * which drops a key named `__proto__` and exists only when all is well.
 */
export function checkShape(schema: z.ZodType, value: Json, place: Place): void {
  if (surelyFits(schema, value)) return;
  for (const issue of schema.safeParse(value).error?.issues ?? []) reportIssue(issue, value, place);
}

/** The fields that passed `checkShape`, so that rules beyond their shape are checked in the same run. */
export function soundFields<Fields>(value: Json | undefined, place: Place): Partial<Fields> {
  if (!isObject(value)) return {};
  return (place.sound ? value : fieldsWhere(value, (key) => place.at(key).sound)) as Partial<Fields>;
}

export function requireOneOf(keys: readonly string[], value: Json | undefined, place: Place): void {
  if (!isObject(value)) return;
  const [first, second] = keys.filter((key) => value[key] !== undefined);
  if (first !== undefined && second !== undefined) {
    place.at(second).report(`${quote(first)} and ${quote(second)} cannot be used together. Keep one of them.`);
  } else if (first === undefined && !Object.keys(value).some((key) => nearest(key, keys))) {
    place.report(`${place.name} needs ${keys.map(quote).join(" or ")}.`);
  }
}

export function withoutUndefined<Fields extends object>(fields: Fields): Fields {
  return fieldsWhere(fields, (key) => fields[key] !== undefined) as Fields;
}

/** Several times as fast as a filter over `Object.entries`. */
function fieldsWhere<Fields extends object>(
  fields: Fields,
  keep: (key: keyof Fields & string) => boolean,
): Partial<Fields> {
  const kept: Partial<Fields> = {};
  for (const key in fields) if (keep(key)) setField(kept as Record<string, unknown>, key, fields[key]);
  return kept;
}

/** A copy that lacks these keys. Unlike a rest pattern, it does not read them, so a packed value stays packed. */
export function without<Fields extends object, Key extends keyof Fields>(
  fields: Fields,
  keys: readonly Key[],
): Omit<Fields, Key> {
  const rest: Partial<Fields> = {};
  for (const key of Object.keys(fields) as Key[])
    if (!keys.includes(key) && key !== "__proto__") rest[key] = fields[key];
  return rest as Fields;
}

export function showValue(value: Json): string {
  if (value === null) return "empty";
  if (Array.isArray(value)) return "a list";
  return isObject(value) ? "a map of keys" : clip(stringifyJson(value), 80);
}

function reportIssue(issue: Issue, root: Json | undefined, rootPlace: Place): void {
  let value = root;
  let place = rootPlace;
  for (const key of issue.path) {
    value = own(value as Record<string, Json>, String(key));
    place = place.at(typeof key === "number" ? key : String(key));
  }
  if (issue.code === "unrecognized_keys") {
    for (const key of issue.keys) place.at(key).report(`unknown key ${quote(key)}. ${adviseOnKey(key, issue.message)}`);
    return;
  }
  // zod measures text that stands where a list should, and the wrong type is already reported.
  if (issue.code === "too_small" && issue.origin === "string" && !place.sound) return;
  // The branches of our unions differ in type, so at most one is meant.
  const meant = issue.code === "invalid_union" && issue.errors.find((branch) => !branch.some(isWrongKind));
  if (meant) for (const inner of meant) reportIssue(inner, value, place);
  else place.report(`${place.name} ${explain(issue, value)}`);
}

function adviseOnKey(key: string, validKeys: string): string {
  const home = homes.get(key);
  if (home) return `It belongs ${home.toSorted(topLevelFirst).join(", or ")}.`;
  const guess = nearest(key, validKeys.split(", "));
  if (guess) return `Did you mean ${quote(guess)}?`;
  const forMock = validKeys.startsWith("result,") ? ' What the call returns goes under "result".' : "";
  return `The keys here are ${validKeys}.${forMock}`;
}

/** Sections register in the order of their imports, which says nothing of the likelier home. */
function topLevelFirst(a: string, b: string): number {
  return Number(b.startsWith("at the top level")) - Number(a.startsWith("at the top level"));
}

function isWrongKind({ code, path }: Issue): boolean {
  return path.length === 0 && (code === "invalid_type" || code === "invalid_value");
}

function explain(issue: Issue, value: Json | undefined): string {
  if (value === undefined) return "is missing. Add it.";
  if (issue.code === "too_small" && issue.origin === "array") {
    return `needs at least ${issue.minimum === 1 ? "one entry" : `${issue.minimum} entries`}. Add to it, or remove it.`;
  }
  if (issue.code === "too_small") return `must be ${issue.inclusive ? "at least" : "more than"} ${issue.minimum}.`;
  if (issue.code === "too_big") return `must be at most ${issue.maximum}.`;
  const alternatives = issue.code === "invalid_union" ? issue.errors.flat() : [issue];
  const words = alternatives.flatMap((other) => (other.code === "invalid_value" ? other.values.map(String) : []));
  const types = alternatives.flatMap((other) => (other.code === "invalid_type" ? [other.expected] : []));
  if (words.length + types.length === 0) return `${issue.message}.`;
  const wanted = [...words, ...types.map((type) => TYPE_NAMES[type] ?? type)].join(" or ");
  return `must be ${wanted}, but is ${showValue(value)}.${adviseOnValue(value, words, types)}`;
}

function adviseOnValue(value: Json, words: string[], types: string[]): string {
  const guess = typeof value === "string" ? nearest(value, words) : undefined;
  if (guess) return ` Did you mean ${quote(guess)}?`;
  if (typeof value === "number" && types.includes("string")) return " Put it in quotes.";
  return value !== null && types.includes("array") ? ' Put it in [ ], or start each entry with "- ".' : "";
}

/** What `requireOneOf` checks, for an editor's schema. */
export function exactlyOne(...keys: string[]): { oneOf: { required: string[] }[] } {
  return { oneOf: keys.map((key) => ({ required: [key] })) };
}
