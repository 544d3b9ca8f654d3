import type { Prose } from "../util/prose.js";
import { printableProse } from "./safe-text.js";

// A backslash stops Markdown, but not GitHub's mentions, references, bare links and emoji. A zero-width space does.
const GITHUB_TRIGGER = /@|#(?=\d)|GH-(?=\d)|:(?=\/\/|[\w+-]+:)|www(?=\.)/gi;
const MARKUP = /[\\`*[\]<>&|~$#]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu;

/** A message as inline Markdown that shows just its text, wherever in a line it stands. */
export function inline(message: Prose): string {
  return printableProse(message)
    .map((part) => (typeof part === "string" ? escapeWords(part) : codeSpan(part.code)))
    .join("")
    .trim()
    .replace(/^(?=[-+=])|(?<=^\d+)(?=[.)](?: |$))|^(?=:-)/, "\\");
}

export function link(label: string, url: string | undefined): string {
  if (url === undefined) return label;
  return `[${label}](${url.replace(/[\s()<>\\]/g, (char) => `%${char.charCodeAt(0).toString(16).padStart(2, "0")}`)})`;
}

/** A code block around printable lines. */
export function fenced(language: string, lines: readonly string[]): string {
  const body = lines.join("\n");
  const fence = backticksAround(body, 3);
  return `${fence}${language}\n${body}\n${fence}`;
}

/** `summary` is HTML, and so never holds outside text. */
export function details(summary: string, body: string): string {
  return `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}

/** In UTF-8 bytes. */
export function sizeOf(text: string): number {
  return new TextEncoder().encode(text).length;
}

function escapeWords(words: string): string {
  return words.replace(GITHUB_TRIGGER, "$&\u200b").replace(MARKUP, "\\$&");
}

function codeSpan(code: string): string {
  const ticks = backticksAround(code, 1);
  const padding = /^[` ]|[` ]$/.test(code) ? " " : "";
  return `${ticks}${padding}${code}${padding}${ticks}`;
}

function backticksAround(text: string, atLeast: number): string {
  return "`".repeat((text.match(/`+/g) ?? []).reduce((count, run) => Math.max(count, run.length + 1), atLeast));
}
