// Searches text as a reader sees it, unless what is sought is itself an invisible character.
import { compileRegex } from "../../model/pattern.js";
import { memo } from "../../util/memo.js";
import { searchInTime } from "../../util/regex-time.js";
import { type Need, needOf } from "./regex-parts.js";

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const ODD_SPACE = /[\u00a0\u2000-\u200a\u202f\u205f]/g;
const INSIDE_WORDS = /(?<=[\p{L}\p{N}])[\p{Default_Ignorable_Code_Point}\p{Zs}]+(?=[\p{L}\p{N}])/gu;
const CODE_POINT = /\\(?:x([\da-f]{2})|u([\da-f]{4})|u\{([\da-f]{1,5})\})/gi;
const INVISIBLE_CLASS =
  /\\p\{(?:\w+=)?(?:Cf?|Format|DI|Default_Ignorable_Code_Point|Bidi_C\w*|VS|Variation_Selector)\}/;

/** `raw` is there only for a pattern that names an invisible character. */
const regexes = new Map<string, { seen: RegExp; raw?: RegExp }>();

export function hasPart(text: string, part: string): boolean {
  if (text.normalize("NFC").includes(part.normalize("NFC"))) return true;
  const sought = asSeen(part);
  return (sought.trim() !== "" || sought === part) && asSeen(text).includes(sought);
}

export function hasMatch(text: string, source: string): boolean {
  const { seen, raw } = memo(regexes, source, () => ({
    seen: compileRegex(source.replace(INSIDE_WORDS, asSeen)),
    raw: namesInvisible(source) ? compileRegex(source) : undefined,
  }));
  const finds = (pattern: RegExp, within: string): boolean =>
    searchInTime("$regex", pattern, within, () => pattern.test(within));
  return finds(seen, asSeen(text)) || (raw !== undefined && finds(raw, text.normalize("NFC")));
}

/** A text that has a part or a match meets its need in one of these. */
export function formsOf(text: string): Set<string> {
  return new Set([asSeen(text), text.normalize("NFC")]);
}

export function needOfPart(part: string): Need {
  return part === "" ? { all: [] } : { any: [...formsOf(part)].filter((form) => form !== "") };
}

export function needOfRegex(source: string): Need {
  return namesInvisible(source) ? { all: [] } : needOf(source.normalize("NFC"));
}

function asSeen(text: string): string {
  return text.replace(INVISIBLE, "").replace(ODD_SPACE, " ").normalize("NFC");
}

function namesInvisible(source: string): boolean {
  const spelt = source.replace(CODE_POINT, (_, byte, unit, point) =>
    String.fromCodePoint(Number.parseInt(byte ?? unit ?? point, 16)),
  );
  return asSeen(spelt) !== spelt.normalize("NFC") || INVISIBLE_CLASS.test(source);
}
