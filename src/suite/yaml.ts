import {
  type Alias,
  Composer,
  type CST,
  type ErrorCode,
  isAlias,
  isMap,
  isScalar,
  Lexer,
  LineCounter,
  type ParsedNode,
  Parser,
  type Scalar,
  type YAMLMap,
  type YAMLSeq,
} from "yaml";
import type { Json } from "../util/json.js";
import { LIMITS, MEBIBYTE } from "../util/limits.js";
import { memo } from "../util/memo.js";
import { type Key, type Lines, Place, type Problem, quote } from "../util/place.js";
import { clip } from "../util/text.js";
import { findSlips } from "./slipped-keys.js";
import { type Position, positionUnder, readText, TOP } from "./yaml-text.js";
import { hiddenCharacterIn, pastingMistakeIn, trapIn } from "./yaml-traps.js";

/** Merge keys and duplicate keys are handled below, where their lines are known. */
const OPTIONS = { schema: "core", intAsBigInt: true, merge: false, uniqueKeys: false, resolveKnownTags: false };
/** About the bytes of JSON that a file may stand for, once its aliases are written out. */
const MAX_EXPANDED_SIZE = LIMITS.yamlBytes * 4;
const SIZE_OF_A_VALUE = 8;
const MAX_MERGED_FIELDS = 1_000_000;
const TOO_DEEP = `nested deeper than the limit of ${LIMITS.nesting} levels. Flatten it.`;
const TOO_LARGE = `with its aliases written out, this is larger than the limit of ${MAX_EXPANDED_SIZE / MEBIBYTE} MiB. Split the file, or use fewer aliases.`;
const REMEDIES: Partial<Record<ErrorCode, string>> = {
  BLOCK_AS_IMPLICIT_KEY: 'Check the indentation, and put text that holds ": " in quotes.',
  TAB_AS_INDENT: "Indent with spaces.",
  BAD_DQ_ESCAPE: "Put text with backslashes in single quotes.",
  BAD_SCALAR_START: "Put the text in quotes.",
  TAG_RESOLVE_FAILED: 'Put text that starts with "!" in quotes.',
};

export interface Parsed {
  value: Json;
  place: Place;
}

