import { quote } from "../util/place.js";
import { codePointOf, HIDDEN_CHARACTER } from "../util/text.js";
import type { Scalar } from "./yaml-tree.js";

/** Keys that hold a user's own text or data. Elsewhere the schema fixes the type, and `#` can only be a comment. */
export const DATA_KEYS: ReadonlySet<string> = new Set([
  "input",
  "state",
  "result",
  "error",
  "args",
  "output",
  "replies",
  "lastUser",
  "throws",
  "reference",
  "judge",
  "goal",
  "skip",
  "spec",
  "each",
  "description",
]);

const HASH_WORD = /[ \t]*(#[\p{L}\p{N}]\S*)/uy;
/** A postcode, a phone number, a hexadecimal id, a version such as 1.10, or a short hash such as 1234e56. */
const TEXT_LIKE_NUMBER = /^(?:-?0[\dxo]|\+|\d+\.\d*[1-9]0+$|\d{2,}e\d+$)/i;

/** Why an unquoted value may not mean what it looks like. `text` is the whole file. */
export function trapIn({ style, isTagged, value, source, end }: Scalar, text: string): string | undefined {
  if (style !== "plain" || isTagged) return undefined;
  if (typeof value === "number" || typeof value === "bigint") {
    if (!TEXT_LIKE_NUMBER.test(source)) return undefined;
    return `YAML reads ${source} as the number ${value}. Write "${source}" for the text, or ${value} for the number.`;
  }
  HASH_WORD.lastIndex = end;
  const lost = HASH_WORD.exec(text)?.[1];
  if (lost === undefined) return undefined;
  // After a single word, "#note" is most likely a comment. After a phrase or nothing, it may be a channel or a colour.
  const ambiguous = source === "" || (typeof value === "string" && (source.includes(" ") || /^#\d/.test(lost)));
  if (!ambiguous) return undefined;
  return `YAML reads ${quote(lost)} as the start of a comment, and drops it. Put the whole value in quotes, or a space after "#" if it is a comment.`;
}

/** In a name, such a character would make `never` or `writes` watch a tool that does not exist. */
export function hiddenCharacterIn({ style, source }: Scalar): string | undefined {
  const hidden = style === "plain" ? HIDDEN_CHARACTER.exec(source)?.[0] : undefined;
  if (hidden === undefined) return undefined;
  return `${quote(source)} holds a no-break or invisible space (${codePointOf(hidden)}). Type it again, or put it in quotes if that is meant.`;
}

/** What text from a web page or a chat brings with it. The parser's own message for it points elsewhere. */
export function pastingMistakeIn(text: string): string | undefined {
  if (/^```/m.test(text)) return "Remove the Markdown fence (```).";
  if (/^\s*\/[/*]/m.test(text)) return 'Remove the "//" or "/*" comment.';
  const index = text.search(/(?:^ *-?|:)[\u00a0\u3000]/m);
  if (index === -1) return undefined;
  return `Line ${text.slice(0, index).split("\n").length} has a no-break or wide space: use an ordinary one.`;
}
