import { isMatcher } from "../model/pattern.js";
import { mapFields, mapItems } from "../model/rewrite.js";
import type { Json } from "../util/json.js";
import { LIMITS } from "../util/limits.js";
import { memo } from "../util/memo.js";
import { searchInTime } from "../util/regex-time.js";
import { ShortTexts } from "../util/short-texts.js";
import { secrecyOfField, secrecyOfItem, secretStart } from "./keyed.js";
import { keyedSpans } from "./keyed-text.js";
import { type Known, know, MIN_SECRET_LENGTH, secretsInVariables, spellings, type Variables } from "./known.js";
import type { Secrecy } from "./names.js";
import { matchesOf, type Span, searchEach } from "./search.js";
import { shapeSpans } from "./shapes.js";

export { snakeCase } from "./names.js";

export const REDACTED = "[redacted]";

export interface RedactorOptions {
  /** The secrets in its variables are redacted wherever they occur. */
  env?: Variables;
  /** Secrets known by other means, such as a request's API key. */
  values?: readonly string[];
  /** The user's own shapes. The whole match is redacted. */
  patterns?: readonly RegExp[];
  /** `false` leaves what only a key such as `password` shows to be secret. */
  byKey?: boolean;
  /** What `text` and `json` put in a secret's place. */
  markOf?: (secret: string) => string;
}

export function withValues(secrets: RedactorOptions, more: Iterable<string>): RedactorOptions {
  return { ...secrets, values: [...(secrets.values ?? []), ...more] };
}

/** What to put in place of a stretch that a key gave away. `isKnown`: it overlaps a secret of another sort. */
export type KeyedMark = (stretch: string, markOf: (secret: string) => string, isKnown: boolean) => string;

export interface Redactor {
  text(text: string): string;
  /** With every string redacted, keys included. A value with no secret in it is returned itself. */
  json(value: Json): Json;
  /** The same for a value that is stored: it also hides secrets that are numbers, and adds what it hid to `hidden`. */
  stored(value: Json, hidden?: Set<string>): Json;
  /** For text that quotes excerpts: also hides the part of a known secret that is left beside an ellipsis. */
  excerpts(text: string): string;
  /** One that also hides these, which `collectSecrets` found, wherever they occur. */
  knowing(secrets: Iterable<string>, markKeyed?: KeyedMark): Redactor;
}

/** A number with fewer digits is a count or an amount. */
export const SMALLEST_SECRET_NUMBER = 10_000_000;
/** An error's message may already be an excerpt, of a log at the longest. */
const LONGEST_EXCERPT = 2 * LIMITS.logCharacters;

