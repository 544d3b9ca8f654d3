import type { Pattern } from "../model/fixture.js";
import { escapeRegex, looksLikeMatcher } from "../model/pattern.js";
import { REDACTED, snakeCase } from "../privacy/redact.js";
import { isObject, type Json, type JsonObject, stringifyJson } from "../util/json.js";
import { clip } from "../util/text.js";
import { isNewId, isRandomId, isTime, isVolatile, TIME, type Use, UUID } from "./volatile.js";

/** One group, so that `split` puts each find at an odd index. */
const VOLATILE_PART = new RegExp(`(${UUID}|${TIME}|${escapeRegex(REDACTED)})`);
const WORDS = [TIME, UUID, String.raw`[\w-]+(?:\.\d+)?`, String.raw`\d\d:\d\d:\d\d`].map(
  (word) => new RegExp(word, "g"),
);

/**
 * Turns arguments into patterns that the next run can meet. An id or a time that the agent was given, in its input or a
 * mock, or that it decided on, stays exact. One that it made up, or took from the clock, becomes a matcher.
 */
export class Loosener {
  /** The paths of the values that became matchers. */
  private readonly loosened = new Set<string>();
  /** The paths of the times and ids that stay exact, though nothing in the fixture gives them. */
  private readonly kept = new Set<string>();
  private readonly given = new Set<string>();
  /** What real tools answered. A write that uses one of these has chosen it. */
  private readonly found = new Set<string>();
  /** A tool may echo one of these, which does not make it a given. */
  private readonly madeUp = new Set<string>();
  private changes = 0;

  /** Notes a value that the fixture hands to the agent. */
  give(value: Json): void {
    forEachWord(value, "", (word) => this.given.add(word));
  }

  /** Notes the result of a tool that will really run again. */
  find(result: Json, use: Use): void {
    forEachWord(result, "", (word, key) => {
      const isNew = !this.given.has(word) && !this.found.has(word) && isNewId(word, snakeCase(key), use);
      (isNew ? this.madeUp : this.found).add(word);
    });
  }

  /** `value` is already redacted. `key` is the nearest key above it. Without a `path`, no note will name it. */
  pattern(value: Json, use: Use, path?: string, key = ""): Pattern {
    if (Array.isArray(value)) return value.map((item) => this.pattern(item, use, path, key));
    if (isObject(value)) return this.objectPattern(value, use, path);
    const matcher = this.matcherFor(value, snakeCase(key), use, path);
    if (matcher === undefined) return value;
    this.changes++;
    if (path) this.loosened.add(path);
    return matcher;
  }

  /** What the fixture's author should know of the patterns so far. */
  notes(): string[] {
    const list = (paths: ReadonlySet<string>): string => clip([...paths].join(", "), 400);
    return [
      this.loosened.size > 0 && `Loosened, as a secret, a fresh id or a reading of the clock: ${list(this.loosened)}.`,
      this.kept.size > 0 &&
        `Kept exact, as the agent's decision: ${list(this.kept)}. Set "now" if one depends on the date, and write { $any: true } for one that is new with each run.`,
    ].filter((note) => note !== false);
  }

  private objectPattern(value: JsonObject, use: Use, path?: string): Pattern {
    const before = this.changes;
    const named = Object.entries(value).filter(([key]) => !key.includes(REDACTED));
    this.changes += Object.keys(value).length - named.length;
    const fields = named.map(([key, item]) => [key, this.pattern(item, use, path && `${path}.${key}`, key)] as const);
    const plain = fields.filter(([key]) => !looksLikeMatcher(key));
    if (plain.length < fields.length && this.changes === before) return { $literal: value };
    // No matcher works under `$literal`, so the fields that would need it go unchecked.
    if (path) for (const [key] of fields) if (looksLikeMatcher(key)) this.loosened.add(`${path}.${key}`);
    return Object.fromEntries(plain);
  }

  private matcherFor(value: Json, key: string, use: Use, path?: string): Pattern | undefined {
    if (value === null || value === "" || typeof value === "boolean") return undefined;
    const text = typeof value === "string" ? value : stringifyJson(value);
    const parts = text.split(VOLATILE_PART);
    if (text === REDACTED) return { $any: true };
    // Under a key such as `request_id`, the whole value is fresh, whatever it is made of.
    const isWhole = parts.length === 1 || (text !== parts[1] && isVolatile(text, key, use));
    if (isWhole && this.isFresh(text, key, use, path)) return { $any: true };

    const shapes = parts.map((part, index) => {
      if (part === REDACTED) return String.raw`[\s\S]+`;
      if (index % 2 === 0 || !this.isFresh(part, key, use, path)) return undefined;
      return isTime(part, key) ? String.raw`\d{4}-\d\d-\d\d[T ][\d:.Z+-]+` : "[0-9a-fA-F-]{36}";
    });
    if (shapes.every((shape) => shape === undefined)) return undefined;
    return { $regex: `^${parts.map((part, index) => shapes[index] ?? escapeRegex(part)).join("")}$` };
  }

  private isFresh(text: string, key: string, use: Use, path?: string): boolean {
    const word = text.toLowerCase();
    if (this.madeUp.has(word) && (isRandomId(text, "id") || isVolatile(text, key, use))) return true;
    const timeOfDay = /\d\d:\d\d:\d\d(?!\.\d*[1-9])/.exec(word)?.[0];
    if (this.given.has(word)) return false;
    const isChosen =
      (use.isWrite && this.found.has(word) && !isTime(text, key)) ||
      (timeOfDay !== undefined && this.given.has(timeOfDay));
    if (!isChosen && isVolatile(text, key, use)) {
      this.madeUp.add(word);
      return true;
    }
    this.found.add(word);
    if (path && (isTime(text, key) || isRandomId(text, key))) this.kept.add(path);
    return false;
  }
}

/** Each key and text in a value, whole and word by word, in lower case. */
function forEachWord(value: Json, key: string, visit: (word: string, key: string) => void): void {
  if (Array.isArray(value)) for (const item of value) forEachWord(item, key, visit);
  else if (isObject(value)) for (const [name, item] of Object.entries(value)) forEachWord([item, name], name, visit);
  else {
    const text = String(value);
    for (const word of [text, ...WORDS.flatMap((shape) => text.match(shape) ?? [])]) visit(word.toLowerCase(), key);
  }
}
