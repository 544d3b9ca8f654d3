import {
  ConsoleSpanExporter,
  InMemorySpanExporter,
  NodeTracerProvider,
  SimpleSpanProcessor,
} from "@opentelemetry/sdk-trace-node";
import { expect, test, vi } from "vitest";
import { asks, chat, span, tool, tools } from "../../../test/support/spans.js";
import { readTraceText } from "../../../test/support/traces.js";
import { groupOverlapping, isCall } from "../../model/trajectory.js";
import { toJson } from "../../util/snapshot.js";
import { readTrace } from "../read.js";

const path = (spans) =>
  groupOverlapping(readTrace(spans).steps.filter(isCall))
    .map((group) => group.map(({ name }) => name).join("+"))
    .join(" ");

test("gives the input, calls, results, errors, tokens and output", () => {
  const input = JSON.stringify([{ role: "user", parts: [{ type: "text", content: "환불" }] }]);
  expect(
    readTrace([
      span(30, 40, chat({ type: "text", content: "Done" })),
      span(0, 10, { ...chat(asks("a", "1", { n: 1 }), asks("b", "2")), "gen_ai.input.messages": input }),
      span(10, 15, { ...tool("a", undefined, "1"), "gen_ai.tool.call.result": '{"ok":true}' }),
      span(20, 25, tool("b", {}, "2"), { status: { code: "ERROR", message: "gone" } }),
    ]),
  ).toMatchObject({
    steps: [
      { role: "user", text: "환불" },
      { kind: "model", name: "small" },
      { name: "a", args: { n: 1 }, result: { ok: true }, seconds: 0.005 },
      { name: "b", error: "gone" },
      { kind: "model" },
    ],
    output: "Done",
    usage: { inputTokens: 10, outputTokens: 4, totalTokens: 14 },
  });
});

test.each([
  ["overlapping calls", [span(0, 9, tool("a")), span(5, 12, tool("b")), span(12, 13, tool("c"))], "a+b c"],
  ["starts rounded down", [span(0, 0.3, tool("a")), span(0, 1.4, tool("b")), span(1, 1.2, tool("c"))], "a b c"],
  [
    "one reply's calls, run in turn",
    [span(0, 5, chat(asks("a"), asks("b"))), span(6, 8, tool("a")), span(9, 12, tool("b"))],
    "small a+b",
  ],
  [
    "a model span around its tool, in one millisecond",
    [span(0, 0.2, tool("a"), { parent_span_id: "m" }), span(0, 0.5, chat(), { span_id: "m" }), span(0, 0.1, chat())],
    "small a small",
  ],
  [
    "requests with no spans, in one millisecond",
    [span(0, 0.1, chat(asks("a"), asks("b"))), span(0, 0.1, chat(asks("c"))), span(0, 0.1, chat())],
    "small a+b small c small",
  ],
  ["a request that nothing ran", [span(0, 5, chat(asks("a"), asks("b"))), span(6, 8, tool("a"))], "small b+a"],
  ["identical parallel calls", [span(0, 9, tool("a", {})), span(1, 8, tool("a", {}))], "a+a"],
  ["a reused id", [span(0, 2, tool("a", {}, "1")), span(3, 5, tool("a", {}, "1"))], "a a"],
  ["a span sent twice", Array(2).fill(span(0, 2, tool("a"))), "a"],
  [
    "a tool under two instrumentations",
    [span(0, 9, { "openinference.span.kind": "TOOL", "tool.name": "a" }), span(1, 8, tool("a", {}))],
    "a",
  ],
  [
    "two instrumentations whose clocks round differently",
    [
      span(0, 0.2, chat(asks("a", "1"))),
      span(0, 0.3, tool("a", {}, "1")),
      span(1, 1.3, { "openinference.span.kind": "TOOL", "tool.name": "a", "tool.id": "1" }),
      span(0, 1.5, { "openinference.span.kind": "LLM" }),
    ],
    "small a",
  ],
  [
    "a model under three",
    [
      span(0, 9, chat(), { span_id: "x" }),
      span(1, 8, chat(asks("a")), { span_id: "y", parent_span_id: "x" }),
      span(2, 7, chat(asks("a")), { parent_span_id: "y" }),
    ],
    "small a",
  ],
  [
    "spans that are each other's parent",
    [
      span(0, 2, tool("a"), { span_id: "x", parent_span_id: "y" }),
      span(3, 4, tool("b"), { span_id: "y", parent_span_id: "x" }),
    ],
    "a b",
  ],
])("%s", (_, spans, expected) => {
  expect(path(spans)).toBe(expected);
});

test("unrecorded, redacted and nameless arguments stay unknown", () => {
  const inference = (value) => ({ "openinference.span.kind": "TOOL", "tool.name": "b", "input.value": value });
  const adk = { ...tool("c"), "gcp.vertex.agent.tool_call_args": "{}", "gcp.vertex.agent.tool_response": "{}" };
  const spans = [tool("a"), inference("__REDACTED__"), inference("A-1"), adk].map((one, at) => span(at, at, one));
  expect(tools(spans).map(({ args, rawArgs }) => args ?? rawArgs)).toEqual(Array(4).fill(undefined));
});

