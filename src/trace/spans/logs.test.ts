import { expect, test } from "vitest";
import { asks, outcomes, tools } from "../../../test/support/spans.js";
import { readTrace } from "../read.js";

const pairs = (object) => Object.entries(object).map(([key, item]) => ({ key, value: value(item) }));
function value(item) {
  if (Array.isArray(item)) return { arrayValue: { values: item.map(value) } };
  return typeof item === "object" ? { kvlistValue: { values: pairs(item) } } : { stringValue: item };
}
const scope = { name: "client" };
const model = (spanId) => ({
  traceId: "ab",
  spanId,
  name: "chat",
  startTimeUnixNano: `${spanId}0`,
  endTimeUnixNano: `${spanId}5`,
  attributes: pairs({ "gen_ai.operation.name": "chat" }),
});
const log = (spanId, eventName, body, attributes = {}) => ({
  traceId: "AB",
  spanId,
  eventName,
  body: value(body),
  attributes: pairs(attributes),
});
const file = (ids, logRecords) => [
  { resourceLogs: [{ scopeLogs: [{ scope, logRecords }] }] },
  { resourceSpans: [{ scopeSpans: [{ scope, spans: ids.map(model) }] }] },
];
const choice = { message: { tool_calls: [{ id: "c", function: { name: "pay", arguments: '{"to":"Ann"}' } }] } };

test("message events give the input, calls, results and output, once if they are sent twice", () => {
  const records = [
    log("1", "gen_ai.user.message", { content: "Pay" }),
    log("1", undefined, choice, { "event.name": "gen_ai.choice" }),
    log("2", "gen_ai.tool.message", { id: "c", content: "paid" }),
    log("2", "gen_ai.choice", JSON.stringify({ message: { content: "Done" } })),
    log("9", undefined, "an application's own line"),
  ];
  expect(readTrace(file(["1", "2"], [...records, ...records]))).toMatchObject({
    steps: [{ text: "Pay" }, { kind: "model" }, { id: "c", args: { to: "Ann" }, result: "paid" }, { kind: "model" }],
    output: "Done",
  });
});

test.each([
  [
    "details",
    log("1", "gen_ai.client.inference.operation.details", "", {
      "gen_ai.output.messages": [{ parts: [asks("pay", "c", { to: "Ann" })] }],
    }),
  ],
  [
    "Gemini's content",
    log("1", "gen_ai.choice", { content: { parts: [{ function_call: { name: "pay", args: { to: "Ann" } } }] } }),
  ],
  ["a reply outside any span", log(undefined, "gen_ai.choice", choice)],
])("%s", (_, record) => {
  expect(tools(file(["1"], [record]))).toMatchObject([{ name: "pay", args: { to: "Ann" } }]);
});

test("an event without its span is an error, and so is a span without the event that its neighbours have", () => {
  expect(() => outcomes(file(["1"], [log("2", "gen_ai.choice", choice)]))).toThrow("span that is missing");
  expect(() => outcomes(file(["1", "2"], [log("1", "gen_ai.choice", choice)]))).toThrow("Flush the logger provider");
  expect(outcomes(file(["1", "2"], []))).toBe("");
});
