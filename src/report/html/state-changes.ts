import { diffArrays } from "diff";
import { canonicalJson, isObject, type Json, own } from "../../util/json.js";
import { groupBy } from "../../util/lists.js";

/** An added value has no `before`, and a removed one no `after`. */
export interface StateChange {
  path: string;
  before?: Json;
  after?: Json;
  /** Set, with neither value, where a list's items changed places. */
  reordered?: true;
}

interface Item {
  index: number;
  value: Json;
  text: string;
}

const MAX_EDITS = 500;
/** How many pairs of items may be weighed in the search for those that were edited. */
const MAX_PAIRS = 40_000;
const ID_KEYS = ["id", "_id", "uuid", "key"];

export function stateChanges(before: Json | undefined, after: Json | undefined, path = "state"): StateChange[] {
  if (isObject(before) && isObject(after)) {
    return [...new Set([...Object.keys(before), ...Object.keys(after)])].flatMap((key) => {
      const step = /^[\p{L}_$][\p{L}\p{N}_$-]*$/u.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
      return stateChanges(own(before, key), own(after, key), path + step);
    });
  }
  if (Array.isArray(before) && Array.isArray(after)) return itemChanges(before, after, path);
  const same =
    before === undefined || after === undefined ? before === after : canonicalJson(before) === canonicalJson(after);
  return same ? [] : [{ path, before, after }];
}

/** An item that was put in or taken out is one change, not one for each item that it shifts. */
function itemChanges(before: Json[], after: Json[], path: string): StateChange[] {
  const itemsOf = (list: Json[]): Item[] => list.map((value, index) => ({ index, value, text: canonicalJson(value) }));
  const [old, now] = [itemsOf(before), itemsOf(after)];
  const runs = diffArrays(old, now, { comparator: (a, b) => a.text === b.text, maxEditLength: MAX_EDITS });
  const gone = new Set(runs?.flatMap(({ removed, value }) => (removed ? value : [])) ?? old);
  const come = new Set(runs?.flatMap(({ added, value }) => (added ? value : [])) ?? now);

  const kept = takePairs(gone, come, ({ text }) => text);
  const isReordered = runs ? kept.length > 0 : kept.some(([was], at) => was.index < (kept[at - 1]?.[0].index ?? 0));
  const edited = [...takePairs(gone, come, idOf), ...takeAlike(gone, come)];
  const at = ({ index }: Item): string => `${path}[${index}]`;
  return [
    ...[...gone].map((item) => ({ path: at(item), before: item.value })),
    ...edited.flatMap(([was, is]) => stateChanges(was.value, is.value, at(is))),
    ...[...come].map((item) => ({ path: at(item), after: item.value })),
    ...(isReordered ? [{ path, reordered: true as const }] : []),
  ];
}

/** Takes from both sets the items that share a key. */
function takePairs(gone: Set<Item>, come: Set<Item>, keyOf: (item: Item) => string | undefined): [Item, Item][] {
  const waiting = groupBy([...gone].reverse(), keyOf);
  waiting.delete(undefined);
  return [...come].flatMap((is) => takePair(gone, come, waiting.get(keyOf(is))?.pop(), is));
}

/** Items with no id are taken for one that was edited only if they are much alike. Any other is shown whole. */
function takeAlike(gone: Set<Item>, come: Set<Item>): [Item, Item][] {
  if (gone.size * come.size > MAX_PAIRS) return [];
  return [...come].flatMap((is) => {
    const was = idOf(is) === undefined ? [...gone].find(({ value }) => isAlike(value, is.value)) : undefined;
    return takePair(gone, come, was, is);
  });
}

function takePair(gone: Set<Item>, come: Set<Item>, was: Item | undefined, is: Item): [Item, Item][] {
  if (was === undefined) return [];
  gone.delete(was);
  come.delete(is);
  return [[was, is]];
}

function idOf({ value }: Item): string | undefined {
  const id = isObject(value) ? ID_KEYS.map((key) => own(value, key)).find((each) => each !== undefined) : undefined;
  return id === undefined ? undefined : canonicalJson(id);
}

/** More than half of their fields agree, and none that differs is an id, as `order_id` or `userId` is. */
function isAlike(one: Json, other: Json): boolean {
  if (!isObject(one) || !isObject(other)) return false;
  const keys = [...new Set([...Object.keys(one), ...Object.keys(other)])];
  const differing = keys.filter(
    (key) => canonicalJson(own(one, key) ?? null) !== canonicalJson(own(other, key) ?? null),
  );
  return differing.length * 2 < keys.length && !differing.some((key) => /(?:^|_)id$|I[Dd]$/.test(key));
}
