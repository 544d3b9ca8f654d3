import { isObject, type Json, type JsonObject } from "../../util/json.js";
import { asObjects, asText, at, field, readUsage } from "../fields.js";
import { structured } from "../spans/convention.js";
import { type Attributes, decodeAttributes, type Span } from "../spans/span.js";
import type { Stored } from "../spans/stored.js";
import { usageOf } from "../usage.js";
import { agentAttribute, decoded, objectIn, partError, type Service, spanFrom } from "./service.js";
import { requestedArguments } from "./tools.js";

const REMEDY = "Give mlflow.get_trace(id).to_json(), once the trace has ended.";

/** Traces of schema 2 or 3, rows of `search_traces`, or spans side by side. */
export const mlflow: Service = {
  name: "MLflow",
  recordsOf(items) {
    const traces = items.map((item) => (item.trace === undefined ? item : objectIn(item.trace)));
    const lists = traces.map((trace, index) =>
      asObjects(at(trace, "data", "spans") ?? trace.spans ?? items[index]?.spans),
    );
    const spans = items.flatMap((item, index) => lists[index] ?? [item]);
    const isOwn = (span: JsonObject): boolean =>
      ["mlflow.spanType", "mlflow.traceRequestId"].some((key) => key in decodeAttributes(span.attributes));
    if (!spans.some(isOwn) || !spans.every((span) => "name" in span)) return undefined;
    for (const [index, trace] of traces.entries()) refusePart(trace.info ?? trace.trace_info, lists[index]?.length);
    return spans;
  },
  traceIdOf: (span) => field(span, "traceId") ?? at(span, "context", "trace_id"),
  spansOf(records) {
    const spans = records.map(spanOf);
    if (spans.every(({ parentId }) => parentId)) throw partError("its root span is missing", REMEDY);
    return withoutNumbers(spans);
  },
};

function refusePart(info: Json | undefined, count = 0): void {
  if (info === undefined) return;
  if ((at(info, "state") ?? at(info, "status")) === "IN_PROGRESS") throw partError("it has not ended", REMEDY);
  const total = objectIn(at(info, "trace_metadata", "mlflow.trace.sizeStats")).num_spans;
  if (typeof total === "number" && total > count) throw partError(`${count} of ${total} spans`, REMEDY);
}

function spanOf(record: JsonObject): Span {
  const end = field(record, "endTimeUnixNano") ?? record.end_time ?? record.end_time_ns;
  const span = spanFrom(record, field(record, "startTimeUnixNano") ?? record.start_time ?? record.start_time_ns, end);
  // Every value is JSON text.
  const own: Attributes = Object.fromEntries(
    Object.entries(span.attributes).map(([key, value]) => [key, structured(value)]),
  );
  const type = own["mlflow.spanType"];
  const [input, output] = [own["mlflow.spanInputs"], own["mlflow.spanOutputs"]];
  const stored: Stored = { input, output, unfinished: !end };
  if (type === "TOOL") Object.assign(stored, toolOf(span.name, own));
  else if (type === "AGENT") stored.kind = "agent";
  else if (type === "LLM" || type === "CHAT_MODEL") {
    const counts = own["mlflow.chat.tokenUsage"];
    const usage = readUsage(at(counts, "input_tokens"), at(counts, "output_tokens"), at(counts, "total_tokens"));
    const name = asText(own["mlflow.llm.model"] ?? own.model ?? at(input, "model"));
    Object.assign(stored, { kind: "model", name, usage: usage ?? usageOf(at(output, "usage")) });
  }
  const agent = agentAttribute(objectIn(own.metadata), type === "AGENT" ? span.name : undefined);
  return { ...span, attributes: { ...agent, ...own }, stored };
}

/** Some integrations name the span after the method that they wrap, and keep the tool's name elsewhere. */
function toolOf(spanName: string, attributes: Attributes): Stored {
  const input = attributes["mlflow.spanInputs"];
  if (/\.list_tools(_\d+)?$/.test(spanName)) return {};
  const overMcp = /^MCP\w*\.\w*call_tool/.test(spanName);
  const call = [at(input, "call"), at(input, "message"), at(input, "validated", "call"), input].find((each) =>
    at(each, "tool_name"),
  );
  if (isObject(call) && (call !== input || overMcp || "tool_args" in call)) {
    const args = decoded(call.args ?? call.tool_args ?? call.arguments);
    return { kind: "tool", name: asText(call.tool_name), input: args, callId: asText(call.tool_call_id), overMcp };
  }
  if (overMcp)
    return {
      kind: "tool",
      name: asText(at(input, "name")),
      input: at(input, "args") ?? at(input, "tool_args"),
      overMcp,
    };
  return { kind: "tool", name: asText(attributes.name), callId: asText(attributes.tool_call_id) };
}

/** Older releases number the spans that share a name, from 1. A model's request shows a number that is meant. */
function withoutNumbers(spans: readonly Span[]): Span[] {
  const names = new Set(spans.map(({ name }) => name));
  const asked = requestedArguments(spans);
  return spans.map((span) => {
    const stem = /^(.+)_\d+$/.exec(span.name)?.[1];
    const isMeant = asked.has(span.name) || span.attributes["mlflow.spanFunctionName"] === span.name;
    return stem && !isMeant && names.has(`${stem}_1`) && names.has(`${stem}_2`) ? { ...span, name: stem } : span;
  });
}
