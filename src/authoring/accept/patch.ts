import { isAlias, isMap, isPair, isScalar, isSeq, type ParsedNode, visit } from "yaml";
import { UserError } from "../../util/errors.js";
import { isObject, type Json, type JsonObject, own, stringifyJson, tryParseJson } from "../../util/json.js";
import { renderInline, renderYaml } from "../render.js";
import { type Field, isBlock, Source } from "./source.js";

/** For each item of a new list, its index in the old one. The items of other lists keep their places. */
export type Origins = Map<Json[], (number | undefined)[]>;

/** An item of a list or a map after the change: `from` is the old item that it continues. */
interface Item {
  from?: number;
  key?: string;
  before?: Json;
  value: Json;
}

interface Span {
  part: ParsedNode | Field;
  start: number;
  end: number;
}

/**
 * Edits the text of a YAML or JSON file that holds `before`, so that it holds `after`. Only what differs is written
 * anew, and no comment is lost. The parts of `after` that did not change must be those of `before` themselves.
 */
export function patchText(text: string, file: string, before: Json, after: Json, origins: Origins): string {
  const bom = text.startsWith("\ufeff") ? "\ufeff" : "";
  return bom + new Patcher(new Source(text.slice(bom.length)), file, origins).patch(before, after);
}

class Patcher {
  private readonly isJson: boolean;
  /** Comments whose own place is gone. They go above the nearest item that starts a line. */
  private readonly loose: string[] = [];

  constructor(
    private readonly source: Source,
    private readonly file: string,
    private readonly origins: Origins,
  ) {
    this.isJson = tryParseJson(source.text) !== undefined;
  }

  patch(before: Json, after: Json): string {
    const { root, text, newline } = this.source;
    const [start, end] = [root.range[0], this.source.endOf(root)];
    const body = this.value(root, start, end, before, after);
    return text.slice(0, start) + [...this.loose, body].join(newline) + text.slice(end);
  }

  /** The new text for a stretch that holds `node`, perhaps after a key or a dash. */
  private value(node: ParsedNode, start: number, end: number, before: Json, after: Json): string {
    const { text } = this.source;
    if (before === after) return text.slice(start, end);
    if (isAlias(node)) this.refuse(node, `*${node.source}`);
    if (node.anchor && this.source.shared.has(node.anchor)) this.refuse(node, `&${node.anchor}`);
    const [from, to] = [node.range[0], this.source.endOf(node)];
    const [head, tail] = [text.slice(start, from), text.slice(to, end)];
    const items = this.itemsOf(node, before, after);
    if (items?.length)
      return isBlock(node) ? this.block(node, items, head) + tail : head + this.flow(node, items) + tail;

    this.discard({ part: node, start: isBlock(node) ? start : from, end: to });
    const key = isBlock(node) && start < from ? `${head.replace(/(?:\s+(?:#.*)?)+$/, "")} ` : head;
    return key + this.inline(after) + tail;
  }

  private itemsOf(node: ParsedNode, before: Json, after: Json): Item[] | undefined {
    if (isSeq(node) && Array.isArray(before) && Array.isArray(after) && before.length > 0) {
      const origins = this.origins.get(after) ?? [...before.keys()];
      return after.map((value, at) => ({ from: origins[at], before: before[origins[at] ?? -1], value }));
    }
    if (!isMap(node) || !isObject(before) || !isObject(after) || node.items.length === 0) return undefined;
    const keys = node.items.map(({ key }) => (isScalar(key) ? key.source : ""));
    if (Object.keys(before).some((key) => !keys.includes(key) && before[key] !== own(after, key))) {
      this.refuse(node, "<<");
    }
    const kept = keys.flatMap((key, from): Item[] => {
      if (!Object.hasOwn(before, key)) return [{ from, before: null, value: null }];
      return Object.hasOwn(after, key) ? [{ from, before: before[key], value: after[key] as Json }] : [];
    });
    const added = Object.entries(after).filter(([key]) => !Object.hasOwn(before, key));
    return [...kept, ...added.map(([key, value]) => ({ key, value }))];
  }

  private spansOf(node: ParsedNode): Span[] {
    const parts = (isMap(node) || isSeq(node) ? node.items : []) as (ParsedNode | Field)[];
    let offset = node.range[0] + (isBlock(node) ? 0 : 1);
    return parts.map((part) => {
      const start = this.source.nextItem(offset);
      offset = isBlock(node) ? this.source.lineEnd(this.source.endOf(part)) : this.source.endOf(part);
      return { part, start, end: offset };
    });
  }

  private kept({ part, start, end }: Span, { before = null, value }: Item): string {
    return this.value(isPair(part) ? (part.value as ParsedNode) : part, start, end, before, value);
  }

