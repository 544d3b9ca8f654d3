import { type Prose, plainText } from "../util/prose.js";
import { clip } from "../util/text.js";

// Controls, line separators, overrides of writing direction, and halves of surrogate pairs.
const UNPRINTABLE = /[\p{Cc}\p{Zl}\p{Zp}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;
const SHORT_ESCAPES: Record<string, string> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };
// biome-ignore lint/suspicious/noControlCharactersInRegex: colour codes start with ESC
const COLOR_CODE = /\u001b\[[\d;]*[mK]/g;

const MAX_MESSAGE = 2000;

/** One line, in which whatever a screen would obey rather than show is spelled out. */
export function printable(text: string): string {
  return text.replace(
    UNPRINTABLE,
    (char) => SHORT_ESCAPES[char] ?? `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/**
 * Keeps a whole line from being read as a workflow command: `::` counts at its start, and `##[` anywhere.
 * The mark is a visible one, since a culture-aware search skips zero-width characters.
 */
export function defuse(line: string): string {
  if (!/[#:]/.test(line)) return line;
  return line.replace(/(?<=#\p{Cf}*#\p{Cf}*)\[/gu, "\\[").replace(/^([\s\p{Cf}]*)(?=:\p{Cf}*:)/u, "$1\\");
}

/** A message as printable parts of bounded length. Neighbouring parts of one kind are merged. */
export function printableProse(message: Prose): Prose {
  const parts: Prose = [];
  let room = MAX_MESSAGE;
  for (const part of message) {
    const whole = plainText([part]);
    const text = clip(whole, room);
    const last = parts.at(-1);
    if (typeof part === "string") {
      const words = printable(text.replace(COLOR_CODE, "").replace(/\s+/g, " "));
      if (typeof last === "string") parts[parts.length - 1] = last + words;
      else if (words !== "") parts.push(words);
    } else if (typeof last === "object") last.code += printable(text);
    else parts.push({ code: text.trim() === "" ? printable(`"${text}"`) : printable(text) });
    room -= whole.length;
    if (room < 0) break;
  }
  return parts;
}

/** A message as one line that is safe in a log. */
export function logLine(message: Prose): string {
  return defuse(plainText(printableProse(message)));
}

/** What a program printed, as printable lines. A long text keeps its `first` and `last` lines. */
export function outputLines(output: string, { first = 0, last = Infinity, width = Infinity } = {}): string[] {
  const lines = output
    .replace(COLOR_CODE, "")
    .trimEnd()
    .split(/\r\n|[\r\n]/);
  const omitted = lines.length - first - last;
  const kept =
    omitted > 1 ? [...lines.slice(0, first), `… ${omitted} lines left out`, ...lines.slice(first + omitted)] : lines;
  return kept.map((line) => clip(printable(line.replaceAll("\t", "  ")), width));
}

/** Text of several lines, such as an error that quotes a build's output, made safe for a terminal or a log. */
export function logText(text: string): string {
  return outputLines(text).map(defuse).join("\n");
}
