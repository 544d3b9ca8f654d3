import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { readTraceText, tracesIn } from "../../../test/support/traces.js";
import { groupOverlapping, isToolCall } from "../../model/trajectory.js";
import { readTrace } from "../read.js";

const booking = fileURLToPath(new URL("../samples/booking", import.meta.url));
const calls = (trace) => readTrace(trace).steps.filter(isToolCall);
const outcomes = (trace) =>
  calls(trace).map(({ name, result, error }) => [name, error === undefined ? result : { error }]);
const groups = (trace) => groupOverlapping(calls(trace)).map((group) => group.map(({ name }) => name).join("+"));
const user = { role: "user", content: "hi" };
const says = (...content) => ({ role: "assistant", content });

test.each(tracesIn(booking))("%s gives the whole run", (file) => {
  const { steps, output, usage } = readTraceText(readFileSync(join(booking, file), "utf8"));
  const [found, missing, booked] = steps.filter(isToolCall);
  expect(groupOverlapping(steps.filter(isToolCall))).toEqual([[found, missing], [booked]]);
  expect(JSON.stringify([found.result, booked.result])).toMatch(/4A.*booked/);
  if (!/^ai4|^openai/.test(file)) expect(missing.error).toMatch(/no such flight|error occurred/);
  expect(steps.filter(({ kind }) => kind === "model")).toHaveLength(3);
  expect(output).toBe("Seat 4A is yours.");
  const hasUsage = /result|state|steps|responses|langchain/.test(file);
  expect(usage).toEqual(hasUsage ? { inputTokens: 30, outputTokens: 15, totalTokens: 45 } : undefined);
});

describe.each([
  [
    "Anthropic",
    (list) => [says(...list.map(([id, name, input]) => ({ type: "tool_use", id, name, input })))],
    (id, content) => ({ role: "user", content: [{ type: "tool_result", tool_use_id: id, content }] }),
    says({ type: "future_tool_request", name: "b" }),
  ],
  [
    "Responses",
    (list) => list.map(([id, name, args]) => ({ type: "function_call", call_id: id, name, arguments: args })),
    (id, output) => ({ type: "function_call_output", call_id: id, output }),
    { type: "future_call", id: "x" },
  ],
  [
    "Gemini",
    (list) => [{ role: "model", parts: list.map(([id, name, args]) => ({ functionCall: { id, name, args } })) }],
    (id, response) => ({ role: "user", parts: [{ functionResponse: { id, response } }] }),
    { role: "model", parts: [{ futureCall: { name: "b" } }] },
  ],
  [
    "Bedrock",
    (list) => [says(...list.map(([toolUseId, name, input]) => ({ toolUse: { toolUseId, name, input } })))],
    (toolUseId, text) => ({ role: "user", content: [{ toolResult: { toolUseId, content: [{ text }] } }] }),
    says({ futureToolUse: { name: "b" } }),
  ],
  [
    "AI SDK",
    (list) => [
      says(...list.map(([toolCallId, toolName, input]) => ({ type: "tool-call", toolCallId, toolName, input }))),
    ],
    (toolCallId, result) => ({ role: "tool", content: [{ type: "tool-result", toolCallId, result }] }),
    says({ type: "tool-future", toolName: "b" }),
  ],
  [
    "LangChain",
    (list) => [{ type: "ai", content: "", tool_calls: list.map(([id, name, args]) => ({ id, name, args })) }],
    (id, content) => ({ type: "tool", tool_call_id: id, content }),
    { type: "ai", content: [{ type: "future_call", name: "b" }] },
  ],
])("%s", (_name, asks, answers, unknown) => {
  test.each([undefined, "same"])("calls with the id %s pair by position", (id) => {
    const trace = [
      ...asks([
        [id, "a", {}],
        [id, "b", {}],
      ]),
      answers(id, "A"),
      answers(id, "B"),
      ...asks([[id, "c", {}]]),
      answers(id, "C"),
    ];
    expect(outcomes(trace)).toEqual([
      ["a", "A"],
      ["b", "B"],
      ["c", "C"],
    ]);
    expect(groups(trace)).toEqual(["a+b", "c"]);
  });

  test("malformed arguments are data, and the last of two answers counts", () => {
    const trace = [...asks([["1", "a", '{"x": ']]), answers("1", "A"), answers("1", "again")];
    expect(calls(trace)).toMatchObject([{ rawArgs: '{"x": ', result: "again" }]);
  });

  test("an unknown block that may be a call is an error", () => {
    expect(() => readTrace([...asks([["1", "a", {}]]), unknown])).toThrow(/future.*may be a tool call/);
    expect(() => readTrace([unknown])).toThrow("unknown layout");
  });

  test("a result without its call is an error", () => {
    expect(() => readTrace([answers("lost", "A")])).toThrow('the call "lost", but not the call');
  });

  test("a call in another format is read or refused, never dropped", () => {
    const foreign = [
      { role: "assistant", tool_calls: [{ function: { name: "b", arguments: "{}" } }] },
      says({ type: "tool_use", name: "b", input: {} }),
      says({ type: "tool-call", toolName: "b", input: {} }),
      says({ toolUse: { name: "b", input: {} } }),
      { role: "assistant", parts: [{ type: "tool-b", input: {} }] },
      { role: "model", parts: [{ functionCall: { name: "b" } }] },
      { type: "function_call", name: "b", arguments: "{}" },
      { type: "ai", content: "", tool_calls: [{ name: "b", args: {} }] },
    ];
    const read = (message) => {
      try {
        return calls([...asks([["1", "a", {}]]), message]).at(-1).name;
      } catch (error) {
        return error.message;
      }
    };
    for (const message of foreign) expect(read(message)).toMatch(/^b$|unknown layout/);
  });
});

