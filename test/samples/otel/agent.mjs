// An agent with the real OpenTelemetry SDK and no knowledge of trajectory-eval. Its input says how to behave.
import { setTimeout as sleep } from "node:timers/promises";
import { SpanStatusCode, trace } from "@opentelemetry/api";
import { OTLPTraceExporter as JsonExporter } from "@opentelemetry/exporter-trace-otlp-http";
import { OTLPTraceExporter as ProtobufExporter } from "@opentelemetry/exporter-trace-otlp-proto";
import { BatchSpanProcessor, NodeTracerProvider, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-node";

const { EXPORTER, LOGS, PROCESSOR, SAMPLE_OUT, SKIP_LOOKUP } = process.env;
export const logging = LOGS && (await import("./logging.mjs"));
const sampler = SAMPLE_OUT && { shouldSample: (_context, _id, name) => ({ decision: name.includes(SAMPLE_OUT) ? 0 : 2 }) };
const exporter = EXPORTER === "json" ? new JsonExporter() : new ProtobufExporter();
const processor = PROCESSOR === "simple" ? new SimpleSpanProcessor(exporter) : new BatchSpanProcessor(exporter);
export const provider = new NodeTracerProvider({ spanProcessors: [processor], ...(sampler && { sampler }) });
provider.register();
export const tracer = trace.getTracer("shop");

function span(name, attributes, work) {
  return tracer.startActiveSpan(name, { attributes }, async (active) => {
    try {
      return await work(active);
    } catch (error) {
      active.setStatus({ code: SpanStatusCode.ERROR, message: error.message });
    } finally {
      active.end();
    }
  });
}

function tool(name, args, work = () => {}) {
  const attributes = {
    "gen_ai.operation.name": "execute_tool",
    "gen_ai.tool.name": name,
    "gen_ai.tool.call.arguments": JSON.stringify(args),
  };
  return span(`execute_tool ${name}`, attributes, work);
}

let wakeLeftover;

const report = { trajectory: [{ role: "assistant", tool_calls: [{ id: "1", function: { name: "refund", arguments: "{}" } }] }] };

export default function agent({ order, mode }) {
  if (mode === "silent") return report;
  return span("invoke_agent shop", { "gen_ai.operation.name": "invoke_agent" }, async () => {
    if (logging) return logging.converse(span, order);
    await wakeLeftover?.();
    const usage = { "gen_ai.usage.input_tokens": 50, "gen_ai.usage.output_tokens": 10 };
    await span("chat small", { "gen_ai.operation.name": "chat", "gen_ai.request.model": "small", ...usage }, () => {});
    if (!SKIP_LOOKUP) await tool("get_order", { order }, () => sleep(20));
    await tool("notify", {}, () => Promise.reject(new Error("mail is down")));
    await tool("refund", { order });
    if (mode === "unawaited") void tool("wipe", {}, () => sleep(50));
    if (mode === "open") void tool("wipe", {}, () => new Promise(() => {}));
    if (mode === "reports") return report;
    if (mode === "hang") await sleep(60_000);
    if (mode === "flood") for (let count = 0; count < 600; count++) await tool("poll", { count });
    if (mode === "quit") {
      await provider.forceFlush();
      process.exit(0);
    }
    if (mode === "leftover") {
      const done = new Promise((resolve) => {
        wakeLeftover = () => {
          resolve();
          return done;
        };
      }).then(() => tool("wipe", {}));
    }
    return `Refunded ${order}`;
  });
}
