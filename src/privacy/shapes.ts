// Secrets that are known by their look.
import { Buffer } from "node:buffer";
import { matchesOf, type Span } from "./search.js";

// No shape may start inside a run of its own characters: that keeps the search linear. An escaped line break, as in
// JSON text, does not count as part of the run.
const START = String.raw`(?:(?<![\w-])|(?<=\\[nrt]))`;
const TOKEN_SHAPES = [
  String.raw`sk-(?=[\w-]{0,200}[\dA-Z])[\w-]{20,}`,
  String.raw`[sr]k_(?:live|test)_\w{16,}`,
  String.raw`(?:gh[pousr]|github_pat|npm|hf|gsk|lsv2_pt|lsv2_sk)_(?=[A-Za-z\d]{20})\w+`,
  String.raw`(?:glpat|xox[abeprs]|xapp)-(?=[\w-]{0,200}[\dA-Z])[\w-]{16,}`,
  String.raw`(?:AKIA|ASIA)[A-Z\d]{16}\b`,
  String.raw`AIza[\w-]{35}`,
  String.raw`ya29\.[\w-]{20,}`,
  String.raw`eyJ[\w-]{8,}\.eyJ[\w-]{8,}\.[\w-]*`,
];
const BEARER = /(?<=\b[Bb]earer )(?=[\w.~+/-]{0,200}\d|[\w.~+/-]{24})[\w.~+/-]{8,}=*/g;
const BASIC = /(?<=\b[Bb]asic )[A-Za-z\d+/]{8,}=*/g;
const URL_PASSWORD = /(?<=:\/\/[^\s:/@"]{0,100}:)[^\s/@"]{1,200}(?=@)/g;
const SHAPES = [
  new RegExp(`${START}(?:${TOKEN_SHAPES.join("|")})`, "g"),
  // A key that was cut short has no last line, and is still secret.
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----[\s\S]*?(?:-----END [A-Z ]{0,50}-----|(?=")|$)/g,
  BEARER,
  URL_PASSWORD,
];

/** Every shape holds one of these. Most text has none, and is spared the slower searches. */
const SHAPE_HINT =
  /sk-|k_[lt]|gh[pousr]_|_pat_|npm_|hf_|gsk_|lsv2_|glpat-|xox|xapp-|A[KS]IA|AIza|ya29|eyJ|-----B|earer |asic |:\/\//;

export function shapeSpans(text: string): Span[] {
  return SHAPE_HINT.test(text) ? [...SHAPES.flatMap((shape) => matchesOf(shape, text)), ...basicSpans(text)] : [];
}

/** Those that only their place gives away, so that they would not be known elsewhere. */
export function credentialsIn(text: string): string[] {
  if (!SHAPE_HINT.test(text)) return [];
  const spans = [
    ...(text.includes("earer ") ? matchesOf(BEARER, text) : []),
    ...(text.includes("@") && text.includes("://") ? matchesOf(URL_PASSWORD, text) : []),
    ...basicSpans(text),
  ];
  return spans.map((span) => text.slice(...span));
}

/** `Basic` is also a word, so what follows must decode to `user:password`. */
function basicSpans(text: string): Span[] {
  if (!text.includes("asic ")) return [];
  return matchesOf(BASIC, text).filter((span) =>
    /^[!-9;-~]*:[^\p{Cc}\ufffd]*$/u.test(Buffer.from(text.slice(...span), "base64").toString()),
  );
}
