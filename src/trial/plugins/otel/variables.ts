import { bypassProxy } from "../../../util/proxy.js";
import { SPANS_VARIABLE } from "../../drivers/worker/protocol.js";

const GEN_AI_OPT_IN = "gen_ai_latest_experimental";
const MANY = "100000";
const LONG = "100000000";

/** The environment that sends all of an agent's spans, with their content, to `endpoint`. */
export function otelVariables(endpoint: string, isServer: boolean, env: NodeJS.ProcessEnv): Record<string, string> {
  const optIns = new Set([...(env.OTEL_SEMCONV_STABILITY_OPT_IN ?? "").split(",").filter(Boolean), GEN_AI_OPT_IN]);
  return {
    ...bypassProxy(env),
    [SPANS_VARIABLE]: "1",
    OTEL_SDK_DISABLED: "false",
    OTEL_TRACES_EXPORTER: "otlp",
    OTEL_TRACES_SAMPLER: "always_on",
    OTEL_EXPORTER_OTLP_ENDPOINT: endpoint,
    OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: `${endpoint}/v1/traces`,
    OTEL_EXPORTER_OTLP_PROTOCOL: "http/protobuf",
    OTEL_EXPORTER_OTLP_TRACES_PROTOCOL: "http/protobuf",
    OTEL_LOGS_EXPORTER: "otlp",
    OTEL_EXPORTER_OTLP_LOGS_ENDPOINT: `${endpoint}/v1/logs`,
    OTEL_EXPORTER_OTLP_LOGS_PROTOCOL: "http/protobuf",
    OTEL_BLRP_SCHEDULE_DELAY: "10",
    OTEL_BLRP_MAX_QUEUE_SIZE: MANY,
    // Only its timer flushes a server. Any other agent sends one batch at its end: one that forgot to flush then
    // sends nothing, which is an error, and not a part of its calls, which could pass.
    OTEL_BSP_SCHEDULE_DELAY: isServer ? "10" : "86400000",
    OTEL_BSP_MAX_EXPORT_BATCH_SIZE: isServer ? "512" : MANY,
    OTEL_BSP_MAX_QUEUE_SIZE: MANY,
    // A flattened conversation soon passes the default of 128, and the reply is what gets dropped.
    OTEL_SPAN_ATTRIBUTE_COUNT_LIMIT: MANY,
    OTEL_SPAN_EVENT_COUNT_LIMIT: MANY,
    OTEL_ATTRIBUTE_COUNT_LIMIT: MANY,
    OTEL_ATTRIBUTE_VALUE_LENGTH_LIMIT: LONG,
    OTEL_SPAN_ATTRIBUTE_VALUE_LENGTH_LIMIT: LONG,
    OTEL_LOGRECORD_ATTRIBUTE_VALUE_LENGTH_LIMIT: LONG,
    OTEL_SEMCONV_STABILITY_OPT_IN: [...optIns].join(","),
    // Some instrumentations want "true" instead, so the user's value stands.
    OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT:
      env.OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT || "SPAN_ONLY",
    // The CI job's own trace, under which the agent's root span would seem to lack its parent.
    TRACEPARENT: "",
  };
}
