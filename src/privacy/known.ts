// The secrets whose values are known, and the forms in which they may turn up.
import { Buffer } from "node:buffer";
import { collectSecrets } from "./collect.js";
import { isSecretVariable } from "./names.js";
import { fragmentsOf, matchesOf, type Search, SHORTEST_SOUGHT, searchFor } from "./search.js";

export type Variables = Readonly<Record<string, string | undefined>>;

/** A shorter value would turn up inside ordinary words and numbers. */
export const MIN_SECRET_LENGTH = 8;
/** Everybody's password for a local service, and a switch's setting. Hiding them would blot out ordinary words. */
const PLACEHOLDER =
  /^(?:password|postgres|postgresql|rabbitmq|mongodb|changeme|secret|example|default|testing|placeholder|disabled|required|optional|undefined|anonymous|localhost|development|production)$/i;
/** Too short to hunt for inside other text, but worth hiding where it stands alone: `hunter2`. */
const SHORT_SECRET = /^(?=.*[A-Za-z])(?=.*[^A-Za-z])\S{5,7}$|^\w{6,7}$/;
const FILE_PATH = /^(?:[~.]{0,2}\/|[A-Z]:\\)?[\w./\\-]*\.(?:json|pem|key|p12|ya?ml|txt)$/;
const WORD_CHARACTER = /\w/;

export interface Known {
  whole: Search;
  /** In a message: also what an ellipsis left of a secret, and one of any length that it quotes. */
  quoted: Search;
}

export function know(values: Iterable<string>): Known {
  const secrets = [...new Set(values)].map((value) => value.trim()).filter((value) => !PLACEHOLDER.test(value));
  const long = [...new Set(secrets.filter(({ length }) => length >= MIN_SECRET_LENGTH).flatMap(spellings))];
  const short = new Set(secrets.filter(({ length }) => length > 0 && length < MIN_SECRET_LENGTH));
  const findLong = searchFor(long);
  const findShort = searchFor([...short].filter((secret) => SHORT_SECRET.test(secret)));
  return {
    whole(source) {
      if (source.length < SHORTEST_SOUGHT) return [];
      if (short.size === 0) return findLong(source);
      const isWord = (at: number): boolean => WORD_CHARACTER.test(source[at] ?? "");
      const standsAlone = (start: number, end: number): boolean =>
        !isWord(end) && (!isWord(start - 1) || source[start - 2] === "\\");
      return [...findLong(source), ...findShort(source).filter((span) => standsAlone(...span))];
    },
    quoted(source) {
      const fragments = fragmentsOf(long, source);
      if (short.size === 0) return fragments;
      const inQuotes = matchesOf(/(?<=")[^"]{1,7}(?=")/g, source);
      return [...fragments, ...inQuotes.filter((span) => short.has(source.slice(...span)))];
    },
  };
}

/** The values of secret-looking variables, and the secrets inside any other, such as the password in `DATABASE_URL`. */
export function secretsInVariables(variables: Variables): string[] {
  const found = new Set<string>();
  for (const [name, value = ""] of Object.entries(variables)) {
    collectSecrets(value, found);
    if (!isSecretVariable(name) || FILE_PATH.test(value)) continue;
    found.add(value);
    // A client may be given a webhook's host and path apart.
    const lastPart = /\/([\w-]{16,})\/?$/.exec(value)?.[1];
    if (lastPart && /webhook/i.test(name) && /\d/.test(lastPart)) found.add(lastPart);
  }
  // A short word or number in a variable is a placeholder or a setting.
  return [...found].filter(
    (secret) => secret.length >= MIN_SECRET_LENGTH || (SHORT_SECRET.test(secret) && /\d\D|\D\d/.test(secret)),
  );
}

/** A secret as it is, in JSON text, in JSON text that a message quotes as JSON, in a URL or a form, and in base64. */
export function spellings(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const encoded = bytes.length < MIN_SECRET_LENGTH ? [] : [0, 1, 2].flatMap((offset) => inBase64(bytes, offset));
  if (/^[\w.-]*$/.test(secret)) return [secret, ...encoded];
  const escaped = (text: string): string => JSON.stringify(text).slice(1, -1);
  const hex = (character: string, digits: number): string => character.charCodeAt(0).toString(16).padStart(digits, "0");
  const inJson = escaped(secret);
  const inUrl = encodeURIComponent(bytes.toString());
  // Python escapes more than JavaScript does, in both.
  const inAsciiJson = inJson.replace(/[^ -~]/g, (character) => `\\u${hex(character, 4)}`);
  const inStrictUrl = inUrl.replace(/[!'()*]/g, (character) => `%${hex(character, 2).toUpperCase()}`);
  // A log may hold only some lines of a key, or indent them.
  const lines = secret.includes("\n") ? (secret.match(/[\w+/=]{20,}/g) ?? []) : [];
  return [
    ...[secret, inJson, inJson.replaceAll("/", "\\/"), escaped(inJson), inAsciiJson, inJson.replaceAll("'", "\\'")],
    ...[inUrl, encodeURI(bytes.toString()), inStrictUrl, inStrictUrl.replaceAll("%2F", "/")],
    ...[inStrictUrl.replaceAll("%20", "+"), new URLSearchParams({ "": secret }).toString().slice(1)],
    ...lines,
    ...encoded,
  ];
}

/** The characters that the secret alone decides, when `offset` bytes of a group of three come before it. */
function inBase64(bytes: Buffer, offset: number): string[] {
  const text = Buffer.concat([Buffer.alloc(offset), bytes]).toString("base64");
  const own = text.slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3));
  return [own, own.replaceAll("+", "-").replaceAll("/", "_"), ...(offset === 0 ? [text] : [])];
}
