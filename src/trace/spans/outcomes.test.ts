import { expect, test } from "vitest";
import { asks, chat, outcomes, span, told, tool, tools } from "../../../test/support/spans.js";
import { readTrace } from "../read.js";

const failing = (message) => ({ status: { code: "ERROR", message } });
const raising = (type) => ({ events: [{ name: "exception", attributes: { "exception.type": type } }] });
const deferred = (name) => ({ "pydantic_ai.tool.deferral.name": name });
const CONVENTIONS = {
  GenAI: tool,
  OpenInference: (name, args, id) => ({
    "openinference.span.kind": "TOOL",
    "tool.name": name,
    "input.value": JSON.stringify(args),
    "tool.id": id,
  }),
  "AI SDK": (name, args, id) => ({
    "ai.operationId": "ai.toolCall",
    "ai.toolCall.name": name,
    "ai.toolCall.args": JSON.stringify(args),
    "ai.toolCall.id": id,
  }),
  Traceloop: (name, inputs) => ({
    "traceloop.span.kind": "tool",
    "traceloop.entity.name": name,
    "traceloop.entity.input": JSON.stringify({ input_str: "", inputs, kwargs: { color: "green" } }),
  }),
  MCP: (name, args) => ({
    "mcp.method.name": "tools/call",
    "gen_ai.tool.name": name,
    "gen_ai.tool.call.arguments": JSON.stringify(args),
  }),
};

test.each(Object.entries(CONVENTIONS))("%s: failures, time-outs, pauses and resumptions", (_, call) => {
  const ending = (more) => outcomes([span(0, 1, call("pay", {}), more)]);
  expect(ending(failing("no funds; raise the timeout"))).toBe("pay failed");
  expect(ending(failing("Request timed out."))).toBe("pay unknown");
  expect(ending({ ...failing(""), ...raising("httpx.ReadTimeout") })).toBe("pay unknown");
  expect(ending(raising("langgraph.errors.GraphInterrupt"))).toBe("pay pending");
  expect(ending(failing("ParentCommand(Command(goto='b'))"))).toBe("pay ok");

  const paused = span(2, 3, call("pay", { n: 1 }), failing("GraphInterrupt((Interrupt(value='ok?'),))"));
  const resumed = [span(0, 1, chat(asks("pay", "c", { n: 1 }))), paused, span(9, 10, call("pay", { n: 2 }, "c"))];
  expect(outcomes(resumed)).toBe("pay ok");
  expect(tools(resumed)).toMatchObject([{ id: "c", args: { n: 2 } }]);
});

test("a paused call ends as the model was later told, or as the reviewer decided", () => {
  const run = (why, ...rest) =>
    outcomes([span(0, 1, chat(asks("pay", "c"))), span(2, 3, { ...tool("pay", {}, "c"), ...deferred(why) }), ...rest]);
  const answered = span(5, 6, { ...chat(), ...told({ c: "Not today" }) });
  const attributes = { "gen_ai.tool.call.id": "c", "pydantic_ai.approval.approved": false };
  expect(run("ApprovalRequired")).toBe("pay pending");
  expect(run("ApprovalRequired", answered)).toBe("pay failed");
  expect(run("CallDeferred", answered)).toBe("pay ok");
  expect(run("CallDeferred", span(4, 7, {}, { events: [{ name: "pydantic_ai.approval.decision", attributes }] }))).toBe(
    "pay failed",
  );
  expect(run("ApprovalRequired", span(5, 6, tool("pay", {}, "other")))).toBe("pay pending, pay ok");
});

test("a request that nothing ran is unknown, and excused only where no result is recorded", () => {
  const asked = span(0, 1, chat(asks("a", "1"), asks("b", "2")));
  expect(tools([asked])).toMatchObject(Array(2).fill({ outcome: "unknown", noResults: true }));
  for (const other of [span(2, 3, tool("a", {}, "1")), span(2, 3, { ...chat(), ...told({ 1: "A" }) })]) {
    expect(tools([asked, other]).find(({ id }) => id === "2")).toMatchObject({
      outcome: "unknown",
      noResults: undefined,
    });
  }
  expect(outcomes([asked, span(2, 3, { ...chat(), ...told({ 1: "A", 2: "TypeError: x is undefined" }) })])).toBe(
    "a ok, b failed",
  );
  const served = [
    { type: "server_tool_call", id: "w", name: "web" },
    { type: "server_tool_call_response", id: "w" },
  ];
  expect(outcomes([span(0, 1, chat(...served))])).toBe("web ok");
});

