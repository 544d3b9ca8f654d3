import { canonicalJson, type Json } from "../../util/json.js";
import { memo } from "../../util/memo.js";
import type { ModelReading, Reading, ToolReading } from "./convention.js";
import { keyOf, type Span } from "./span.js";

export const MILLISECOND = 1_000_000n;
/** How many running calls a span is compared with, which keeps the search for its double linear. */
const MAX_CANDIDATES = 64;

/** A span that a convention has read. */
export interface SpanCall<Kind extends Reading = Reading> {
  span: Span;
  reading: Kind;
  /** The instrumentation behind it. One of them never reports a call twice, but two may. */
  source: string;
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

/** Links calls to the calls around them, counts each once, and puts them in order of start. */
export function arrangeCalls(calls: SpanCall[], spans: readonly Span[]): SpanCall[] {
  linkParents(calls, spans);
  for (const call of calls.toSorted((a, b) => b.depth - a.depth)) {
    if (call.parent) call.parent.position = Math.min(call.parent.position, call.position);
  }
  calls.sort(byStart);
  const mergedInto = new Map<SpanCall, SpanCall | undefined>();
  mergeNested(calls, mergedInto);
  mergeSideBySide(
    calls.filter((call) => !mergedInto.has(call)),
    mergedInto,
  );
  // Outer calls first, so that each parent is already settled.
  for (const call of calls.toSorted((a, b) => a.depth - b.depth)) {
    const { parent } = call;
    if (parent && mergedInto.has(parent)) call.parent = mergedInto.get(parent) ?? parent.parent;
  }
  return calls.filter((call) => !mergedInto.has(call)).sort(byStart);
}

function byStart(a: SpanCall, b: SpanCall): number {
  return compareTimes(a.span.start, b.span.start) || a.position - b.position || a.depth - b.depth;
}

function linkParents(calls: readonly SpanCall[], spans: readonly Span[]): void {
  const callOf = new Map(calls.map((call) => [call.span, call]));
  const known = new Set(spans.map(({ traceId, id }) => keyOf(traceId, id)));
  const children = new Map<string, Span[]>();
  const queue: [Span, SpanCall | undefined][] = [];
  for (const span of spans) {
    const key = keyOf(span.traceId, span.parentId);
    if (known.has(key)) append(children, key, span);
    else queue.push([span, undefined]);
  }
  for (const [span, parent] of queue) {
    const call = callOf.get(span);
    if (call) Object.assign(call, { parent, depth: parent ? parent.depth + 1 : 0 });
    for (const child of children.get(keyOf(span.traceId, span.id)) ?? []) queue.push([child, call ?? parent]);
  }
}

export function append<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  memo(lists, key, () => []).push(item);
}

/** A framework's span around a client's span. One around several model calls is no call itself. */
function mergeNested(calls: readonly SpanCall[], mergedInto: Map<SpanCall, SpanCall | undefined>): void {
  const inner = new Map<SpanCall, SpanCall[]>();
  for (const call of calls) {
    const { parent } = call;
    if (parent && ((isModel(parent) && isModel(call)) || isSameTool(parent, call))) append(inner, parent, call);
  }
  for (const [outer, within] of [...inner].sort(([a], [b]) => b.depth - a.depth)) {
    const [only] = within;
    if (only && within.length === 1 && !mergedInto.has(only)) {
      absorb(outer, only);
      mergedInto.set(only, outer);
      continue;
    }
    // Retries: the last attempt gave what the outer span reports.
    const last = within.at(-1);
    if (last && isModel(last) && isModel(outer) && !within.some((call) => isModel(call) && hasContent(call))) {
      Object.assign(last.reading, { text: outer.reading.text, requests: outer.reading.requests });
    }
    mergedInto.set(outer, undefined);
  }
}

function hasContent({ reading }: SpanCall<ModelReading>): boolean {
  return Boolean(reading.text) || reading.requests.length > 0;
}

/** Two instrumentations that do not share a context give two spans at one time, give or take its rounding. */
function mergeSideBySide(calls: readonly SpanCall[], mergedInto: Map<SpanCall, SpanCall | undefined>): void {
  if (new Set(calls.map(({ source }) => source)).size < 2) return;
  let running: { call: SpanCall; sources: Set<string> }[] = [];
  for (const call of calls) {
    running = running.filter((other) => other.call.span.end + MILLISECOND > call.span.start).slice(-MAX_CANDIDATES);
    const double = running.find(
      (other) => !other.sources.has(call.source) && (isSameModel(other.call, call) || isSameTool(other.call, call)),
    );
    if (double === undefined) {
      running.push({ call, sources: new Set([call.source]) });
      continue;
    }
    double.sources.add(call.source);
    absorb(double.call, call);
    mergedInto.set(call, double.call);
  }
}

function isSameTool(a: SpanCall, b: SpanCall): boolean {
  if (!isTool(a) || !isTool(b) || a.reading.name !== b.reading.name) return false;
  if (a.reading.id && b.reading.id) return a.reading.id === b.reading.id;
  return a.source !== b.source && agree(a.reading.args, b.reading.args);
}

function isSameModel(a: SpanCall, b: SpanCall): boolean {
  if (!isModel(a) || !isModel(b)) return false;
  // One may add the provider or the version to the name.
  const [one = "", other = ""] = [a.reading.name, b.reading.name];
  if (!one.includes(other) && !other.includes(one)) return false;
  const [tokens, otherTokens] = [a, b].map(({ reading }) => reading.usage?.outputTokens);
  if (tokens !== undefined && otherTokens !== undefined) return tokens === otherTokens;
  return b.span.start <= a.span.start + MILLISECOND || b.span.end <= a.span.end + MILLISECOND;
}

function agree(a: Json | undefined, b: Json | undefined): boolean {
  return a === undefined || b === undefined || canonicalJson(a) === canonicalJson(b);
}

/** Fills the gaps in one record of a call from the other. */
function absorb(kept: SpanCall, double: SpanCall): void {
  kept.position = Math.min(kept.position, double.position);
  if (isTool(kept) && isTool(double)) {
    const { reading } = kept;
    if (reading.args === undefined) Object.assign(reading, { args: double.reading.args });
    reading.id ??= double.reading.id;
    reading.result ??= double.reading.result;
    reading.error ??= kept.span.error ?? double.reading.error ?? double.span.error;
  } else if (isModel(kept) && isModel(double)) {
    const { reading } = kept;
    if (!hasContent(kept)) reading.prompt = double.reading.prompt;
    if (reading.requests.length === 0) reading.requests = double.reading.requests;
    reading.name ||= double.reading.name;
    reading.text ||= double.reading.text;
    reading.usage ??= double.reading.usage;
    reading.finishReason = [reading.finishReason ?? null, double.reading.finishReason ?? null];
  }
}
