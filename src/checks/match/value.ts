import type { MatcherName, Pattern } from "../../model/fixture.js";
import { isMatcher } from "../../model/pattern.js";
import { isObject, type Json, type JsonObject } from "../../util/json.js";
import { plural } from "../../util/text.js";
import { childOf, type Difference, inDoubt, show, unequal, type ValueRules, within } from "./difference.js";
import { MATCHER_TESTS } from "./matchers.js";
import { isSame } from "./meaning.js";

/** The first place where `actual` departs from `pattern`, or nothing if it fits. An absent value is `undefined`. */
export function findDifference(pattern: Pattern, actual: Json | undefined, rules: ValueRules): Difference | undefined {
  if (!rules.literal && isMatcher(pattern)) {
    for (const [name, operand] of Object.entries(pattern)) {
      const outcome = MATCHER_TESTS[name as MatcherName]({
        operand,
        matcher: pattern,
        actual,
        rules,
        compare: findDifference,
      });
      if (outcome === false) return unequal({ [name]: operand }, actual);
      if (outcome !== true) return outcome;
    }
    return undefined;
  }
  if (Array.isArray(pattern) && Array.isArray(actual)) return compareLists(pattern, actual, rules);
  if (isObject(pattern) && isObject(actual)) return compareObjects(pattern, actual, rules);
  if (pattern === actual) return undefined;
  const arePlain = actual !== undefined && typeof actual !== "object" && typeof pattern !== "object";
  const same = arePlain && isSame(pattern, actual);
  if (same ?? rules.doubtFits) return undefined;
  return same === false ? unequal(pattern, actual) : inDoubt(pattern, actual);
}

/** For `error` and `throws`: `true` takes any message, text a part of it, and a matcher the whole. */
export function findErrorDifference(pattern: Pattern, message: string): Difference | undefined {
  if (pattern === true) return undefined;
  return findDifference(typeof pattern === "string" ? { $contains: pattern } : pattern, message, { mode: "superset" });
}

function compareLists(pattern: Json[], actual: Json[], rules: ValueRules): Difference | undefined {
  if (pattern.length !== actual.length) {
    const expected = [`a list of ${plural(pattern.length, "item")}`];
    return { path: [], expected, actual: [`${actual.length}: `, ...show(actual)] };
  }
  for (const [index, item] of pattern.entries()) {
    const difference = findDifference(item, actual[index], descend(rules, index));
    if (difference) return within(index, difference);
  }
  return undefined;
}

function compareObjects(pattern: JsonObject, actual: JsonObject, rules: ValueRules): Difference | undefined {
  for (const key of Object.keys(pattern)) {
    const value = childOf(actual, key);
    if (value === undefined && rules.mode === "subset") continue;
    const difference = findDifference(pattern[key] as Json, value, descend(rules, key));
    if (difference) return within(key, difference);
  }
  if (rules.mode === "superset") return undefined;
  const extra = Object.keys(actual).find((key) => childOf(pattern, key) === undefined);
  return extra === undefined ? undefined : within(extra, unequal(undefined, actual[extra]));
}

function descend(rules: ValueRules, key: string | number): ValueRules {
  return rules.before === undefined ? rules : { ...rules, before: childOf(rules.before, key) };
}
