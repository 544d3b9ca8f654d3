// What happened to the items of a list or map.
import { isMatcher } from "../../model/pattern.js";
import { isObject, type Json, type JsonObject } from "../../util/json.js";
import { memo } from "../../util/memo.js";
import { childOf } from "./difference.js";
import { valueKey } from "./meaning.js";

export const CHANGE_MATCHERS = ["$removed", "$changed", "$added"] as const;
export type ChangeMatcher = (typeof CHANGE_MATCHERS)[number];

export interface Item {
  /** Its key or position; for a removed item, the one that it had. */
  key: string | number;
  /** For a removed item, the old one. */
  value: Json;
  /** For a changed item. */
  before?: Json;
}

export type Changes = Record<ChangeMatcher, Item[]>;

export function isChangeMatcher(name: string): name is ChangeMatcher {
  return (CHANGE_MATCHERS as readonly string[]).includes(name);
}

export function listsChanges(pattern: Json | undefined): pattern is JsonObject {
  return pattern !== undefined && isMatcher(pattern) && Object.keys(pattern).some(isChangeMatcher);
}

/** The patterns of one kind of change. A matcher that is left out lists none. */
export function listed(matcher: JsonObject, kind: ChangeMatcher): Json[] {
  const patterns = matcher[kind];
  return Array.isArray(patterns) ? patterns : [];
}

export function idOf(item: Json | undefined): Json | undefined {
  return childOf(item, "id") ?? undefined;
}

/** How a path names an item. In a list, an id says more than a position. */
export function labelOf({ key, value }: Item): string | number {
  const id = typeof key === "number" ? idOf(value) : undefined;
  return id === undefined ? key : `id=${typeof id === "string" ? id : valueKey(id)}`;
}

/**
 * Nothing, unless both are lists or both are maps. Null is an empty one, which is how SQL aggregates no rows.
 * Items with equal `textOf` are the same.
 */
export function changesOf(
  before: Json | undefined,
  after: Json | undefined,
  textOf: (item: Item) => string = ({ value }) => valueKey(value),
): Changes | undefined {
  const now = after === null ? (isObject(before) ? {} : []) : after;
  if (Array.isArray(now) && !isObject(before)) return ofList(Array.isArray(before) ? before : [], now, textOf);
  if (isObject(now) && !Array.isArray(before)) return ofMap(isObject(before) ? before : {}, now, textOf);
  return undefined;
}

function ofMap(before: JsonObject, after: JsonObject, textOf: (item: Item) => string): Changes {
  const only = (one: JsonObject, other: JsonObject): Item[] =>
    Object.entries(one).flatMap(([key, value]) => (childOf(other, key) === undefined ? { key, value } : []));
  const changed = Object.entries(after).flatMap(([key, value]) => {
    const old = childOf(before, key);
    return old === undefined || textOf({ key, value: old }) === textOf({ key, value })
      ? []
      : { key, value, before: old };
  });
  return { $removed: only(before, after), $changed: changed, $added: only(after, before) };
}

/** Equal items pair first, so that ids which repeat do no harm. An edited item with no id is one removed and one added. */
function ofList(before: Json[], after: Json[], textOf: (item: Item) => string): Changes {
  const [gone, fresh] = [before, after].map((list) => new Set(list.map((value, key): Item => ({ key, value })))) as [
    Set<Item>,
    Set<Item>,
  ];
  const pairBy = (identify: (item: Item) => string | undefined): Item[] => {
    const waiting = new Map<string | undefined, Item[]>();
    for (const item of [...fresh].reverse()) memo(waiting, identify(item), () => []).push(item);
    waiting.delete(undefined);
    return [...gone].flatMap((old) => {
      const item = waiting.get(identify(old))?.pop();
      if (item === undefined) return [];
      gone.delete(old);
      fresh.delete(item);
      return { ...item, before: old.value };
    });
  };
  pairBy(textOf);
  const changed = pairBy(({ value }) => (idOf(value) === undefined ? undefined : valueKey(idOf(value) ?? null)));
  return { $removed: [...gone], $changed: changed, $added: [...fresh] };
}
