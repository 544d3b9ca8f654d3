import { UserError } from "./errors.js";
import { describeJsonFault } from "./json-fault.js";
import { LIMITS } from "./limits.js";
import { sortTexts } from "./lists.js";

/** JSON, with integers past 2^53 kept whole as `bigint`: ids of that size must not round into each other. */
export type Json = null | boolean | number | bigint | string | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json;
}

/** The text is not JSON. Input that is only too deep throws a plain `UserError`. */
export class JsonSyntaxError extends UserError {}

/** The value's text would be longer than V8's longest string, of about 512 MiB. */
export class JsonTooLong extends UserError {}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Reads a key that a user or an agent chose, which may be `constructor` or `__proto__`. */
export function own<Value>(record: Readonly<Record<string, Value>> | undefined, key: string): Value | undefined {
  return record !== undefined && Object.hasOwn(record, key) ? record[key] : undefined;
}

/** Writes such a key. */
export function setField<Value>(record: Record<string, Value>, key: string, value: Value): void {
  // An assignment to this one would set the prototype.
  if (key !== "__proto__") record[key] = value;
  else Object.defineProperty(record, key, { value, enumerable: true, writable: true, configurable: true });
}

// Node 20's JSON has no access to a number's source text, so big integers pass through it as marked strings.
const BIG_MARK = `bigint-${Math.random().toString(36).slice(2)}:`;
const MARKED_BIG = new RegExp(`"${BIG_MARK}(-?\\d+)"`, "g");
const TOKEN = /["[\]{}]|-?\d[\d.eE+-]*/g;
const MANY_DIGITS = /\d{16}/;
/** Most texts are short and plain, and a glance at them is much quicker than a pass over their tokens. */
const SHORT_TEXT = 8192;
const LONG_INTEGER = /^-?[1-9]\d{15,99}$/;

export function parseJson(text: string, maxNesting: number = LIMITS.nesting): Json {
  const value = tryParseJson(text, maxNesting);
  if (value === undefined) throw new JsonSyntaxError(`not valid JSON (${describeJsonFault(text)})`);
  return value;
}

/** For text that may or may not be JSON, such as a tool's arguments. */
export function tryParseJson(text: string, maxNesting: number = LIMITS.nesting): Json | undefined {
  const marked = markBigIntegers(text, maxNesting);
  try {
    // The original goes first, since marking would turn a number that stands as a key into a valid one.
    const value: Json = JSON.parse(text);
    return marked === undefined ? value : JSON.parse(marked, reviveBigInteger);
  } catch {
    return undefined;
  }
}

export function stringifyJson(value: unknown, indent?: number): string {
  try {
    return stringifyWhole(value, indent);
  } catch (error) {
    if (!isTooLong(error)) throw error;
    throw new JsonTooLong("There is more data than Node can write as one text. Run fewer fixtures or trials at once.");
  }
}

function isTooLong(error: unknown): boolean {
  return error instanceof RangeError && error.message === "Invalid string length";
}

function stringifyWhole(value: unknown, indent?: number): string {
  try {
    return JSON.stringify(value, undefined, indent) ?? "null";
  } catch (error) {
    if (isTooLong(error)) throw error;
    // It holds a big integer. A replacer is several times slower, so only then is one used.
  }
  const mark = (_key: string, item: unknown): unknown => (typeof item === "bigint" ? `${BIG_MARK}${item}` : item);
  return (JSON.stringify(value, mark, indent) ?? "null").replace(MARKED_BIG, "$1");
}

/** What is left of `room` after about the length of a value's text, found without writing that text. It stops below 0. */
export function roomAfter(value: unknown, room: number): number {
  if (typeof value === "string") return room - value.length - 3;
  // Writing a number out is slow. No fraction is much longer than this, and most whole numbers have one digit.
  if (typeof value === "number" && !Number.isInteger(value)) return room - 22;
  if (typeof value === "number" && value >= 0 && value <= 9) return room - 2;
  if (typeof value !== "object" || value === null) return room - String(value).length - 1;
  let left = room - 3;
  if (Array.isArray(value)) {
    for (let at = 0; at < value.length && left >= 0; at++) left = roomAfter(value[at], left);
    return left;
  }
  for (const key in value) {
    const field = (value as JsonObject)[key];
    if (field !== undefined) left = roomAfter(field, left - key.length - 3);
    if (left < 0) break;
  }
  return left;
}

/** Anything but the printable ASCII that JSON writes as it is. */
const NOT_PLAIN = /[^ !#-[\]-~]/;
const NOT_A_WORD = /[^\w$.-]/;

/**
 * One text for all equal values: keys sorted, strings in NFC. `as stored` gives that of the value once it has been
 * written and read again, which drops undefined fields and rounds the digits of a large fraction.
 */
export function canonicalJson(value: Json, form?: "as stored"): string {
  if (typeof value === "string") return canonicalText(value);
  if (typeof value !== "object" || value === null) {
    if (!Number.isInteger(value) || Number.isSafeInteger(value)) return String(value);
    return String(BigInt((form ? parseJson(String(value)) : value) as number));
  }
  let text = "";
  if (Array.isArray(value)) {
    for (let at = 0; at < value.length; at++) text += (at > 0 ? "," : "") + canonicalJson(value[at] as Json, form);
    return `[${text}]`;
  }
  const keys = Object.keys(value).filter((key) => value[key] !== undefined || !form);
  if (keys.some((key) => NOT_A_WORD.test(key))) {
    const fields = keys.map((key) => `${canonicalText(key)}:${canonicalJson(value[key] as Json, form)}`);
    return `{${sortTexts(fields).join(",")}}`;
  }
  // Such keys sort as their whole fields would, and to compare fields is to copy them.
  for (const key of sortTexts(keys)) text += `${text && ","}"${key}":${canonicalJson(value[key] as Json, form)}`;
  return `{${text}}`;
}

function canonicalText(text: string): string {
  return NOT_PLAIN.test(text) ? JSON.stringify(text.normalize("NFC")) : `"${text}"`;
}

function reviveBigInteger(_key: string, item: unknown): unknown {
  return typeof item === "string" && item.startsWith(BIG_MARK) ? BigInt(item.slice(BIG_MARK.length)) : item;
}

/** One pass that enforces the nesting limit. Returns the marked text, or nothing if it has no big integer. */
function markBigIntegers(text: string, maxNesting: number): string | undefined {
  const isShallow = text.length <= maxNesting || (text.length < SHORT_TEXT && countOpenings(text) <= maxNesting);
  if (isShallow && !MANY_DIGITS.test(text)) return undefined;
  let marked = "";
  let copied = 0;
  let depth = 0;
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const [token] = match;
    if (token === '"') TOKEN.lastIndex = endOfString(text, match.index);
    else if (token === "]" || token === "}") depth--;
    else if (token === "[" || token === "{") {
      if (++depth > maxNesting) throw new UserError(`nested deeper than the limit of ${maxNesting} levels`);
    } else if (LONG_INTEGER.test(token) && !Number.isSafeInteger(Number(token))) {
      marked += `${text.slice(copied, match.index)}"${BIG_MARK}${token}"`;
      copied = TOKEN.lastIndex;
    }
  }
  return copied === 0 ? undefined : marked + text.slice(copied);
}

function countOpenings(text: string): number {
  let count = 0;
  for (const sign of "[{") for (let at = text.indexOf(sign); at !== -1; at = text.indexOf(sign, at + 1)) count++;
  return count;
}

function endOfString(text: string, opening: number): number {
  for (let quote = text.indexOf('"', opening + 1); quote !== -1; quote = text.indexOf('"', quote + 1)) {
    let backslashes = 0;
    while (text[quote - 1 - backslashes] === "\\") backslashes++;
    if (backslashes % 2 === 0) return quote + 1;
  }
  return text.length;
}
