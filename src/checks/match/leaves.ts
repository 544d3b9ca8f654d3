import { isMatcher } from "../../model/pattern.js";
import { canonicalJson, isObject, type Json } from "../../util/json.js";
import { memo } from "../../util/memo.js";
import type { ValueRules } from "./difference.js";
import { readTime, valueKey } from "./meaning.js";

const NONE: readonly number[] = [];

/** Each plain value with its path, as text. `complete` is false when matchers were left out. */
export function leavesOf(
  root: Json | undefined,
  literal = true,
  doubtFits = false,
): { leaves: string[]; complete: boolean } {
  const leaves: string[] = [];
  let complete = true;
  const visit = (value: Json, path: string): void => {
    if (!literal && isMatcher(value)) complete = false;
    else if (Array.isArray(value) || isObject(value)) {
      for (const [key, item] of Object.entries(value)) visit(item, path + canonicalJson(key));
    } else leaves.push(`${path}=${doubtFits && readTime(value) ? "a time" : valueKey(value)}`);
  };
  if (root !== undefined) visit(root, "");
  return { leaves, complete };
}

/** Narrows `items` to those whose plain values let them fit a pattern, so that long lists need no all-pairs comparison. */
export function indexByLeaves(
  items: readonly number[],
  valueAt: (item: number) => Json | undefined,
  { mode, literal = false, doubtFits }: ValueRules,
): (pattern: Json) => readonly number[] {
  const holders = new Map<string, number[]>();
  const described = items.map((item) => ({ item, leaves: leavesOf(valueAt(item), true, doubtFits).leaves }));
  for (const { item, leaves } of described) for (const leaf of leaves) memo(holders, leaf, () => []).push(item);
  const count = (leaf: string): number => holders.get(leaf)?.length ?? 0;
  const rarest = (leaves: string[]): string | undefined =>
    leaves.length === 0 ? undefined : leaves.reduce((best, leaf) => (count(leaf) < count(best) ? leaf : best));

  if (mode !== "subset") {
    return (pattern) => {
      const leaf = rarest(leavesOf(pattern, literal, doubtFits).leaves);
      return leaf === undefined ? items : (holders.get(leaf) ?? NONE);
    };
  }
  // Here it is the pattern that must hold each leaf of the value.
  const byRarest = new Map<string | undefined, number[]>();
  for (const { item, leaves } of described) memo(byRarest, rarest(leaves), () => []).push(item);
  return (pattern) => {
    const { leaves, complete } = leavesOf(pattern, literal, doubtFits);
    return complete ? union([undefined, ...leaves].map((leaf) => byRarest.get(leaf) ?? NONE)) : items;
  };
}

export function union(lists: readonly (readonly number[])[]): readonly number[] {
  const filled = lists.filter((list) => list.length > 0);
  return filled.length <= 1 ? (filled[0] ?? NONE) : [...new Set(filled.flat())].sort((a, b) => a - b);
}
