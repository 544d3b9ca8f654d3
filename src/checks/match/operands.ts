import type * as z from "zod";
import { MATCHERS, type MatcherName } from "../../model/fixture.js";
import { isMatcher, looksLikeMatcher } from "../../model/pattern.js";
import { findRegexFault } from "../../model/regex-faults.js";
import { isObject, type Json } from "../../util/json.js";
import { type Place, quote } from "../../util/place.js";
import { showValue } from "../../util/shape.js";
import { nearest } from "../../util/text.js";
import { isChangeMatcher } from "./changes.js";
import { SOURCE } from "./flow.js";

type Schema = z.core.JSONSchema.JSONSchema;

interface Operand {
  wanted: string;
  accepts(operand: Json): boolean;
  /** The same, for an editor. */
  schema: Schema;
  /** Whether the operand is a pattern, or a list of them. */
  nests?: true;
}

export const PATTERN_REF: Schema = { $ref: "#/definitions/pattern" };
/** Points an editor at the matchers. Draft 7 ignores whatever stands beside a `$ref`, descriptions included. */
export const PATTERN = { allOf: [PATTERN_REF] };

const ANY: Operand = { wanted: "a value", accepts: () => true, schema: PATTERN, nests: true };
const FLAG: Operand = { wanted: "true", accepts: (flag) => flag === true, schema: { const: true } };
const LIST: Operand = {
  ...ANY,
  wanted: "a list",
  accepts: Array.isArray,
  schema: { type: "array", items: PATTERN_REF },
};
const BOUND: Operand = {
  wanted: "a number or text",
  accepts: (bound) =>
    ["number", "bigint", "string"].includes(typeof bound) ||
    (isObject(bound) && String(Object.keys(bound)) === "$from"),
  schema: { anyOf: [{ type: "number" }, { type: "string" }, { type: "object", required: ["$from"], ...PATTERN }] },
  nests: true,
};
const REGEX: Operand = {
  wanted: "a regular expression, as text",
  accepts: (source) => typeof source === "string" && source !== "",
  schema: { type: "string", minLength: 1 },
};
const PART: Operand = { ...ANY, wanted: "some text, or an item", accepts: (part) => part !== "" };
const CHOICES: Operand = {
  wanted: "a list with an entry",
  accepts: (list) => Array.isArray(list) && list.length > 0,
  schema: { ...LIST.schema, minItems: 1 },
  nests: true,
};
const LENGTH: Operand = {
  wanted: "a whole number or a matcher",
  accepts: (length) => isObject(length) || (Number.isInteger(length) && Number(length) >= 0),
  schema: {
    anyOf: [
      { type: "integer", minimum: 0 },
      { type: "object", ...PATTERN },
    ],
  },
  nests: true,
};

const PATH: Operand = {
  wanted: "TOOL.args.PATH or TOOL.result.PATH",
  accepts: (source) => typeof source === "string" && SOURCE.test(source),
  schema: { type: "string", pattern: "^.+\\.(args|result)(\\..+)?$" },
};

export const OPERANDS: Record<MatcherName, [Operand, description: string]> = {
  $regex: [REGEX, "Text in which this JavaScript regular expression is found."],
  $contains: [PART, "Text with this part, or a list with an item that fits."],
  $oneOf: [CHOICES, "Any item of this list."],
  $gte: [BOUND, "At least this number or time, or this text in character order."],
  $lte: [BOUND, "At most this number or time, or this text in character order."],
  $any: [FLAG, "With `true`: any value that is present, null included."],
  $absent: [FLAG, "With `true`: a missing field."],
  $length: [LENGTH, "A list or text of this length, which may be a matcher."],
  $unordered: [LIST, "A list of exactly these items, in any order."],
  $not: [ANY, "Whatever this value does not fit, a missing field included."],
  $literal: [{ ...ANY, schema: {}, nests: undefined }, "Exactly this value, with no key read as a matcher."],
  $from: [PATH, "The value in an earlier successful call: TOOL.args.PATH or TOOL.result.PATH. `*` is any item."],
  $seen: [FLAG, "With `true`: text or a number that an earlier user message or successful result holds, whole."],
  $added: [LIST, "In `state`: exactly these items are new. With no matcher beside it, the old ones are untouched."],
  $removed: [LIST, "In `state`: exactly these items are gone."],
  $changed: [LIST, "In `state`: exactly these items changed, to these values."],
};

/** Reports every unknown or misused matcher in a pattern. */
export function checkPattern(pattern: Json | undefined, place: Place, inState = false): void {
  if (Array.isArray(pattern)) {
    for (const [index, item] of pattern.entries()) checkPattern(item, place.at(index), inState);
  }
  if (!isObject(pattern)) return;
  const keys = Object.keys(pattern);
  const field = keys.find((key) => !looksLikeMatcher(key));
  for (const key of keys) {
    const value = pattern[key] as Json;
    if (typeof value !== "object" && !looksLikeMatcher(key)) continue;
    const here = place.at(key);
    if (!looksLikeMatcher(key)) checkPattern(value, here, inState);
    else if (!Object.hasOwn(OPERANDS, key)) here.report(`unknown matcher ${quote(key)}. ${adviseOnMatcher(key)}`);
    else if (field !== undefined) {
      here.report(`the matcher ${quote(key)} stands beside the field ${quote(field)}. Put it under a field, or alone.`);
    } else checkOperand(key as MatcherName, value, here, inState);
  }
}

/** For `error` and `throws`, which are held to a message. */
export function checkErrorPattern(pattern: Json | undefined, place: Place): void {
  checkPattern(pattern, place);
  if (place.sound && isObject(pattern) && !isMatcher(pattern)) {
    place.report(`${place.name} is compared with a message. Give true, a part of the message, or a matcher.`);
  }
}

export function checkRegex(source: string, place: Place): void {
  const fault = findRegexFault(source);
  if (fault) place.report(`${place.name} ${fault}`);
}

function adviseOnMatcher(key: string): string {
  const guess = nearest(key, MATCHERS);
  const advice = guess ? `Did you mean ${quote(guess)}?` : `The matchers are ${MATCHERS.join(", ")}.`;
  return `${advice} If it is a field's name, put its map under "$literal".`;
}

function checkOperand(name: MatcherName, operand: Json, place: Place, inState: boolean): void {
  const [{ wanted, accepts, nests }] = OPERANDS[name];
  if (isChangeMatcher(name) && !inState)
    place.report(
      `${quote(name)} compares with the state before. Use it only in "state", and not inside "$contains" or "$unordered".`,
    );
  else if (!accepts(operand)) place.report(`${place.name} takes ${wanted}, but is ${showValue(operand)}.`);
  else if (name === "$regex") checkRegex(String(operand), place);
  else if (nests) checkPattern(operand, place, inState && name !== "$contains" && name !== "$unordered");
}
