// Parses everyday YAML with js-yaml, several times as fast as `fullTree`, and leaves all else to that.
import {
  COLLECTION_STYLE,
  CORE_SCHEMA,
  EVENT_ID,
  type Event,
  getScalarValue,
  parseEvents,
  SCALAR_STYLE,
  type ScalarEvent,
  YAMLException,
} from "js-yaml";
import type { Json } from "../util/json.js";
import type { ListNode, MapNode, Scalar, YamlNode } from "./yaml-tree.js";

/** The two parsers may differ on tabs, invisible characters, explicit keys, escaped line breaks and directives. */
const UNUSUAL = /[^\n -~\u00a0-\ufefe\uff00-\ufffd]|(?:^|[\s[{,])\?|\\$|^%|^\.\.\./m;
const STYLES = {
  [SCALAR_STYLE.PLAIN]: "plain",
  [SCALAR_STYLE.SINGLE_QUOTED]: "single",
  [SCALAR_STYLE.DOUBLE_QUOTED]: "double",
  [SCALAR_STYLE.LITERAL_BLOCK]: "literal",
  [SCALAR_STYLE.FOLDED_BLOCK]: "folded",
} as const;
/** The end of the line above a block's text, where it has no comment, and neither `+` nor a figure. */
const BLOCK_HEADER = /(?<=^[^#]* )[|>]-?\n$/;

const OPENS_LINE = /(?<=^ *)/my;

/** The tree that `fullTree` would give, or nothing. */
export function quickTree(text: string): YamlNode | undefined {
  if (UNUSUAL.test(text)) return undefined;
  let events: Event[];
  try {
    events = parseEvents(text, {});
  } catch (error) {
    if (error instanceof YAMLException) return undefined;
    throw error;
  }
  // The first event opens the document, and the last must close it.
  let next = 1;
  let isInBrackets = false;

  function node(): YamlNode | undefined {
    const event = events[next++];
    if (event === undefined || event.type === EVENT_ID.DOCUMENT || event.type === EVENT_ID.POP) return undefined;
    const anchor = event.anchorStart === -1 ? undefined : text.slice(event.anchorStart, event.anchorEnd);
    if (anchor !== undefined && !/^[\w-]+\s$/.test(text.slice(event.anchorStart, event.anchorEnd + 1)))
      return undefined;
    if (event.type === EVENT_ID.ALIAS) return { kind: "alias", offset: event.anchorStart - 1, name: anchor ?? "" };
    if (event.tagStart !== -1) return undefined;
    if (event.type === EVENT_ID.SCALAR) {
      // The `yaml` package refuses such a comment.
      return isInBrackets && text.startsWith("\n#", event.valueEnd) ? undefined : scalarOf(event, anchor, text);
    }
    const { start: offset } = event;
    const isFlow = event.style === COLLECTION_STYLE.FLOW;
    const wasInBrackets = isInBrackets;
    isInBrackets = isFlow;
    const collection =
      event.type === EVENT_ID.SEQUENCE
        ? withItems({ kind: "list", offset, anchor, items: [] })
        : withPairs({ kind: "map", offset, anchor, isFlow, pairs: [] });
    isInBrackets = wasInBrackets;
    return collection;
  }

  function withItems(list: ListNode): ListNode | undefined {
    while (!closes()) {
      const item = node();
      if (item === undefined) return undefined;
      list.items.push(item);
    }
    return list;
  }

  function withPairs(map: MapNode): MapNode | undefined {
    while (!closes()) {
      const key = node();
      const value = key?.kind === "scalar" && key.anchor === undefined ? node() : undefined;
      if (key === undefined || value === undefined) return undefined;
      // js-yaml takes `- [] b: 1` for two lines.
      OPENS_LINE.lastIndex = key.offset;
      if (!map.isFlow && map.pairs.length > 0 && !OPENS_LINE.test(text)) return undefined;
      map.pairs.push({ key, value });
    }
    return map;
  }

  function closes(): boolean {
    return events[next]?.type === EVENT_ID.POP && ++next > 0;
  }

  const root = node();
  return root?.kind !== "scalar" && next === events.length - 1 ? root : undefined;
}

function scalarOf(event: ScalarEvent, anchor: string | undefined, text: string): Scalar | undefined {
  let { valueStart: offset, valueEnd: end } = event;
  // An empty value has no position.
  if (offset === -1) return undefined;
  const style = STYLES[event.style];
  const source = getScalarValue(text, event);
  let value: Json | undefined = source;
  if (style === "plain") value = plainValue(source);
  else if (style === "single" || style === "double") {
    offset--;
    end++;
  } else {
    const header = BLOCK_HEADER.exec(text.slice(text.lastIndexOf("\n", offset - 2) + 1, offset));
    if (header === null) return undefined;
    offset -= header[0].length;
  }
  if (value === undefined) return undefined;
  return { kind: "scalar", offset, end, anchor, style, source, value, isTagged: false };
}

/** Nothing for a number that js-yaml would round, or take for text because it is too large. */
function plainValue(source: string): Json | undefined {
  const value = CORE_SCHEMA.resolveImplicitScalarTag(source).value as Json;
  if (typeof value === "boolean" || value === null) return value;
  return Math.abs(Number(value)) > Number.MAX_SAFE_INTEGER || Object.is(value, -0) ? undefined : value;
}
