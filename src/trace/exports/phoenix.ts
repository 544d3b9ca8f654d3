import { isObject, type Json, type JsonObject } from "../../util/json.js";
import { asList, asText, at, field } from "../fields.js";
import { decodeAttributes, type Span } from "../spans/span.js";
import { decoded, type Service, spanFrom } from "./service.js";

const KIND = /^(LLM|TOOL|AGENT|CHAIN|RETRIEVER|EMBEDDING|RERANKER|GUARDRAIL|EVALUATOR|PROMPT|UNKNOWN)$/i;
const PREFIX = "attributes.";
/** Attributes whose value is the user's own data, and no group of further attributes. */
const WHOLE = /^metadata$|\.(value|arguments|args|result|tool_call_args|tool_response)$|^gen_ai\.\w+\.messages$/;

/** Spans from the client or the REST API, or rows of `get_spans_dataframe`. */
export const phoenix: Service = {
  name: "Phoenix",
  recordsOf(items) {
    const isSpan = (item: JsonObject): boolean => "name" in item && phoenix.traceIdOf(item) !== undefined;
    const isOwn = (item: JsonObject): boolean =>
      KIND.test(asText(field(item, "spanKind")) ?? "") ||
      "context.trace_id" in item ||
      asList(item.attributes).some((pair) => at(pair, "value", "string_value") !== undefined);
    return items.every(isSpan) && items.some(isOwn) ? [...items] : undefined;
  },
  traceIdOf: (span) => span["context.trace_id"] ?? field(span.context, "traceId") ?? field(span, "traceId"),
  spansOf: (records) => records.map(spanOf),
};

function spanOf(record: JsonObject): Span {
  const columns = Object.entries(record).flatMap(([key, value]): [string, Json][] =>
    key.startsWith(PREFIX) ? [[key.slice(PREFIX.length), value]] : [],
  );
  const given = [...Object.entries(decodeAttributes(decoded(record.attributes))), ...columns];
  const kind = asText(field(record, "spanKind"))?.toUpperCase();
  const attributes = Object.fromEntries(given.flatMap(([key, value]) => flatten(key, value)));
  // Phoenix works out a kind for other conventions' spans too, whose own attributes say more.
  const isOther = ["gen_ai.operation.name", "ai.operationId", "traceloop.span.kind"].some((key) => key in attributes);
  if (kind && KIND.test(kind) && kind !== "UNKNOWN" && !isOther) attributes["openinference.span.kind"] ??= kind;
  return spanFrom(
    {
      ...record,
      trace_id: phoenix.traceIdOf(record),
      span_id: record["context.span_id"] ?? record.span_id,
      status_code: field(record, "statusCode"),
      status_message: field(record, "statusMessage"),
      attributes,
    },
    field(record, "startTime") ?? field(record, "startTimeUnixNano"),
    field(record, "endTime") ?? field(record, "endTimeUnixNano"),
  );
}

/** Phoenix nests what OpenInference gives as dotted keys, and a dataframe has null where a span has nothing. */
function flatten(key: string, value: Json): [string, Json][] {
  if (value === null) return [];
  const isGroup = isObject(value) || (Array.isArray(value) && value.some(isObject));
  if (!isGroup || WHOLE.test(key)) return [[key, value]];
  return Object.entries(value).flatMap(([inner, item]) => flatten(`${key}.${inner}`, item));
}
