// The changes to a state that its `state` pattern does not speak of.
import { isMatcher } from "../../model/pattern.js";
import { isObject, type Json } from "../../util/json.js";
import { nameMatches } from "../../util/text.js";
import { CHANGE_MATCHERS, type Changes, changesOf, type Item, idOf, labelOf, listed, listsChanges } from "./changes.js";
import { childOf } from "./difference.js";
import { valueKey } from "./meaning.js";
import { pairChanges } from "./stray-items.js";
import { findDifference } from "./value.js";

export interface Change {
  /** Empty for the whole state. */
  path: (string | number)[];
  kind: "added" | "removed" | "changed" | "reordered";
  before?: Json;
  after?: Json;
}

interface Spot {
  path: Change["path"];
  /** As `except` spells it: keys, ids and positions between dots. */
  name: string;
  except: readonly string[];
}

export function findOtherChanges(before: Json, after: Json, pattern: Json | undefined, except: string[]): Change[] {
  return compare(before, after, pattern, { path: [], name: "", except });
}

function compare(before: Json, after: Json, pattern: Json | undefined, spot: Spot): Change[] {
  const textOf = (item: Item): string => valueKey(pruned(item.value, into(spot, item)));
  const areCollections = typeof before === "object" && typeof after === "object";
  const changes = areCollections ? changesOf(before, after, textOf) : undefined;
  if (changes === undefined) {
    const isKept = pattern !== undefined || valueKey(before) === valueKey(after);
    return isKept ? [] : [{ path: spot.path, kind: "changed", before, after }];
  }
  const patternFor = patternsOf(pattern, changes);
  const found = CHANGE_MATCHERS.flatMap((kind) =>
    changes[kind].flatMap((item): Change[] => {
      const [inner, own] = [into(spot, item), patternFor(item)];
      if (isExcepted(inner)) return [];
      if (item.before !== undefined) return compare(item.before, item.value, own, inner);
      if (own !== undefined) return [];
      const { path } = inner;
      return [
        kind === "$added" ? { path, kind: "added", after: item.value } : { path, kind: "removed", before: item.value },
      ];
    }),
  );
  if (found.length > 0 || pattern !== undefined || !Array.isArray(before) || !Array.isArray(after)) return found;
  const order = (list: Json[]): string =>
    list
      .map((value, key): Item => ({ key, value }))
      .filter((item) => idOf(item.value) === undefined && !isExcepted(into(spot, item)))
      .map(textOf)
      .join();
  return order(before) === order(after) ? [] : [{ path: spot.path, kind: "reordered", before, after }];
}

/** Leaves a value to `state`, whatever became of it. */
const FREE: Json = { $any: true };

/** The part of a collection's pattern that speaks of each item, if any does. */
function patternsOf(pattern: Json | undefined, changes: Changes): (item: Item) => Json | undefined {
  if (pattern === undefined) return () => undefined;
  if (listsChanges(pattern)) {
    const patterns = listed(pattern, "$changed");
    const pairs = pairChanges(patterns, changes.$changed);
    const byItem = new Map(pairs.map((at, index) => [changes.$changed[at ?? -1], patterns[index]]));
    // A pattern that only picks its item, as `{ id: 1 }` does, lets any of its fields change.
    return (item) => (namesAChange(byItem.get(item), item) ? byItem.get(item) : FREE);
  }
  if (Array.isArray(pattern))
    return ({ key, before }) => (before === undefined ? FREE : (childOf(pattern, key) ?? FREE));
  if (isObject(pattern) && !isMatcher(pattern as Json)) return ({ key }) => childOf(pattern, key);
  const sought = childOf(childOf(pattern, "$not") ?? pattern, "$contains");
  if (sought === undefined || Object.keys(pattern ?? {}).length > 1) return () => FREE;
  const fits = (value?: Json): boolean => value !== undefined && !findDifference(sought, value, { mode: "superset" });
  return ({ value, before }) => (fits(value) || fits(before) ? FREE : undefined);
}

function namesAChange(pattern: Json | undefined, { before, value }: Item): boolean {
  const differs = (key: string): boolean =>
    valueKey(childOf(before, key) ?? null) !== valueKey(childOf(value, key) ?? null);
  return isObject(pattern) && Object.keys(pattern).some(differs);
}

function into({ path, name, except }: Spot, item: Item): Spot {
  const step = String((typeof item.key === "number" ? idOf(item.value) : undefined) ?? item.key);
  return { path: [...path, labelOf(item)], name: path.length === 0 ? step : `${name}.${step}`, except };
}

/** A folder among `files` stands for all that is in it. */
function isExcepted({ name, except }: Spot): boolean {
  return except.some((glob) => nameMatches(glob, name) || nameMatches(glob.replace(/\/?$/, "/*"), name));
}

function pruned(value: Json, spot: Spot): Json {
  if (spot.except.length === 0 || typeof value !== "object" || value === null) return value;
  const kept = [...(Array.isArray(value) ? value.entries() : Object.entries(value))].flatMap(([key, item]) => {
    const inner = into(spot, { key, value: item });
    return isExcepted(inner) ? [] : [[key, pruned(item, inner)] as const];
  });
  return Array.isArray(value) ? kept.map(([, item]) => item) : Object.fromEntries(kept);
}
