import { describe, expect, test } from "vitest";
import { isToolCall } from "../../model/trajectory.js";
import { readTrace } from "../read.js";

const calls = (trace, options) => readTrace(trace, options).steps.filter(isToolCall);
const outcomes = (trace, options) => calls(trace, options).map(({ name, outcome }) => `${name} ${outcome}`);
const says = (...content) => ({ role: "assistant", content });
const asks = (name, args = "{}") => ({
  role: "assistant",
  tool_calls: [{ id: name, function: { name, arguments: args } }],
});
const answers = (id, content) => ({ role: "tool", tool_call_id: id, content });
const ai = (id, ...names) => ({
  type: "ai",
  id,
  content: "",
  tool_calls: names.map((name) => ({ id: name, name, args: {} })),
});
const item = (name, more) => ({ type: "function_call", call_id: name, name, arguments: "{}", ...more });

test("a call with no result is unknown, and is excused only where no call has one", () => {
  expect(calls([asks("a")])).toMatchObject([{ id: "a", outcome: "unknown", noResults: true }]);
  const [done, open] = calls([asks("a"), answers("a", undefined), asks("b")]);
  expect([done.outcome, open.outcome, open.noResults]).toEqual(["ok", "unknown", undefined]);
});

test("a later answer replaces an error", () => {
  const [call] = calls([asks("a"), answers("a", "Error: busy"), answers("a", "paid")]);
  expect([call.outcome, call.result, call.error]).toEqual(["ok", "paid", undefined]);
});

test("arguments that were encoded twice are decoded, and plain text is left alone", () => {
  const trace = [asks("a", JSON.stringify('{"n":1}')), asks("b", '"7"')];
  expect(calls(trace).map(({ args }) => args)).toEqual([{ n: 1 }, "7"]);
});

test("a message counts once only if its own id and its call's are the same", () => {
  expect(calls([ai("m", "a"), ai("m", "a")])).toHaveLength(1);
  expect(readTrace([ai("m", "a"), ai("m", "a")]).steps).toHaveLength(2);
  expect(calls([ai("m", "a"), ai("n", "a")])).toHaveLength(2);
  expect(calls([ai(undefined, "a"), ai(undefined, "a")])).toHaveLength(2);
  expect(calls([item("a", { id: "fc_1" }), item("a", { id: "fc_1" })])).toHaveLength(1);
  expect(calls([item("a", { id: "__fake_id__" }), item("a", { id: "__fake_id__" })])).toHaveLength(2);
});

describe.each(["TypeError: posted as the title", "Tool execution was not approved."])("%j", (text) => {
  const use = { toolUse: { toolUseId: "a", name: "a", input: {} } };
  test.each([
    [[says({ type: "tool_use", id: "a", name: "a" }), says({ type: "tool_result", tool_use_id: "a", content: text })]],
    [[ai("m", "a"), { type: "tool", tool_call_id: "a", content: text, status: "success" }]],
    [[says(use), says({ toolResult: { toolUseId: "a", content: [{ text }], status: "success" } })]],
    [[{ role: "assistant", parts: [{ type: "tool-a", state: "output-available", output: text }] }]],
  ])("is a success where format %# says so", (trace) => {
    expect(outcomes(trace)).toEqual(["a ok"]);
  });

  test("is a failure where there is no flag", () => {
    expect(outcomes([asks("a"), answers("a", text)])).toEqual(["a failed"]);
    expect(outcomes([item("a"), { type: "function_call_output", call_id: "a", output: text }])).toEqual(["a failed"]);
  });
});

