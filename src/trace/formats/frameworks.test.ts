import { describe, expect, test } from "vitest";
import { isToolCall } from "../../model/trajectory.js";
import { parseTraceText, readTrace } from "../read.js";

const calls = (trace) => readTrace(trace).steps.filter(isToolCall);
const outline = (trace) => calls(trace).map(({ name, outcome }) => `${name} ${outcome}`);
const lines = (items) => parseTraceText(items.map((item) => JSON.stringify(item)).join("\r\n"));

describe("pydantic-ai", () => {
  const call = (name) => ({ part_kind: "tool-call", tool_name: name, tool_call_id: name, args: '{"n":1}' });
  const back = (name, more) => ({
    part_kind: "tool-return",
    tool_name: name,
    tool_call_id: name,
    content: "ok",
    ...more,
  });
  const request = (...parts) => ({ kind: "request", parts });
  const response = (...parts) => ({ kind: "response", parts, usage: { request_tokens: 5, response_tokens: 2 } });
  const opening = [request({ part_kind: "user-prompt", content: "go" }), response(call("a"))];

  test("retries, denials and interruptions are no successes", () => {
    const answers = [
      back("a"),
      back("b", { part_kind: "retry-prompt" }),
      back("c", { content: "The tool call was denied." }),
      back("d", { outcome: "skipped" }),
      back("e", { outcome: "interrupted" }),
    ];
    const trace = [response(...[..."abcde"].map(call)), request(...answers)];
    expect(outline(trace)).toEqual(["a ok", "b failed", "c failed", "d failed", "e unknown"]);
  });

  test("a paused result's calls are pending, and count once when a later run resumes them", () => {
    const paused = { output: { calls: [], approvals: [call("a")] }, _state: { message_history: opening } };
    expect(outline(paused)).toEqual(["a pending"]);
    expect(outline([paused, { output: "done", messages: [...opening, request(back("a"))] }])).toEqual(["a ok"]);
  });

  test("the output tool's arguments are the output", () => {
    const trace = [...opening, request(back("a", { content: "Final result processed." }))];
    expect(readTrace(trace)).toMatchObject({ output: { n: 1 }, usage: { totalTokens: 7 } });
  });
});

describe("AutoGen", () => {
  const call = (name) => ({ id: name, name, arguments: "{}" });
  const result = (name, is_error = false) => ({ call_id: name, name, content: "said", is_error });
  const asks = (source, name) => ({ id: `q${name}`, type: "ToolCallRequestEvent", source, content: [call(name)] });
  const gets = (source, name, failed) => ({
    id: `r${name}`,
    type: "ToolCallExecutionEvent",
    source,
    content: [result(name, failed)],
  });
  const summary = {
    id: "s",
    type: "ToolCallSummaryMessage",
    source: "boss",
    content: "said",
    tool_calls: [call("clerk")],
    results: [result("clerk")],
  };
  const messages = [
    asks("boss", "clerk"),
    asks("clerk", "pay"),
    gets("clerk", "pay", true),
    gets("boss", "clerk"),
    summary,
  ];

  test("a stream, its closing result and a summary show each call once, within its parent", () => {
    expect(calls(lines([...messages, { messages, stop_reason: null }]))).toMatchObject([
      { name: "clerk", agent: "boss", outcome: "ok" },
      { name: "pay", agent: "clerk", parent: "clerk", outcome: "failed" },
    ]);
    expect(outline({ chat_message: summary })).toEqual(["clerk ok"]);
  });

  test("a team's state adds the calls that only a member remembers", () => {
    const remembered = ["clerk", "file"].flatMap((name) => [
      { type: "AssistantMessage", source: "boss", content: [call(name)] },
      { type: "FunctionExecutionResultMessage", content: [result(name)] },
    ]);
    const boss = { agent_state: { llm_context: { messages: remembered } } };
    const state = { type: "TeamState", agent_states: { boss, manager: { message_thread: messages } } };
    expect(outline(state)).toEqual(["clerk ok", "pay failed", "file ok"]);
  });

  test("version 0.2 has its roles the other way round", () => {
    const chat_history = [
      { role: "assistant", name: "proxy", content: "go" },
      { role: "assistant", tool_calls: [{ id: "1", function: call("pay") }] },
      { role: "tool", content: "paid", tool_responses: [{ tool_call_id: "1", content: "paid" }] },
      { role: "user", name: "clerk", content: "Done." },
    ];
    const { steps, output } = readTrace({ chat_history, summary: "Done." });
    expect([steps[0], steps[2], output]).toMatchObject([{ role: "user" }, { name: "pay", result: "paid" }, "Done."]);
  });
});

