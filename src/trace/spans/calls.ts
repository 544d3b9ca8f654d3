import { memo } from "../../util/memo.js";
import type { ModelReading, Reading, ToolReading } from "./convention.js";
import type { Span } from "./span.js";

export const MILLISECOND = 1_000_000n;

/** A span that a convention has read. */
export interface SpanCall<Kind extends Reading = Reading> {
  span: Span;
  reading: Kind;
  /** The instrumentation behind it. One of them never reports a call twice, but two may. */
  source: string;
  /** Its own, and those of the doubles that it stands for. */
  sources: Set<string>;
  agent?: string;
  /** The nearest call that it was made within. */
  parent?: SpanCall;
  depth: number;
  /** Its place in the export, where spans come in the order that they ended. It breaks ties between start times. */
  position: number;
}

export function isTool(call: SpanCall): call is SpanCall<ToolReading> {
  return call.reading.kind === "tool";
}

export function isModel(call: SpanCall): call is SpanCall<ModelReading> {
  return call.reading.kind === "model";
}

export function compareTimes(a: bigint, b: bigint): number {
  return Number(a - b);
}

export function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  memo(lists, key, () => []).push(item);
}
