// Which values in data a key says are secret.
import type { Json, JsonObject } from "../util/json.js";
import { type Secrecy, secrecyOfKey } from "./names.js";

/** What stands where a secret would: a state, a type, a mask or a template's slot. */
const NO_VALUE =
  /^(?:|true|false|null|none|nil|undefined|yes|no|n\/a|str|string|text|number|required|optional|missing|invalid|incorrect|wrong|valid|expired|changed|unchanged|updated|reset|set|unset|hidden|enabled|disabled|redacted|[*•.…]+|\[redacted(?:-\d+)?\]|<[\w -]+>|\$?\{+[\w. ]+\}+|(?:is|must|should|cannot|can't|too|does not) .*)$/i;
export const SCHEME = /^(?:bearer|basic|token|bot|api-?key|key|digest|oauth|negotiate|ssws) +(?=\S)/i;
/** A date, an address or a path. */
const PLAIN_DATA = /^(?:\d{4}-\d\d-\d\d|https?:\/\/[^?@]*$|[~.]{0,2}\/[\w.-]+\/|[\w.+-]+@[\w-]+\.[a-z.]+$|[\d.]+$)/;
export const COOKIES = /^[\w.-]+=[^\s;]*(?:;|$)/;
/** Within `credentials: {…}`, these hold the secret, and those describe it. */
const HOLDS = /^(?:pin|code|new|old|current)$/i;
const DESCRIBES =
  /^\$(?:any|ref)$|(?:id|name|user|login|email|type|kind|title|description|format|pattern|enum|required|scopes?|region|host|domain|path|status|version|symbol|address)$/i;
export const HEADER_OR_FLAG = /-|^(?:authorization|cookie)$/i;

/** Where the secret in a key's value starts, after any `Bearer`. Nothing, if it has none. */
export function secretStart(value: string, secrecy: Secrecy): number | undefined {
  const start = SCHEME.exec(value)?.[0].length ?? 0;
  const secret = value.slice(start);
  if (NO_VALUE.test(secret)) return undefined;
  const isSecret = secrecy === "sure" || (start > 0 && /^\S{6,}$/.test(secret)) || looksRandom(secret);
  return isSecret || COOKIES.test(secret) ? start : undefined;
}

export function looksRandom(value: string): boolean {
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