describe("tools that the provider runs", () => {
  const search = [
    { type: "server_tool_use", id: "1", name: "web_search", input: { query: "x" } },
    { type: "web_search_tool_result", tool_use_id: "1", content: { type: "web_search_tool_result_error" } },
  ];

  test("Anthropic: server and MCP calls in one response come one after the other", () => {
    const mcp = [
      { type: "mcp_tool_listing", tools: [{ name: "unused" }] },
      { type: "mcp_tool_use", id: "2", name: "ask", input: {} },
      { type: "mcp_tool_result", tool_use_id: "2", content: [{ type: "text", text: "yes" }] },
    ];
    const trace = says(
      ...search,
      ...mcp,
      { type: "text", text: "It is ", citations: [] },
      { type: "text", text: "so." },
    );
    expect(outcomes(trace)).toEqual([
      ["web_search", { error: expect.stringContaining("error") }],
      ["ask", "yes"],
    ]);
    expect(groups(trace)).toEqual(["web_search", "ask"]);
    expect(readTrace(trace).output).toBe("It is so.");
  });

  test("Responses: built-in, custom and MCP calls", () => {
    const output = [
      { type: "web_search_call", id: "1", action: { type: "search", query: "x" }, status: "failed" },
      { type: "file_search_call", id: "2", queries: ["y"], results: [] },
      { type: "mcp_call", id: "3", name: "ask", arguments: "{}", error: "down" },
      { type: "tool_search_call", id: "4", call_id: null, arguments: { q: 1 }, execution: "server" },
      { type: "tool_search_output", id: "5", call_id: null, tools: [], execution: "server" },
      { type: "custom_tool_call", call_id: "6", name: "sql", input: "select 1" },
    ];
    expect(calls({ object: "response", output })).toMatchObject([
      { name: "web_search", args: { query: "x" }, error: "" },
      { name: "file_search", args: { queries: ["y"] }, result: [] },
      { name: "ask", error: "down" },
      { name: "tool_search", args: { q: 1 }, result: [] },
      { name: "sql", args: "select 1" },
    ]);
  });

  test.each([
    ["the API", (item) => item],
    ["the Agents SDK", ({ type, ...providerData }) => ({ type: "hosted_tool_call", name: type, providerData })],
  ])("Responses: an MCP call that needs approval counts once in %s", (_name, wrap) => {
    const request = { type: "mcp_approval_request", id: "r", name: "pay", arguments: "{}" };
    const answer = (approve) => ({ type: "mcp_approval_response", approval_request_id: "r", approve });
    const call = { ...request, type: "mcp_call", id: "c", approval_request_id: "r", output: "paid" };
    expect(outcomes([request, answer(true), call].map(wrap))).toEqual([["pay", "paid"]]);
    expect(outcomes([request, answer(false)].map(wrap))).toEqual([["pay", { error: "not approved" }]]);
  });

  test("Gemini: code execution and search grounding", () => {
    const parts = [
      { text: "hm", thought: true },
      { executable_code: { language: "PYTHON", code: "1/0" } },
      { code_execution_result: { outcome: "OUTCOME_FAILED", output: "ZeroDivisionError" } },
      { text: "No." },
    ];
    const trace = { candidates: [{ content: { parts }, grounding_metadata: { web_search_queries: ["x"] } }] };
    expect(outcomes(trace)).toEqual([
      ["google_search", undefined],
      ["code_execution", { error: "ZeroDivisionError" }],
    ]);
    expect(readTrace(trace).output).toBe("No.");
  });

  test("LangChain: those in the content count, and repeats of tool_calls do not", () => {
    const content = [
      ...search,
      { type: "server_tool_call", id: "2", name: "code", args: {} },
      { type: "server_tool_result", tool_call_id: "2", status: "success", output: "7" },
      { type: "web_search_call", id: "3", action: { query: "x" } },
      { type: "tool_use", id: "4", name: "book", input: {} },
    ];
    const trace = [{ type: "ai", content, tool_calls: [{ id: "4", name: "book", args: {} }] }];
    expect(groups(trace)).toEqual(["web_search", "code", "web_search", "book"]);
  });
});