describe("smolagents", () => {
  const asked = (...names) => ({ tool_calls: names.map((name) => ({ id: name, function: { name, arguments: {} } })) });
  const step = (more) => ({ step_number: 1, tool_calls: [], observations: null, ...more });

  test("a failed step's calls are kept, and only the named one failed", () => {
    const error = { message: "Error executing tool 'pay' with arguments {}: ValueError: no" };
    expect(outline([step({ model_output_message: asked("mail", "pay"), error })])).toEqual([
      "mail unknown",
      "pay failed",
    ]);
  });

  test("results follow the order of ids", () => {
    const trace = { steps: [step({ model_output_message: asked("b", "a"), observations: "A\nB" })] };
    expect(calls(trace).map(({ result }) => result)).toEqual(["B", "A"]);
  });
});

describe("LlamaIndex", () => {
  const start = { tool_name: "pay", tool_kwargs: { n: 1 }, tool_id: "1" };
  const end = { ...start, tool_output: { blocks: [{ block_type: "text", text: "no" }], is_error: true } };
  const output = (...tool_calls) => ({
    response: { role: "assistant", content: "Sorry" },
    current_agent_name: "clerk",
    tool_calls,
  });

  test.each([[[output(start), start, end, output(end)]], [[end]], [output(end)]])("a call stands once: %#", (trace) => {
    expect(calls(trace)).toMatchObject([{ id: "1", name: "pay", args: { n: 1 }, outcome: "failed", error: "no" }]);
  });

  test("a chat store's call stands once, though the provider's form repeats it", () => {
    const additional_kwargs = { tool_calls: [{ id: "1", function: { name: "pay", arguments: "{}" } }] };
    for (const blocks of [[], [{ block_type: "tool_call", tool_call_id: "1", tool_name: "pay", tool_kwargs: "{}" }]]) {
      const answer = { role: "tool", content: "paid", additional_kwargs: { tool_call_id: "1" } };
      const store = { chat: [{ role: "assistant", blocks, additional_kwargs }, answer] };
      expect(outline({ chat_store: { store }, chat_store_key: "chat" })).toEqual(["pay ok"]);
    }
  });
});

describe("LangGraph's stream", () => {
  const asks = { type: "ai", id: "m", content: "", tool_calls: [{ id: "1", name: "pay", args: {} }] };
  const gets = { type: "tool", id: "r", content: "paid", tool_call_id: "1" };
  const updates = [{ model: { messages: asks } }, { guard: null }, { tools: [{ messages: [gets] }] }];

  test.each([
    (data) => data,
    (data) => ["updates", data],
    (data) => [[], data],
    (data) => [[], "updates", data],
    (data) => ({ type: "updates", ns: [], data }),
    (data) => ({ event: "updates", data }),
  ])("every wrapping of a chunk is read, also as lines: %#", (wrap) => {
    expect(outline(lines(updates.map(wrap)))).toEqual(["pay ok"]);
  });

  test("a subgraph's calls stand once, under its name", () => {
    const trace = [...updates.map((data) => [["clerk:7"], data]), [[], { clerk: { messages: [asks, gets] } }]];
    expect(calls(trace)).toMatchObject([{ name: "pay", agent: "clerk" }]);
  });

  test("an input that only a subgraph's state shows stands before the calls", () => {
    const input = { type: "human", id: "h", content: "go" };
    const trace = [
      [["clerk:7"], updates[0]],
      [[], { clerk: { messages: [input, asks] } }],
    ];
    expect(readTrace(trace).steps.map(({ kind }) => kind)).toEqual(["message", "model", "tool"]);
  });

  test("version 2 has its interrupts beside the state", () => {
    const trace = [{ type: "values", ns: [], data: { messages: [asks] }, interrupts: [{ value: "ok?" }] }];
    expect(outline(trace)).toEqual(["pay pending"]);
  });

  test("states that grow are one run", () => {
    expect(outline([{ messages: [asks] }, { messages: [asks, gets] }])).toEqual(["pay ok"]);
  });

  test.each([[[]], [[{ value: "ok?" }]]])(
    "an interrupt leaves the call pending until it is resumed",
    (__interrupt__) => {
      expect(outline([updates[0], { __interrupt__ }])).toEqual(["pay pending"]);
      expect(outline([updates[0], { __interrupt__ }, updates[2]])).toEqual(["pay ok"]);
    },
  );
});

