import { type Json, tryParseJson } from "../util/json.js";

/** A string that never closes matches too, so that the search stays linear. */
const TOKEN = /'(?:[^'\\]|\\.)*'?|"(?:[^"\\]|\\.)*"?|\b(?:True|False|None)\b/g;
const WORDS: Readonly<Record<string, string>> = { True: "true", False: "false", None: "null" };
const ESCAPES: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t" };
/** The pattern for a string takes stack in step with its length. */
const MAX_LENGTH = 1_000_000;

/** Python's `repr` of plain data. Gives nothing for any other text. */
export function parsePythonLiteral(text: string): Json | undefined {
  if (text.length > MAX_LENGTH || !/^[{[']/.test(text)) return undefined;
  const json = tryParseJson(text);
  if (json !== undefined) return json;
  return tryParseJson(text.replace(TOKEN, (token) => WORDS[token] ?? JSON.stringify(unescaped(token.slice(1, -1)))));
}

function unescaped(text: string): string {
  return text.replace(/\\(x[\da-f]{2}|u[\da-f]{4}|U000[\da-f]{5}|.)/g, (_match, code: string) =>
    code.length > 1 ? String.fromCodePoint(Number.parseInt(code.slice(1), 16)) : (ESCAPES[code] ?? code),
  );
}
