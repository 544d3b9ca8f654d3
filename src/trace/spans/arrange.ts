import { asText, at } from "../fields.js";
import { append, compareTimes, type SpanCall } from "./calls.js";
import { structured } from "./convention.js";
import { mergeDoubles } from "./doubles.js";
import { keyOf, type Span } from "./span.js";

/** Links calls to the calls around them, counts each once, and puts them in order of start. */
export function arrangeCalls(calls: SpanCall[], spans: readonly Span[]): SpanCall[] {
  linkParents(calls, spans);
  for (const call of calls.toSorted((a, b) => b.depth - a.depth)) {
    if (call.parent) call.parent.position = Math.min(call.parent.position, call.position);
  }
  const merged = mergeDoubles(calls.sort(byStart));
  // Outer calls first, so that each parent is already settled.
  for (const call of calls.toSorted((a, b) => a.depth - b.depth)) {
    while (call.parent && merged.has(call.parent)) call.parent = merged.get(call.parent) ?? call.parent.parent;
    if (call.parent === call) call.parent = undefined;
  }
  return calls.filter((call) => !merged.has(call)).sort(byStart);
}

function byStart(a: SpanCall, b: SpanCall): number {
  return compareTimes(a.span.start, b.span.start) || a.position - b.position || a.depth - b.depth;
}

function linkParents(calls: readonly SpanCall[], spans: readonly Span[]): void {
  const callOf = new Map(calls.map((call) => [call.span, call]));
  const known = new Set(spans.map(({ traceId, id }) => keyOf(traceId, id)));
  const children = new Map<string, Span[]>();
  const queue: [span: Span, parent?: SpanCall, agent?: string][] = [];
  for (const span of spans) {
    const key = keyOf(span.traceId, span.parentId);
    if (known.has(key)) append(children, key, span);
    else queue.push([span]);
  }
  for (const [span, parent, outerAgent] of queue) {
    const call = callOf.get(span);
    const agent = agentNamedBy(span) || outerAgent;
    if (call) Object.assign(call, { parent, agent, depth: parent ? parent.depth + 1 : 0 });
    for (const child of children.get(keyOf(span.traceId, span.id)) ?? []) queue.push([child, call ?? parent, agent]);
  }
}

function agentNamedBy({ name, attributes }: Span): string | undefined {
  const named = asText(
    attributes["gen_ai.agent.name"] ??
      attributes["agent.name"] ??
      attributes["ai.telemetry.functionId"] ??
      at(structured(attributes.metadata), "lc_agent_name"),
  );
  if (named !== undefined) return named;
  if (attributes["traceloop.span.kind"] === "agent") return asText(attributes["traceloop.entity.name"]);
  return attributes["openinference.span.kind"] === "AGENT" ? name : /^invoke_agent (.+)/.exec(name)?.[1];
}
