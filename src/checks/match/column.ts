// The values that a list's items have in one place, with an index for each way in which a pattern may ask about them.
import { isObject, type Json } from "../../util/json.js";
import { memo } from "../../util/memo.js";
import { childOf } from "./difference.js";
import { placeOn, type Scale } from "./meaning.js";
import { formsOf } from "./search.js";

/** The items that may fit, ascending, or nothing if any may. Ask only once every look-up has been made. */
export type Lookup = () => readonly number[] | undefined;

type Place = number | string;
interface Cell<Value = Json> {
  item: number;
  value: Value;
}

/** A list that has to be built for one pattern is worth it only while it is short. */
export const MOST_GATHERED = 500;
const CODE_UNITS = 0x10000;

export class Column {
  private readonly children = new Map<string | number, Column>();
  private readonly lacking = new Map<string, number[]>();
  private readonly keyed = new Map<(value: Json) => string, Map<string, number[]>>();
  private readonly sorted = new Map<Scale, Cell<Place>[]>();
  private inLists?: Column;
  private fields?: Map<string, Cell[]>;
  /** A trie of the parts that are sought: from a node and a code unit to the next node. The root is 0. */
  private readonly edges = new Map<number, number>();
  private readonly holders = new Map<number, number[]>();
  private isSearched = false;

  /** In ascending order of `item`. */
  constructor(private readonly cells: readonly Cell[]) {}

  at(index: number): Column {
    return memo(this.children, index, () =>
      this.derive((value) => (Array.isArray(value) ? value.slice(index, index + 1) : [])),
    );
  }

  /** One pass serves all keys, since each item may have keys of its own. */
  field(key: string): Column {
    if (this.fields === undefined) {
      this.fields = new Map();
      for (const { item, value: whole } of this.cells) {
        for (const [name, value] of isObject(whole) ? Object.entries(whole) : []) {
          memo(this.fields, name.normalize("NFC"), () => []).push({ item, value });
        }
      }
    }
    return memo(this.children, key, () => new Column(this.fields?.get(key.normalize("NFC")) ?? []));
  }

  /** All items of the values that are lists. */
  listed(): Column {
    this.inLists ??= this.derive((value) => (Array.isArray(value) ? value : []));
    return this.inLists;
  }

  present(): readonly number[] {
    return this.withKey(sameKey, "");
  }

  without(key: string): readonly number[] {
    return memo(this.lacking, key, () => itemsOf(this.cells.filter(({ value }) => childOf(value, key) === undefined)));
  }

  withKey(keyOf: (value: Json) => string, key: string): readonly number[] {
    const index = memo(this.keyed, keyOf, () => {
      const groups = new Map<string, number[]>();
      for (const { item, value } of this.cells) {
        const group = memo(groups, keyOf(value), () => []);
        if (group.at(-1) !== item) group.push(item);
      }
      return groups;
    });
    return index.get(key) ?? [];
  }

  between(scale: Scale, low: Place | undefined, high: Place | undefined): readonly number[] | undefined {
    const cells = memo(this.sorted, scale, () =>
      this.cells
        .flatMap(({ item, value }) => [placeOn(scale, value) ?? []].flat().map((place) => ({ item, value: place })))
        .sort((a, b) => (a.value < b.value ? -1 : Number(a.value > b.value))),
    );
    const from = countWhile(cells, ({ value }) => low !== undefined && value < low);
    const to = countWhile(cells, ({ value }) => high === undefined || value <= high);
    return to - from > MOST_GATHERED ? undefined : itemsOf(cells.slice(from, to)).sort((a, b) => a - b);
  }

  /** The texts that hold `part`. One pass over them finds all the parts that were asked for. */
  holding(part: string): Lookup {
    let node = 0;
    for (let at = 0; at < part.length; at++) {
      node = memo(this.edges, node * CODE_UNITS + part.charCodeAt(at), () => this.edges.size + 1);
    }
    const items = memo(this.holders, node, () => []);
    return () => {
      if (!this.isSearched) {
        for (const { item, value } of this.cells) {
          for (const text of typeof value === "string" ? formsOf(value) : []) this.search(text, item);
        }
      }
      this.isSearched = true;
      return items;
    };
  }

  private search(text: string, item: number): void {
    for (let start = 0; start < text.length; start++) {
      let node: number | undefined = 0;
      for (let at = start; at < text.length; at++) {
        node = this.edges.get(node * CODE_UNITS + text.charCodeAt(at));
        if (node === undefined) break;
        const items = this.holders.get(node);
        if (items && items.at(-1) !== item) items.push(item);
      }
    }
  }

  private derive(valuesIn: (value: Json) => Json[]): Column {
    return new Column(this.cells.flatMap((cell) => valuesIn(cell.value).map((value) => ({ item: cell.item, value }))));
  }
}

function sameKey(): string {
  return "";
}

function itemsOf(cells: readonly Cell<unknown>[]): number[] {
  return [...new Set(cells.map(({ item }) => item))];
}

/** By halving, so `holds` must be true of an opening of the list and of nothing after it. */
function countWhile<Item>(list: readonly Item[], holds: (item: Item) => boolean): number {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (holds(list[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  return low;
}
