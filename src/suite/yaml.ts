import { LineCounter } from "yaml";
import { type Json, type JsonObject, setField } from "../util/json.js";
import { LIMITS, MEBIBYTE } from "../util/limits.js";
import { memo } from "../util/memo.js";
import { type Key, type Lines, Place, type Problem, quote } from "../util/place.js";
import { clip } from "../util/text.js";
import { findSlips } from "./slipped-keys.js";
import { fullTree, TOO_DEEP } from "./yaml-full.js";
import { quickTree } from "./yaml-quick.js";
import { type Position, positionUnder, readText, TOP } from "./yaml-text.js";
import { hiddenCharacterIn, trapIn } from "./yaml-traps.js";
import type { Alias, ListNode, MapNode, Scalar, YamlNode } from "./yaml-tree.js";

/** About the bytes of JSON that a file may stand for, once its aliases are written out. */
const MAX_EXPANDED_SIZE = LIMITS.yamlBytes * 4;
const SIZE_OF_A_VALUE = 8;
const MAX_MERGED_FIELDS = 1_000_000;
const TOO_LARGE = `with its aliases written out, this is larger than the limit of ${MAX_EXPANDED_SIZE / MEBIBYTE} MiB. Split the file, or use fewer aliases.`;

export interface Parsed {
  value: Json;
  place: Place;
}

