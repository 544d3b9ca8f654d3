import { distance } from "fastest-levenshtein";

/** Cuts text to `max` characters and an ellipsis, never inside a surrogate pair. */
export function clip(text: string, max: number): string {
  return text.length <= max ? text : `${text.slice(0, max).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** Spaces that look like an ordinary one, or like nothing. Text from a web page brings them along. */
export const HIDDEN_CHARACTER = /[\u00a0\u00ad\u2000-\u200b\u200e\u200f\u202f\u2060\ufeff]/;

export function codePointOf(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
}

export function plural(count: number, singular: string, many = `${singular}s`): string {
  return `${count} ${count === 1 ? singular : many}`;
}

/** The candidate that `word` is most likely a typo of, if any is close. */
export function nearest(
  word: string,
  candidates: Iterable<string>,
  maxEdits = Math.max(2, word.length / 3),
): string | undefined {
  const fold = (text: string): string => text.slice(0, 200).toLowerCase().replace(/[_-]/g, "");
  let best: string | undefined;
  let bestDistance = maxEdits + 0.5;
  for (const candidate of candidates) {
    const edits = distance(fold(word), fold(candidate));
    if (edits < bestDistance) [best, bestDistance] = [candidate, edits];
  }
  return best;
}

const PLAIN_NAME = /^[\w.-]*$/;

/** Whether a tool or model name fits a pattern in which `*` stands for any text. */
export function nameMatches(pattern: string, name: string): boolean {
  if (pattern === name) return true;
  if (PLAIN_NAME.test(pattern) && PLAIN_NAME.test(name)) return false;
  const text = name.normalize("NFC");
  const [first = "", ...rest] = pattern.normalize("NFC").split("*");
  const last = rest.pop();
  if (last === undefined) return first === text;
  if (!text.startsWith(first)) return false;
  let position = first.length;
  for (const piece of rest) {
    position = text.indexOf(piece, position);
    if (position === -1) return false;
    position += piece.length;
  }
  return text.length - last.length >= position && text.endsWith(last);
}

export function matchesAny(patterns: readonly string[], name: string): boolean {
  return patterns.some((pattern) => nameMatches(pattern, name));
}

/** Rounding never makes a rate look perfect, or nil. */
export function percent(rate: number): string {
  return `${rate > 0 && rate < 1 ? Math.min(99, Math.max(1, Math.round(rate * 100))) : rate * 100}%`;
}

export function shortCommit(commit: string): string {
  return commit.slice(0, 7);
}