test.each([
  [{ to: "Ann" }, "Bo", { to: "Bo" }],
  [{ n: 5 }, "50", { n: 50 }],
  [{ zip: "1" }, "2", { zip: "2" }],
  [{ to: "Ann" }, "{'to': 'Ann'}", { to: "Ann" }],
  [{ to: "Ann" }, "__REDACTED__", { to: "Ann" }],
])("asked for %j, a span that shows only %s ran with %j", (asked, value, args) => {
  const ran = span(2, 3, { "openinference.span.kind": "TOOL", "tool.name": "a", "input.value": value });
  expect(tools([span(0, 1, chat(asks("a", "1", asked))), ran]).map((call) => call.args)).toEqual([args]);
});

test("calls know their parent and agent", () => {
  const agent = (name) => ({ "gen_ai.operation.name": "invoke_agent", "gen_ai.agent.name": name });
  expect(
    tools([
      span(0, 9, agent("Desk"), { span_id: "desk" }),
      span(1, 8, tool("ask_billing", {}, "c"), { span_id: "ask", parent_span_id: "desk" }),
      span(2, 7, agent("Billing"), { span_id: "billing", parent_span_id: "ask" }),
      span(3, 4, tool("pay"), { span_id: "pay", parent_span_id: "billing" }),
    ]),
  ).toMatchObject([
    { id: "c", agent: "Desk", parent: undefined },
    { id: "pay", agent: "Billing", parent: "c" },
  ]);
});

test("a framework's, an MCP client's and a server's span are one call, but a tool's own MCP calls are not", () => {
  const mcp = (span_id, parent_span_id, more) =>
    span(2, 3, { "mcp.method.name": "tools/call" }, { name: "tools/call drop", span_id, parent_span_id, ...more });
  const outer = (name) => span(0, 9, tool(name, { n: 1 }, "c"), { span_id: "o" });
  const served = mcp("s", "m", { kind: "SpanKind.SERVER", ...failing("locked") });
  expect(tools([outer("db_drop"), mcp("m", "o"), served])).toMatchObject([
    { name: "drop", namespace: "db", otherNames: ["db_drop"], id: "c", args: { n: 1 }, error: "locked" },
  ]);
  expect(outcomes([outer("bulk_drop"), mcp("m", "o"), mcp("n", "o")])).toBe("bulk_drop ok, drop ok, drop ok");
  expect(
    outcomes([outer("drop"), mcp("m", "o", failing("busy")), mcp("n", "o", { start_time: 5e6, end_time: 6e6 })]),
  ).toBe("drop failed, drop ok");
});

test("two instrumentations count each call once, however long the process stalls between their hooks", () => {
  let seed = 7;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  for (let run = 0; run < 400; run++) {
    let now = 0;
    const tick = () => {
      now += random() < 0.3 ? random() * 5 : random() * 0.2;
      return now;
    };
    // As the JS SDK does: the start is rounded down, and the duration is exact.
    const timed = (from, to, attributes) => span(Math.floor(from), Math.floor(from) + to - from, attributes);
    const pair = (one, other, overlap) => {
      const [a, b, c, d] = [tick(), tick(), tick(), tick()];
      return overlap ? [timed(a, c, one), timed(b, d, other)] : [timed(a, b, one), timed(c, d, other)];
    };
    const [hasContent, hasIds] = [run % 2 === 0, run % 4 < 2];
    const spans = ["1", "2", "3"].flatMap((id) => {
      const request = {
        "llm.output_messages.0.message.tool_calls.0.tool_call.id": id,
        "llm.output_messages.0.message.tool_calls.0.tool_call.function.name": "a",
      };
      return [
        ...pair(
          chat(asks("a", id)),
          { "openinference.span.kind": "LLM", ...(hasContent && request) },
          !hasContent || random() < 0.5,
        ),
        ...pair(tool("a", {}, id), CONVENTIONS.OpenInference("a", {}, hasIds ? id : undefined), random() < 0.5),
      ];
    });
    const kinds = readTrace(spans).steps.map(({ kind }) => kind);
    expect(kinds.sort().join(" "), `run ${run}`).toBe("model model model tool tool tool");
  }
});

test("two calls stay two when each instrumentation saw another", () => {
  expect(outcomes([span(0, 1, tool("pay", {})), span(50, 51, CONVENTIONS.OpenInference("pay", {}))])).toBe(
    "pay ok, pay ok",
  );
});
