import { canonicalJson, isObject, type Json } from "../../util/json.js";
import { groupBy } from "../../util/lists.js";
import { append, isModel, isTool, MILLISECOND, type SpanCall } from "./calls.js";
import type { ModelReading, ToolReading } from "./convention.js";

/** How many running calls a span is compared with, which keeps the search for its double linear. */
const MAX_CANDIDATES = 64;

/** Each span that is no call of its own, with the one that stands for it, if any does. */
export type Merged = Map<SpanCall, SpanCall | undefined>;

/** Finds the spans that repeat another. Calls come in order of start. */
export function mergeDoubles(calls: readonly SpanCall[]): Merged {
  const merged: Merged = new Map();
  const left = (): SpanCall[] => calls.filter((call) => !merged.has(call));
  mergeNested(calls, merged);
  if (new Set(calls.map(({ source }) => source)).size > 1) {
    // What was said comes before the clock: a pause between two instrumentations' hooks can part their spans.
    for (const keyOf of IDENTITIES) mergeInOrder(left(), keyOf, merged);
    mergeSideBySide(left().filter(isModel), merged);
    mergeRequestedOnce(left(), merged);
    mergeSideBySide(left().filter(isTool), merged);
  }
  if (calls.some((call) => isTool(call) && call.reading.paused)) {
    for (const resumes of RESUMPTIONS) mergeResumed(left(), resumes, merged);
  }
  return merged;
}

function merge(kept: SpanCall, double: SpanCall, merged: Merged): void {
  absorb(kept, double);
  for (const source of double.sources) kept.sources.add(source);
  merged.set(double, kept);
}

/** A framework's span around a client's span. One around several attempts is no call itself. */
function mergeNested(calls: readonly SpanCall[], merged: Merged): void {
  const inner = new Map<SpanCall, SpanCall[]>();
  for (const call of calls) {
    const { parent } = call;
    if (parent && ((isModel(parent) && isModel(call)) || wraps(parent, call))) append(inner, parent, call);
  }
  for (const [outer, within] of [...inner].sort(([a], [b]) => b.depth - a.depth)) {
    const [only] = within;
    if (only && within.length === 1 && !merged.has(only)) {
      // The inner span is nearer to what ran.
      if (isTool(outer) && isTool(only) && isObject(only.reading.args)) outer.reading.args = only.reading.args;
      merge(outer, only, merged);
      continue;
    }
    // `bulk_delete` is no other name for the calls of `delete` that it makes.
    if (isTool(outer) && within.some(({ reading }) => reading.name && reading.name !== outer.reading.name)) continue;
    // Retries: the last attempt gave what the outer span reports.
    const last = within.at(-1);
    if (last && isModel(last) && isModel(outer) && !within.some((call) => isModel(call) && hasContent(call))) {
      Object.assign(last.reading, { text: outer.reading.text, requests: outer.reading.requests });
    }
    if (last && isTool(last) && isTool(outer)) {
      for (const attempt of within.filter(isTool)) attempt.reading.args ??= outer.reading.args;
      last.reading.name ||= outer.reading.name;
      absorb(last, outer);
    }
    merged.set(outer, undefined);
  }
}

function wraps(outer: SpanCall, inner: SpanCall): boolean {
  if (!isTool(outer) || !isTool(inner)) return false;
  if (!inner.reading.overMcp) return isSameTool(outer, inner);
  const { name } = inner.reading;
  if (name === "" || name === outer.reading.name) return true;
  return prefixOf(outer.reading.name, name) !== undefined && agree(outer.reading.args, inner.reading.args);
}

/** Frameworks put a server's name before those of its tools. */
function prefixOf(name: string, bare: string): string | undefined {
  return name.endsWith(bare) ? /^(?:mcp__?)?(.*[^_./:-])[_./:-]+$/.exec(name.slice(0, -bare.length))?.[1] : undefined;
}

function hasContent({ reading }: SpanCall<ModelReading>): boolean {
  return Boolean(reading.text) || reading.requests.length > 0;
}

type KeyOf = (call: SpanCall) => Json | undefined;

function requestIds({ requests }: ModelReading): string {
  return requests.flatMap(({ id }) => id || []).join(" ");
}

/** What two records of one call share, and two calls rarely do. */
const IDENTITIES: readonly KeyOf[] = [
  (call) => (isTool(call) && call.reading.id ? [call.reading.name, call.reading.id] : undefined),
  (call) => (isModel(call) && requestIds(call.reading)) || undefined,
  (call) => (isModel(call) && call.span.attributes["gen_ai.response.id"]) || undefined,
  (call) => (isModel(call) && call.reading.text) || undefined,
  (call) => {
    const { inputTokens, outputTokens } = (isModel(call) && call.reading.usage) || {};
    return inputTokens && outputTokens ? [inputTokens, outputTokens] : undefined;
  },
];

/** Where two instrumentations have as many calls under one key, the first are one call, and so on. */
function mergeInOrder(calls: readonly SpanCall[], keyOf: KeyOf, merged: Merged): void {
  const keyed = calls.filter((call) => keyOf(call) !== undefined);
  for (const group of groupBy(keyed, (call) => canonicalJson(keyOf(call) ?? null)).values()) {
    const [first = [], ...others] = groupBy(group, ({ source }) => source).values();
    for (const other of others.filter(({ length }) => length === first.length)) {
      for (const [index, double] of other.entries()) {
        const kept = first[index] as SpanCall;
        if (!canBeDouble(kept, double)) continue;
        if (isTool(kept) && isTool(double) && !agree(kept.reading.args, double.reading.args)) continue;
        merge(kept, double, merged);
      }
    }
  }
}

