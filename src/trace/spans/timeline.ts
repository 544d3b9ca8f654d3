import type { Call, ModelCall } from "../../model/trajectory.js";
import { groupBy } from "../../util/lists.js";
import { compareTimes, isModel, isTool, MILLISECOND, type SpanCall } from "./calls.js";
import type { ModelReading } from "./convention.js";
import { pairRequests, resultsInPrompts } from "./requests.js";
import type { Span } from "./span.js";
import { answerPaused, markDenied, requestStep, toolStep, withRequest } from "./tool-steps.js";

interface Entry {
  step: Call;
  start: bigint;
  end: bigint;
  /** Order among entries that start at the same time. */
  position: number;
  rank: number;
  /** Entries that start before this one ends, whatever the clock says. */
  overlaps: readonly Entry[];
}

/** Turns calls, in order of start, into steps with the ticks of a logical clock. */
export function stepsOf(calls: readonly SpanCall[], denied: ReadonlySet<string | undefined>): Call[] {
  const pairs = pairRequests(calls);
  const results = resultsInPrompts(calls, pairs);
  const entries = new Map(calls.map((call) => [call, entryOf(call)]));
  const requested = new Set<SpanCall>(pairs.values());
  const children = groupBy(calls, ({ parent }) => parent);
  const unspanned: Entry[] = [];
  const askedBy = new Map<Call, SpanCall>();
  const noResults = results.size === 0 && !calls.some(isTool);

  for (const [call, entry] of entries) {
    const within = children.get(call) ?? [];
    if (!isModel(call)) {
      entry.overlaps = entry.overlaps.concat(within.flatMap((child) => entries.get(child) ?? []));
      continue;
    }
    // Some frameworks keep a model's span open while its tools run.
    const run = call.reading.requests.flatMap((request) => pairs.get(request) ?? []);
    for (const tool of [...run, ...within]) if (tool.span.start < entry.end) entry.end = tool.span.start;
    const asked = call.reading.requests.map((request): Entry => {
      const tool = pairs.get(request);
      const spanned = tool && entries.get(tool);
      if (spanned?.step.kind === "tool" && tool) {
        withRequest(spanned.step, tool.reading, request);
        answerPaused(spanned.step, tool.reading, results.get(request));
        return spanned;
      }
      const step = { ...requestStep(request, results.get(request), noResults), agent: call.agent };
      askedBy.set(step, call);
      unspanned.push({ ...entry, step, start: entry.end, overlaps: [] });
      return unspanned.at(-1) as Entry;
    });
    // What one reply asked for was made together, however the tools were then scheduled.
    const group = [...asked, ...within.flatMap((tool) => (requested.has(tool) ? [] : (entries.get(tool) ?? [])))];
    const position = group.reduce((least, tool) => Math.min(least, tool.position), Number.POSITIVE_INFINITY);
    if (position < entry.position) entry.position = position;
    const last = group.reduce((latest, tool) => (tool.start >= latest.start ? tool : latest), entry);
    for (const [index, tool] of group.entries()) {
      Object.assign(tool, { position, rank: entry.rank + (index + 1) / (group.length + 1), overlaps: [last] });
    }
  }
  for (const [call, { step }] of entries) step.id ??= call.span.id || undefined;
  for (const [step, call] of [...askedBy, ...[...entries].map(([call, { step }]) => [step, call] as const)]) {
    // A model's span that stays open around its tools is not what made them.
    const parent = call.parent && isModel(call.parent) ? call.parent.parent : call.parent;
    step.parent = parent && entries.get(parent)?.step.id;
    if (step.kind === "tool" && denied.has(step.id)) markDenied(step);
  }
  return tick([...entries.values(), ...unspanned]);
}

function entryOf(call: SpanCall): Entry {
  const { span, position, depth } = call;
  const step = isTool(call)
    ? { ...toolStep(call.reading), ...timing(span) }
    : modelStep(call as SpanCall<ModelReading>);
  step.agent = call.agent;
  return { step, start: span.start, end: earliestEnd(span), position, rank: depth, overlaps: [] };
}

/**
 * The JS SDK rounds a start down to the millisecond, so a call can seem to start that much before the one that it
 * followed has ended. Only a longer overlap is a real one.
 */
function earliestEnd({ start, end }: Span): bigint {
  if (start % MILLISECOND !== 0n) return end;
  return end - start > MILLISECOND ? end - MILLISECOND : start;
}

function timing({ start, end }: Span): Pick<Call, "start" | "end" | "seconds"> {
  return { start: 0, end: 0, seconds: Number((end - start) / 1000n) / 1e6 };
}

function modelStep({ span, reading: { name = "", text, usage } }: SpanCall<ModelReading>): ModelCall {
  return { kind: "model", name, text: text || undefined, usage, error: span.error, ...timing(span) };
}

function tick(entries: Entry[]): Call[] {
  entries.sort((a, b) => compareTimes(a.start, b.start) || a.position - b.position || a.rank - b.rank);
  const order = new Map(entries.map((entry, index) => [entry, index]));
  const events = entries.flatMap((entry, index) => {
    let end = { time: entry.end, order: index };
    for (const other of entry.overlaps) {
      const start = { time: other.start, order: order.get(other) ?? 0 };
      if ((compareTimes(start.time, end.time) || start.order - end.order) > 0) end = start;
    }
    return [
      { step: entry.step, edge: "start" as const, time: entry.start, order: index },
      { step: entry.step, edge: "end" as const, time: end.time, order: end.order + 0.5 },
    ];
  });
  events.sort((a, b) => compareTimes(a.time, b.time) || a.order - b.order);
  for (const [count, { step, edge }] of events.entries()) step[edge] = count;
  return entries.map(({ step }) => step);
}
