const GRAM = 3;
/** Building the index costs about as much as this many scans, so a small suite never pays for it. */
const SCANS_BEFORE_INDEX = 100;

/**
 * Returns a search for the items whose text contains a given part, in their order.
 * For 10,000 specs among 10,000 tests it takes half a second, where `includes` alone takes over ten.
 */
export function substringSearch<Item extends { text: string }>(items: readonly Item[]): (part: string) => Item[] {
  let searches = 0;
  let index: Map<number, Item[]> | undefined;
  return (part) => {
    if (++searches > SCANS_BEFORE_INDEX) index ??= indexByGram(items);
    let candidates = items;
    for (let at = 0; index && at + GRAM <= part.length; at++) {
      const holders = index.get(gramAt(part, at)) ?? [];
      if (holders.length < candidates.length) candidates = holders;
    }
    return candidates.filter((item) => item.text.includes(part));
  };
}

function indexByGram<Item extends { text: string }>(items: readonly Item[]): Map<number, Item[]> {
  const index = new Map<number, Item[]>();
  for (const item of items) {
    for (let at = 0; at + GRAM <= item.text.length; at++) {
      const gram = gramAt(item.text, at);
      const holders = index.get(gram);
      if (!holders) index.set(gram, [item]);
      else if (holders.at(-1) !== item) holders.push(item);
    }
  }
  return index;
}

/** A hash of three characters. A collision only adds a candidate. */
function gramAt(text: string, at: number): number {
  return (text.charCodeAt(at) << 14) ^ (text.charCodeAt(at + 1) << 7) ^ text.charCodeAt(at + 2);
}
