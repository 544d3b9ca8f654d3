import { isObject, type Json } from "../util/json.js";
import { groupBy } from "../util/lists.js";
import { searchInTime } from "../util/regex-time.js";

export const REDACTED = "[redacted]";

export interface RedactorOptions {
  /** The values of its secret-looking variables are redacted wherever they occur. */
  env?: Readonly<Record<string, string | undefined>>;
  /** Secrets known by other means, such as a request's API key. */
  values?: readonly string[];
  /** The user's own shapes. The whole match is redacted. */
  patterns?: readonly RegExp[];
  /** Also redacts whatever stands under a secret-looking key, such as `password`. */
  byKey?: boolean;
  /** What `text` and `json` put in a secret's place. */
  markOf?: (secret: string) => string;
}

export interface Redactor {
  text(text: string): string;
  /** A copy with every string redacted, keys included. */
  json(value: Json): Json;
  /** The stretches of a text that `text` would hide. */
  find(text: string): string[];
  /** For text that quotes excerpts: also hides the part of a known secret that is left beside an ellipsis. */
  excerpts(text: string): string;
}

/** A shorter value, such as `test` or `true`, is a placeholder, and would blot out ordinary words. */
const MIN_SECRET_LENGTH = 8;
/** Less of a secret than this gives nothing away, and turns up by chance. */
const MIN_FRAGMENT_LENGTH = 4;
/** Up to this many secrets, a native search for each is quicker than one pass for all. */
const FEW_SECRETS = 40;
const ELLIPSIS = /…|\.{3}/g;

