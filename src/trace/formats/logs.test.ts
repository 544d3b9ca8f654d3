// The samples were written by Claude Code 2.1.358 and @google/adk 2.0.0 with a scripted model. In Claude Code's, paths
// are shortened, and its own prompts and settings are left out. The traces in this file are written from the specs.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readTraceText } from "../../../test/support/traces.js";
import { isToolCall, precedes } from "../../model/trajectory.js";
import { readTrace } from "../read.js";

const sample = (file) => readTraceText(readFileSync(new URL(`../samples/${file}`, import.meta.url), "utf8"));
const outline = ({ steps }) =>
  steps.map((step) => {
    if (step.kind === "message") return `${step.role}: ${step.text}`;
    return `${step.kind === "model" ? "model" : step.name}${step.error === undefined ? "" : " failed"}`;
  });
const toolCalls = (trace) => readTrace(trace).steps.filter(isToolCall);

describe("Claude Code", () => {
  const says = (id, ...content) => ({ type: "assistant", message: { id, content } });
  const hears = (content, more) => ({ type: "user", message: { content }, ...more });
  const use = (id, name, input = {}) => ({ type: "tool_use", id, name, input });
  const answer = (id, content) => hears([{ type: "tool_result", tool_use_id: id, content }]);
  const text = (words) => ({ type: "text", text: words });
  const result = (more) => ({ type: "result", session_id: "s", ...more });

  test("a stream's lines join into replies, with a subagent's calls and tokens but not its prompt", () => {
    const trajectory = sample("claude-code-stream.jsonl");
    expect(outline(trajectory)).toEqual(["model", "Read", "Read failed", "model", "Agent", "model", "Read", "model"]);
    const [first, second, third] = trajectory.steps.filter(isToolCall);
    expect([precedes(first, second), precedes(second, third)]).toEqual([false, true]);
    expect(first.result).toContain("A-1 paid");
    expect(trajectory).toMatchObject({ output: "A-1 is paid.", usage: { inputTokens: 550, outputTokens: 100 } });
  });

  test("a transcript counts each reply's tokens once", () => {
    const trajectory = sample("claude-code-transcript.jsonl");
    expect(outline(trajectory).slice(0, 4)).toEqual(["user: Is order A-1 paid?", "model", "Read", "Read failed"]);
    // Its subagent's file is not there, so a sum would leave out those tokens.
    expect(trajectory).toMatchObject({ output: "A-1 is paid.", usage: undefined });
  });

  test("only what the user typed for the agent is a user message", () => {
    const trace = [
      hears("Caveat", { isMeta: true }),
      hears("<command-name>/model</command-name>"),
      hears("<local-command-stdout>Set</local-command-stdout>"),
      hears(
        "<command-message>review</command-message><command-name>/review</command-name><command-args>34</command-args>",
      ),
      says("m", text("Done")),
      hears([text("[Request interrupted by user]")]),
    ];
    expect(outline(readTrace(trace))).toEqual(["user: /review 34", "model"]);
  });

  test("reused ids and malformed arguments are data, and a repeated line is not a second call", () => {
    const first = { ...says("m", use("t", "a", '{"x":')), uuid: "1" };
    const calls = toolCalls([first, first, answer("t", "A"), says("m", use("t", "b")), answer("t", "B")]);
    expect(calls).toMatchObject([
      { name: "a", rawArgs: '{"x":', result: "A" },
      { name: "b", result: "B" },
    ]);
    expect(precedes(calls[0], calls[1])).toBe(true);
  });

  test("a subagent's calls inside progress lines count", () => {
    const progress = { type: "progress", parentToolUseID: "t", data: { message: says("n", use("u", "Bash")) } };
    expect(toolCalls([says("m", use("t", "Task")), progress]).map(({ name }) => name)).toEqual(["Task", "Bash"]);
  });

  test("an API error is a failed model call, and a failed run has no output", () => {
    const failure = {
      type: "assistant",
      error: "rate_limit",
      message: { model: "<synthetic>", content: [text("429")] },
    };
    const trajectory = readTrace([failure, result({ is_error: true, result: "429" })]);
    expect([outline(trajectory), trajectory.output]).toEqual([["model failed"], undefined]);
  });

  test("running totals are not added up, and structured output wins", () => {
    const total = (inputTokens) =>
      result({ modelUsage: { m: { inputTokens, outputTokens: 0 } }, structured_output: { ok: true } });
    const trajectory = readTrace([says("m", text("a")), total(10), says("n", text("b")), total(25)]);
    expect(trajectory).toMatchObject({ output: { ok: true }, usage: { totalTokens: 25 } });
  });
});

