import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { callsExpected, callsRead, readTraceText, tracesIn } from "../../test/support/traces.js";
import { isToolCall, precedes } from "../model/trajectory.js";
import { readTrace } from "./read.js";

const samples = fileURLToPath(new URL("samples", import.meta.url));
const call = (name, id, args = "{}") => ({ id, type: "function", function: { name, arguments: args } });
const asks = (...calls) => ({ role: "assistant", content: null, tool_calls: calls });
const answers = (id, content) => ({ role: "tool", tool_call_id: id, content });
const toolCalls = (trace, options) => readTrace(trace, options).steps.filter(isToolCall);

test.each(tracesIn(samples))("%s, which its SDK wrote, gives its calls", (file) => {
  expect(callsRead(samples, file)).toEqual(callsExpected(samples, file));
});

test("parallel calls are all kept, have no order, and get their results by id", () => {
  const [one, two, three] = toolCalls([
    asks(call("a", "1"), call("b", "2")),
    answers("2", "B"),
    answers("1", "A"),
    asks(call("c", "3")),
  ]);
  expect([one.result, two.result, three.result]).toEqual(["A", "B", undefined]);
  expect([precedes(one, two), precedes(two, one), precedes(two, three)]).toEqual([false, false, true]);
});

test("results with missing or reused ids pair by position", () => {
  const calls = toolCalls([
    asks(call("a"), call("b")),
    answers(undefined, "A"),
    answers(undefined, "B"),
    asks(call("c", "x")),
    answers("x", "C"),
    asks(call("d", "x")),
    answers("x", "D"),
  ]);
  expect(calls.map(({ result }) => result)).toEqual(["A", "B", "C", "D"]);
});

test("tool definitions are not calls", () => {
  const request = { tools: [call("book")], messages: [{ role: "user", content: "hi" }] };
  expect(toolCalls(request)).toEqual([]);
});

test("malformed arguments are data", () => {
  expect(toolCalls([asks(call("a", "1", '{"x": '))])).toMatchObject([{ name: "a", rawArgs: '{"x": ' }]);
});

test("toolError marks a matching result as a failure", () => {
  const trace = [asks(call("a", "1"), call("b", "2")), answers("1", "Error: gone"), answers("2", "No Error")];
  expect(toolCalls(trace, { toolError: /^Error/ }).map(({ error }) => error)).toEqual(["Error: gone", undefined]);
});

test("JSON Lines with CRLF and blank lines read like a list", () => {
  const messages = [{ role: "user", content: "안녕" }, asks(call("a", "1"))];
  const lines = `\r\n${messages.map((message) => JSON.stringify(message)).join("\r\n\r\n")}\r\n`;
  expect(readTraceText(lines)).toEqual(readTrace(messages));
});

test.each([
  ["", "empty"],
  ["[]", "no message"],
  ['{"answer": 42}', "unknown layout"],
  ['[{"role": "assistant", "actions": [{"run": "book"}]}]', "unknown layout"],
  ['[{"role": "user", "content": "hi"}', "not valid JSON"],
  ['{"role": "user", "content": "hi"}\n{"role": "assis', "line 2"],
  ["[".repeat(5000), "nested deeper"],
])("trace %# is an error, never zero calls", (text, cause) => {
  expect(() => readTraceText(text)).toThrow(cause);
});
