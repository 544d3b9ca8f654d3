import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { isToolCall, outcomeOf } from "../../model/trajectory.js";
import { tracesIn } from "../../run/find-traces.js";
import { readTraceFile, readTraceValue } from "../../run/trace-file.js";
import { parsePythonLiteral } from "../python-literal.js";

const json = JSON.stringify;
const read = (trace) => readTraceValue(trace);
const tools = (trace) => read(trace).steps.filter(isToolCall);
const summary = (trace) => tools(trace).map((call) => [call.name, call.args, outcomeOf(call)]);
const EPOCH = Date.UTC(2026, 0, 5);
const iso = (ms) => new Date(EPOCH + ms).toISOString();
const nanos = (ms) => `${EPOCH + ms}000000`;
const asks = (id, name, args) => ({
  role: "assistant",
  content: null,
  tool_calls: [{ id, type: "function", function: { name, arguments: json(args) } }],
});
const USER = [{ role: "user", content: "Refund order 7" }];

/** One run: an agent hands a task to a sub-agent, whose refund fails. */
const RUN = [
  { id: "a1", kind: "agent", name: "desk", at: [0, 100], input: { messages: USER }, output: "It failed." },
  {
    id: "a2",
    parent: "a1",
    kind: "model",
    at: [1, 10],
    input: USER,
    output: asks("c1", "delegate", { task: "refund" }),
  },
  {
    id: "a3",
    parent: "a1",
    kind: "tool",
    name: "delegate",
    at: [12, 60],
    input: { task: "refund" },
    output: "no luck",
  },
  { id: "a4", parent: "a3", kind: "model", at: [14, 20], input: USER, output: asks("c2", "refund", { order: 7 }) },
  { id: "a5", parent: "a3", kind: "tool", name: "refund", at: [22, 30], input: { order: 7 }, error: "card expired" },
  {
    id: "a6",
    parent: "a1",
    kind: "model",
    at: [62, 90],
    input: USER,
    output: { role: "assistant", content: "It failed." },
  },
].map((step) => ({ name: "chat", ...step }));

const smithRuns = (trace = "t1") =>
  RUN.map(({ id, parent, kind, name, at, input, output, error }) => ({
    id: trace + id,
    trace_id: trace,
    parent_run_id: parent ? trace + parent : null,
    name,
    run_type: { agent: "chain", model: "llm", tool: "tool" }[kind],
    start_time: iso(at[0]).replace("T", " ").replace("Z", ""),
    end_time: iso(at[1]).replace("T", " ").replace("Z", ""),
    inputs: kind === "model" ? { messages: input } : input,
    outputs: error ? null : kind === "model" ? { choices: [{ message: output }] } : { output },
    error: error ? `${error}\n\nTraceback (most recent call last):\n  File "/app/a.py"` : null,
    ...(kind === "model" ? { prompt_tokens: 10, completion_tokens: 2, total_tokens: 12 } : {}),
  }));
const smithTree = (runs, run = runs[0]) => ({
  ...run,
  child_runs: runs.filter((each) => each.parent_run_id === run.id).map((each) => smithTree(runs, each)),
});

const observations = (trace = "t1") =>
  RUN.map(({ id, parent, kind, name, at, input, output, error }) => ({
    id,
    traceId: trace,
    parentObservationId: parent ?? null,
    name,
    type: { agent: "AGENT", model: "GENERATION", tool: "TOOL" }[kind],
    startTime: iso(at[0]),
    endTime: iso(at[1]),
    input: json(input),
    output,
    level: error ? "ERROR" : "DEFAULT",
    statusMessage: error,
    usageDetails: kind === "model" ? { input: 4, input_cache_read: 6, output: 2, total: 12 } : {},
  }));
const snakeCased = (record) =>
  Object.fromEntries(
    Object.entries(record).map(([key, value]) => [key.replace(/[A-Z]/g, (c) => `_${c.toLowerCase()}`), value]),
  );

const mlflowSpans = (trace = "t1") =>
  RUN.map(({ id, parent, kind, name, at, input, output, error }) => ({
    trace_id: trace,
    span_id: id,
    parent_span_id: parent ?? null,
    name,
    start_time_unix_nano: nanos(at[0]),
    end_time_unix_nano: nanos(at[1]),
    status: { code: error ? "STATUS_CODE_ERROR" : "STATUS_CODE_OK", message: error },
    attributes: {
      "mlflow.spanType": json({ agent: "AGENT", model: "CHAT_MODEL", tool: "TOOL" }[kind]),
      "mlflow.spanInputs": json(input),
      "mlflow.spanOutputs": json(output),
      "mlflow.chat.tokenUsage":
        kind === "model" ? json({ input_tokens: 10, output_tokens: 2, total_tokens: 12 }) : undefined,
    },
  }));