/** Two instrumentations that do not share a context give two spans at one time, give or take its rounding. */
function mergeSideBySide(calls: readonly SpanCall[], merged: Merged): void {
  const models = groupBy(calls.filter(isModel), ({ source }) => source);
  const seeAsMany = (a: SpanCall, b: SpanCall): boolean =>
    models.get(a.source)?.length === models.get(b.source)?.length;
  let running: SpanCall[] = [];
  for (const call of calls) {
    running = running.filter(({ span }) => span.end + MILLISECOND > call.span.start).slice(-MAX_CANDIDATES);
    const double = running.find(
      (other) => canBeDouble(other, call) && (isTool(call) || seeAsMany(other, call) || coincide(other, call)),
    );
    if (double) merge(double, call, merged);
    else running.push(call);
  }
}

/** Spans with no id are doubles where each instrumentation shows as many of them as the models asked for. */
function mergeRequestedOnce(calls: readonly SpanCall[], merged: Merged): void {
  const requests = calls.filter(isModel).flatMap(({ reading }) => reading.requests);
  const asked = groupBy(requests, ({ name }) => name);
  for (const [name, tools] of groupBy(calls.filter(isTool), ({ reading }) => reading.name)) {
    const count = asked.get(name)?.length ?? Number.POSITIVE_INFINITY;
    if (tools.length <= count) continue;
    const single = tools.filter(({ sources }) => sources.size === 1);
    const bySource = [...groupBy(single, ({ source }) => source).values()];
    if (bySource.every(({ length }) => length + tools.length - single.length === count)) {
      mergeInOrder(single, () => name, merged);
    }
  }
}

function canBeDouble(a: SpanCall, b: SpanCall): boolean {
  return ![...b.sources].some((source) => a.sources.has(source)) && (isSameModel(a, b) || isSameTool(a, b));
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
  return (
    (one.includes(other) || other.includes(one)) &&
    agree(a.reading.usage?.outputTokens, b.reading.usage?.outputTokens) &&
    agree(requestIds(a.reading) || undefined, requestIds(b.reading) || undefined)
  );
}

/** For model calls that may follow one another within the clock's rounding. */
function coincide(a: SpanCall, b: SpanCall): boolean {
  if ([a, b].every((call) => isModel(call) && call.reading.usage?.outputTokens !== undefined)) return true;
  return (
    b.span.start <= a.span.start + MILLISECOND ||
    b.span.start + MILLISECOND < a.span.end ||
    b.span.end <= a.span.end + MILLISECOND
  );
}

function agree(a: Json | undefined, b: Json | undefined): boolean {
  return a === undefined || b === undefined || canonicalJson(a) === canonicalJson(b);
}

type Resumes = (paused: ToolReading, later: ToolReading, modelSpoke: boolean) => boolean;

/** From the surest sign that a span takes up a paused call to the weakest: a reviewer may edit the arguments. */
const RESUMPTIONS: readonly Resumes[] = [
  (paused, later) => Boolean(paused.id) && paused.id === later.id,
  (paused, later) =>
    !(paused.id && later.id) && agree(paused.args ?? paused.bareArgument, later.args ?? later.bareArgument),
  (paused, later, modelSpoke) => !(paused.id && later.id) && !modelSpoke && !later.paused,
];

/** A call that paused and then went on has a span for each part. The last one stands for it. */
function mergeResumed(calls: readonly SpanCall[], resumes: Resumes, merged: Merged): void {
  const waiting = new Map<string, { call: SpanCall<ToolReading>; replies: number }[]>();
  let replies = 0;
  for (const call of calls) {
    if (!isTool(call)) {
      replies++;
      continue;
    }
    const { reading, span } = call;
    const candidates = waiting.get(reading.name) ?? [];
    const index = candidates.slice(0, MAX_CANDIDATES).findIndex((paused) => {
      // With no id, a call of the same run is a sibling: a run ends when it pauses.
      const isSibling = !paused.call.reading.id && span.parentId && span.parentId === paused.call.span.parentId;
      const isLater = paused.call.span.end <= span.start + MILLISECOND;
      return isLater && !isSibling && resumes(paused.call.reading, reading, replies > paused.replies);
    });
    const paused = index === -1 ? undefined : candidates.splice(index, 1)[0]?.call;
    if (paused) {
      reading.id ??= paused.reading.id;
      if (reading.bareArgument === undefined) reading.args ??= paused.reading.args;
      merged.set(paused, call);
    }
    if (reading.paused) append(waiting, reading.name, { call, replies });
  }
}

/** Fills the gaps in one record of a call from the other. */
function absorb(kept: SpanCall, double: SpanCall): void {
  kept.position = Math.min(kept.position, double.position);
  kept.agent ??= double.agent;
  if (isTool(kept) && isTool(double)) {
    const [{ reading }, { reading: other }] = [kept, double];
    for (const key of ["id", "args", "bareArgument", "result", "paused", "namespace", "bareName"] as const) {
      if (reading[key] === undefined) Object.assign(reading, { [key]: other[key] });
    }
    if (reading.error === undefined) Object.assign(reading, { error: other.error, cutOff: other.cutOff });
    const prefix = other.name && prefixOf(reading.name, other.name);
    if (prefix) Object.assign(reading, { namespace: prefix, bareName: other.name });
  } else if (isModel(kept) && isModel(double)) {
    const { reading } = kept;
    if (!hasContent(kept)) reading.prompt = double.reading.prompt;
    if (reading.requests.length === 0) {
      Object.assign(reading, { requests: double.reading.requests, answers: double.reading.answers });
    }
    reading.name ||= double.reading.name;
    reading.text ||= double.reading.text;
    reading.usage ??= double.reading.usage;
    reading.finishReason = [reading.finishReason ?? null, double.reading.finishReason ?? null];
  }
}
