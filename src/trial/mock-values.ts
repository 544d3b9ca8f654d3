// Whether a recorded result came from a mock. Both are reduced to their words, so no wrapping or quoting matters.
import { isObject, type Json, stringifyJson, tryParseJson } from "../util/json.js";
import { groupBy } from "../util/lists.js";

/** A longer text is known by its start, since an adapter may cut it. */
const OPENING_WORDS = 8;
const SHORTEST_EXCERPT = 3;
/** The wrapping has these too, so they do not show that the mock's field is there. */
const WRAPPING_KEYS = new Set([" type ", " text ", " content ", " value ", " result ", " output "]);
const WORD = /\d+(?:\.\d+)?|[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}]+|\p{L}|\p{So}/gu;

interface Leaf {
  /** Its field's name, as words. Empty outside any field. */
  key: string;
  words: string;
  value: Json;
  inList: boolean;
}

/**
 * A result that holds only some of the values was trimmed, unless one of the mock's fields is there with another value,
 * or all that it shares with the mock is what the call's own arguments said.
 */
export function holdsValues(result: Json, mocked: Json, args: Json | undefined): boolean {
  const raw = unescaped(stringifyJson(result));
  const text = wordsIn(raw) + wordsIn(raw.replace(/(?<=\d),(?=\d{3}\b)/g, ""));
  const leaves = leavesOf(mocked, "", false).filter(({ words }) => words.trim() !== "");
  if (leaves.length === 0) return !(isEmptyList(mocked) && isListOfData(result));
  if (result === null || text.trim() === "") return result === null || result === "";

  const fields = new Set(
    [...raw.matchAll(/(?<![\p{L}\w-])([\p{L}\w-]+)[\\"']* ?[:=]/gu)].map(([, key = ""]) => wordsIn(key)),
  );
  const hasField = (key: string): boolean => fields.has(key) && !WRAPPING_KEYS.has(key);
  const isFound = ({ key, words, value, inList }: Leaf): boolean => {
    if (typeof value === "string") return text.includes(opening(words)) || isExcerpt(result, words);
    // A flag or a number may be anyone's, so it must stand by its key where the result has that.
    if (hasField(key) && !inList) return text.includes(key + words.trimStart());
    return text.includes(words) && (typeof value !== "boolean" || leaves.length === 1 || inList);
  };
  const found = new Set(leaves.filter(isFound));
  if (found.size === leaves.length) return true;
  const byKey = [...groupBy(leaves, ({ key }) => key)];
  if (byKey.some(([key, values]) => hasField(key) && !values.some((leaf) => found.has(leaf)))) return false;
  const asked = wordsIn(unescaped(stringifyJson(args ?? null)));
  return [...found].some(({ words }) => !asked.includes(words));
}

function leavesOf(value: Json, key: string, inList: boolean): Leaf[] {
  const data = parsed(value);
  if (Array.isArray(data)) return data.flatMap((item) => leavesOf(item, key, true));
  if (isObject(data)) {
    return Object.entries(data)
      .filter(([name, item]) => !(name === "type" && item === "text") && name !== "isError")
      .flatMap(([name, item]) => leavesOf(item, wordsIn(name), false));
  }
  return data === null ? [] : [{ key, words: wordsIn(unescaped(stringifyJson(data))), value: data, inList }];
}

function parsed(value: Json): Json {
  return typeof value === "string" && /^\s*[[{]/.test(value) ? (tryParseJson(value) ?? value) : value;
}

/** Undoes the escapes of JSON, Python and XML, however often they were applied. */
function unescaped(text: string): string {
  return text
    .replace(/\\+/g, "\\")
    .replace(/\\(?:u([\da-fA-F]{4})|x([\da-fA-F]{2})|U(000[\da-fA-F]{5}))/g, (_, ...codes: (string | undefined)[]) =>
      String.fromCodePoint(Number.parseInt(codes[0] ?? codes[1] ?? codes[2] ?? "", 16)),
    )
    .replace(/\\[nrtbf]|&(?:amp|lt|gt|quot|apos|#39|#x27);/g, " ");
}

/** With a space before and after each, so that a search finds only whole ones. 12.0 is 12. */
function wordsIn(text: string): string {
  const spaced = text.normalize("NFKC").replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ");
  const words = spaced.toLowerCase().match(WORD) ?? [];
  return ` ${words.map((word) => (word.includes(".") ? String(Number(word)) : word)).join(" ")} `;
}

function opening(words: string): string {
  return ` ${words.trim().split(" ", OPENING_WORDS).join(" ")} `;
}

/** The last word of a text that was cut may be half of one. */
function isExcerpt(result: Json, words: string): boolean {
  if (typeof result !== "string" || result.length > words.length) return false;
  const part = wordsIn(unescaped(result)).trim();
  return part.split(" ").length >= SHORTEST_EXCERPT && words.includes(` ${part}`);
}

function isEmptyList(value: Json): boolean {
  const data = parsed(value);
  return Array.isArray(data) && data.length === 0;
}

/** As against a list of content blocks, which may wrap an empty one. */
function isListOfData(value: Json): boolean {
  const data = parsed(value);
  return (
    Array.isArray(data) && data.some((item) => !isObject(item) || !("type" in item || "text" in item || "json" in item))
  );
}
