// An agent whose model calls have bare spans, and whose content goes to the real OpenTelemetry logs SDK.
import { logs } from "@opentelemetry/api-logs";
import { OTLPLogExporter as JsonExporter } from "@opentelemetry/exporter-logs-otlp-http";
import { OTLPLogExporter as ProtobufExporter } from "@opentelemetry/exporter-logs-otlp-proto";
import { BatchLogRecordProcessor, LoggerProvider } from "@opentelemetry/sdk-logs";

const exporter = process.env.EXPORTER === "json" ? new JsonExporter() : new ProtobufExporter();
export const loggerProvider = new LoggerProvider({ processors: [new BatchLogRecordProcessor({ exporter })] });
logs.setGlobalLoggerProvider(loggerProvider);

export async function converse(span, order) {
  const chat = (...events) =>
    span("chat small", { "gen_ai.operation.name": "chat" }, () => {
      for (const event of events) logs.getLogger("shop").emit(event);
    });
  const call = { id: "c1", function: { name: "refund", arguments: JSON.stringify({ order }) } };
  await chat({ eventName: "gen_ai.choice", body: { index: 0, message: { tool_calls: [call] } } });
  await chat({
    eventName: "gen_ai.client.inference.operation.details",
    attributes: {
      "gen_ai.input.messages": [{ role: "tool", parts: [{ type: "tool_call_response", id: "c1", response: "done" }] }],
      "gen_ai.output.messages": [{ role: "assistant", parts: [{ type: "text", content: "Refunded" }] }],
    },
  });
  return `Refunded ${order}`;
}
