// The package's main file is UMD, whose requires a bundler cannot follow.
import { printParseErrorCode, visit } from "jsonc-parser/lib/esm/main.js";
import { clip } from "./text.js";

const STRING_ERROR = /^(?:UnexpectedEndOfString|InvalidUnicode|Invalid(?:Escape)?Character)$/;
const ESCAPE_OR_FAULT = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})|(\\|[^ -\uffff])/g;

/** By what stands where the JSON breaks off. */
const CAUSES: readonly [RegExp, string][] = [
  [/^```/, "remove the Markdown fence"],
  [/^(?:\/[/*]|#)/, "remove the comment"],
  [/^(?:NaN|-?Infinity)\b/, "JSON has no NaN or Infinity, so write null"],
  [/^(?:'|True\b|False\b|None\b)/, "this is how Python or JavaScript prints a value, so write it as JSON"],
  [/^[“”]/, "use straight quotes"],
  [/^[\u00a0\u3000\u200b\ufeff]/, "remove the no-break or invisible space"],
  [/^\\/, "write a backslash as \\\\"],
];

/** Where and why `text` is not JSON. Node's own message has no line, and on Node 20 often no position. */
export function describeJsonFault(text: string): string {
  const at = endOfJson(text);
  const before = text.slice(0, at);
  if (!/[^\t-\r ]/.test(text.slice(at))) {
    return before.trim() === "" ? "it is empty" : "it ends early: check that it was written whole";
  }
  const lines = before.split(/\r\n?|\n/);
  const rest = text.slice(at, at + 80);
  const cause =
    /^[\]}]/.test(rest) && before.trimEnd().endsWith(",")
      ? "remove the comma after the last item"
      : CAUSES.find(([start]) => start.test(rest))?.[1];
  const found = clip(rest.split(/[\r\n]/)[0] ?? "", 40) || "line break";
  return `line ${lines.length}, column ${(lines.at(-1) ?? "").length + 1}: ${cause ?? `unexpected ${found}`}`;
}

/** The offset of the first fault. The parser recurses, so `text` must have passed the nesting limit. */
function endOfJson(text: string): number {
  let at = text.length;
  const stop = new Error();
  const onError = (code: number, offset: number, length: number): never => {
    at = offset + soundPart(text.slice(offset, offset + length), printParseErrorCode(code));
    // Past a fault, brackets that the limit took for text could nest without end.
    throw stop;
  };
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch (error) {
    if (error !== stop) throw error;
  }
  return at;
}

/** The parser names only the token that holds a fault. */
function soundPart(token: string, error: string): number {
  if (error === "InvalidSymbol") return /^(?:true|false|null)/.exec(token)?.[0].length ?? 0;
  if (!STRING_ERROR.test(error)) return 0;
  for (const match of token.matchAll(ESCAPE_OR_FAULT)) if (match[1]) return match.index;
  return token.length;
}
