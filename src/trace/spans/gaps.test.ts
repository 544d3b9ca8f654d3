import { expect, test } from "vitest";
import { asks, chat, outcomes, span, told, tool } from "../../../test/support/spans.js";

const agent = { "gen_ai.operation.name": "invoke_agent" };
const under = (parent_span_id, more) => ({ parent_span_id, ...more });
const root = span(0, 9, agent, { span_id: "r" });
const paid = span(2, 3, tool("pay", {}, "1"), under("r"));
const asking = { "gen_ai.operation.name": "chat", "gen_ai.response.finish_reasons": ["tool_calls"] };
const cut = JSON.stringify({ note: "x".repeat(99) }).slice(0, 70);
const cutArguments = { ...tool("pay", undefined, "1"), "gen_ai.tool.call.arguments": cut };

test.each([
  ["a call's parent", [paid], "parent of the span"],
  ["a span between others", [root, paid, span(4, 5, { "http.method": "DELETE" }, under("lost"))], "parent of the span"],
  ["attributes", [span(0, 1, chat(), { dropped_attributes_count: 3 })], "OTEL_SPAN_ATTRIBUTE_COUNT_LIMIT"],
  ["events", [span(0, 1, chat(), { droppedEventsCount: 1 })], "OTEL_SPAN_EVENT_COUNT_LIMIT"],
  ["the end of a reply", [span(0, 1, { ...chat(), "gen_ai.output.messages": `[${cut}` })], "cut short"],
  ["the end of arguments", [span(0, 1, cutArguments)], "cut short"],
  [
    "the end of a result",
    [span(0, 1, { ...tool("pay", {}), metadata: cut, "gen_ai.tool.call.result": "y".repeat(70) })],
    "cut short",
  ],
  [
    "a sibling whose result a model saw",
    [root, span(0, 1, { ...chat(), ...told() }), paid, span(6, 7, { ...chat(), ...told({ 1: "", 2: "" }) })],
    'the call "2"',
  ],
  [
    "a sibling that a model asked for",
    [root, span(0, 1, asking), paid, span(4, 5, asking), span(6, 7, chat())],
    "no span says which",
  ],
])("spans that lack %s are an error", (_, spans, cause) => {
  expect(() => outcomes(spans)).toThrow(cause);
});

test.each([
  ["a caller that was not exported", [{ ...root, ...under("caller") }, paid]],
  ["a remote parent", [{ ...paid, flags: 0x301 }]],
  ["another trace's orphan", [root, paid, span(0, 1, {}, under("lost", { trace_id: "cd" }))]],
  ["limits on other spans", [root, paid, span(0, 1, { "db.system": "pg" }, { droppedAttributesCount: 9 })]],
  ["a flood of token events", [root, paid, span(0, 1, chat(), { droppedEventsCount: 9, events: [{ name: "token" }] })]],
  ["cut arguments that the request has whole", [span(0, 1, chat(asks("pay", "1"))), span(2, 3, cutArguments)]],
  ["a cut prompt that nothing needs", [root, paid, span(4, 5, { ...chat(), "gen_ai.input.messages": `[${cut}` })]],
  [
    "results from an earlier turn",
    [root, span(0, 1, { ...chat(), ...told({ 0: "" }) }), paid, span(6, 7, { ...chat(), ...told({ 0: "", 1: "" }) })],
  ],
  [
    "a tool span with no id",
    [span(0, 1, { ...asking, ...told() }), span(2, 3, tool("pay")), span(6, 7, { ...chat(), ...told({ 1: "" }) })],
  ],
])("%s is no gap", (_, spans) => {
  expect(outcomes(spans)).toBe("pay ok");
});
