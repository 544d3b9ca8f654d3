// Finds the values that a key says are secret, in text.
import { HEADER_OR_FLAG, SCHEME, secrecyOfField, secretStart } from "./keyed.js";
import { NAME_HINT, type Secrecy, secrecyOfKey } from "./names.js";
import type { Span } from "./search.js";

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
/** From a name to the list or object under it, as JSON, Python and Node print them. */
const LINK_TO_NESTED = /(?<quote>\\{0,7}["'])? ?: {0,2}(?=[[{])/y;
/** Within that: a bracket, the start of a text, or a bare key. */
const NESTED_PART = /(?<opens>[[{])|(?<closes>[\]}])|(?<quote>\\{0,7}["'])|(?<![\w$-])(?<key>[\w$-]{1,80}) ?:/g;

/** The values in text such as `password=…`, `'api_key': '…'` or `Authorization: …`. Each character is read a bounded number of times. */
export function keyedSpans(text: string): Span[] {
  const spans: Span[] = [];
  let nestedEnd = 0;
  NAME_HINTS.lastIndex = 0;
  for (let hint = NAME_HINTS.exec(text); hint; hint = NAME_HINTS.exec(text)) {
    const name: Span = [startOfName(text, hint.index), NAME_HINTS.lastIndex];
    if (hint.index >= nestedEnd) nestedEnd = addNestedValues(text, name, spans);
    const span = valueAfter(text, name);
    if (span === undefined) continue;
    spans.push(span);
    NAME_HINTS.lastIndex = span[1];
  }
  return spans;
}

function startOfName(text: string, hintStart: number): number {
  let nameStart = hintStart;
  while (hintStart - nameStart < 40 && NAME_CHARACTER.test(text[nameStart - 1] ?? "")) nameStart--;
  // The letter of an escaped line break is no part of the name.
  return nameStart + Number(text[nameStart - 1] === "\\" && nameStart < hintStart);
}

/** Adds the secret texts in `credentials: { … }` or `"tokens": [ … ]`, and gives the place up to which it read. */
function addNestedValues(text: string, [nameStart, nameEnd]: Span, spans: Span[]): number {
  LINK_TO_NESTED.lastIndex = nameEnd;
  const link = LINK_TO_NESTED.exec(text);
  const ofName = link && secrecyOfKey(text.slice(nameStart, nameEnd));
  // The end of a path names no field, as in a lockfile's `"@azure/core-auth": { … }`.
  if (!ofName || text[nameStart - 1] === "/") return nameEnd;
  const start = LINK_TO_NESTED.lastIndex;
  const nested = text.slice(start, start + MAX_VALUE_LENGTH);
  // After a bare name, it may be source code.
  let secrecy: Secrecy | undefined = link.groups?.quote ? ofName : "likely";
  const outer: (Secrecy | undefined)[] = [];
  NESTED_PART.lastIndex = 0;
  for (let part = NESTED_PART.exec(nested); part; part = NESTED_PART.exec(nested)) {
    const { opens, closes, quote, key } = part.groups ?? {};
    const from = NESTED_PART.lastIndex;
    if (opens) outer.push(secrecy);
    if (closes) secrecy = outer.pop();
    if (outer.length === 0) return start + from;
    if (key) secrecy = secrecyOfField({}, key, outer.at(-1));
    if (!quote) continue;
    const to = closingOf(nested, from, quote);
    const value = nested.slice(from, to);
    NESTED_PART.lastIndex = to + quote.length;
    if (nested[NESTED_PART.lastIndex] === ":") secrecy = secrecyOfField({}, value, outer.at(-1));
    else if (secrecy && !namesAKey(value)) {
      // A form's errors are listed under its fields' names: `"password": ["Too short."]`.
      const offset = secretStart(value, value.includes(" ") ? "likely" : secrecy);
      if (offset !== undefined) spans.push([start + from + offset, start + to]);
    }
  }
  return start + nested.length;
}

function valueAfter(text: string, [nameStart, nameEnd]: Span): Span | undefined {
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
