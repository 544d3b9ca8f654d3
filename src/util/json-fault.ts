import { clip } from "./text.js";

const SPACE = /[ \t\r\n]*/y;
const SCALAR = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;
const END_OF_PLAIN_TEXT = /["\\]|[^ -\uffff]/g;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;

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

/** How much of the text could be the start of a JSON value. */
function endOfJson(text: string): number {
  let at = 0;
  const skip = (pattern: RegExp): boolean => {
    pattern.lastIndex = at;
    if (!pattern.test(text)) return false;
    at = pattern.lastIndex;
    return true;
  };
  const sign = (wanted: string | undefined): boolean => {
    skip(SPACE);
    if (wanted === undefined || text[at] !== wanted) return false;
    at++;
    return true;
  };
  const restOfString = (): boolean => {
    do {
      END_OF_PLAIN_TEXT.lastIndex = at;
      at = END_OF_PLAIN_TEXT.exec(text)?.index ?? text.length;
    } while (skip(ESCAPE));
    return text[at] === '"' && sign('"');
  };

  const closers: string[] = [];
  for (;;) {
    if (closers.at(-1) === "}" && !(sign('"') && restOfString() && sign(":"))) return at;
    const closer = sign("[") ? "]" : sign("{") ? "}" : undefined;
    if (closer === undefined) {
      if (!(sign('"') ? restOfString() : skip(SCALAR))) return at;
    } else if (!sign(closer)) {
      closers.push(closer);
      continue;
    }
    while (sign(closers.at(-1))) closers.pop();
    if (closers.length === 0 || !sign(",")) return at;
  }
}
