import { isObject, type Json, type JsonObject } from "../util/json.js";
import { MATCHERS } from "./fixture.js";

const MATCHER_NAMES: ReadonlySet<string> = new Set(MATCHERS);
const MAX_EXACT_TEXT = 60;
const OPENING_WORDS = /^\s*(\S{1,30}(?: \S{1,30}){0,2})/u;

/** Whether a value is an object of matchers, all of which must hold. */
export function isMatcher(value: Json | undefined): value is JsonObject {
  if (!isObject(value)) return false;
  const keys = Object.keys(value);
  return keys.length > 0 && keys.every((key) => MATCHER_NAMES.has(key));
}

/** A fixture may use such a key only as a matcher, or under `$literal`. */
export function looksLikeMatcher(key: string): boolean {
  return /^\$[a-z]/i.test(key);
}

/** Long text is held to its first words, so that a change of wording further on is no failure. */
export function textPattern(text: string): Json {
  const isShort = text.length <= MAX_EXACT_TEXT && !text.includes("\n");
  const opening = isShort ? undefined : OPENING_WORDS.exec(text)?.[1];
  return opening === undefined ? text : { $contains: opening };
}

export function escapeRegex(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

/** Unicode mode gives `\p{…}` and whole emoji, but rejects everyday escapes such as `\-`, which must work too. */
export function compileRegex(source: string): RegExp {
  const normal = source.normalize("NFC");
  try {
    return new RegExp(normal, "u");
  } catch {
    return new RegExp(normal);
  }
}
