// Finds the values that a key says are secret, in data and in text.
import { Buffer } from "node:buffer";
import { unescape as percentDecode } from "node:querystring";
import { isObject, type Json, type JsonObject, tryParseJson } from "../util/json.js";
import { ShortTexts } from "../util/short-texts.js";
import { NAME_HINT, type Secrecy, secrecyOfKey } from "./names.js";
import type { Span } from "./search.js";
import { credentialsIn } from "./shapes.js";

/** What stands where a secret would: a state, a type, a mask or a template's slot. */
const NO_VALUE =
  /^(?:|true|false|null|none|nil|undefined|yes|no|n\/a|str|string|text|number|required|optional|missing|invalid|incorrect|wrong|valid|expired|changed|unchanged|updated|reset|set|unset|hidden|enabled|disabled|redacted|[*•.…]+|\[redacted(?:-\d+)?\]|<[\w -]+>|\$?\{+[\w. ]+\}+|(?:is|must|should|cannot|can't|too|does not) .*)$/i;
const SCHEME = /^(?:bearer|basic|token|bot|api-?key|key|digest|oauth|negotiate|ssws) +(?=\S)/i;
/** A date, an address or a path. */
const PLAIN_DATA = /^(?:\d{4}-\d\d-\d\d|https?:\/\/[^?@]*$|[~.]{0,2}\/[\w.-]+\/|[\w.+-]+@[\w-]+\.[a-z.]+$|[\d.]+$)/;
const COOKIES = /^[\w.-]+=[^\s;]*(?:;|$)/;
/** Within `credentials: {…}`, these hold the secret, and those describe it. */
const HOLDS = /^(?:pin|code|new|old|current)$/i;
const DESCRIBES =
  /^\$(?:any|ref)$|(?:id|name|user|login|email|type|kind|title|description|format|pattern|enum|required|scopes?|region|host|domain|path|status|version|symbol|address)$/i;
const HEADER_OR_FLAG = /-|^(?:authorization|cookie)$/i;

/** Where the secret in a key's value starts, after any `Bearer`. Nothing, if it has none. */
export function secretStart(value: string, secrecy: Secrecy): number | undefined {
  const start = SCHEME.exec(value)?.[0].length ?? 0;
  const secret = value.slice(start);
  if (NO_VALUE.test(secret)) return undefined;
  const isSecret = secrecy === "sure" || (start > 0 && /^\S{6,}$/.test(secret)) || looksRandom(secret);
  return isSecret || COOKIES.test(secret) ? start : undefined;
}

function looksRandom(value: string): boolean {
  if (value.length < 6 || /[^!-~]/.test(value) || PLAIN_DATA.test(value)) return false;
  return /\d/.test(value) || value.length >= 16;
}

export function secrecyOfField(object: JsonObject, key: string, outer: Secrecy | undefined): Secrecy | undefined {
  // As in a list of headers or variables: `{ name: "Authorization", value: … }`.
  const label = key === "value" || key === "Value" ? (object.name ?? object.key ?? object.Name ?? object.Key) : key;
  const own = typeof label === "string" ? secrecyOfKey(label) : undefined;
  if (own !== undefined || outer === undefined) return own;
  if (DESCRIBES.test(key)) return undefined;
  return key.startsWith("$")
    ? /^\$(?:oneOf|contains|literal|not|added|unordered)$/.test(key)
      ? outer
      : "likely"
    : HOLDS.test(key)
      ? "sure"
      : "likely";
}

/** A header or a flag names the item after it. So does the first of a pair, unless the pair is two fields' names. */
export function secrecyOfItem(list: readonly Json[], index: number, outer: Secrecy | undefined): Secrecy | undefined {
  const [before, item] = [list[index - 1], list[index]];
  if (outer !== undefined || typeof before !== "string" || typeof item !== "string") return outer;
  const own = secrecyOfKey(before);
  if (own === undefined || secrecyOfKey(item) !== undefined || item.startsWith("-")) return undefined;
  if (before.startsWith("--")) return own;
  return HEADER_OR_FLAG.test(before) || (list.length === 2 && !/^[a-z_]+\d?$/i.test(item)) ? "likely" : undefined;
}

/** The end of a name that a value may follow. Prose is passed over without leaving the search. */
const NAME_HINTS = new RegExp(
  String.raw`(?:${NAME_HINT.source})[\w-]{0,40}(?=["'\\\]>]| {0,2}[:=]| (?<=--[\w-]{1,40} ))`,
  "gi",
);
const NAME_CHARACTER = /[\w-]/;
/** Secret only in a URL's query. */
const SIGNATURE = /^(?:key|sig|(?:[\w-]+-)?signature)$/i;
/** From a name to its value: `": "`, `=`, `', '`, `", "value": "`, `>`, or a flag's space. */
const LINK =
  /(?:\\{0,7}["'](?:, ?\\{0,7}["']value\\{0,7}["'])?\]?|\])?(?<sign> {0,2}(?:=>|:|=(?!=)) {0,2}|(?<=["']), ?|>| )(?:b(?=["']))?(?<quote>\\{0,7}["'])?/y;
const BARE_VALUE = /(?:(?:bearer|basic|token|bot|api-?key) )?[^\s"'`&,;\\<>(){}[\]…]{1,4096}/iy;
const COOKIE_LINE = /[^\r\n"'\\]{1,4096}/y;
/** In source code, a name is followed by an expression or a type. */
const CODE = /^(?:[$%]|[A-Za-z_]+(?:[?!]?\.[A-Za-z_]\w*)+!?$|[A-Z][a-z]+\d{1,2}[A-Z][a-z]+$)/;
const MAX_VALUE_LENGTH = 8192;

/** The values in text such as `password=…`, `'api_key': '…'` or `Authorization: …`. Each character is read a bounded number of times. */
export function keyedSpans(text: string): Span[] {
  const spans: Span[] = [];
  NAME_HINTS.lastIndex = 0;
  for (let hint = NAME_HINTS.exec(text); hint; hint = NAME_HINTS.exec(text)) {
    const span = valueAfter(text, hint.index, NAME_HINTS.lastIndex);
    if (span === undefined) continue;
    spans.push(span);
    NAME_HINTS.lastIndex = span[1];
  }
  return spans;
}

function valueAfter(text: string, hintStart: number, nameEnd: number): Span | undefined {
  let nameStart = hintStart;
  while (hintStart - nameStart < 40 && NAME_CHARACTER.test(text[nameStart - 1] ?? "")) nameStart--;
  // The letter of an escaped line break is no part of the name.
  if (text[nameStart - 1] === "\\" && nameStart < hintStart) nameStart++;
  const name = text.slice(nameStart, nameEnd);
  const ofName = secrecyOfKey(name);
  if (ofName === undefined && !SIGNATURE.test(name)) return undefined;
  LINK.lastIndex = nameEnd;
  const { sign, quote } = LINK.exec(text)?.groups ?? {};
  if (sign === undefined) return undefined;
  const start = LINK.lastIndex;
  const lead = text.slice(Math.max(0, nameStart - 4), nameStart);
  if ((sign === " " && !name.startsWith("--")) || (sign === ">" && !lead.endsWith("<"))) return undefined;
  const inQuery = sign === "=" && /[?&]$/.test(lead);
  const signs = inQuery && SIGNATURE.test(name);
  let secrecy = signs ? "likely" : ofName;
  if (secrecy === undefined) return undefined;
  if (inQuery && name === "token") secrecy = "sure";
  if (sign.startsWith(",")) {
    if (!quote || !(HEADER_OR_FLAG.test(name) || /\(b?["']$/.test(lead))) return undefined;
    secrecy = "likely";
  }

  const end = quote ? closingOf(text, start, quote) : bareEnd(text, start, /cookie$/i.test(name) && sign.includes(":"));
  const value = text.slice(start, end);
  if ((signs && value.length < 16) || (!SCHEME.test(value) && namesAKey(value))) return undefined;
  if (!quote) {
    if (CODE.test(value) || /[([]/.test(text[end] ?? "")) return undefined;
    // "Invalid password: try again" is a sentence.
    const endsLine = /^(?:$|[\r\n]|\\[rn])/.test(text.slice(end, end + 2)) && value.length >= 8 && sign.includes(":");
    if (!["=", ">", " "].includes(sign) && !endsLine && !/^\d{6,}$/.test(value)) secrecy = "likely";
  }
  const offset = secretStart(value, secrecy);
  return offset === undefined ? undefined : [start + offset, end];
}

/** As in `password=new_password`, or `"api_key": "OPENAI_API_KEY"`. */
function namesAKey(value: string): boolean {
  return /^[A-Za-z_]+$/.test(value) && secrecyOfKey(value) !== undefined;
}

function bareEnd(text: string, start: number, wholeLine: boolean): number {
  const shape = wholeLine ? COOKIE_LINE : BARE_VALUE;
  shape.lastIndex = start;
  // A full stop after it ends the sentence.
  return shape.test(text) ? shape.lastIndex - Number(text[shape.lastIndex - 1] === ".") : start;
}

/** `quote` has a backslash for each level of JSON text around it. A value that was cut short ends with its line. */
function closingOf(text: string, start: number, quote: string): number {
  const escapes = quote.length - 1;
  const limit = Math.min(text.length, start + MAX_VALUE_LENGTH);
  let backslashes = 0;
  for (let at = start; at < limit; at++) {
    const character = text[at];
    if (character === "\n" || character === "…") return at;
    if (character === quote[escapes] && backslashes % (2 * escapes + 2) === escapes) return at - escapes;
    backslashes = character === "\\" ? backslashes + 1 : 0;
  }
  return limit;
}

/** A list or an object under a key, which only parsing shows. */
const NESTED = /(?:password|secret|token|key|auth|cookie|credential)s?\\*": ?[[{]|\[\s*\[\s*"/i;

const harmless = new ShortTexts();

/** Adds each secret that a value shows by a key, or as a URL's or header's credentials, to be hidden wherever else it occurs. */
export function collectSecrets(value: Json | undefined, found: Set<string>, secrecy?: Secrecy): void {
  if (Array.isArray(value)) {
    for (const [index, item] of value.entries()) collectSecrets(item, found, secrecyOfItem(value, index, secrecy));
  } else if (isObject(value)) {
    for (const key of Object.keys(value)) collectSecrets(value[key], found, secrecyOfField(value, key, secrecy));
  } else if (typeof value === "string") {
    const start = secrecy && secretStart(value, secrecy);
    if (start !== undefined) addSecret(value.slice(start), found);
    if (harmless.has(value)) return;
    const written = [...keyedSpans(value).map((span) => value.slice(...span)), ...credentialsIn(value)];
    for (const secret of written) addWritten(secret, found);
    if (/^\s*[[{]/.test(value) && NESTED.test(value)) collectSecrets(tryParseJson(value), found);
    else if (written.length === 0) harmless.add(value);
  } else if (secrecy === "sure" && (typeof value === "number" || typeof value === "bigint")) found.add(String(value));
}

/** Text may have escaped it for JSON, a URL or a form. */
function addWritten(written: string, found: Set<string>): void {
  addSecret(written, found);
  if (/[%+]/.test(written)) found.add(percentDecode(written)).add(percentDecode(written.replaceAll("+", " ")));
  let plain: Json | undefined = written;
  for (let level = 0; level < 3 && typeof plain === "string" && plain.includes("\\"); level++) {
    plain = tryParseJson(`"${plain.replaceAll("\\'", "'")}"`);
    if (typeof plain === "string") found.add(plain);
  }
}

/** With its parts: each cookie, and the password in Basic credentials. */
function addSecret(secret: string, found: Set<string>): void {
  found.add(secret);
  for (const cookie of COOKIES.test(secret) ? secret.split(";") : []) {
    const value = cookie.slice(cookie.indexOf("=") + 1);
    if (value.length >= 12 && /\d/.test(value) && looksRandom(value)) found.add(value);
  }
  if (!/^[A-Za-z\d+/]{8,}={0,2}$/.test(secret)) return;
  const [, user, password] = /^([!-9;-~]*):([ -~]*)$/.exec(Buffer.from(secret, "base64").toString()) ?? [];
  // Stripe and others take the key as the user, with no password.
  if (user !== undefined) found.add(password || user);
}
