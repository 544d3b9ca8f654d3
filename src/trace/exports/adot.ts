import type { Json, JsonObject } from "../../util/json.js";
import { groupBy } from "../../util/lists.js";
import { asList, asObjects, asText, at, field, resultValue } from "../fields.js";
import { decodeSpan, idOf, type Span } from "../spans/span.js";
import type { Stored } from "../spans/stored.js";
import { decoded, partError, type Service, withToolContent } from "./service.js";

const REMEDY = "Export the records of aws/spans together with those of the agent's own log group.";

/** AWS's distribution of OpenTelemetry moves each span's content into a log record. CloudWatch holds both. */
export const adot: Service = {
  name: "ADOT",
  recordsOf(items) {
    const isOwn = (item: JsonObject): boolean =>
      at(item, "attributes", "aws.local.service") !== undefined ||
      at(item, "resource", "attributes", "aws.local.service") !== undefined ||
      [item, ...asList(item.span_events)].some(holdsContent);
    if (!items.some(isOwn)) return undefined;
    return items.filter((item) => isSpan(item) || holdsContent(item) || eventName(item).startsWith("gen_ai."));
  },
  traceIdOf: (record) => field(record, "traceId") ?? at(record, "context", "trace_id"),
  spansOf(records) {
    const logs = groupBy(
      records.filter((record) => !isSpan(record)),
      (log) => idOf(field(log, "spanId")),
    );
    const spans = records.filter(isSpan).map((record) => {
      const span = decodeSpan(record);
      return withLogs(span, [...(asObjects(record.span_events) ?? []), ...(logs.get(span.id) ?? [])]);
    });
    const ids = new Set<string | undefined>(spans.map(({ id }) => id));
    if ([...logs.keys()].some((id) => !ids.has(id))) throw partError("a log record's span is missing", REMEDY);
    return spans;
  },
};

function isSpan(record: JsonObject): boolean {
  return "name" in record && (field(record, "startTimeUnixNano") ?? record.start_time) !== undefined;
}

function holdsContent(log: Json): boolean {
  return ["input", "output"].some((side) => Array.isArray(at(log, "body", side, "messages")));
}

function eventName(log: JsonObject): string {
  return asText(field(log, "eventName") || at(log, "attributes", "event.name")) ?? "";
}

function withLogs(span: Span, logs: readonly JsonObject[]): Span {
  const logged = logs
    .filter((log) => log.body !== undefined && eventName(log).startsWith("gen_ai."))
    .map((log) => ({ name: eventName(log), attributes: { "gen_ai.event.content": log.body } }));
  const events = [...logged, ...span.events.filter(({ name }) => !logged.some((event) => event.name === name))];
  const body = logs.findLast(holdsContent)?.body;
  if (body === undefined) return { ...span, events };
  const stored = storedOf(span, asList(at(body, "input", "messages")), asList(at(body, "output", "messages")));
  return { ...span, events, attributes: withToolContent(span.attributes, stored.input, stored.output), stored };
}

/** A message's content is the value of an attribute, or all the attributes of an event. */
function contentOf(message: Json | undefined): Json | undefined {
  const content = at(message, "content");
  return decoded(at(content, "message") ?? at(content, "content") ?? content);
}

function storedOf({ attributes }: Span, sent: Json[], replies: Json[]): Stored {
  // Earlier replies in the prompt are filed under the output too.
  const choice = replies.findLast((message) => at(message, "content", "message") !== undefined);
  const own = choice ? [choice] : replies.filter((message) => at(message, "content", "content") === undefined);
  const kinds = ["gen_ai.operation.name", "openinference.span.kind", "traceloop.span.kind"].map(
    (key) => attributes[key],
  );
  if (kinds.some((kind) => /^(execute_)?tool$/i.test(asText(kind) ?? ""))) {
    const [input, output] = [contentOf(sent.at(-1)), contentOf(own.at(-1))];
    const [block, ...others] = asList(output);
    const text = others.length === 0 ? asText(at(block, "text")) : undefined;
    return {
      input: at(partIn(input, "tool_call"), "arguments") ?? input,
      output: resultValue(at(partIn(output, "tool_call_response"), "response")) ?? text ?? output,
    };
  }
  const asMessage = (message: Json): Json => {
    const content = contentOf(message) ?? null;
    const isBlocks = Array.isArray(content) && !content.some((item) => at(item, "role"));
    return typeof content === "string" || isBlocks ? { role: at(message, "role") ?? null, content } : content;
  };
  // A raw response holds the whole reply, and the other messages repeat its text.
  const raw = own.find((message) => typeof contentOf(message) === "object");
  return { input: sent.map(asMessage), output: (raw ? [raw] : own.slice(-1)).map(asMessage) };
}

function partIn(messages: Json | undefined, type: string): Json | undefined {
  return asList(at(asList(messages)[0], "parts")).find((part) => at(part, "type") === type);
}