/** Reads YAML, or JSON, with the line of every part. Returns nothing for a file that is too broken to check further. */
export function parseYaml(source: string, file: string, problems: Problem[]): Parsed | undefined {
  const reader = new Reader(source.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n"), file, problems);
  try {
    const root = reader.read();
    return { value: root.value, place: new Place(problems, file, root) };
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}

class Unreadable extends Error {}

interface Item extends Lines {
  value: Json;
  parts: Map<Key, Item> | undefined;
  size: number;
  depth: number;
  /** What text means depends on where it is used, so an alias reads it again. */
  text: Scalar | undefined;
}

/** The libraries' own conversions lose lines, and count aliases where it is their size that matters. */
class Reader {
  private readonly counter = new LineCounter();
  private readonly isJson: boolean;
  /** An anchor whose value is still being read has no item. */
  private readonly anchors = new Map<string, Item | undefined>();
  private readonly texts = new Map<string, Item>();
  private mergedFields = 0;

  constructor(
    private readonly text: string,
    private readonly file: string,
    private readonly problems: Problem[],
  ) {
    this.isJson = /\.json$/i.test(file);
    this.counter.addNewLine(0);
    for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1)) this.counter.addNewLine(at + 1);
  }

  read(): Item {
    const tree =
      quickTree(this.text) ??
      fullTree(this.text, this.isJson ? "JSON" : "YAML", (offset, message) => this.refuse(offset, message));
    return this.item(tree, 0, TOP);
  }

  private item(node: YamlNode | null, offset: number, at: Position): Item {
    if (node === null) return this.leaf(null, offset);
    if (node.kind === "alias") return this.alias(node, at);
    if (node.anchor) this.anchors.set(node.anchor, undefined);
    let item: Item;
    if (node.kind === "scalar") item = this.scalar(node, at);
    else item = node.kind === "map" ? this.map(node, at) : this.list(node, at);
    if (node.anchor) this.anchors.set(node.anchor, item);
    return item;
  }

  private alias({ name, offset }: Alias, at: Position): Item {
    const anchored = this.anchors.get(name);
    const item = anchored?.text ? this.textItem(anchored.text, at) : anchored;
    if (item) return this.placed(item, offset, item.size);
    const shown = quote(`*${name}`);
    if (this.anchors.has(name)) this.refuse(offset, `the alias ${shown} is inside its own anchor. Remove the cycle.`);
    this.refuse(offset, `the alias ${shown} has no anchor above it. Put text that starts with "*" in quotes.`);
  }

  private scalar(node: Scalar, at: Position): Item {
    const { offset, value } = node;
    const trap = this.isJson ? undefined : at.inData ? trapIn(node, this.text) : hiddenCharacterIn(node);
    if (typeof value === "number" && !Number.isFinite(value)) {
      this.report(
        offset,
        `${clip(node.source, 40)} is not a number that JSON can hold. Put it in quotes if it is text.`,
      );
    } else if (trap) this.report(offset, trap);
    else if (typeof value === "string") return this.textItem(node, at);
    return this.leaf(value, offset);
  }

  private textItem(node: Scalar, at: Position): Item {
    if (node.anchor === undefined) return this.readText(node, at);
    return memo(this.texts, [node.offset, at.role, at.inGuard, at.isLiteral].join(), () => this.readText(node, at));
  }

  private readText(node: Scalar, at: Position): Item {
    const { text, trap } = readText(node, at, this.text);
    if (trap && !this.isJson) this.report(node.offset, trap);
    return this.leaf(text, node.offset, node);
  }

  private leaf(value: Json, offset: number, text?: Scalar): Item {
    const size = SIZE_OF_A_VALUE + (typeof value === "string" ? value.length : 0);
    return { value, line: this.lineAt(offset), parts: undefined, size, depth: 0, text };
  }

  private placed({ value, parts, depth, text }: Item, offset: number, size: number): Item {
    return { value, line: this.lineAt(offset), parts, size, depth, text };
  }

  private list(node: ListNode, at: Position): Item {
    const parts = new Map<Key, Item>();
    const values = node.items.map((child, index) => {
      const item = this.item(child, node.offset, at);
      parts.set(index, item);
      return item.value;
    });
    return this.collection(values, parts, node.offset);
  }

  private map(node: MapNode, at: Position): Item {
    const fields = new Map<Key, Item>();
    let merged: Map<Key, Item> | undefined;
    if (!at.inData && !at.inCheck)
      for (const slip of findSlips(node, this.isJson)) this.report(slip.offset, slip.message);
    for (const pair of node.pairs) {
      const { offset } = pair.key;
      if (pair.key.kind !== "scalar") this.refuse(offset, 'a key must be text. Put text such as "{{name}}" in quotes.');
      const key = pair.key.source;
      const pasted = pair.key.style === "plain" && /^\s/.test(key);
      if (pasted) this.refuse(offset, "this line is indented with a no-break or wide space. Use ordinary spaces.");
      const item = this.item(pair.value, offset, positionUnder(at, key));
      const earlier = fields.get(key);
      if (key === "<<" && pair.key.style === "plain") merged = this.merge(item, merged ?? new Map(), offset);
      else if (earlier) {
        this.report(offset, `the key ${quote(key)} is already set on line ${earlier.line}. Keep one of them.`);
      } else if (pair.value === null) {
        this.report(
          offset,
          `${quote(key)} has no value. Inside { }, write "key: value", and put text with a comma in quotes.`,
        );
      } else {
        fields.set(key, this.placed(item, offset, item.size + key.length));
      }
    }
    if (merged) for (const [key, item] of merged) if (!fields.has(key)) fields.set(key, item);
    const value: JsonObject = {};
    fields.forEach((item, key) => void setField(value, key as string, item.value));
    return this.collection(value, fields, node.offset);
  }

  private merge(item: Item, merged: Map<Key, Item>, offset: number): Map<Key, Item> {
    for (const { value, parts } of Array.isArray(item.value) ? (item.parts?.values() ?? []) : [item]) {
      if (parts === undefined || Array.isArray(value)) {
        this.refuse(offset, '"<<" merges maps only. Give it the alias of a map, or a list of them.');
      }
      // Unlike an alias, a merge copies, so its cost is bounded as it goes.
      this.mergedFields += parts.size;
      if (this.mergedFields > MAX_MERGED_FIELDS) {
        this.refuse(offset, `"<<" copies more than the limit of ${MAX_MERGED_FIELDS} keys. Split the file.`);
      }
      for (const [key, field] of parts) if (!merged.has(key)) merged.set(key, field);
    }
    return merged;
  }

  private collection(value: Json, parts: Map<Key, Item>, offset: number): Item {
    let size = SIZE_OF_A_VALUE;
    let depth = 1;
    for (const item of parts.values()) {
      size += item.size;
      depth = Math.max(depth, item.depth + 1);
    }
    if (depth > LIMITS.nesting) this.refuse(offset, TOO_DEEP);
    if (size > MAX_EXPANDED_SIZE) this.refuse(offset, TOO_LARGE);
    return { value, line: this.lineAt(offset), parts, size, depth, text: undefined };
  }

  private lineAt(offset: number): number {
    return this.counter.linePos(offset).line;
  }

  private report(offset: number, message: string): void {
    this.problems.push({ file: this.file, line: this.lineAt(offset), message });
  }

  private refuse(offset: number, message: string): never {
    this.report(offset, message);
    throw new Unreadable();
  }
}
