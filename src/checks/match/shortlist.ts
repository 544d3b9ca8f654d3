// Narrows the items that patterns with matchers may fit, so that long lists need no all-pairs comparison.
import { isMatcher } from "../../model/pattern.js";
import { isObject, type Json, type JsonObject } from "../../util/json.js";
import { sumOf } from "../../util/lists.js";
import { Column, type Lookup, MOST_GATHERED } from "./column.js";
import type { ValueRules } from "./difference.js";
import { union } from "./leaves.js";
import { isNumber, placeOn, readTime, scaleOf, valueKey } from "./meaning.js";
import type { Need } from "./regex-parts.js";
import { needOfPart, needOfRegex } from "./search.js";

/** So few items are sooner compared than indexed. */
export const FEW_ITEMS = 8;
const UNKNOWN: Lookup = () => undefined;

/** Give it every pattern before asking any of its look-ups. */
export function shortlister(
  items: readonly number[],
  valueAt: (item: number) => Json | undefined,
  rules: ValueRules,
): (pattern: Json) => Lookup {
  let column: Column | undefined;
  return (pattern) => {
    column ??= new Column(
      items.flatMap((item) => {
        const value = valueAt(item);
        return value === undefined ? [] : { item, value };
      }),
    );
    // A matcher that fits an absent value gives no list, so the items that have none are not lost.
    return lookUp(pattern, column, rules);
  };
}

function lookUp(pattern: Json, column: Column, rules: ValueRules): Lookup {
  if (!rules.literal && isMatcher(pattern)) return forMatchers(pattern, column, rules);
  if (Array.isArray(pattern)) return allOf(pattern.map((item, index) => lookUp(item, column.at(index), rules)));
  if (isObject(pattern)) {
    return allOf(
      Object.entries(pattern).map(([key, field]) => {
        const fitting = lookUp(field, column.field(key), rules);
        return rules.mode === "subset" ? anyOf([fitting, () => column.without(key)]) : fitting;
      }),
    );
  }
  const keyOf = rules.doubtFits ? keyInDoubt : plainKey;
  return () => column.withKey(keyOf, keyOf(pattern));
}

function forMatchers(matcher: JsonObject, column: Column, rules: ValueRules): Lookup {
  const { $regex, $contains, $oneOf, $unordered, $literal } = matcher;
  const lookups = [forBounds(matcher, column, rules)];
  if (typeof $regex === "string") lookups.push(forNeed(needOfRegex($regex), column));
  if ($contains !== undefined) {
    const lists = column.listed();
    const inList = allOf([lookUp($contains, lists, rules), () => lists.present()]);
    const isText = typeof $contains === "string" || isNumber($contains);
    lookups.push(isText ? anyOf([inList, forNeed(needOfPart(String($contains)), column)]) : inList);
  }
  if (Array.isArray($oneOf)) lookups.push(anyOf($oneOf.map((option) => lookUp(option, column, rules))));
  if (Array.isArray($unordered)) lookups.push(allOf($unordered.map((item) => lookUp(item, column.listed(), rules))));
  if ($literal !== undefined) lookups.push(lookUp($literal, column, { ...rules, mode: "exact", literal: true }));
  return allOf(lookups);
}

function forBounds({ $gte, $lte }: JsonObject, column: Column, { doubtFits }: ValueRules): Lookup {
  const scale = scaleOf($gte) ?? scaleOf($lte);
  // Beside a bound in text, a value of another kind is in doubt, wherever it lies.
  if (scale === undefined || (doubtFits && scale !== "number")) return UNKNOWN;
  const [low, high] = [$gte, $lte].map((bound) => (scaleOf(bound) === scale ? placeOn(scale, bound) : undefined));
  return () => column.between(scale, low, high);
}

function forNeed(need: Need, column: Column): Lookup {
  if (typeof need === "string") return column.holding(need);
  const each = (needs: Need[]): Lookup[] => needs.map((inner) => forNeed(inner, column));
  return "all" in need ? allOf(each(need.all)) : anyOf(each(need.any));
}

/** The shortest list, which holds whatever is in all of them. */
function allOf(lookups: readonly Lookup[]): Lookup {
  return () => {
    let best: ReturnType<Lookup>;
    for (const lookup of lookups) {
      const items = lookup();
      if (items && items.length < (best?.length ?? Number.POSITIVE_INFINITY)) best = items;
      if (best && best.length <= 1) break;
    }
    return best;
  };
}

function anyOf(lookups: readonly Lookup[]): Lookup {
  return () => {
    const lists = lookups.map((lookup) => lookup());
    if (!lists.every((list) => list !== undefined)) return undefined;
    const filled = lists.filter(({ length }) => length > 0);
    return filled.length > 1 && sumOf(filled, ({ length }) => length) > MOST_GATHERED ? undefined : union(filled);
  };
}

function plainKey(value: Json): string {
  return typeof value === "object" && value !== null ? "" : valueKey(value);
}

function keyInDoubt(value: Json): string {
  return readTime(value) ? "a time" : plainKey(value);
}
