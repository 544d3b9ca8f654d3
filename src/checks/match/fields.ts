import type { Pattern } from "../../model/fixture.js";
import { isMatcher } from "../../model/pattern.js";
import { isObject, type Json, type JsonObject } from "../../util/json.js";
import type { Past } from "../past.js";
import { CHANGE_MATCHERS, isChangeMatcher, listed } from "./changes.js";
import type { ValueRules } from "./difference.js";
import { findDifferenceAfter } from "./flow.js";

/** A longer list is one expectation, which keeps the work linear. */
const MOST_ITEMS = 20;
const OF_ITEMS = [...CHANGE_MATCHERS, "$unordered"];

/** A pattern as smaller ones that each ask for one of its values, so that a wrong one cannot hide another. */
export function fieldsOf(pattern: Pattern, literal = false): Pattern[] {
  const split = (inner: Pattern, wrap: (field: Pattern) => Pattern): Pattern[] => fieldsOf(inner, literal).map(wrap);
  if (Array.isArray(pattern) && !literal && pattern.length > 0 && pattern.length <= MOST_ITEMS) {
    return pattern.flatMap((item, at) =>
      split(item, (field) => pattern.map((_, other) => (other === at ? field : { $any: true }))),
    );
  }
  if (!isObject(pattern) || Object.keys(pattern).length === 0) return [pattern];
  return Object.entries(pattern).flatMap(([key, inner]) =>
    !literal && isMatcher(pattern) && !OF_ITEMS.includes(key)
      ? [{ [key]: inner }]
      : split(inner, (field) => ({ ...(!literal && countsBeside(key, pattern)), [key]: field })),
  );
}

/** Alone, `$added` would say that nothing was removed, so the matchers beside it stay, and ask only for their number. */
function countsBeside(key: string, matcher: JsonObject): JsonObject {
  const kinds = isChangeMatcher(key) ? CHANGE_MATCHERS.filter((kind) => kind in matcher) : [];
  return Object.fromEntries(kinds.map((kind) => [kind, listed(matcher, kind).map(() => ({ $any: true }))]));
}

/** The fields that a value fails, given that it fails the pattern. All of them, if it fails only their sum. */
export function failedFields(pattern: Pattern, actual: Json | undefined, rules: ValueRules, past?: Past): Pattern[] {
  const fields = fieldsOf(pattern, rules.literal);
  const failed = fields.filter((field) => findDifferenceAfter(past, field, actual, { ...rules, mode: "superset" }));
  return failed.length > 0 ? failed : fields;
}
