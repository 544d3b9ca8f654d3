// JavaScript takes much of other languages' syntax for plain letters, so that a guard finds nothing and passes.
import { messageOf } from "../util/errors.js";
import { clip, codePointOf } from "../util/text.js";
import { compileRegex } from "./pattern.js";

const ESCAPE = String.raw`\\(?:[pPu]\{[^}]{0,80}\}|u[\da-fA-F]{4}|x[\da-fA-F]{2}|c[A-Za-z]|k<[^>]{1,80}>|\d+|[^])`;
const ESCAPES = new RegExp(ESCAPE, "gu");
/** An escape, a class, a group's opening, a count or one character. */
const TOKEN = new RegExp(
  String.raw`${ESCAPE}|\[(?:\\[^]|[^\]\\])*\]?|\((?:\?(?:<?[=!]|<[^>]{1,80}>|[a-z-]*:))?|\{[\d, ]+\}|[^]`,
  "gu",
);
const IN_SLASHES = /^\/((?:\\.|[^\\/])+)\/(g?i?m?s?u?|ig)$/;
const EITHER_CASE = "For either case, write [Yy]es.";

const FOR_ESCAPE: Record<string, string> = {
  A: "Write ^ for the start.",
  Z: "Write $ for the end.",
  z: "Write $ for the end.",
  h: String.raw`Write [ \t] for a space or tab, or [\da-fA-F] for a hexadecimal digit.`,
  R: String.raw`Write \r?\n for a line break.`,
  Q: "Put a backslash before each sign that is meant as text.",
  e: String.raw`Write \x1b.`,
  p: String.raw`Write the property in braces, as in \p{L}.`,
  x: String.raw`Write \x41 or \u{1F600}.`,
  U: String.raw`Write \u{1F600}.`,
};
const FOR_SYNTAX: [RegExp, string][] = [
  [/\(\?P[<=]/, String.raw`Write (?<name>…) for a named group, and \k<name> to repeat it.`],
  [/\(\?[a-z-]+[):]/, String.raw`It takes no flags such as (?i). ${EITHER_CASE} For any character, write [\s\S].`],
  [/\(\?>|[*+?}]\+/, "It has no atomic groups or possessive repeats: write (?:…), and drop the second +."],
];

/** Why a pattern that a user wrote as text cannot mean what it says, and what to write: the end of a sentence. */
export function findRegexFault(source: string): string | undefined {
  const [, inner, flags] = IN_SLASHES.exec(source) ?? [];
  // "/tmp/" is most likely a part of a path.
  if (inner !== undefined && (flags || !/^[\w.~-]+$/.test(inner))) {
    const advice = flags?.includes("i") ? ` ${EITHER_CASE}` : "";
    return `would look for its slashes too. Write it with no slashes or flags.${advice} If the first slash is meant, write \\/.`;
  }
  try {
    return findFaultIn(source, compileRegex(source).unicode);
  } catch (error) {
    const advice = FOR_SYNTAX.find(([syntax]) => syntax.test(source))?.[1] ?? "Correct it.";
    return `is not a JavaScript regular expression (${clip(messageOf(error), 200)}). ${advice}`;
  }
}

/** The same for a pattern that compiles. */
export function findFaultIn(source: string, isUnicode: boolean): string | undefined {
  const control = [..."\b\x07\x85\u2028\u2029"].find((character) => source.includes(character));
  if (control) {
    return `holds the control character ${codePointOf(control)}, which double quotes make of an escape such as \\b. Use single quotes in YAML, or two backslashes in JSON and code.`;
  }
  const tokens = source.normalize("NFC").match(TOKEN) ?? [];
  const groups = tokens.filter((token) => token === "(" || /^\(\?<[^=!]/.test(token));
  for (const [index, token] of tokens.entries()) {
    const fault =
      findSyntaxFault(token, tokens[index + 1]) ??
      (token.match(ESCAPES) ?? []).map((escaped) => findEscapeFault(escaped, groups, isUnicode)).find(Boolean) ??
      (token === "\\b" ? findBoundaryFault(tokens, index) : undefined);
    if (fault) return fault;
  }
  return undefined;
}

function findSyntaxFault(token: string, next: string | undefined): string | undefined {
  if (/^\{./.test(token) && /^\{ *, *\d|\d *, +\d/.test(token)) {
    return `has ${token}, which JavaScript reads as text. Write ${token.replaceAll(" ", "").replace("{,", "{0,")} for a count, or \\{ for a brace.`;
  }
  if (!token.startsWith("[")) return undefined;
  const posix = /\[:\^?[a-z]{4,6}:\]/.exec(token)?.[0];
  if (posix)
    return `has the POSIX class ${posix}, which JavaScript lacks. Write \\d, \\s, \\w or a range such as [A-Za-z].`;
  if (token === "[]" || (token === "[^]" && next === "]"))
    return "has a class that ends at once. Write \\] for a bracket in a class, or \\[\\] for the text.";
  return token.includes("&&[") ? "intersects classes with &&, which is read as text. List the characters." : undefined;
}

function findEscapeFault(escaped: string, groups: readonly string[], isUnicode: boolean): string | undefined {
  if (isUnicode) return undefined;
  if (/^\\[pPu]\{/.test(escaped)) {
    return `has ${escaped}, which is plain text outside Unicode mode. That mode needs known properties, such as \\p{L} or \\p{Script=Hangul}, a backslash before a lone brace or bracket, and none before signs such as - : " or a space.`;
  }
  const isLost = escaped.startsWith("\\k<")
    ? !groups.includes(`(?${escaped.slice(2)}`)
    : /^\\[1-9]/.test(escaped) && Number(escaped.slice(1)) > groups.length;
  if (isLost) return `has ${escaped}, but no such group. Add the group, or remove it.`;
  if (!/^\\[A-Za-z]$/.test(escaped) || /[bBdDsSwWfnrtv]/.test(escaped)) return undefined;
  const letter = escaped.slice(1);
  const advice = FOR_ESCAPE[letter] ?? `Write \\\\${letter} for a backslash and the letter.`;
  return `has ${escaped}, which JavaScript reads as the letter ${letter}. ${advice}`;
}

function findBoundaryFault(tokens: readonly string[], index: number): string | undefined {
  const [left, right] = [neighbours(tokens, index, -1), neighbours(tokens, index, 1)];
  // Between "PR" and a Korean particle there is a boundary.
  const lacksBoundary = (side: string[], other: string[]): string | undefined =>
    other.length > 0 && other.every(holdsAsciiWord) ? undefined : side.find(isOtherLetter);
  const letter = lacksBoundary(left, right) ?? lacksBoundary(right, left);
  if (letter === undefined) return undefined;
  return `has \\b beside ${clip(letter, 40)}, where it finds no edge of a word: it knows only ASCII letters. Remove it, or write (?<!\\p{L}) before the word and (?!\\p{L}) after it.`;
}

/** The tokens that can match next to `index`, into groups and their alternatives. The pattern's end is "". */
function neighbours(tokens: readonly string[], index: number, step: 1 | -1): string[] {
  const found: string[] = [];
  const [enters, leaves] = step === 1 ? ["(", ")"] : [")", "("];
  /** For each group that was entered, whether its alternatives start beside `index`. */
  const entered: boolean[] = [];
  let state: "seeking" | "found" | "leaving" = "seeking";
  for (let at = index + step; at >= 0 && at < tokens.length; at += step) {
    const token = tokens[at] as string;
    if (token.startsWith(enters)) entered.push(state === "seeking");
    else if (token.startsWith(leaves)) {
      if (entered.pop() === undefined && state === "leaving") state = "seeking";
    } else if (token === "|") {
      if (entered.at(-1)) state = "seeking";
      else if (entered.length === 0 && state === "seeking") state = "leaving";
    } else if (state === "seeking" && !/^(?:[*+?]|\{.+)$/.test(token)) {
      found.push(token);
      state = "found";
    }
    if (state === "found" && entered.length === 0) return found;
  }
  return [...found, ""];
}

function holdsAsciiWord(token: string): boolean {
  return /\\[dw]/.test(token) || /\w/.test(token.replace(ESCAPES, ""));
}

function isOtherLetter(token: string): boolean {
  if (token.startsWith("[^") || holdsAsciiWord(token)) return false;
  if (/\\p\{(?:sc|scx|Script\w*)=(?!Lat)/.test(token)) return true;
  const spelt = token.replace(/\\u([\da-f]{4})/gi, (_, unit) => String.fromCharCode(Number.parseInt(unit, 16)));
  return /[\p{L}\p{M}]/u.test(spelt.replace(ESCAPES, ""));
}
