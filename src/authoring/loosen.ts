import type { Pattern } from "../model/fixture.js";
import { escapeRegex, looksLikeMatcher } from "../model/pattern.js";
import { REDACTED, snakeCase } from "../privacy/redact.js";
import { isObject, type Json, type JsonObject, stringifyJson } from "../util/json.js";

const UUID = String.raw`[\da-fA-F]{8}(?:-[\da-fA-F]{4}){3}-[\da-fA-F]{12}`;
const TIME = String.raw`\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)?`;
/** One group, so that `split` puts each find at an odd index. */
const VOLATILE_PART = new RegExp(`(${UUID}|${TIME}|${escapeRegex(REDACTED)})`);
const IS_TIME = new RegExp(`^${TIME}$`);

const ID_KEY = /(?:^|_)(?:ids?|uuid|guid|key|ref)$/;
const FRESH_ID_KEY = /(?:^|_)(?:(?:request|trace|span|correlation|session|run|call)_id|idempotency_key|nonce)$/;
const TIME_KEY = /(?:^|_)(?:at|time|timestamp|ts|date|now|since|until|expires)(?:_ms)?$/;
/** Seconds or milliseconds since 1970, from 2001 to 2033. */
const EPOCH = /^1\d{9}(?:\d{3})?(?:\.\d+)?$/;
/** Too long for a person to have chosen, unlike `A-1` or `mia_li_3668`. */
const RANDOM_ID = /^(?:[a-z]+[_-])*(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{12,}$/i;
const WORD = new RegExp(`${TIME}|[\\w-]+(?:\\.\\d+)?`, "g");

/**
 * Turns arguments into patterns that the next run can meet. An id or a time that the agent was given, in its input or a
 * mock, will be the same then, and stays exact. One that it made up, or took from the clock, becomes a matcher.
 */
export class Loosener {
  /** The paths of the values that became matchers. */
  readonly loosened = new Set<string>();
  private readonly given = new Set<string>();
  /** A tool may echo one of these, which does not make it a given. */
  private readonly madeUp = new Set<string>();
  private changes = 0;

  /** Notes a value that the fixture hands to the agent. */
  give(value: Json): void {
    if (typeof value === "object" && value !== null) for (const item of Object.entries(value).flat()) this.give(item);
    else {
      const text = String(value);
      for (const word of [text, ...(text.match(WORD) ?? [])]) this.given.add(word);
    }
  }

  /** `value` is already redacted. `key` is the nearest key above it. */
  pattern(value: Json, path: string, key = ""): Pattern {
    if (Array.isArray(value)) return value.map((item) => this.pattern(item, path, key));
    if (isObject(value)) return this.objectPattern(value, path);
    const matcher = this.matcherFor(value, snakeCase(key));
    if (matcher === undefined) return value;
    this.changes++;
    this.loosened.add(path);
    return matcher;
  }

  private objectPattern(value: JsonObject, path: string): Pattern {
    const before = this.changes;
    const named = Object.entries(value).filter(([key]) => !key.includes(REDACTED));
    this.changes += Object.keys(value).length - named.length;
    const fields = named.map(([key, item]) => [key, this.pattern(item, `${path}.${key}`, key)] as const);
    const plain = fields.filter(([key]) => !looksLikeMatcher(key));
    if (plain.length < fields.length && this.changes === before) return { $literal: value };
    // No matcher works under `$literal`, so the fields that would need it go unchecked.
    return Object.fromEntries(plain);
  }

  private matcherFor(value: Json, key: string): Pattern | undefined {
    if (value === null || value === "" || typeof value === "boolean") return undefined;
    const text = typeof value === "string" ? value : stringifyJson(value);
    const looksFresh =
      FRESH_ID_KEY.test(key) || (ID_KEY.test(key) && RANDOM_ID.test(text)) || (TIME_KEY.test(key) && EPOCH.test(text));
    if (text === REDACTED || (looksFresh && this.isMadeUp(text))) return { $any: true };

    const parts = text.split(VOLATILE_PART);
    const shapes = parts.map((part, index) => (index % 2 === 1 ? this.shapeOf(part) : undefined));
    if (shapes.every((shape) => shape === undefined)) return undefined;
    return { $regex: `^${parts.map((part, index) => shapes[index] ?? escapeRegex(part)).join("")}$` };
  }

  private shapeOf(part: string): string | undefined {
    if (part === REDACTED) return String.raw`[\s\S]+`;
    if (!this.isMadeUp(part)) return undefined;
    return IS_TIME.test(part) ? String.raw`\d{4}-\d\d-\d\d[T ][\d:.Z+-]+` : "[0-9a-fA-F-]{36}";
  }

  private isMadeUp(text: string): boolean {
    if (!this.given.has(text)) this.madeUp.add(text);
    return this.madeUp.has(text);
  }
}