test("token use is unknown when a model call lacks it", () => {
  expect(readTrace([span(0, 1, chat()), span(2, 3, { "gen_ai.operation.name": "chat" })]).usage).toBeUndefined();
});

test("older GenAI conventions: flattened attributes and message events", () => {
  const model = { "gen_ai.system": "openai", "gen_ai.request.model": "small" };
  const message = JSON.stringify({ tool_calls: [{ id: "2", function: { name: "b", arguments: '{"n":' } }] });
  const events = [
    { name: "gen_ai.tool.message", attributes: { id: "1", content: "A" } },
    { name: "gen_ai.choice", attributes: { message } },
  ];
  const call = "gen_ai.completion.0.tool_calls.0";
  expect(
    tools([
      span(0, 5, { ...model, [`${call}.id`]: "1", [`${call}.name`]: "a", [`${call}.arguments`]: '{"n":1}' }),
      span(6, 9, model, { events }),
    ]),
  ).toMatchObject([
    { name: "a", args: { n: 1 }, result: "A" },
    { name: "b", rawArgs: '{"n":' },
  ]);
});

test("the AI SDK's spans", () => {
  const call = { "ai.toolCall.name": "a", "ai.toolCall.args": '{"n":1}', "ai.toolCall.result": '"A"' };
  const reply = {
    "ai.model.id": "small",
    "ai.response.text": "Done",
    "ai.usage.promptTokens": 2,
    "ai.usage.completionTokens": 1,
  };
  expect(
    readTrace([
      span(0, 2, call, { name: "ai.toolCall" }),
      span(3, 5, reply, { name: "ai.streamText.doStream" }),
      span(0, 6, reply, { name: "ai.streamText" }),
    ]),
  ).toMatchObject({
    steps: [{ args: { n: 1 }, result: "A" }, { name: "small" }],
    output: "Done",
    usage: { totalTokens: 3 },
  });
});

test("spans as the JS SDK holds and prints them", async () => {
  const printed = vi.spyOn(console, "dir").mockImplementation(() => {});
  const memory = new InMemorySpanExporter();
  const spanProcessors = [memory, new ConsoleSpanExporter()].map((exporter) => new SimpleSpanProcessor(exporter));
  const provider = new NodeTracerProvider({ spanProcessors });
  for (const name of "abc")
    provider
      .getTracer("t")
      .startSpan(name, { attributes: tool(name) })
      .end();
  await provider.forceFlush();
  expect(path(toJson(memory.getFinishedSpans()))).toBe("a b c");
  expect(path(toJson(printed.mock.calls.map(([one]) => one)))).toBe("a b c");
  printed.mockRestore();
});

test("spans in the shape of the Python SDK's to_json", () => {
  const python = (name, from, to, status) => ({
    name,
    context: { trace_id: "0xab", span_id: `0x${from}` },
    parent_id: null,
    start_time: `2026-01-01T00:00:00.000${from}Z`,
    end_time: `2026-01-01T00:00:00.000${to}Z`,
    status,
    attributes: tool(name),
  });
  const failed = { status_code: "ERROR", description: "gone" };
  const spans = [python("b", 200, 300, failed), python("a", 100, 250, { status_code: "UNSET" })];
  expect([path(spans), tools(spans)[1].error]).toEqual(["a+b", "gone"]);
});

test("JSON Lines of OTLP exports are one trace", () => {
  const line = (name, time) => {
    const attributes = Object.entries(tool(name)).map(([key, stringValue]) => ({ key, value: { stringValue } }));
    const spans = [{ traceId: "ab", spanId: name, name, startTimeUnixNano: time, endTimeUnixNano: time, attributes }];
    return JSON.stringify({ resourceSpans: [{ scopeSpans: [{ spans }] }] });
  };
  const { steps } = readTraceText([line("b", "20"), '{"resourceLogs":[]}', line("a", "10")].join("\r\n"));
  expect(steps.map(({ name }) => name)).toEqual(["a", "b"]);
});

test("20,000 calls, nested or side by side, are all read", () => {
  const nested = Array.from({ length: 20_000 }, (_, at) =>
    span(at, 50_000 - at, tool("a"), { span_id: `n${at}`, parent_span_id: at > 0 ? `n${at - 1}` : null }),
  );
  expect(tools(nested)).toHaveLength(20_000);
  expect(tools(nested.map((one) => ({ ...one, parent_span_id: null })))).toHaveLength(20_000);
});

test.each([
  [[span(0, 1, { "http.method": "GET" })], "no span is a model or tool call"],
  [[span(0, 1, { "gen_ai.operation.name": "invoke_agent" })], "no span is a model or tool call"],
  [{ resourceSpans: [] }, "holds no span"],
  [{ resourceSpans: [{ scopeSpans: 3 }] }, "not a list"],
  [[span(0, 1, tool("a"), { end_time: null })], "start or end time"],
  [[span(0, 1, { ...chat(), "gen_ai.response.finish_reasons": ["tool_calls"] })], "no span says which"],
])("spans %# are an error, never zero calls", (trace, cause) => {
  expect(() => readTrace(trace)).toThrow(cause);
});