describe("pauses", () => {
  test("AI SDK messages: asked, approved, denied and run", () => {
    const call = (id) => ({ type: "tool-call", toolCallId: id, toolName: id, input: {} });
    const request = (id) => ({ type: "tool-approval-request", approvalId: `ask ${id}`, toolCallId: id });
    const response = (id, approved) => ({ type: "tool-approval-response", approvalId: `ask ${id}`, approved });
    const result = { type: "tool-result", toolCallId: "d", output: { type: "text", value: "done" } };
    const trace = [
      says(...[..."abcd"].flatMap((id) => [call(id), request(id)])),
      { role: "tool", content: [response("b", true), response("c", false), response("d", true), result] },
    ];
    expect(outcomes(trace)).toEqual(["a pending", "b unknown", "c failed", "d ok"]);
    expect(new Set(calls(trace).map(({ start }) => start)).size).toBe(1);
  });

  test("AI SDK UI messages", () => {
    const states = ["approval-requested", "input-available", "output-denied", "output-available"];
    const parts = states.map((state, index) => ({ type: `tool-t${index}`, toolCallId: `c${index}`, state, input: {} }));
    expect(outcomes([{ role: "assistant", parts }])).toEqual(["t0 pending", "t1 unknown", "t2 failed", "t3 ok"]);
  });

  test("Mastra's suspension and refusal", () => {
    const call = (id) => ({ type: "tool-call", toolCallId: id, toolName: id, input: {} });
    const declined = { type: "tool-result", toolCallId: "a", output: "Tool call was not approved by the user" };
    const steps = [{ finishReason: "suspended", content: [call("a"), declined, call("b")] }];
    expect(outcomes({ steps, suspendPayload: call("b") })).toEqual(["a failed", "b pending"]);
  });

  test("the Agents SDK's interruptions, a sub-agent's too", () => {
    const run = (type, name, agent) => ({ type, rawItem: item(name), agent: { name: agent } });
    const interruptions = [run("tool_approval_item", "a", "Desk"), run("tool_approval_item", "b", "Billing")];
    const state = { generatedItems: [run("tool_call_item", "a", "Desk")], currentStep: { data: { interruptions } } };
    expect(calls({ state })).toMatchObject([
      { name: "a", outcome: "pending", agent: "Desk" },
      { name: "b", outcome: "pending", agent: "Billing" },
    ]);
  });

  test("an MCP approval request", () => {
    const request = { type: "mcp_approval_request", id: "r", name: "a", server_label: "shop", arguments: "{}" };
    const response = (approve) => ({ type: "mcp_approval_response", approval_request_id: "r", approve });
    expect(calls([request])).toMatchObject([{ name: "a", namespace: "shop", outcome: "pending" }]);
    expect([true, false].flatMap((approve) => outcomes([request, response(approve)]))).toEqual([
      "a unknown",
      "a failed",
    ]);
  });

  test("LangGraph: a review holds every call, and an interrupt inside one tool only its own", () => {
    const stopped = (value, ...names) => outcomes({ messages: [ai("m", ...names)], __interrupt__: [{ value }] });
    expect(stopped("Sure?", "pay")).toEqual(["pay pending"]);
    expect(stopped({ action_requests: [{ name: "pay" }] }, "pay", "mail")).toEqual(["pay pending", "mail pending"]);
    expect(stopped("Run pay?", "pay", "mail")).toEqual(["pay pending", "mail unknown"]);
    expect(outcomes({ values: { messages: [ai("m", "pay")] }, next: ["tools"] })).toEqual(["pay pending"]);
  });

  test("ADK's confirmation is no call, and its answer settles the one that waits", () => {
    const event = (author, part) => ({ author, invocationId: "i", content: { parts: [part] } });
    const pay = { id: "1", name: "pay", args: {} };
    const ask = { id: "2", name: "adk_request_confirmation" };
    const asked = [
      event("desk", { functionCall: pay }),
      event("desk", { functionCall: { ...ask, args: { originalFunctionCall: pay } } }),
    ];
    const decided = (confirmed) => [...asked, event("user", { functionResponse: { ...ask, response: { confirmed } } })];
    const paid = [...decided(true), event("desk", { functionResponse: { ...pay, response: { paid: 1 } } })];
    expect(calls(asked)).toMatchObject([{ name: "pay", outcome: "pending", agent: "desk" }]);
    expect([decided(false), decided(true), paid].flatMap((trace) => outcomes(trace))).toEqual([
      "pay failed",
      "pay unknown",
      "pay ok",
    ]);
    const waiting = {
      ...event("desk", { functionResponse: { ...pay, response: { status: "waiting" } } }),
      actions: { requested_tool_confirmations: { 1: { hint: "Pay?" } } },
    };
    expect(outcomes([...asked, waiting])).toEqual(["pay pending"]);
    expect(outcomes([...asked, waiting, ...paid.slice(2)])).toEqual(["pay ok"]);
  });
});

