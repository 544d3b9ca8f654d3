// Models send 7 and "7" alike, and tools take both. A guard against the one must hold against the other.
import type { Pattern } from "../../model/fixture.js";
import { isMatcher } from "../../model/pattern.js";
import { mapFields } from "../../model/rewrite.js";
import { isObject, type Json, tryParseJson } from "../../util/json.js";
import { childOf } from "./difference.js";
import { findDifference } from "./value.js";

const NUMERAL = /^-?(?:0|[1-9]\d{0,99})(?:\.\d{1,99})?$/;

/** `actual`, with its numbers as text or as numbers, whichever the pattern has in that place. */
export function inTermsOf(pattern: Pattern | undefined, actual: Json): Json {
  if (isMatcher(pattern)) {
    return Object.entries(pattern).reduce((value, [name, operand]) => forMatcher(name, operand, value), actual);
  }
  if (Array.isArray(actual)) return actual.map((item, index) => inTermsOf(childOf(pattern, index), item));
  if (isObject(actual)) return mapFields(actual, (key, item) => [key, inTermsOf(childOf(pattern, key), item)]);
  if (isNumber(pattern)) return asNumber(actual);
  return typeof pattern === "string" && isNumber(actual) && asNumber(pattern) === actual ? pattern : actual;
}

/** The pattern, with each bound that is a quoted number as that number. */
export function withNumericBounds(pattern: Pattern): Pattern {
  if (Array.isArray(pattern)) return pattern.map(withNumericBounds);
  if (!isObject(pattern)) return pattern;
  return mapFields(pattern, (key, item) => {
    if (key === "$literal") return [key, item];
    return [key, key === "$gte" || key === "$lte" ? asNumber(item) : withNumericBounds(item)];
  });
}

function forMatcher(name: string, operand: Json, actual: Json): Json {
  switch (name) {
    case "$regex":
      return isNumber(actual) ? String(actual) : actual;
    case "$contains":
      return Array.isArray(actual) ? actual.map((item) => inTermsOf(operand, item)) : actual;
    case "$oneOf":
      return inTermsOfAny(operand, actual);
    case "$unordered":
      return Array.isArray(actual) ? actual.map((item) => inTermsOfAny(operand, item)) : actual;
    case "$length":
      return actual;
    default:
      return inTermsOf(operand, actual);
  }
}

function holdsNumeral(value: Json): boolean {
  return typeof value === "object" ? Object.values(value ?? {}).some(holdsNumeral) : isNumber(asNumber(value));
}

function inTermsOfAny(options: Json, actual: Json): Json {
  if (!holdsNumeral(actual)) return actual;
  for (const option of Array.isArray(options) ? options : []) {
    const value = inTermsOf(option, actual);
    if (!findDifference(option, value, { mode: "superset" })) return value;
  }
  return actual;
}

function asNumber(value: Json): Json {
  return typeof value === "string" && NUMERAL.test(value) ? (tryParseJson(value) ?? value) : value;
}

function isNumber(value: Json | undefined): value is number | bigint {
  return typeof value === "number" || typeof value === "bigint";
}
