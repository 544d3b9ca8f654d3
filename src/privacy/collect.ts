// Gathers the secrets that a value gives away.
import { Buffer } from "node:buffer";
import { unescape as percentDecode } from "node:querystring";
import { isObject, type Json, tryParseJson } from "../util/json.js";
import { ShortTexts } from "../util/short-texts.js";
import { COOKIES, looksRandom, secrecyOfField, secrecyOfItem, secretStart } from "./keyed.js";
import { keyedSpans } from "./keyed-text.js";
import type { Secrecy } from "./names.js";
import { credentialsIn } from "./shapes.js";

/** A list or an object under a key, or a list of pairs, of which parsing shows more than a search. */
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
