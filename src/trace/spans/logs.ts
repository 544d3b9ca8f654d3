import { UserError } from "../../util/errors.js";
import { canonicalJson, isObject, type Json } from "../../util/json.js";
import { groupBy } from "../../util/lists.js";
import { asText, at, field, messagesOf } from "../fields.js";
import { compareTimes } from "./calls.js";
import { structured } from "./convention.js";
import { genAi } from "./gen-ai.js";
import {
  type Attributes,
  countOf,
  decodeAttributes,
  decodeValue,
  idOf,
  keyOf,
  listOf,
  nanoseconds,
  type Span,
  scopeOf,
} from "./span.js";

const DETAILS = "gen_ai.client.inference.operation.details";
const CHOICE = "gen_ai.choice";
const CONTENT_EVENT = /^gen_ai\.(\w+\.message|choice|client\.inference\.operation\.details)$/;

/** A log record that holds what a model was sent, or what it replied. */
export interface LogEvent {
  traceId: string;
  spanId?: string;
  name: string;
  scope: string;
  time: bigint;
  attributes: Attributes;
  droppedAttributes: number;
}

/** The GenAI events in OTLP JSON, or in a list of such exports. Other log records are passed over. */
export function decodeLogs(exported: Json): LogEvent[] {
  return (messagesOf(exported, "spans") ?? [])
    .flatMap((request) => listOf(field(request, "resourceLogs"), "resourceLogs"))
    .flatMap((resource) => listOf(field(resource, "scopeLogs"), "scopeLogs"))
    .flatMap((group) =>
      listOf(field(group, "logRecords"), "logRecords").flatMap((record) => decodeEvent(record, scopeOf(group))),
    );
}

function decodeEvent(record: Json, scope: string): LogEvent[] {
  const attributes = decodeAttributes(at(record, "attributes"));
  const name = asText(field(record, "eventName")) || asText(attributes["event.name"]) || "";
  if (!CONTENT_EVENT.test(name)) return [];
  const body = structured(decodeValue(at(record, "body")));
  const content = name === DETAILS ? (isObject(body) ? body : {}) : { "gen_ai.event.content": body };
  return [
    {
      traceId: idOf(field(record, "traceId")) ?? "",
      spanId: idOf(field(record, "spanId")),
      name,
      scope,
      time: nanoseconds(field(record, "timeUnixNano")) || nanoseconds(field(record, "observedTimeUnixNano")) || 0n,
      attributes: { ...content, ...attributes },
      droppedAttributes: countOf(record, "Attributes"),
    },
  ];
}

export function isReply({ name }: { name: string }): boolean {
  return name === CHOICE || name === DETAILS;
}

/** Puts each event on its model's span. A reply that was logged outside any is a model call of its own. */
export function joinLogs(spans: readonly Span[], exported: readonly LogEvent[]): Span[] {
  // An exporter that retries sends a record twice.
  const distinct = new Map(exported.map((log) => [canonicalJson({ ...log } as Json), log]));
  const logs = [...distinct.values()].sort((a, b) => compareTimes(a.time, b.time));
  const joined = new Map(spans.map((span) => [span, span]));
  const owners = new Map(spans.map((span) => [keyOf(span.traceId, span.id), span]));
  const made: Span[] = [];
  for (const [key, events] of groupBy(logs, ({ traceId, spanId }) => keyOf(traceId, spanId))) {
    const owner = owners.get(key);
    if (owner === undefined && events[0]?.spanId !== undefined) {
      throw new UserError(
        `the log event "${events[0].name}" belongs to a span that is missing, so calls may be too. Export every span, with no sampling.`,
      );
    }
    const kind = owner && kindOf(owner);
    if (owner && (kind === "model" || (kind === "agent" && events.every(({ name }) => name === DETAILS)))) {
      joined.set(owner, withEvents(owner, events));
      continue;
    }
    let from = 0;
    for (const [index, event] of events.entries()) {
      if (!isReply(event)) continue;
      made.push(withEvents(spanFor(event, `log-${made.length}`), events.slice(from, index + 1)));
      from = index + 1;
    }
  }
  return [...joined.values(), ...made];
}

/** A model's span with no reply on it or in the logs, from an instrumentation that `logsReplies`. */
export function awaitingReply(
  spans: readonly Span[],
  logs: readonly LogEvent[],
  logsReplies: (scope: string) => boolean,
): Span | undefined {
  const answered = new Set(logs.filter(isReply).map(({ traceId, spanId }) => keyOf(traceId, spanId)));
  const parents = new Set(spans.filter((span) => kindOf(span) === "model").map((s) => keyOf(s.traceId, s.parentId)));
  return spans.find((span) => {
    const key = keyOf(span.traceId, span.id);
    if (span.error !== undefined || answered.has(key) || parents.has(key) || !logsReplies(span.scope)) return false;
    const hasOwn = Object.keys(span.attributes).some((name) => OWN_CONTENT.test(name)) || span.events.some(isReply);
    return !hasOwn && kindOf(span) === "model";
  });
}

/** The AI SDK and OpenInference log nothing. */
const OWN_CONTENT = /^(gen_ai\.(output\.messages|completion)|ai\.|openinference\.|gcp\.vertex\.agent\.llm_response)/;

function kindOf(span: Span): string | undefined {
  const reading = genAi.read(span);
  return typeof reading === "object" ? reading.kind : undefined;
}

function withEvents(span: Span, logs: readonly LogEvent[]): Span {
  const onSpan = new Set(span.events.map(({ name }) => name));
  const details = logs.findLast(({ name }) => name === DETAILS);
  return {
    ...span,
    attributes: { ...details?.attributes, ...span.attributes },
    events: [...span.events, ...logs.filter(({ name }) => name !== DETAILS && !onSpan.has(name))],
    droppedAttributes: span.droppedAttributes + (details?.droppedAttributes ?? 0),
  };
}

function spanFor({ traceId, spanId, name, scope, time, attributes }: LogEvent, id: string): Span {
  return {
    traceId,
    id,
    parentId: spanId,
    remoteParent: false,
    isServer: false,
    name,
    scope: `${scope} logs`,
    start: time,
    end: time,
    attributes: { "gen_ai.operation.name": attributes["gen_ai.operation.name"] ?? "chat" },
    events: [],
    droppedAttributes: 0,
    droppedEvents: 0,
  };
}