const mlflowTrace = (spans) => ({
  info: { state: "OK", trace_metadata: { "mlflow.trace.sizeStats": json({ num_spans: RUN.length }) } },
  data: { spans },
});
const mlflowVersion2 = mlflowSpans().map((span) => ({
  name: span.name,
  context: { trace_id: "0xaa", span_id: `0x${span.span_id}` },
  parent_id: span.parent_span_id && `0x${span.parent_span_id}`,
  start_time: span.start_time_unix_nano,
  end_time: span.end_time_unix_nano,
  status_code: span.status.message ? "ERROR" : "OK",
  status_message: span.status.message,
  attributes: span.attributes,
}));

const phoenixRows = (trace = "t1") =>
  RUN.map(({ id, parent, kind, name, at, input, output, error }) => ({
    name,
    span_kind: { agent: "AGENT", model: "LLM", tool: "TOOL" }[kind],
    parent_id: parent ?? null,
    start_time: EPOCH + at[0],
    end_time: EPOCH + at[1],
    status_code: error ? "ERROR" : "OK",
    status_message: error ?? "",
    "context.span_id": id,
    "context.trace_id": trace,
    "attributes.input.value": json(input),
    "attributes.output.value": kind === "model" ? null : (output ?? null),
    "attributes.llm.token_count": kind === "model" ? { prompt: 10, completion: 2 } : null,
    "attributes.llm.input_messages": kind === "model" ? input.map((message) => ({ message })) : null,
    "attributes.llm.output_messages":
      kind === "model"
        ? [
            {
              "message.content": output.content,
              "message.tool_calls": output.tool_calls?.map((call) => ({ tool_call: call })),
            },
          ]
        : null,
  }));
const byColumn = (rows) =>
  Object.fromEntries(
    Object.keys(rows[0]).map((key) => [key, Object.fromEntries(rows.map((row, index) => [index, row[key]]))]),
  );

const adotRecords = (trace = "t1") =>
  RUN.flatMap(({ id, parent, kind, name, at, input, output, error }) => {
    const [call] = output?.tool_calls ?? [];
    const toolUse = call && {
      toolUseId: call.id,
      name: call.function.name,
      input: JSON.parse(call.function.arguments),
    };
    const reply = toolUse ? { toolUse } : { text: output?.content ?? output };
    const span = {
      traceId: trace,
      spanId: id,
      parentSpanId: parent,
      name,
      startTimeUnixNano: nanos(at[0]),
      endTimeUnixNano: nanos(at[1]),
      status: { code: error ? "ERROR" : "OK", message: error },
      attributes: {
        "aws.local.service": "desk",
        "gen_ai.operation.name": { agent: "invoke_agent", model: "chat", tool: "execute_tool" }[kind],
        ...(kind === "model" ? { "gen_ai.usage.input_tokens": 10, "gen_ai.usage.output_tokens": 2 } : {}),
      },
    };
    const sent = kind === "tool" ? input : [{ text: USER[0].content }];
    const earlier = {
      role: "assistant",
      content: { content: json([{ toolUse: { toolUseId: "old", name: "earlier" } }]) },
    };
    const body = {
      input: { messages: [{ role: kind === "tool" ? "tool" : "user", content: { content: json(sent) } }] },
      output: { messages: error ? [] : [earlier, { role: "assistant", content: { message: json([reply]) } }] },
    };
    return [span, { traceId: trace, spanId: id, timeUnixNano: nanos(at[1]), body }];
  });

describe("one run reads the same from", () => {
  test.each([
    ["a LangSmith tree", smithTree(smithRuns())],
    ["LangSmith runs, newest first", smithRuns().toReversed()],
    ["LangSmith runs that also hold their children", smithRuns().map((run) => smithTree(smithRuns(), run))],
    ["LangSmith runs with no trace id", smithRuns().map((run) => ({ ...run, trace_id: undefined }))],
    [
      "LangSmith pages",
      [
        { runs: smithRuns().slice(0, 3), cursors: { next: "x" } },
        { runs: smithRuns().slice(3), cursors: { next: null, prev: "x" } },
      ],
    ],
    ["a Langfuse download", { trace: { id: "t1", observations: observations() }, observations: observations() }],
    ["a Langfuse trace", { id: "t1", name: "desk", observations: observations().toReversed() }],
    ["a Langfuse page from Python", { data: observations().map(snakeCased), meta: { total_items: 6 } }],
    ["an MLflow trace", mlflowTrace(mlflowSpans())],
    ["an MLflow trace of schema 2", { info: { status: "OK" }, data: { spans: mlflowVersion2 } }],
    [
      "an MLflow dataframe",
      byColumn([{ request_time: 1, trace: json(mlflowTrace(mlflowSpans())), spans: mlflowSpans() }]),
    ],
    ["Phoenix rows", phoenixRows().toReversed()],
    ["Phoenix columns", byColumn(phoenixRows())],
    ["a split Phoenix dataframe", { columns: Object.keys(phoenixRows()[0]), data: phoenixRows().map(Object.values) }],
    ["ADOT records", adotRecords().toReversed()],
    [
      "Logs Insights",
      {
        results: [...adotRecords().map((record) => json(record)), "started"].map((value) => [
          { field: "@message", value },
        ]),
      },
    ],
  ])("%s", (_layout, trace) => {
    const path = read(trace);
    expect(path.steps.filter(isToolCall)).toMatchObject([
      { id: "c1", name: "delegate", args: { task: "refund" }, result: "no luck" },
      { id: "c2", name: "refund", args: { order: 7 }, error: "card expired", parent: "c1" },
    ]);
    expect(path.steps.map(({ kind }) => kind)).toEqual(["message", "model", "tool", "model", "tool", "model"]);
    expect(path).toMatchObject({ output: "It failed.", usage: { inputTokens: 30, outputTokens: 6, totalTokens: 36 } });
  });
});