const text = { type: "text", text: "ok" };
const reply = { role: "model", parts: [{ text: "ok" }] };
test.each([
  { ...says(text), stop_reason: "end_turn", usage: { input_tokens: 1, cache_read_input_tokens: 9, output_tokens: 5 } },
  { output: [says({ ...text, type: "output_text" })], usage: { input_tokens: 10, output_tokens: 5 } },
  { output: { message: says({ text: "ok" }) }, usage: { inputTokens: 1, cacheReadInputTokens: 9, outputTokens: 5 } },
  {
    candidates: [{ content: reply }],
    usageMetadata: { promptTokenCount: 10, candidatesTokenCount: 2, thoughtsTokenCount: 3 },
  },
  { messages: [user], choices: [{ message: says(text) }], usage: { prompt_tokens: 10, completion_tokens: 5 } },
  { type: "ai", content: "ok", response_metadata: { token_usage: { prompt_tokens: 10, completion_tokens: 5 } } },
])("text-only response %# keeps its output and counts every token", (trace) => {
  expect(readTrace(trace)).toMatchObject({
    output: "ok",
    usage: { inputTokens: 10, outputTokens: 5, totalTokens: 15 },
  });
});

test("a count for only the last of several replies is not the run's token use", () => {
  const earlier = says({ type: "tool_use", name: "a", input: {} });
  const last = { ...says(text), usage: { input_tokens: 10, output_tokens: 5 } };
  expect(readTrace([user, earlier, last]).usage).toBeUndefined();
  expect(readTrace([user, earlier, user, last]).usage.totalTokens).toBe(15);
});

test("OpenAI chat: a legacy function call gets its result by name", () => {
  const asks = { role: "assistant", content: null, function_call: { name: "a", arguments: "{}" } };
  expect(outcomes([asks, { role: "function", name: "a", content: "A" }])).toEqual([["a", "A"]]);
});

test("LangChain: an invalid call is data, even with no name", () => {
  const trace = [{ type: "ai", content: "", invalid_tool_calls: [{ name: null, args: '{"x' }] }];
  expect(calls(trace)).toMatchObject([{ name: "", rawArgs: '{"x' }]);
});

test("the chunks of a Gemini stream are one reply", () => {
  const chunk = (part, totalTokenCount) => ({
    responseId: "r",
    candidates: [{ content: { role: "model", parts: [part] } }],
    usageMetadata: { totalTokenCount },
  });
  const trace = [chunk({ functionCall: { name: "a" } }, 5), chunk({ functionCall: { name: "b" } }, 9)];
  expect([groups(trace), readTrace(trace).usage.totalTokens]).toEqual([["a+b"], 9]);
});

test("an Agents SDK result keeps a call that a handoff's filter dropped from its items", () => {
  const call = { type: "function_call", call_id: "1", name: "a", arguments: "{}" };
  const trace = { input: "hi", new_items: [], raw_responses: [{ output: [call] }], final_output: { done: true } };
  expect(readTrace(trace)).toMatchObject({ steps: [{ text: "hi" }, {}, { name: "a" }], output: { done: true } });
});

test("AI SDK: a denied call failed, and one approved in an earlier turn is seen by its result", () => {
  const denied = { type: "dynamic-tool", toolName: "pay", state: "output-denied", input: {} };
  expect(outcomes([{ role: "assistant", parts: [denied] }])).toEqual([["pay", { error: "not approved" }]]);
  const result = { type: "tool-result", toolCallId: "1", toolName: "pay", output: { type: "text", value: "paid" } };
  expect(outcomes([{ role: "tool", content: [result] }])).toEqual([["pay", "paid"]]);
});

test("AI SDK: early UI messages order their calls by step", () => {
  const toolInvocations = [0, 0, 1].map((step, index) => ({ step, toolName: `t${index}`, args: {}, result: 1 }));
  const trace = [{ role: "assistant", content: "ok", toolInvocations }];
  expect([groups(trace), readTrace(trace).output]).toEqual([["t0+t1", "t2"], "ok"]);
});

test.each([
  [{ messages: [user], tool_calls: [{ name: "a" }] }, '"tool_calls" seems to hold some'],
  [{ messages: [user], response: says({ type: "tool_use", name: "a" }) }, '"response" seems to hold some'],
  [{ model: "m", input: "hi", actions: ["book"] }, "unknown layout"],
  [[user, { type: "item_reference", id: "fc_1" }], "only refers to"],
  [[{ parts: [{ part_kind: "tool-call", tool_name: "a" }] }], "unknown layout"],
])("trace %# hides its calls, and is an error", (trace, cause) => {
  expect(() => readTrace(trace)).toThrow(cause);
});