export function createRedactor(options: RedactorOptions = {}): Redactor {
  const { env = {}, values = [], patterns = [], byKey = true, markOf = () => REDACTED } = options;
  const given = know([...values.filter(({ length }) => length >= MIN_SECRET_LENGTH), ...secretsInVariables(env)]);
  const ownShapes = patterns.map((shape) => new RegExp(shape, `${shape.flags.replace(/[gy]/g, "")}g`));
  const harmless = new ShortTexts();

  function redactorOf(learnt: readonly Known[], markKeyed?: KeyedMark): Redactor {
    // Every search sees the original text, so that hiding one secret cannot leave half of another in view.
    function redact(source: string, secrecy?: Secrecy, cut: readonly Known[] = [], hidden?: Set<string>): string {
      const dependsOnTextAlone = secrecy === undefined && learnt.length + cut.length === 0;
      if (dependsOnTextAlone && harmless.has(source)) return source;
      let known = given.whole(source).concat(shapeSpans(source));
      for (const shape of ownShapes) {
        searchInTime("redact", shape, source, () => {
          known = known.concat(matchesOf(shape, source));
        });
      }
      for (const { quoted } of cut) known = known.concat(quoted(source));
      let keyed = byKey ? keyedSpans(source) : [];
      for (const { whole } of learnt) keyed = keyed.concat(whole(source));
      const start = byKey && secrecy ? secretStart(source, secrecy) : undefined;
      if (start !== undefined) keyed.push([start, source.length]);
      if (known.length + keyed.length === 0) {
        if (dependsOnTextAlone) harmless.add(source);
        return source;
      }

      if (hidden) for (const span of known.concat(keyed)) hidden.add(source.slice(...span));
      const knownEnds = new Map(markKeyed && merged(known));
      const knownStarts = [...knownEnds.keys()];
      let passed = 0;
      return blotOut(source, known.concat(keyed), (from, to) => {
        const stretch = source.slice(from, to);
        const before = passed;
        while ((knownStarts[passed] ?? to) < to) passed++;
        return markKeyed && knownEnds.get(from) !== to ? markKeyed(stretch, markOf, passed > before) : markOf(stretch);
      });
    }

    function stored(value: Leaf, secrecy: Secrecy | undefined, hidden?: Set<string>): Json {
      if (typeof value === "string") {
        return redact(value, secrecy, value.length < LONGEST_EXCERPT && value.includes("…") ? [given] : [], hidden);
      }
      if (secrecy !== "sure" && value < SMALLEST_SECRET_NUMBER) return value;
      const redacted = redact(String(value), secrecy, [], hidden);
      return redacted === String(value) ? value : redacted;
    }

    const redactor: Redactor = {
      text: (source) => redact(source),
      json: (value) => mapLeaves(value, (leaf, secrecy) => (typeof leaf === "string" ? redact(leaf, secrecy) : leaf)),
      stored: (value, hidden) =>
        typeof value === "string"
          ? stored(value, undefined, hidden)
          : mapLeaves(value, (leaf, secrecy) => stored(leaf, secrecy, hidden)),
      excerpts: (source) => redact(source, undefined, [given, ...learnt]),
      knowing(secrets, mark = markKeyed) {
        const list = [...secrets];
        if (list.length === 0 && mark === markKeyed) return redactor;
        return redactorOf(list.length === 0 ? learnt : [...learnt, know(list)], mark);
      },
    };
    return redactor;
  }
  return redactorOf([]);
}

/** For what a server says of the values that it was sent as credentials. These are hidden however short they are. */
export function createMasker(values: readonly string[]): (text: string) => string {
  const find = searchEach(values.flatMap((value) => (value.trim() ? spellings(value.trim()) : [])));
  return (text) => blotOut(text, find(text), () => "***");
}

type Leaf = string | number | bigint;

/** Keys are leaves too, apart from a matcher's, and each is mapped once. Parts in which nothing changes are returned themselves. */
function mapLeaves(
  value: Json,
  map: (leaf: Leaf, secrecy?: Secrecy) => Json,
  secrecy?: Secrecy,
  known?: Map<string, string>,
): Json {
  if (typeof value !== "object" || value === null) {
    return value === null || value === undefined || typeof value === "boolean" ? value : map(value, secrecy);
  }
  const keys = known ?? new Map<string, string>();
  if (Array.isArray(value)) {
    return mapItems(value, (item, index) => mapLeaves(item, map, secrecyOfItem(value, index, secrecy), keys));
  }
  return mapFields(value, (key, item) => [
    key.startsWith("$") && isMatcher(value) ? key : memo(keys, key, () => map(key) as string),
    mapLeaves(item, map, secrecyOfField(value, key, secrecy), keys),
  ]);
}

/** In order, with those that overlap made one. */
function merged(spans: readonly Span[]): Span[] {
  const result: Span[] = [];
  for (const [start, end] of spans.toSorted((one, other) => one[0] - other[0])) {
    const last = result.at(-1);
    if (last && start < last[1]) last[1] = Math.max(last[1], end);
    else result.push([start, end]);
  }
  return result;
}

function blotOut(source: string, spans: readonly Span[], markAt: (start: number, end: number) => string): string {
  let result = "";
  let copied = 0;
  for (const [start, end] of merged(spans)) {
    result += source.slice(copied, start) + markAt(start, end);
    copied = end;
  }
  return result + source.slice(copied);
}