  /** An item moves with the comments above it and beside it. `head` is the text before the first. */
  private block(node: ParsedNode, items: Item[], head: string): string {
    const { text, newline } = this.source;
    const spans = this.spansOf(node);
    const margin = this.source.lineBefore(node.range[0]);
    const nextLine = newline + " ".repeat(margin.length);
    // The first item has no lines above it when it follows a dash, or opens the file.
    const breakAt = head.search(/[\r\n]/);
    const leadOf = (at: number): string => {
      if (at > 0) return text.slice(spans[at - 1]?.end, spans[at]?.start);
      return breakAt === -1 ? nextLine : head.slice(breakAt);
    };
    const outer = this.loose.splice(0);
    const drain = (): string => this.loose.splice(0).reduce((lines, comment) => lines + comment + nextLine, "");
    const used = new Set(items.map(({ from }) => from));
    const droppedFrom = (first: number): string => {
      let lines = "";
      for (let at = first; at < spans.length && !used.has(at); at++) {
        this.discard(spans[at] as Span);
        lines += (leadOf(at) + drain()).trimEnd();
      }
      return lines;
    };

    let body = droppedFrom(0);
    for (const item of items) {
      if (item.from === undefined) {
        const lines = renderYaml(item.key === undefined ? [item.value] : { [item.key]: item.value });
        body += nextLine + lines.trimEnd().replace(/\n(\n*)/g, (_, more) => newline.repeat(more.length) + nextLine);
      } else {
        const edited = this.kept(spans[item.from] as Span, item);
        body += leadOf(item.from) + drain() + edited + droppedFrom(item.from + 1);
      }
    }
    this.loose.push(...outer);
    return breakAt === -1 ? head + body.trimStart() : head.slice(0, breakAt) + body;
  }

  /** An item keeps the comma and the comment that follow it. */
  private flow(node: ParsedNode, items: Item[]): string {
    const { text, newline } = this.source;
    const spans = this.spansOf(node);
    const [start, end] = node.range;
    const last = spans.length - 1;
    const gapAfter = (at: number): [number, number] => [spans[at]?.end ?? end, spans[at + 1]?.start ?? end];
    const margin = this.source.lineBefore(spans[last]?.start ?? start);
    const nextLine = margin.trim() === "" ? newline + margin : undefined;
    const unusedGaps = new Set(spans.keys());

    let body = text.slice(start, spans[0]?.start);
    for (const [at, item] of items.entries()) {
      const { from, key, value } = item;
      if (from !== undefined) body += this.kept(spans[from] as Span, item);
      else body += (key === undefined ? "" : `${this.inline(key)}: `) + this.inline(value, nextLine);
      const isLast = at === items.length - 1;
      if (from !== undefined && isLast === (from === last)) {
        unusedGaps.delete(from);
        body += text.slice(...gapAfter(from));
      } else body += isLast ? text.slice(...gapAfter(last)).replace(/[ \t]*#.*/g, "") : `,${nextLine ?? " "}`;
    }
    for (const at of unusedGaps) this.loose.push(...this.source.commentsIn(...gapAfter(at)));
    const used = new Set(items.map(({ from }) => from));
    for (const [at, span] of spans.entries()) if (!used.has(at)) this.discard(span);
    return body;
  }

  private inline(value: Json, nextLine?: string): string {
    if (!this.isJson) return renderInline(value);
    if (nextLine === undefined) return stringifyJson(value, 1).replace(/\n */g, " ");
    return stringifyJson(value, 2).replaceAll("\n", nextLine);
  }

  private discard({ part, start, end }: Span): void {
    for (const node of isPair(part) ? [part.key, part.value] : [part]) {
      visit(node, {
        Value: (_, inner) => {
          if (inner.anchor && this.source.shared.has(inner.anchor))
            this.refuse(inner as ParsedNode, `&${inner.anchor}`);
        },
      });
    }
    this.loose.push(...this.source.commentsIn(start, end));
  }

  private refuse(node: ParsedNode, link: string): never {
    throw new UserError(
      `${this.file}:${this.source.lineOf(node.range[0])}: what must change is shared through "${link}", so other places would change too. Write it out in full where it is used, or edit it by hand.`,
    );
  }
}

/** A copy of `root` with another value at `path`, or with none. All else is shared with `root`. */
export function withValueAt(root: Json, [key, ...rest]: readonly (string | number)[], value: Json | undefined): Json {
  if (key === undefined) return value ?? null;
  if (Array.isArray(root)) return root.map((item, at) => (at === key ? withValueAt(item, rest, value) : item));
  const { [key]: old = null, ...others } = root as JsonObject;
  if (rest.length === 0 && value === undefined) return others;
  return { ...(root as JsonObject), [key]: withValueAt(old, rest, value) };
}
