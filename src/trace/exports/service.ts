import type { Usage } from "../../model/trajectory.js";
import { UserError } from "../../util/errors.js";
import { isObject, type Json, type JsonObject } from "../../util/json.js";
import { asList, asText } from "../fields.js";
import { structured } from "../spans/convention.js";
import { type Attributes, decodeSpan, nanoseconds, type Span } from "../spans/span.js";

/** A tracing service, whose exports are spans under other names. */
export interface Service {
  name: string;
  /** One record for each span, if the items are this service's. It must take a list of these records too. */
  recordsOf(items: readonly JsonObject[]): JsonObject[] | undefined;
  traceIdOf(record: JsonObject): Json | undefined;
  /** For the records of one trace. Throws if they show that some are missing. */
  spansOf(records: readonly JsonObject[]): Span[];
  /** How to export the whole of a trace, as a sentence. */
  whole?: string;
  totalsOf?(records: readonly JsonObject[]): Totals;
}

/** What a trace's root says of all that ran within it. */
export interface Totals {
  hasChildren?: boolean;
  usage?: Usage;
}

export function partError(sign: string, remedy: string): UserError {
  return new UserError(`the export holds only part of a trace (${sign}), so calls may be missing. ${remedy}`);
}

/** A span in the layout of Python's SDK, with times as services and dataframes write them. */
export function spanFrom(record: Partial<JsonObject>, start: Json | undefined, end: Json | undefined): Span {
  const times = { startTimeUnixNano: timeOf(start) ?? null, endTimeUnixNano: timeOf(end) ?? timeOf(start) ?? null };
  return decodeSpan({ ...(record as JsonObject), ...times });
}

/** A number counts seconds, milliseconds, microseconds or nanoseconds. Only one of them gives a recent date. */
function timeOf(time: Json | undefined): bigint | undefined {
  if (typeof time !== "number" || time >= 1e17) return nanoseconds(time);
  const microseconds = time < 1e11 ? time * 1e6 : time < 1e14 ? time * 1e3 : time;
  return (nanoseconds(microseconds) ?? 0n) * 1000n;
}

/** A value that was encoded as JSON text, once or more. Text that only reads as a number or the like stays text. */
export function decoded(value: Json | undefined): Json | undefined {
  if (typeof value !== "string" || !/^\s*["[{]/.test(value)) return value ?? undefined;
  const inner = structured(value);
  return inner === value ? value : decoded(inner);
}

export function objectIn(value: Json | undefined): JsonObject {
  const object = decoded(value);
  return isObject(object) ? object : {};
}

/** Puts back the content that a service moved out of a tool's attributes, where its convention unwraps it. */
export function withToolContent(attributes: Attributes, input: Json | undefined, output: Json | undefined): Attributes {
  if (attributes["traceloop.span.kind"] !== "tool") return attributes;
  return { "traceloop.entity.input": input, "traceloop.entity.output": output, ...attributes };
}

/** Whether a span with these tags is a node of a LangGraph graph, so that its parent is the graph. */
export function isGraphStep(tags: Json | undefined): boolean {
  return asList(tags).some((tag) => asText(tag)?.startsWith("graph:step:"));
}

/** The attribute that names a span's agent, by LangChain's metadata or else as given. */
export function agentAttribute(metadata: JsonObject, name?: Json): Attributes {
  const agent = asText(metadata.lc_agent_name ?? name);
  // A graph has this name until it is given one.
  return agent && agent !== "LangGraph" ? { "gen_ai.agent.name": agent } : {};
}
