import { type Message, sumUsage, type Trajectory, type Usage } from "../../model/trajectory.js";
import { UserError } from "../../util/errors.js";
import { clip } from "../../util/text.js";
import type { TraceFormat } from "../format.js";
import { aiSdk } from "./ai-sdk.js";
import { arrangeCalls } from "./arrange.js";
import { compareTimes, isModel, isTool, type SpanCall } from "./calls.js";
import type { Convention, ModelReading, Reading } from "./convention.js";
import { deniedIds, endingOf } from "./endings.js";
import { NoCallsError, refuseCut, refuseDropped, refuseLostLogs, refuseOrphans, refuseUnseenCalls } from "./gaps.js";
import { genAi } from "./gen-ai.js";
import { handoffCalls } from "./handoffs.js";
import { decodeLogs, joinLogs, type LogEvent } from "./logs.js";
import { openInference } from "./open-inference.js";
import { decodeSpans, keyOf, type Span } from "./span.js";
import { withStored } from "./stored.js";
import { stepsOf } from "./timeline.js";

/** The first that knows a span reads it. The others set some GenAI attributes too, so that one comes last. */
const CONVENTIONS: readonly Convention[] = [aiSdk, openInference, genAi];

export const spanFormat: TraceFormat = {
  name: "OpenTelemetry GenAI, OpenInference or Vercel AI SDK spans",
  read(trace) {
    const spans = decodeSpans(trace);
    if (spans === undefined) return undefined;
    refuseOrphans(spans, isCallSpan);
    return readSpans(spans, decodeLogs(trace));
  },
};

export function isCallSpan(span: Span): boolean {
  const call = readSpan(span, 0);
  return call !== undefined && call.reading.kind !== "agent";
}

/**
 * Throws for spans that do not show the calls: they are never zero calls. With `othersShowTools`, tools need not
 * be instrumented.
 */
export function readSpans(exported: readonly Span[], logs: readonly LogEvent[], othersShowTools = false): Trajectory {
  // An exporter that retries sends a span twice.
  const distinct = [...new Map(exported.map((span) => [span.id ? keyOf(span.traceId, span.id) : span, span])).values()];
  const spans = joinLogs(distinct, logs);
  refuseDropped(spans);
  refuseLostLogs(distinct, logs);
  const found = spans.flatMap((span, position) => readSpan(span, position) ?? []);
  const agents = found
    .filter((call): call is SpanCall<ModelReading> => call.reading.kind === "agent")
    .sort((a, b) => compareTimes(a.span.start, b.span.start));
  const calls = arrangeCalls(
    [...found.filter((call) => call.reading.kind !== "agent"), ...handoffCalls(spans, found)],
    spans,
  );
  if (calls.length === 0) throw new NoCallsError(describeNoCalls(spans));
  if (calls.some((call) => isTool(call) && call.reading.name === "")) {
    throw new UserError("a tool's span does not name the tool. Set gen_ai.tool.name on it.");
  }
  const models = calls.filter(isModel);
  const steps = stepsOf(calls, deniedIds(spans));
  refuseCut(calls, steps);
  if (!othersShowTools) refuseUnseenCalls(calls, steps);
  const sent = openingMessages(models[0]?.reading);
  const opening = sent.length > 0 ? sent : openingMessages(agents[0]?.reading);
  const outermost = agents.toSorted((a, b) => compareTimes(a.span.end, b.span.end)).at(-1)?.reading;
  return {
    steps: [...opening, ...steps],
    output: models.findLast(({ parent }) => parent === undefined)?.reading.text || outermost?.text || undefined,
    usage: usageOf(models, agents),
  };
}

function readSpan(span: Span, position: number): SpanCall | undefined {
  const [convention, own] = readByConvention(span);
  const reading = span.stored ? withStored(own, span.stored, span.name) : own;
  if (reading === undefined || reading === "other") return undefined;
  // Google ADK adds a span that sums up parallel calls.
  if (reading.kind === "tool" && reading.name.endsWith("(merged tools)")) return undefined;
  if (reading.kind === "tool") Object.assign(reading, endingOf(span, reading));
  // One library may trace a call as a framework, as an MCP client and as an MCP server.
  const role = reading.kind === "tool" && reading.overMcp ? ` MCP ${span.isServer ? "server" : "client"}` : "";
  const source = `${convention} ${span.scope}${role}`;
  return { span, reading, source, sources: new Set([source]), depth: 0, position };
}

function readByConvention(span: Span): [convention: string, reading?: Reading | "other"] {
  for (const convention of CONVENTIONS) {
    const reading = convention.read(span);
    if (reading !== undefined) return [convention.name, reading];
  }
  return [""];
}

/** The instructions and the input. Earlier user messages are history, whose calls these spans do not hold. */
function openingMessages(first: ModelReading | undefined): Message[] {
  const messages = first?.prompt().messages ?? [];
  const input = messages.findLast(({ role }) => role === "user");
  return messages.filter((message) => message.role !== "user" || message === input);
}

/** A sum that leaves out a call could pass a token limit that the run broke. */
function usageOf(models: SpanCall<ModelReading>[], agents: SpanCall<ModelReading>[]): Usage | undefined {
  const usages = models.filter(({ span, reading }) => reading.usage || span.error === undefined).map(usageIn);
  if (usages.length > 0 && !usages.includes(undefined)) return sumUsage(usages);
  const totals = agents.flatMap((agent) => usageIn(agent) ?? []);
  return totals.length === 1 ? totals[0] : undefined;
}

function usageIn({ reading }: SpanCall<ModelReading>): Usage | undefined {
  return reading.usage;
}

function describeNoCalls(spans: readonly Span[]): string {
  const names = clip([...new Set(spans.map(({ name }) => name))].join(", "), 120);
  const found = spans.length === 0 ? "the trace holds no span" : `no span is a model or tool call (found: ${names})`;
  return `${found}. Instrument the calls by one of these conventions: ${CONVENTIONS.map(({ name }) => name).join(", ")}.`;
}
