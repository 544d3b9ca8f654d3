import { UserError } from "../../util/errors.js";
import { isObject, type Json, type JsonObject } from "../../util/json.js";
import { clip } from "../../util/text.js";
import { asList, asObjects, asText, at, field, messagesOf } from "../fields.js";
import type { Stored } from "./stored.js";

export type Attributes = Partial<JsonObject>;

/** One span, whichever way it was written down. */
export interface Span {
  traceId: string;
  id: string;
  parentId?: string;
  /** The parent is in another process, so this one does not export it. */
  remoteParent: boolean;
  isServer: boolean;
  name: string;
  /** The instrumentation that made it. */
  scope: string;
  /** Nanoseconds. */
  start: bigint;
  end: bigint;
  attributes: Attributes;
  events: { name: string; attributes: Attributes }[];
  /** How many the SDK left out, at one of its limits. */
  droppedAttributes: number;
  droppedEvents: number;
  /** Present exactly when the span failed. */
  error?: string;
  stored?: Stored;
}

export const AI_ATTRIBUTE = /^(gen_ai|ai|llm|openinference|traceloop)\./;
const REMOTE_PARENT_FLAG = 0x200;
const ISO_TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d)(?:\.(\d+))?(Z|[+-]\d\d:\d\d)?$/;

/** Reads OTLP JSON, a list of such exports, or a flat list of spans. Gives nothing for any other layout. */
export function decodeSpans(trace: Json): Span[] | undefined {
  const items = messagesOf(trace, "spans");
  if (items === undefined || items.length === 0) return undefined;
  if (items.some((item) => resourcesOf(item) ?? field(item, "resourceLogs"))) return items.flatMap(decodeExport);
  return items.every(isFlatSpan) ? items.map((item) => decodeSpan(item)) : undefined;
}

/** One OTLP export request. A collector's file may hold logs and metrics between them. */
export function decodeExport(request: Json): Span[] {
  return listOf(resourcesOf(request), "resourceSpans").flatMap((resource) =>
    listOf(resource.scopeSpans ?? resource.scope_spans ?? resource.instrumentationLibrarySpans, "scopeSpans").flatMap(
      (group) => listOf(group.spans, "spans").map((span) => decodeSpan(span, scopeOf(group))),
    ),
  );
}

export function keyOf(traceId: string, id: string | undefined): string {
  return `${traceId} ${id}`;
}

function resourcesOf(request: Json): Json | undefined {
  return at(request, "resourceSpans") ?? at(request, "resource_spans") ?? at(request, "batches");
}

export function listOf(value: Json | undefined, key: string): JsonObject[] {
  const list = asObjects(value ?? []);
  if (list === undefined) throw new UserError(`"${key}" is not a list of objects. Give the spans as OTLP JSON.`);
  return list;
}

function isFlatSpan(item: JsonObject): boolean {
  return typeof item.name === "string" && traceIdOf(item) !== undefined && "attributes" in item;
}

export function traceIdOf(span: JsonObject): Json | undefined {
  const context = contextOf(span);
  return span.traceId ?? span.trace_id ?? at(context, "traceId") ?? at(context, "trace_id");
}

function contextOf(span: JsonObject): Json | undefined {
  return span.context ?? span._spanContext ?? span.spanContext;
}

export function scopeOf(owner: JsonObject): string {
  return asText(at(owner.scope ?? owner.instrumentationScope ?? owner.instrumentationLibrary, "name")) ?? "";
}

export function decodeSpan(span: JsonObject, scope: string = scopeOf(span)): Span {
  const name = asText(span.name) ?? "";
  const context = contextOf(span);
  const events = asList(span.events ?? span.span_events).map((event) => ({
    name: asText(at(event, "name") ?? at(event, "event_name")) ?? "",
    attributes: decodeAttributes(at(event, "attributes")),
  }));
  const attributes = decodeAttributes(span.attributes);
  const parent = span.parentSpanId ?? span.parent_span_id ?? span.parentId ?? span.parent_id;
  return {
    traceId: idOf(traceIdOf(span)) ?? "",
    id: idOf(span.spanId ?? span.span_id ?? at(context, "spanId") ?? at(context, "span_id") ?? span.id) ?? "",
    parentId: idOf(parent ?? at(span.parentSpanContext, "spanId")),
    remoteParent:
      (typeof span.flags === "number" && (span.flags & REMOTE_PARENT_FLAG) !== 0) ||
      at(span.parentSpanContext, "isRemote") === true,
    // OTLP counts kinds from 1, and the JS SDK from 0.
    isServer: span.kind === (field(span, "startTimeUnixNano") ? 2 : 1) || /SERVER$/i.test(asText(span.kind) ?? ""),
    name,
    scope,
    ...timesOf(span, name),
    attributes,
    events,
    droppedAttributes: countOf(span, "Attributes"),
    droppedEvents: countOf(span, "Events"),
    error: errorOf(span, attributes, events),
  };
}