/** Reads YAML, or JSON, with the line of every part. Returns nothing for a file that is too broken to check further. */
export function parseYaml(source: string, file: string, problems: Problem[]): Parsed | undefined {
  const reader = new Reader(source.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n"), file, problems);
  try {
    const root = reader.read();
    return { value: root.value, place: new Place(problems, file, root.lines) };
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}

class Unreadable extends Error {}

interface Item {
  value: Json;
  lines: Lines;
  size: number;
  depth: number;
  /** What text means depends on where it is used, so an alias reads it again. */
  text?: Scalar.Parsed;
}

/** The library's own conversion loses lines, and counts aliases where it is their size that matters. */
class Reader {
  private readonly counter = new LineCounter();
  /** An anchor whose value is still being read has no item. */
  private readonly anchors = new Map<string, Item | undefined>();
  private readonly fieldsOf = new Map<Json, Map<string, Item>>();
  private readonly texts = new Map<string, Item>();
  private mergedFields = 0;

  constructor(
    private readonly text: string,
    private readonly file: string,
    private readonly problems: Problem[],
  ) {}

  read(): Item {
    const documents = [...new Composer(OPTIONS).compose(this.tokens(), true, this.text.length)];
    // Later syntax errors are mostly echoes of the first.
    const error = documents.map(({ errors, warnings }) => errors[0] ?? warnings[0]).find(Boolean);
    if (error) {
      const remedy =
        pastingMistakeIn(this.text) ?? REMEDIES[error.code] ?? "Check the indentation, quotes and brackets.";
      this.refuse(error.pos[0], `not valid ${this.isJson ? "JSON" : "YAML"}: ${clip(error.message, 160)}. ${remedy}`);
    }
    const [first, second] = documents.filter(({ contents }) => !isScalar(contents) || contents.source !== "");
    if (second) {
      this.refuse(second.range[0], 'a second YAML document starts here. Remove "---": several fixtures go in a list.');
    }
    return this.item(first?.contents ?? null, 0, TOP);
  }

  private get isJson(): boolean {
    return this.file.toLowerCase().endsWith(".json");
  }

  /** Feeds the parser by hand, to refuse deep nesting before it costs time or stack. */
  private *tokens(): Generator<CST.Token> {
    const parser = new Parser(this.counter.addNewLine);
    this.counter.addNewLine(0);
    for (const lexeme of new Lexer().lex(this.text)) {
      yield* parser.next(lexeme);
      // The stack also holds the document and the current scalar.
      if (parser.stack.length > LIMITS.nesting + 2) this.refuse(parser.offset, TOO_DEEP);
    }
    yield* parser.end();
  }

  private item(node: ParsedNode | null, offset: number, at: Position): Item {
    if (node === null) return this.leaf(null, offset);
    if (isAlias(node)) return this.alias(node, at);
    if (node.anchor) this.anchors.set(node.anchor, undefined);
    let item: Item;
    if (isScalar(node)) item = this.scalar(node, at);
    else item = isMap(node) ? this.map(node, at) : this.list(node, at);
    if (node.anchor) this.anchors.set(node.anchor, item);
    return item;
  }

  private alias({ source, range: [offset] }: Alias.Parsed, at: Position): Item {
    const anchored = this.anchors.get(source);
    const item = anchored?.text ? this.textItem(anchored.text, at) : anchored;
    if (item) return this.placed(item, offset, item.size);
    const name = quote(`*${source}`);
    if (this.anchors.has(source)) this.refuse(offset, `the alias ${name} is inside its own anchor. Remove the cycle.`);
    this.refuse(offset, `the alias ${name} has no anchor above it. Put text that starts with "*" in quotes.`);
  }

  private scalar(node: Scalar.Parsed, at: Position): Item {
    const [offset] = node.range;
    const value = node.value as Json;
    const trap = this.isJson ? undefined : at.inData ? trapIn(node, this.text) : hiddenCharacterIn(node);
    if (typeof value === "number" && !Number.isFinite(value)) {
      this.report(
        offset,
        `${clip(node.source, 40)} is not a number that JSON can hold. Put it in quotes if it is text.`,
      );
    } else if (trap) this.report(offset, trap);
    else if (typeof value === "string") return this.textItem(node, at);
    return this.leaf(typeof value === "bigint" && Number.isSafeInteger(Number(value)) ? Number(value) : value, offset);
  }

  private textItem(node: Scalar.Parsed, at: Position): Item {
    const [offset] = node.range;
    const read = (): Item => {
      const { text, trap } = readText(node, at, this.text);
      if (trap && !this.isJson) this.report(offset, trap);
      return this.leaf(text, offset, node);
    };
    return node.anchor ? memo(this.texts, [offset, at.role, at.inGuard, at.isLiteral].join(), read) : read();
  }

  private leaf(value: Json, offset: number, text?: Scalar.Parsed): Item {
    const size = SIZE_OF_A_VALUE + (typeof value === "string" ? value.length : 0);
    return { value, lines: { line: this.lineAt(offset) }, size, depth: 0, text };
  }

  private placed({ value, lines: { parts }, depth, text }: Item, offset: number, size: number): Item {
    return { value, lines: { line: this.lineAt(offset), parts }, size, depth, text };
  }

  private list(node: YAMLSeq.Parsed, at: Position): Item {
    const items = node.items.map((child) => this.item(child, node.range[0], at));
    const values = items.map(({ value }) => value);
    return this.collection(values, items.entries(), node.range[0]);
  }

  private map(node: YAMLMap.Parsed, at: Position): Item {
    const fields = new Map<string, Item>();
    const merged = new Map<string, Item>();
    if (!at.inData && !at.inCheck)
      for (const slip of findSlips(node, this.isJson)) this.report(slip.offset, slip.message);
    for (const pair of node.items) {
      const offset = pair.key.range[0];
      if (!isScalar(pair.key)) this.refuse(offset, 'a key must be text. Put text such as "{{name}}" in quotes.');
      const key = pair.key.source;
      const pasted = pair.key.type === "PLAIN" && /^\s/.test(key);
      if (pasted) this.refuse(offset, "this line is indented with a no-break or wide space. Use ordinary spaces.");
      const item = this.item(pair.value, offset, positionUnder(at, key));
      const earlier = fields.get(key);
      if (key === "<<" && pair.key.type === "PLAIN") this.merge(item, merged, offset);
      else if (earlier) {
        this.report(offset, `the key ${quote(key)} is already set on line ${earlier.lines.line}. Keep one of them.`);
      } else if (pair.value === null) {
        this.report(
          offset,
          `${quote(key)} has no value. Inside { }, write "key: value", and put text with a comma in quotes.`,
        );
      } else {
        fields.set(key, this.placed(item, offset, item.size + key.length));
      }
    }
    for (const [key, item] of merged) if (!fields.has(key)) fields.set(key, item);
    const value = Object.fromEntries(Array.from(fields, ([key, item]) => [key, item.value]));
    this.fieldsOf.set(value, fields);
    return this.collection(value, fields, node.range[0]);
  }

  private merge({ value }: Item, merged: Map<string, Item>, offset: number): void {
    for (const source of Array.isArray(value) ? value : [value]) {
      const fields = this.fieldsOf.get(source);
      if (!fields) this.refuse(offset, '"<<" merges maps only. Give it the alias of a map, or a list of them.');
      // Unlike an alias, a merge copies, so its cost is bounded as it goes.
      this.mergedFields += fields.size;
      if (this.mergedFields > MAX_MERGED_FIELDS) {
        this.refuse(offset, `"<<" copies more than the limit of ${MAX_MERGED_FIELDS} keys. Split the file.`);
      }
      for (const [key, item] of fields) if (!merged.has(key)) merged.set(key, item);
    }
  }

  private collection(value: Json, items: Iterable<[Key, Item]>, offset: number): Item {
    const parts = new Map<Key, Lines>();
    let size = SIZE_OF_A_VALUE;
    let depth = 1;
    for (const [key, item] of items) {
      parts.set(key, item.lines);
      size += item.size;
      depth = Math.max(depth, item.depth + 1);
    }
    if (depth > LIMITS.nesting) this.refuse(offset, TOO_DEEP);
    if (size > MAX_EXPANDED_SIZE) this.refuse(offset, TOO_LARGE);
    return { value, lines: { line: this.lineAt(offset), parts }, size, depth };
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