describe("Google ADK", () => {
  const content = (role, ...parts) => ({ role, parts });

  test.each(["adk-js-streamed-events.json", "adk-js-transfer-session.json"])("%s gives the whole run", (file) => {
    const trajectory = sample(file);
    const steps = ["model", "transfer_to_agent", "model", "get_order", "get_order failed", "model"];
    expect(outline(trajectory)).toEqual(file.includes("session") ? ["user: Are A-1 and A-404 paid?", ...steps] : steps);
    expect(trajectory).toMatchObject({ output: "A-1 is paid.", usage: { totalTokens: 360 } });
  });

  test("Python's events, with nulls, a change of state and a model's error", () => {
    const event = (more) => ({ author: "desk", invocation_id: "e-1", content: null, partial: null, ...more });
    const trajectory = readTrace([
      event({
        content: content("model", { text: null, function_call: { id: null, name: "a", args: null } }),
        usage_metadata: { total_token_count: 2 },
      }),
      event({
        content: content("user", { function_call: null, function_response: { name: "a", response: { n: 1 } } }),
      }),
      event({ actions: { state_delta: { n: 1 } } }),
      event({ error_code: "SAFETY", usage_metadata: { total_token_count: 5 } }),
    ]);
    expect(outline(trajectory)).toEqual(["model", "a", "model failed"]);
    expect(trajectory).toMatchObject({ steps: [{}, { args: {}, result: { n: 1 } }, {}], usage: { totalTokens: 7 } });
  });

  test("an eval set pairs its two lists in order, and reads invocation events", () => {
    const invocation = (intermediateData) => ({
      userContent: content("user", { text: "hi" }),
      finalResponse: content("model", { text: "bye" }),
      intermediateData,
    });
    const conversation = [
      invocation({
        toolUses: [{ name: "a" }, { name: "a" }],
        toolResponses: [1, 2].map((n) => ({ name: "a", response: { n } })),
      }),
      invocation({
        invocationEvents: [{ author: "desk", content: content("model", { functionCall: { name: "b" } }) }],
      }),
    ];
    const set = { evalSetId: "s", evalCases: [{ evalId: "c", conversation }] };
    expect(toolCalls(set)).toMatchObject([{ result: { n: 1 } }, { result: { n: 2 } }, { name: "b" }]);
    expect(readTrace(set).output).toBe("bye");
  });

  test("the first layout of a test file", () => {
    const turn = { query: "hi", expected_tool_use: [{ tool_name: "a", tool_input: { n: 1 } }], reference: "bye" };
    expect(outline(readTrace([turn]))).toEqual(["user: hi", "a", "model"]);
  });
});

const atif = (steps, more) => ({ schema_version: "ATIF-v1.7", agent: { name: "a", model_name: "m" }, steps, ...more });

describe("ATIF", () => {
  const acts = (name, results = [], more = {}) => ({
    source: "agent",
    message: name,
    tool_calls: [{ tool_call_id: "1", function_name: name, arguments: {} }],
    observation: { results },
    metrics: { prompt_tokens: 10, completion_tokens: 2 },
    ...more,
  });

  test("a subagent's calls stand where it was called, and its prompt and answer are not the run's", () => {
    const subagent = atif([{ source: "user", message: "look" }, acts("grep")], { trajectory_id: "sub" });
    const reference = { source_call_id: "1", content: "ok", subagent_trajectory_ref: [{ trajectory_id: "sub" }] };
    const more = {
      subagent_trajectories: [subagent, atif([acts("stray")])],
      final_metrics: { total_prompt_tokens: 20 },
    };
    const trajectory = readTrace(atif([acts("task", [reference]), acts("finish")], more));
    expect(outline(trajectory).filter((step) => step !== "model")).toEqual(["task", "grep", "finish", "stray"]);
    expect(trajectory).toMatchObject({ output: "finish", usage: { totalTokens: 48 } });
  });

  test("llm_call_count gives the model calls, and the environment's words are no tool's result", () => {
    const results = [{ content: "reset" }, { source_call_id: "1", content: "no", extra: { is_error: true } }];
    const trace = atif([acts("a", results, { llm_call_count: 0 }), acts("b", [], { llm_call_count: 2 })]);
    expect(outline(readTrace(trace))).toEqual(["a failed", "model", "model", "b"]);
  });

  test("a continuation does not repeat the steps that it copied", () => {
    const parts = [atif([acts("a")]), atif([acts("a", [], { is_copied_context: true }), acts("b")])];
    expect(toolCalls(parts).map(({ name }) => name)).toEqual(["a", "b"]);
  });
});

test.each([
  [{ type: "result", session_id: "s", result: "Done" }, "--output-format stream-json"],
  [
    [
      { type: "system", subtype: "init" },
      { type: "assistant", content: [] },
    ],
    "entry 2",
  ],
  [
    [
      { author: "a", invocationId: "e" },
      { role: "assistant", tool_calls: [{}] },
    ],
    "entry 2",
  ],
  [[{ author: "a", content: { parts: [{ toolUse: { name: "a" } }] } }], "toolUse"],
  [{ eval_cases: [{ conversation: [{ user_content: {}, intermediate_data: { tool_calls: [{}] } }] }] }, "tool_calls"],
  [atif([{ source: "agent", tool_calls: "book" }]), "not a list"],
  [atif([{ source: "agent", function_calls: [{}] }]), "function_calls"],
  [atif([{ source: "agent", llm_call_count: 1e12 }]), "over the limit"],
  [atif([]), "no message"],
])("trace %# is an error, never zero calls", (trace, cause) => {
  expect(() => readTrace(trace)).toThrow(cause);
});
