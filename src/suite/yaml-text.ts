// Text in a check, as its author meant it: YAML's quotes and blocks can leave a guard that nothing ever fits.
import { MATCHERS } from "../model/fixture.js";
import { quote } from "../util/place.js";
import { DATA_KEYS } from "./yaml-traps.js";
import type { Scalar } from "./yaml-tree.js";

const CONFIG_PATTERNS = ["toolError", "redact", "ignoreText"];
const NAME_KEYS = ["tool", "model", "calls", "never", "before", "writes", "idempotent", "when", "after"];
const CHECK_SECTIONS = ["expect", "rules"];
const QUOTED_MATCHER = new RegExp(`^\\{?\\s*\\$(?:${MATCHERS.map((name) => name.slice(1)).join("|")}): `);
/** `\\d+` or `\\bword\\b`, but not `C:\\data`. */
const DOUBLED_ESCAPE = /(?<!\\)\\(\\[bdswDSW])(?![A-Za-z\d]|\\[+*{])|^\\(\\b)/;

/** Where in a file a value stands. */
export interface Position {
  /** Inside a user's own text or data. */
  inData: boolean;
  inCheck: boolean;
  /** Under `never` or `$not`, where a value that fits nothing passes. */
  inGuard: boolean;
  /** Under `$literal` or `reference`, which hold no matchers. */
  isLiteral: boolean;
  /** `part` is searched for or compared with, and `value` must be equal. */
  role?: "regex" | "name" | "part" | "value";
}

export const TOP: Position = { inData: false, inCheck: false, inGuard: false, isLiteral: false };

export function positionUnder(parent: Position, key: string): Position {
  const { inData, inCheck, inGuard, isLiteral } = parent;
  return {
    inData: inData || DATA_KEYS.has(key),
    inCheck: inCheck || (!inData && CHECK_SECTIONS.includes(key)),
    inGuard: inGuard || (inCheck && (key === "$not" || (!inData && key === "never"))),
    isLiteral: isLiteral || key === "$literal" || (!inData && (key === "reference" || key === "judge")),
    role: roleUnder(parent, key),
  };
}

function roleUnder({ inData, inCheck, isLiteral }: Position, key: string): Position["role"] {
  if (!inData && CONFIG_PATTERNS.includes(key)) return "regex";
  if (!inData && (inCheck ? NAME_KEYS.includes(key) : key === "writes")) return "name";
  if (!inCheck) return undefined;
  if (isLiteral) return "value";
  if (key === "$regex") return "regex";
  const isPart = ["$contains", "$gte", "$lte"].includes(key) || (!inData && (key === "error" || key === "throws"));
  return isPart ? "part" : "value";
}

/** The text that is meant, or why that cannot be told. `file` is the whole file. */
export function readText(node: Scalar, at: Position, file: string): { text: string; trap?: string } {
  const whole = String(node.value);
  if (at.role === undefined) return { text: whole };
  const written = file.slice(node.offset, node.end);
  const isBlock = node.style === "folded" || node.style === "literal";
  const gainedBreak = isBlock && whole.endsWith("\n") && !/^[|>]\d?\+/.test(written);
  const text = gainedBreak && at.role !== "value" ? whole.slice(0, -1) : whole;
  if (at.role === "regex") return { text, trap: trapInRegex(node, linesIn(written, isBlock), file) };
  if (at.role === "name") return { text, trap: trapInName(text, linesIn(written, isBlock)) };
  if (!at.isLiteral && QUOTED_MATCHER.test(text)) {
    return {
      text,
      trap: `${quote(text)} is read as text, not as a matcher. Remove the quotes or the "${isBlock ? written[0] : "|"}" around it, or put it under "$literal".`,
    };
  }
  if (at.inGuard && gainedBreak && at.role === "value") {
    const trap = `this block ends in a line break, so text without one would get past the guard. Write "${written[0]}-" to drop it, or "${written[0]}+" to keep it.`;
    return { text, trap };
  }
  if (at.inGuard && node.style === "double" && /(?<!\\)\\[abefv0NLP]/.test(written)) {
    return {
      text,
      trap: `double quotes turn the backslash in ${quote(text)} into a control character. Use single quotes.`,
    };
  }
  return { text };
}

function linesIn(written: string, isBlock: boolean): string[] {
  if (!written.includes("\n")) return [written];
  return written
    .split("\n")
    .slice(isBlock ? 1 : 0)
    .map((line) => line.trim())
    .filter(Boolean);
}

function trapInName(name: string, lines: readonly string[]): string | undefined {
  if (lines.length <= 1 && name === name.trim() && !/[,\n]|: /.test(name)) return undefined;
  return `${quote(name)} is read as one name, which no tool has. Give each name an entry of its own, with no space or quotes around it.`;
}

function trapInRegex({ style, value, end }: Scalar, lines: readonly string[], file: string): string | undefined {
  const isSoundBreak = (before: string, after: string): boolean => {
    if (style === "double" && /(?<!\\)\\$/.test(before)) return true;
    if (style === "literal") return !/(?<!\\)(?:[|(]|\(\?:)$/.test(before) && !/^[|)]/.test(after);
    return /[\p{L}\p{N},]$/u.test(before) && /^[\p{L}\p{N}]/u.test(after);
  };
  if (lines.some((line, index) => index > 0 && !isSoundBreak(lines[index - 1] as string, line))) {
    return `YAML keeps each line break in this pattern${style === "literal" ? "" : " as a space"}, which the text would have to hold too. Write it on one line.`;
  }
  if (style === "plain" && /^ #[^\s#]/.test(file.slice(end, end + 3))) {
    return 'YAML reads " #" as the start of a comment, and drops the rest of this pattern. Put it in single quotes, or a space after "#" if it is a comment.';
  }
  const doubled = style === "double" ? null : DOUBLED_ESCAPE.exec(String(value));
  if (!doubled) return undefined;
  const single = doubled[1] ?? doubled[2];
  return `outside double quotes, \\${single} looks for a backslash and a letter. Write ${single}, or [\\\\] for a backslash.`;
}
