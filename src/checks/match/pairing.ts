/** The items that one expectation may pair with. Equal expectations should share one object, which saves a scan each. */
export interface Candidates {
  /** Ascending, and holding at least every item that fits. */
  items: readonly number[];
  /** A shorter such list, where there is one. It saves work, and never changes who gets which item. */
  shortlist?: readonly number[];
  fits(item: number): boolean;
}

/**
 * A maximum one-to-one matching: for each expectation its item, if it gets one.
 * This is the Pothen-Fan algorithm on an explicit stack: rounds of disjoint searches that try free items first.
 * It extends the pairs that are `given`, whose items all stay taken.
 */
export function pairUp(
  expectations: readonly Candidates[],
  given: readonly (number | undefined)[] = [],
): (number | undefined)[] {
  const itemOf: (number | undefined)[] = expectations.map((_, index) => given[index]);
  const ownerOf = new Map(given.flatMap((item, index) => (item === undefined ? [] : [[item, index] as const])));
  // An item that is taken stays taken, so these positions only move forward.
  const takenPrefix = new Map<readonly number[], number>();
  const nextFree = new Map<Candidates, number>();
  const nextTaken = new Map<Candidates, number>();
  const visited = new Set<number>();

  const findFree = (candidates: Candidates): number | undefined => {
    const [items, { fits }] = [shortestOf(candidates), candidates];
    advance(takenPrefix, items, items, (item) => !ownerOf.has(item));
    return advance(nextFree, candidates, items, (item) => !ownerOf.has(item) && fits(item), takenPrefix.get(items));
  };

  const augment = (root: number): boolean => {
    const path = [root];
    for (let last = path.at(-1); last !== undefined; last = path.at(-1)) {
      const candidates = expectations[last] as Candidates;
      let item = findFree(candidates);
      if (item !== undefined) {
        // Each expectation on the path hands its item to the one before it.
        for (const expectation of path.reverse()) {
          ownerOf.set(item as number, expectation);
          [itemOf[expectation], item] = [item, itemOf[expectation]];
        }
        return true;
      }
      item = advance(
        nextTaken,
        candidates,
        shortestOf(candidates),
        (other) => !visited.has(other) && candidates.fits(other),
      );
      if (item === undefined) path.pop();
      else {
        visited.add(item);
        path.push(ownerOf.get(item) as number);
      }
    }
    return false;
  };

  // The choosiest go first, which leaves little to undo.
  const choice = (index: number): number => expectations[index]?.items.length ?? 0;
  let waiting = [...expectations.keys()]
    .filter((index) => given[index] === undefined)
    .sort((a, b) => choice(a) - choice(b));
  for (;;) {
    const unpaired = waiting.filter((expectation) => !augment(expectation));
    if (unpaired.length === waiting.length) return itemOf;
    waiting = unpaired;
    visited.clear();
    nextTaken.clear();
  }
}

export function shortestOf({ items, shortlist = items }: Candidates): readonly number[] {
  return shortlist.length < items.length ? shortlist : items;
}

/** Moves the position kept under `key` to the next wanted item, and returns that item. */
function advance<Key>(
  positions: Map<Key, number>,
  key: Key,
  items: readonly number[],
  isWanted: (item: number) => boolean,
  from = 0,
): number | undefined {
  let position = Math.max(from, positions.get(key) ?? 0);
  while (position < items.length && !isWanted(items[position] as number)) position++;
  positions.set(key, position);
  return items[position];
}