test("Mastra's stored calls stand once, with their pauses, also in a table's rows", () => {
  const paid = { toolCallId: "1", toolName: "pay", args: {}, state: "result", result: 1 };
  const content = {
    format: 2,
    parts: [{ type: "tool-invocation", toolInvocation: paid }],
    toolInvocations: [paid, { toolCallId: "2", toolName: "mail", args: {}, state: "call" }],
    metadata: { pendingToolApprovals: { mail: { toolCallId: "2" } } },
  };
  const row = { role: "assistant", thread_id: "t", content: JSON.stringify(content) };
  for (const trace of [{ messages: [{ role: "assistant", content }] }, [row]])
    expect(outline(trace).sort()).toEqual(["mail pending", "pay ok"]);
});

test("an Inspect log gives errors, attachments, token use and the calls that only its events hold", () => {
  const call = (name) => ({ id: name, function: name, arguments: { text: "attachment://ab" } });
  const sample = {
    messages: [
      { role: "assistant", content: "", tool_calls: [call("clerk")] },
      {
        role: "tool",
        tool_call_id: "clerk",
        function: "clerk",
        content: "",
        error: { type: "timeout", message: "late" },
      },
    ],
    events: [
      { event: "span_begin", id: "s1", type: "tool", name: "clerk" },
      { event: "tool", span_id: "s1", ...call("clerk") },
      { event: "span_begin", id: "s2", parent_id: "s1", type: "agent", name: "teller" },
      { event: "tool", span_id: "s2", ...call("pay"), error: { type: "approval", message: "no" } },
    ],
    attachments: { ab: "long" },
    model_usage: { m: { input_tokens: 3, input_tokens_cache_read: 4, output_tokens: 1 } },
  };
  expect(calls({ samples: [sample] })).toMatchObject([
    { name: "clerk", args: { text: "long" }, outcome: "unknown" },
    { name: "pay", parent: "clerk", agent: "teller", outcome: "failed" },
  ]);
  expect(readTrace(sample).usage.totalTokens).toBe(8);
});

test("an Azure row's calls stand once, in its response or beside it", () => {
  const call = { type: "tool_call", tool_call_id: "1", name: "pay", arguments: {} };
  const answer = { role: "tool", tool_call_id: "1", content: [{ type: "tool_result", tool_result: "paid" }] };
  const response = [{ role: "assistant", content: [call] }, answer];
  expect(outline({ query: "go", response, tool_calls: [call] })).toEqual(["pay ok"]);
  expect(outline({ query: "go", response: "Done", tool_calls: [call] })).toEqual(["pay unknown"]);
});

test("Codex's saved items, its turn and its events give their calls", () => {
  const saved = [
    { type: "function_call", call_id: "1", name: "shell", arguments: "{}" },
    { type: "function_call_output", call_id: "1", output: "ok" },
  ];
  expect(outline({ session: {}, items: saved })).toEqual(["shell ok"]);
  const item = { id: "1", type: "command_execution", command: "ls", status: "failed" };
  expect(outline({ items: [{ type: "reasoning" }, item] })).toEqual(["command_execution failed"]);
  const started = { type: "item.started", item: { ...item, status: "in_progress" } };
  expect(outline([started, { type: "item.completed", item }])).toEqual(["command_execution failed"]);
});