test("Claude Code: a sub-agent's call, a time-out and a deferred call", () => {
  const line = (type, block, parent) => ({ type, message: { content: [block] }, parent_tool_use_id: parent });
  const use = (name, input = {}) => ({ type: "tool_use", id: name, name, input });
  const late = { type: "tool_result", tool_use_id: "Bash", is_error: true, content: "Command timed out after 2m 0s" };
  expect(
    calls([
      line("assistant", use("Task", { subagent_type: "tester" })),
      line("assistant", use("Bash"), "Task"),
      line("user", late, "Task"),
      line("assistant", use("Edit")),
      { type: "result", session_id: "s", deferred_tool_use: { id: "Edit" } },
    ]),
  ).toMatchObject([
    { name: "Task" },
    { parent: "Task", agent: "tester", outcome: "unknown", error: late.content },
    { outcome: "pending" },
  ]);
});

describe("tools that the provider ran", () => {
  test("Gemini's metadata, which each chunk of a stream may repeat", () => {
    const candidate = {
      content: { parts: [{ text: "So." }] },
      groundingMetadata: { webSearchQueries: ["q"], groundingChunks: [{ retrievedContext: {} }, { maps: {} }] },
      urlContextMetadata: { urlMetadata: [{ retrievedUrl: "u", urlRetrievalStatus: "URL_RETRIEVAL_STATUS_PAYWALL" }] },
    };
    const chunk = { responseId: "r", candidates: [candidate] };
    const expected = ["google_search ok", "google_maps ok", "file_search ok", "url_context failed"];
    expect(outcomes([chunk, chunk])).toEqual(expected);
    expect(outcomes([{ author: "desk", ...candidate }])).toEqual(expected);
    expect(outcomes([{ ...ai("m"), response_metadata: candidate }])).toEqual(expected);
  });

  test("OpenAI's, finished or not", () => {
    const search = (status) => ({ type: "web_search_call", id: status, status });
    expect(outcomes([search("completed"), search("searching")])).toEqual(["web_search ok", "web_search unknown"]);
    expect(outcomes([{ ...says("So."), annotations: [{ type: "url_citation" }] }])).toEqual(["web_search ok"]);
  });

  test("Anthropic's, with their server, their caller and a time-out", () => {
    const content = { type: "code_execution_tool_result_error", error_code: "execution_time_exceeded" };
    const reply = says(
      { type: "server_tool_use", id: "1", name: "code_execution" },
      { type: "mcp_tool_use", id: "2", name: "pay", server_name: "shop", caller: { tool_id: "1" } },
      { type: "code_execution_tool_result", tool_use_id: "1", content },
    );
    expect(calls([reply])).toMatchObject([
      { outcome: "unknown", error: expect.stringContaining("execution_time_exceeded") },
      { name: "pay", namespace: "shop", parent: "1" },
    ]);
  });
});

test.each([
  [[{ role: "assistant", segments: [{ kind: "invoke", what: "pay" }] }], "unknown layout"],
  [[{ role: "assistant", content: "Paid.", extra: { tool_calls: [{ name: "pay" }] } }], "unknown layout"],
  [[says("Action: pay\r\nAction Input: {}"), { role: "user", content: "Observation: paid" }], "written out"],
  [[says('<tool_call>{"name":"pay"}</tool_call>'), { role: "user", content: "<tool_response>1" }], "written out"],
])("layout %# is refused, and not read as no calls", (trace, cause) => {
  expect(() => readTrace(trace)).toThrow(cause);
});

test("a reply that only speaks of an action, with notes beside it, has no calls", () => {
  expect(calls([{ role: "assistant", content: "Action: call Kim", metadata: { tags: ["a"] } }])).toEqual([]);
});

test("one side's token count is no total", () => {
  const usage = (counts) => readTrace({ choices: [{ message: says("So.") }], usage: counts }).usage?.totalTokens;
  const given = [
    { completion_tokens: 4 },
    { prompt_tokens: 4 },
    { prompt_tokens: 4, completion_tokens: 0 },
    { total_tokens: 9 },
  ];
  expect(given.map(usage)).toEqual([undefined, undefined, 4, 9]);
});
