import { MATCHERS, type MatcherName } from "../../model/fixture.js";
import { compileRegex, isMatcher, looksLikeMatcher } from "../../model/pattern.js";
import { messageOf } from "../../util/errors.js";
import { isObject, type Json } from "../../util/json.js";
import { type Place, quote } from "../../util/place.js";
import { showValue } from "../../util/shape.js";
import { clip, nearest } from "../../util/text.js";

interface Operand {
  wanted: string;
  accepts(operand: Json): boolean;
  /** Whether the operand is a pattern, or a list of them. */
  nests?: true;
}

const isNumber = (operand: Json): boolean => typeof operand === "number" || typeof operand === "bigint";
const BOUND: Operand = { wanted: "a number or text", accepts: (bound) => isNumber(bound) || typeof bound === "string" };
const FLAG: Operand = { wanted: "true", accepts: (flag) => flag === true };
const LIST: Operand = { wanted: "a list", accepts: Array.isArray, nests: true };

const OPERANDS: Record<MatcherName, Operand> = {
  $regex: { wanted: "a regular expression, as text", accepts: (source) => typeof source === "string" && source !== "" },
  $contains: { wanted: "some text, or an item", accepts: (part) => part !== "", nests: true },
  $oneOf: { wanted: "a list with an entry", accepts: (list) => Array.isArray(list) && list.length > 0, nests: true },
  $gte: BOUND,
  $lte: BOUND,
  $any: FLAG,
  $absent: FLAG,
  $length: {
    wanted: "a whole number or a matcher",
    accepts: (length) => isObject(length) || (Number.isInteger(length) && Number(length) >= 0),
    nests: true,
  },
  $unordered: LIST,
  $not: { wanted: "a value", accepts: () => true, nests: true },
  $literal: { wanted: "a value", accepts: () => true },
  $added: LIST,
};

/** Reports every unknown or misused matcher in a pattern. */
export function checkPattern(pattern: Json | undefined, place: Place, inState = false): void {
  if (Array.isArray(pattern)) {
    for (const [index, item] of pattern.entries()) checkPattern(item, place.at(index), inState);
  }
  if (!isObject(pattern)) return;
  const field = Object.keys(pattern).find((key) => !looksLikeMatcher(key));
  for (const [key, value] of Object.entries(pattern)) {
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
  try {
    compileRegex(source);
  } catch (error) {
    place.report(`${place.name} is not a JavaScript regular expression (${clip(messageOf(error), 200)}). Correct it.`);
  }
}

function adviseOnMatcher(key: string): string {
  const guess = nearest(key, MATCHERS);
  const advice = guess ? `Did you mean ${quote(guess)}?` : `The matchers are ${MATCHERS.join(", ")}.`;
  return `${advice} If it is a field's name, put its map under "$literal".`;
}

function checkOperand(name: MatcherName, operand: Json, place: Place, inState: boolean): void {
  const { wanted, accepts, nests } = OPERANDS[name];
  if (name === "$added" && !inState) place.report('"$added" compares with the state before. Use it only in "state".');
  else if (!accepts(operand)) place.report(`${place.name} takes ${wanted}, but is ${showValue(operand)}.`);
  else if (name === "$regex") checkRegex(String(operand), place);
  else if (nests) checkPattern(operand, place, inState);
}