/** A count of dropped items, which the JS SDK keeps in a private field. */
export function countOf(owner: Json, items: "Attributes" | "Events"): number {
  const count = field(owner, `dropped${items}Count`) ?? at(owner, `_dropped${items}Count`);
  return typeof count === "number" ? count : Number(asText(count)) || 0;
}

export function idOf(id: Json | undefined): string | undefined {
  const text = typeof id === "number" || typeof id === "bigint" ? String(id) : asText(id)?.replace(/^0x/, "");
  if (text === undefined || /^0*$/.test(text)) return undefined;
  return /^[\da-f]+$/i.test(text) ? text.toLowerCase() : text;
}

function timesOf(span: JsonObject, name: string): Pick<Span, "start" | "end"> {
  // The JS console exporter gives microseconds.
  if (typeof span.timestamp === "number" && typeof span.duration === "number") {
    const start = (nanoseconds(span.timestamp) ?? 0n) * 1000n;
    return { start, end: start + (nanoseconds(span.duration * 1000) ?? 0n) };
  }
  const start = nanoseconds(span.startTimeUnixNano ?? span.start_time_unix_nano ?? span.startTime ?? span.start_time);
  const end = nanoseconds(span.endTimeUnixNano ?? span.end_time_unix_nano ?? span.endTime ?? span.end_time);
  if (start === undefined || end === undefined) {
    throw new UserError(`the span "${clip(name, 80)}" lacks a readable start or end time. Export spans once they end.`);
  }
  // A clock that was set back must not put the end first.
  if (end < start) return { start, end: start };
  return { start, end };
}

export function nanoseconds(time: Json | undefined): bigint | undefined {
  if (typeof time === "bigint") return time;
  if (typeof time === "number") return Number.isFinite(time) ? BigInt(Math.round(time)) : undefined;
  if (Array.isArray(time)) {
    const [seconds, rest] = time.map(nanoseconds);
    return seconds === undefined || rest === undefined ? undefined : seconds * 1_000_000_000n + rest;
  }
  if (typeof time !== "string") return undefined;
  if (/^\d{1,20}$/.test(time)) return BigInt(time);
  const [, day, clock, fraction = "", zone = "Z"] = ISO_TIME.exec(time) ?? [];
  const milliseconds = Date.parse(`${day}T${clock}${zone}`);
  if (Number.isNaN(milliseconds)) return undefined;
  return BigInt(milliseconds) * 1_000_000n + BigInt(fraction.padEnd(9, "0").slice(0, 9));
}

function errorOf(span: JsonObject, attributes: Attributes, events: Span["events"]): string | undefined {
  const code = at(span.status, "code") ?? at(span.status, "status_code") ?? span.status_code;
  const type = asText(attributes["error.type"]);
  if (code !== 2 && code !== "2" && !asText(code)?.toUpperCase().endsWith("ERROR") && !type) return undefined;
  const exception = events.findLast((event) => event.name === "exception")?.attributes["exception.message"];
  const message = at(span.status, "message") ?? at(span.status, "description") ?? span.status_message;
  // Some instrumentations append the stack, whose paths differ from one machine to the next.
  return (asText(message) || asText(exception) || type || "").split(/\n {4}at /, 1)[0];
}

export function decodeAttributes(attributes: Json | undefined): JsonObject {
  if (isObject(attributes)) return attributes;
  return Object.fromEntries(
    asList(attributes).map((pair) => [asText(at(pair, "key")) ?? "", decodeValue(at(pair, "value"))]),
  );
}

export function decodeValue(value: Json | undefined): Json {
  const [type, inner = null] = (isObject(value) && Object.entries(value).find(([, each]) => each !== null)) || [];
  if (type?.startsWith("array")) return asList(at(inner, "values")).map(decodeValue);
  if (type?.startsWith("kvlist")) return decodeAttributes(at(inner, "values"));
  if (!type?.startsWith("int") || typeof inner !== "string" || !/^-?\d{1,20}$/.test(inner)) return inner;
  return Number.isSafeInteger(Number(inner)) ? Number(inner) : BigInt(inner);
}