// No shape may start inside a run of its own characters: that keeps the search linear. An escaped line break, as in
// JSON text, does not count as part of the run.
const START = String.raw`(?:(?<![\w-])|(?<=\\[nrt]))`;
const TOKEN_SHAPES = [
  String.raw`sk-(?=[\w-]{0,200}[\dA-Z])[\w-]{20,}`,
  String.raw`[sr]k_(?:live|test)_\w{16,}`,
  String.raw`(?:gh[pousr]|github_pat|npm|hf|gsk|lsv2_pt|lsv2_sk)_(?=[A-Za-z\d]{20})\w+`,
  String.raw`(?:glpat|xox[abeprs]|xapp)-(?=[\w-]{0,200}[\dA-Z])[\w-]{16,}`,
  String.raw`(?:AKIA|ASIA)[A-Z\d]{16}\b`,
  String.raw`AIza[\w-]{35}`,
  String.raw`ya29\.[\w-]{20,}`,
  String.raw`eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]*`,
];
const SHAPES = [
  new RegExp(`${START}(?:${TOKEN_SHAPES.join("|")})`, "g"),
  // A key that was cut short has no last line, and is still secret.
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----[\s\S]*?(?:-----END [A-Z ]{0,50}-----|(?=")|$)/g,
  /(?<=\b[Bb]earer )(?=[\w.~+/-]{0,200}\d|[\w.~+/-]{24})[\w.~+/-]{8,}=*/g,
  /(?<=\b(?:[Aa]uthorization|AUTHORIZATION)\W{1,6}[Bb]asic )[A-Za-z\d+/]{8,}=*/g,
  // The password in a URL.
  /(?<=:\/\/[^\s:/@"]{0,100}:)[^\s/@"]{1,200}(?=@)/g,
];

/** Every shape holds one of these. Most text has none, and is spared the slower searches. */
const SHAPE_HINT =
  /sk-|k_[lt]|gh[pousr]_|_pat_|npm_|hf_|gsk_|lsv2_|glpat-|xox|xapp-|A[KS]IA|AIza|ya29|eyJ|-----B|earer |asic |:\/\//;

/** In text such as `password=…` or `'api_key': '…'`. */
const AFTER_SECRET_KEY =
  /(?<=(?:password|passwd|secret|(?<!(?:page|next|continuation)_?)token|(?:api|access|secret)[_-]?key)(?:\\?["']: ?|=|: )\\?["']?)(?:(?<=["'])[^"'\\\n]{4,}|(?<==)[^\s"'&,;\\]{4,}|(?=[^\s"'&,;\\]{0,200}\d)[^\s"'&,;\\]{6,})/gi;

const PAGE_TOKEN = /(?:page|next|continuation)_token$/;
const SECRET_KEY =
  /(?:^|_)(?:token|secret|password|passwd|passphrase|credentials?|authorization|cookie|(?:api|access|secret|private|signing|encryption)_?key)$/;
/** In the environment, unlike in data, `key` alone means a secret. */
const SECRET_VARIABLE = /(?:^|_)(?:secret|password)_|(?:_key|_pat|_pass|_pwd|_auth|_dsn|password|token|webhook_url)$/;
const HARMLESS_VARIABLE =
  /_(?:file|path|dir|name|id|arn|region|type|mode|application_credentials)$|(?:^|_)(?:cache|sort|partition|primary|project|public)_key$/;
const SWITCH_VALUE = /^(?:disabled|required|optional|undefined)$/i;

/** Whether a field such as `apiKey` or `X-Auth-Token` holds a secret. `max_tokens` does not. */
export function isSecretKey(key: string): boolean {
  const name = snakeCase(key);
  return SECRET_KEY.test(name) && !PAGE_TOKEN.test(name);
}

export function snakeCase(name: string): string {
  return name
    .replace(/([a-z\d])([A-Z])/g, "$1_$2")
    .replace(/[-. ]/g, "_")
    .toLowerCase();
}

export function createRedactor({
  env = {},
  values = [],
  patterns = [],
  byKey = false,
  markOf,
}: RedactorOptions = {}): Redactor {
  const secrets = [...new Set([...values, ...secretValues(env)].flatMap((value) => spellings(value)))];
  const findSecrets = secrets.length <= FEW_SECRETS ? searchEach(secrets) : searchAll(secrets);
  const ownShapes = patterns.map((shape) => new RegExp(shape, `${shape.flags.replace(/[gy]/g, "")}g`));
  const keyShapes = byKey ? [AFTER_SECRET_KEY] : [];
  const allShapes = [...SHAPES, ...keyShapes];

  // Every search sees the original text, so that hiding one secret cannot leave half of another in view.
  const spansOf = (source: string): Span[] => {
    const spans = source.length < MIN_SECRET_LENGTH ? [] : findSecrets(source);
    for (const shape of SHAPE_HINT.test(source) ? allShapes : keyShapes) addMatches(spans, shape, source);
    for (const shape of ownShapes) searchInTime("redact", shape, source, () => addMatches(spans, shape, source));
    return spans;
  };
  const text = (source: string): string => blotOut(source, spansOf(source), markOf);

  const json = (value: Json, secret = false): Json => {
    if (Array.isArray(value)) return value.map((item) => json(item, secret));
    if (isObject(value)) {
      const fields = Object.entries(value);
      return Object.fromEntries(
        fields.map(([key, item]) => [text(key), json(item, secret || (byKey && isSecretKey(key)))]),
      );
    }
    if (secret && value !== null && value !== "" && typeof value !== "boolean") return REDACTED;
    return typeof value === "string" ? text(value) : value;
  };

  return {
    text,
    json: (value) => json(value),
    find: (source) => spansOf(source).map(([start, end]) => source.slice(start, end)),
    excerpts: (source) => blotOut(source, [...spansOf(source), ...fragmentsOf(secrets, source)]),
  };
}

/** For what a server says of the values that it was sent as credentials. These are hidden however short they are. */
export function createMasker(values: readonly string[]): (text: string) => string {
  const find = searchEach(values.flatMap((value) => spellings(value, 1)));
  return (text) => blotOut(text, find(text), () => "***");
}

type Span = [start: number, end: number];

function addMatches(spans: Span[], shape: RegExp, source: string): void {
  if (source.search(shape) === -1) return;
  for (const { index, 0: match } of source.matchAll(shape)) if (match) spans.push([index, index + match.length]);
}

function searchEach(secrets: readonly string[]): (source: string) => Span[] {
  return (source) => {
    const spans: Span[] = [];
    for (const secret of secrets) {
      for (let at = source.indexOf(secret); at !== -1; at = source.indexOf(secret, at + 1)) {
        spans.push([at, at + secret.length]);
      }
    }
    return spans;
  };
}

/** One pass over a text finds them all, since a trace may hold thousands of secrets. */
function searchAll(secrets: readonly string[]): (source: string) => Span[] {
  const byOpening = groupBy(secrets, (secret) => openingOf(secret, 0));
  return (source) => {
    const spans: Span[] = [];
    for (let at = 0; at <= source.length - MIN_SECRET_LENGTH; at++) {
      const candidates = byOpening.get(openingOf(source, at));
      if (candidates === undefined) continue;
      for (const secret of candidates) if (source.startsWith(secret, at)) spans.push([at, at + secret.length]);
    }
    return spans;
  };
}

/** A secret's start before an ellipsis, its end after one, and its middle between two. */
function fragmentsOf(secrets: readonly string[], source: string): Span[] {
  const spans: Span[] = [];
  let pieceStart = 0;
  for (const [start, end] of [...source.matchAll(ELLIPSIS)]
    .map(({ index, 0: mark }): Span => [index, index + mark.length])
    .concat([[source.length, -1]])) {
    const piece = source.slice(pieceStart, start);
    const [cutBefore, cutAfter] = [pieceStart > 0, end !== -1];
    for (const secret of piece.length < MIN_FRAGMENT_LENGTH ? [] : secrets) {
      const head = cutAfter ? overlap(piece, secret) : 0;
      const tail = cutBefore ? overlap(secret, piece) : 0;
      if (head > 0) spans.push([start - head, start]);
      if (tail > 0) spans.push([pieceStart, pieceStart + tail]);
      if (cutBefore && cutAfter && secret.includes(piece)) spans.push([pieceStart, start]);
    }
    pieceStart = end;
  }
  return spans;
}

/** The length of the longest end of `left` that starts `right`, or 0 if that is too short to matter. */
function overlap(left: string, right: string): number {
  const opening = right.slice(0, MIN_FRAGMENT_LENGTH);
  for (let at = left.indexOf(opening, left.length - right.length); at !== -1; at = left.indexOf(opening, at + 1)) {
    if (right.startsWith(left.slice(at))) return left.length - at;
  }
  return 0;
}

/** A hash of as many characters as the shortest secret has. */
function openingOf(text: string, start: number): number {
  let hash = 0;
  for (let at = start; at < start + MIN_SECRET_LENGTH; at++) hash = (hash * 31 + text.charCodeAt(at)) & 0xffffff;
  return hash;
}

function blotOut(source: string, spans: Span[], markOf = (_secret: string): string => REDACTED): string {
  if (spans.length === 0) return source;
  let result = "";
  let copied = 0;
  for (const [start, end] of spans.sort((one, other) => one[0] - other[0] || other[1] - one[1])) {
    if (start >= copied) result += source.slice(copied, start) + markOf(source.slice(start, end));
    copied = Math.max(copied, end);
  }
  return result + source.slice(copied);
}

function secretValues(env: Readonly<Record<string, string | undefined>>): string[] {
  return Object.entries(env).flatMap(([variable, value = ""]) => {
    const name = snakeCase(variable);
    const looksSecret = SECRET_KEY.test(name) || SECRET_VARIABLE.test(name);
    return looksSecret && !HARMLESS_VARIABLE.test(name) && !SWITCH_VALUE.test(value) ? value : [];
  });
}

/** A secret as it is, inside JSON text, inside JSON text that a message quotes as JSON, and inside a URL. */
function spellings(value: string, minLength = MIN_SECRET_LENGTH): string[] {
  const secret = value.trim();
  if (secret.length < minLength) return [];
  const escaped = (text: string): string => JSON.stringify(text).slice(1, -1);
  const inJson = escaped(secret);
  const inUrl = /\p{Surrogate}/u.test(secret) ? secret : encodeURIComponent(secret);
  // A log may hold only some lines of a key, or indent them.
  const lines = secret.includes("\n") ? (secret.match(/[\w+/=]{20,}/g) ?? []) : [];
  return [secret, inJson, inJson.replaceAll("/", "\\/"), escaped(inJson), inUrl, ...lines];
}