test.each([
  ["a page with a next one", { runs: smithRuns(), cursors: { next: "x" } }],
  ["runs without their root", smithRuns().slice(1)],
  ["a root without its children", { ...smithRuns()[0], child_run_ids: ["t1a2"] }],
  ["a run that has not ended", smithTree(smithRuns(), { ...smithRuns()[0], end_time: null })],
  ["a page of a longer list", { data: observations().slice(0, 3), meta: { page: 1, totalItems: 6 } }],
  ["a listed trace", { data: [{ id: "t1", htmlPath: "/t1", observations: ["a1"] }] }],
  ["fewer spans than were counted", mlflowTrace(mlflowSpans().slice(0, 4))],
  ["a Phoenix page", { data: phoenixRows(), next_cursor: "x" }],
  ["logs without their spans", adotRecords().filter((record) => record.body)],
])("refuses %s as part of a trace", (_layout, trace) => {
  expect(() => read(trace)).toThrow(/only part of a trace/);
});

test.each([
  ["LangSmith", [...smithRuns(), ...smithRuns("t2")]],
  ["Langfuse", [...observations(), ...observations("t2")]],
  ["MLflow", [mlflowTrace(mlflowSpans()), mlflowTrace(mlflowSpans("t2"))]],
  ["Phoenix", [...phoenixRows(), ...phoenixRows("t2")]],
  ["ADOT", [...adotRecords(), ...adotRecords("t2")]],
])("keeps two traces of %s apart", (_service, records) => {
  expect(() => read(records)).toThrow(/holds 2 traces/);
  const folder = mkdtempSync(join(tmpdir(), "exports-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = {
    "a.json": json(records, null, 1),
    "b.json": json(records),
    "c.jsonl": records.map((record) => json(record)).join("\r\n"),
  };
  for (const [name, text] of Object.entries(files)) {
    const path = join(folder, name);
    writeFileSync(path, text);
    expect([...tracesIn(path)].map((trace) => readTraceValue(trace.value()).steps.length)).toEqual([6, 6]);
    expect(readTraceFile(`${path}:2`).steps).toHaveLength(6);
    expect(() => readTraceFile(path)).toThrow(`Name one, as in ${path}:1.`);
    expect(() => readTraceFile(`${path}:3`)).toThrow(/Check the number/);
  }
});

describe("a tool's span", () => {
  const withRefund = (records, change) =>
    records.map((record) => (record.name === "refund" ? { ...record, ...change } : record));

  test.each([
    ["pending", withRefund(smithRuns(), { error: "GraphInterrupt((Interrupt(value='ok?'),))" })],
    ["pending", withRefund(observations(), { level: "DEFAULT", statusMessage: "(Interrupt(value='ok?'),)" })],
    ["unknown", withRefund(smithRuns(), { error: null, end_time: null })],
    [
      "failed",
      withRefund(smithRuns(), {
        error: null,
        outputs: { output: { tool_call_id: "c2", status: "error", content: "no" } },
      }),
    ],
    ["failed", withRefund(smithRuns(), { inputs: {} })],
    ["failed", withRefund(smithRuns(), { inputs: { input: "{'order': 7}" } })],
    ["failed", withRefund(observations(), { type: "SPAN", input: { args: [7], kwargs: {} } })],
  ])("is %s, with its arguments (%#)", (outcome, trace) => {
    expect(summary(trace).slice(1)).toEqual([["refund", { order: 7 }, outcome]]);
  });

  test("belongs to the graph around it", () => {
    const runs = smithRuns().map((run) => (run.name === "delegate" ? { ...run, tags: ["graph:step:2"] } : run));
    expect(tools(runs)[0].agent).toBe("desk");
  });

  test("of smolagents has its arguments by name", () => {
    const change = {
      "attributes.input.value": json({ args: [7], kwargs: { note: "late" }, sanitize_inputs_outputs: false }),
      "attributes.tool.parameters": json({ order: {}, note: {} }),
    };
    expect(tools(withRefund(phoenixRows(), change))[1].args).toEqual({ order: 7, note: "late" });
  });

  test("counts once inside a decorator's", () => {
    const runs = smithRuns();
    expect(tools([...runs, { ...runs[4], id: "inner", parent_run_id: runs[4].id }])).toHaveLength(2);
  });

  test("loses the number that MLflow gave it", () => {
    const [root, , , , refund] = mlflowSpans();
    const numbered = [1, 2].map((count) => ({
      ...refund,
      name: `refund_${count}`,
      span_id: `b${count}`,
      parent_span_id: "a1",
    }));
    expect(tools([root, ...numbered]).map(({ name }) => name)).toEqual(["refund", "refund"]);
  });

  test("has its arguments in gen_ai.tool.args", () => {
    const attributes = {
      "gen_ai.operation.name": "execute_tool",
      "gen_ai.tool.name": "add",
      "gen_ai.tool.args": '{"a":1}',
      "gen_ai.output": "2",
    };
    expect(tools([{ name: "t", trace_id: "t1", start_time: 1, end_time: 2, attributes }])).toMatchObject([
      { name: "add", args: { a: 1 }, result: 2 },
    ]);
  });
});

describe("a model's reply", () => {
  const [, model] = observations();
  const alone = (output) => [{ ...model, parentObservationId: null, output }];
  const args = { order: 7 };

  test.each([
    ["Anthropic", { role: "assistant", content: [{ type: "tool_use", id: "c", name: "refund", input: args }] }],
    [
      "Responses",
      {
        output: [{ type: "reasoning" }, { type: "function_call", call_id: "c", name: "refund", arguments: json(args) }],
      },
    ],
    ["Gemini", { candidates: [{ content: { parts: [{ functionCall: { name: "refund", args } }] } }] }],
    [
      "Bedrock",
      { output: { message: { role: "assistant", content: [{ toolUse: { name: "refund", input: args } }] } } },
    ],
    ["the AI SDK", [{ type: "tool-call", toolCallId: "c", toolName: "refund", input: args }]],
    ["Pydantic AI", { parts: [{ part_kind: "tool-call", tool_name: "refund", args: json(args) }] }],
    [
      "LangChain",
      {
        generations: [
          [
            {
              message: {
                type: "constructor",
                id: ["AIMessage"],
                kwargs: {
                  content: [{ type: "tool_use", id: "c", name: "refund", input: {} }],
                  tool_calls: [{ id: "c", name: "refund", args }],
                },
              },
            },
          ],
        ],
      },
    ],
  ])("from %s shows a call that has no span", (_provider, output) => {
    expect(summary(alone(output))).toEqual([["refund", args, "unknown"]]);
  });

  test("is refused if it may hide a call", () => {
    expect(() => read(alone({ result: { toolCalls: [{ tool: "refund" }] } }))).toThrow(/unknown layout/);
    expect(() => read(alone('{"role":"assistant","tool_ca'))).toThrow(/cut short/);
  });
});

test("a handoff counts once, and one that the SDK ignored not at all", () => {
  const printed = (name) => ({
    type: "text",
    content: `ResponseFunctionToolCall(arguments='{}', call_id='${name}', name='${name}')`,
  });
  const span = (id, attributes) => ({
    name: "s",
    trace_id: "t1",
    span_id: `b${id}`,
    start_time: id * 10,
    end_time: id * 10 + 5,
    attributes,
  });
  const parts = [printed("transfer_to_billing_desk"), printed("transfer_to_sales")];
  const trace = [
    span(1, { "gen_ai.operation.name": "chat", "gen_ai.output.messages": json([{ role: "assistant", parts }]) }),
    span(2, { "gen_ai.operation.name": "agent_handoff", "gen_ai.handoff.to_agent": "Billing desk" }),
  ];
  expect(summary(trace)).toEqual([["transfer_to_billing_desk", {}, "ok"]]);
});

test("reads Python's repr of plain data, and nothing else", () => {
  expect(parsePythonLiteral(`{'a': [True, None], "it's": 'None\\n\\xe9'}`)).toEqual({
    a: [true, null],
    "it's": "None\né",
  });
  expect(parsePythonLiteral("{'at': datetime(2026, 1, 5)}")).toBeUndefined();
  expect(parsePythonLiteral("{'a': 'cut")).toBeUndefined();
});
