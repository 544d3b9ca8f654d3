// The items that were written against `$added`, `$removed` and `$changed`.
import { isMatcher } from "../../model/pattern.js";
import { isObject, type Json, type JsonObject } from "../../util/json.js";
import { CHANGE_MATCHERS, type ChangeMatcher, changesOf, type Item, idOf, listed, listsChanges } from "./changes.js";
import { childOf } from "./difference.js";
import { pairItems } from "./matchers.js";
import { findDifference } from "./value.js";

/** For each pattern, the position of the item that it takes. */
export function pairChanges(patterns: Json[], items: Item[]): (number | undefined)[] {
  return pairItems(patterns, items, { rules: { mode: "superset" }, compare: findDifference });
}

/** With `excusesMisses`, an item that was meant for a pattern and only has a wrong value is not counted. */
export function countStrayItems(
  pattern: Json,
  before: Json | undefined,
  after: Json | undefined,
  excusesMisses: boolean,
): number {
  if (listsChanges(pattern)) {
    const changes = changesOf(before, after ?? null);
    const counts = CHANGE_MATCHERS.map((kind) => countOfKind(pattern, kind, changes?.[kind] ?? [], excusesMisses));
    return counts.reduce((sum, count) => sum + count);
  }
  if (isMatcher(pattern) || typeof pattern !== "object" || pattern === null) return 0;
  return Object.entries(pattern).reduce(
    (sum, [key, inner]) => sum + countStrayItems(inner, childOf(before, key), childOf(after, key), excusesMisses),
    0,
  );
}

function countOfKind(matcher: JsonObject, kind: ChangeMatcher, items: Item[], excusesMisses: boolean): number {
  const patterns = listed(matcher, kind);
  const pairs = pairChanges(patterns, items);
  const paired = new Set(pairs);
  const spare = items.filter((_, at) => !paired.has(at));
  if (!excusesMisses || kind === "$removed") return spare.length;
  // A change to another item than the one named is no near miss.
  const meant = patterns
    .filter((_, at) => pairs[at] === undefined)
    .map((open): Json => {
      const id = kind === "$changed" && isObject(open) ? idOf(open) : undefined;
      return id === undefined ? { $any: true } : { id };
    });
  return spare.length - pairChanges(meant, spare).filter((at) => at !== undefined).length;
}
