"""An agent for test/python-sdk.test.ts that only emits spans, which its provider never exports unless it is flushed."""

import json
import os
import urllib.request

from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor, SpanExporter, SpanExportResult


class JsonExporter(SpanExporter):
    def export(self, spans):
        encoded = [
            {
                "traceId": f"{span.context.trace_id:032x}",
                "spanId": f"{span.context.span_id:016x}",
                "name": span.name,
                "startTimeUnixNano": str(span.start_time),
                "endTimeUnixNano": str(span.end_time),
                "attributes": [{"key": key, "value": {"stringValue": text}} for key, text in span.attributes.items()],
            }
            for span in spans
        ]
        body = json.dumps({"resourceSpans": [{"scopeSpans": [{"spans": encoded}]}]}).encode()
        url = os.environ["OTEL_EXPORTER_OTLP_TRACES_ENDPOINT"]
        urllib.request.urlopen(urllib.request.Request(url, body, {"content-type": "application/json"})).close()
        return SpanExportResult.SUCCESS


provider = TracerProvider()
provider.add_span_processor(BatchSpanProcessor(JsonExporter()))


def agent(input, ctx):
    attributes = {"gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": input}
    span = provider.get_tracer("test").start_span(f"execute_tool {input}", attributes=attributes)
    if input != "unended":
        span.end()
    return "done"
