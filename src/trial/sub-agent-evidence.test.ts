import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { describe, expect, onTestFinished, test } from "vitest";
import { verdicts } from "../../test/support/grading.js";
import { createRecorder } from "./drivers/node-worker/recorder.js";
import { Recording } from "./drivers/node-worker/recording.js";
import { watchSubAgents } from "./drivers/node-worker/sub-agents.js";
import { CallLog } from "./drivers/worker/call-log.js";
import { reconcile } from "./reconcile.js";

watchSubAgents();
const json = JSON.stringify;

/** "passes", "fails", or the error. */
async function verdict(expectation, reply) {
  const turn = reconcile({ seconds: 0, ...reply }, []);
  const [first] = await verdicts(expectation, [], { turn });
  return first === undefined ? "passes" : first.startsWith("error: ") ? first : "fails";
}

async function record(work) {
  const log = new CallLog({ turn: 0, mocks: {} });
  await work(createRecorder(new Recording({}, (event) => log.add(event))));
  await new Promise((done) => setTimeout(done, 20));
  return log.read();
}

const usage_metadata = { input_tokens: 90, output_tokens: 10, total_tokens: 100 };
/** A graph's state after one call, and 200 tokens. */
const state = (name, args = {}) => ({
  messages: [
    { type: "human", content: "go" },
    { type: "ai", content: "", tool_calls: [{ id: "c1", name, args }], usage_metadata },
    { type: "tool", content: "done", tool_call_id: "c1", status: "success" },
    { type: "ai", content: "Done.", usage_metadata },
  ],
});

describe("a LangSmith root run alone", () => {
  const root = (tool, more) => ({
    answer: { id: "r", run_type: "chain", start_time: 1, end_time: 2, outputs: state(tool), ...more },
  });

  test.each([
    ["names children", root("book", { child_run_ids: ["x"] })],
    ["counts more tokens", root("book", { total_tokens: 900 })],
    ["hands work", root("transfer_to_billing")],
    ["hands work", root("research_agent")],
  ])("cannot clear a guard where it %s", async (sign, reply) => {
    expect(await verdict({ never: ["drop"] }, reply)).toMatch(new RegExp(`${sign}.*load_child_runs=True`));
  });

  test("is graded on what it shows", async () => {
    expect(await verdict({ never: ["drop"] }, root("book", { total_tokens: 200 }))).toBe("passes");
    expect(await verdict({ never: ["drop"] }, root("get_agent"))).toBe("passes");
    expect(await verdict({ calls: ["book"] }, root("book", { child_run_ids: ["x"] }))).toBe("passes");
    expect(await verdict({ never: ["book"] }, root("book", { child_run_ids: ["x"] }))).toBe("fails");
    expect(await verdict({ limits: { tokens: 899 } }, root("book", { total_tokens: 900 }))).toBe("fails");
    expect(await verdict({ limits: { tokens: 900 } }, root("book", { total_tokens: 900 }))).toBe("passes");
  });
});

describe("a tool's text in LlamaIndex's messages", () => {
  const said = (role, block, additional_kwargs = {}) => ({ role, blocks: [block], additional_kwargs });
  const memory = (text) => [
    said("user", { block_type: "text", text: "go" }),
    said("assistant", { block_type: "tool_call", tool_call_id: "1", tool_name: "book", tool_kwargs: {} }),
    said("tool", { block_type: "text", text }, { tool_call_id: "1" }),
    said("assistant", { block_type: "text", text: "Done." }),
  ];

  test.each([
    ["book() missing 1 required positional argument: 'room'", /^fails/],
    ["Encountered error: sold out", /^fails/],
    ["[Errno 111] Connection refused", /^fails/],
    ["Booked Oak.", /^passes/],
    ["{'error': None, 'booked': 'Oak'}", /^passes/],
    ["no such room", /depends on whether.*run's events/],
    ["'Attic'", /depends on whether/],
    ["", /depends on whether/],
  ])("%j", async (text, expected) => {
    expect(await verdict({ calls: ["book"] }, { answer: memory(text) })).toMatch(expected);
  });

  test("is in doubt for each of two tries", async () => {
    const tries = memory("no such room");
    const answer = [...tries.slice(0, 3), ...tries.slice(1)];
    expect(await verdict({ calls: ["book"], match: "superset" }, { answer })).toMatch(/or 1 call like it/);
  });

  test("is no error where the verdict does not depend on it, or the recorder saw the call", async () => {
    const answer = memory("No seats were left over.");
    expect(await verdict({ never: ["drop"] }, { answer })).toBe("passes");
    expect(await verdict({ never: ["book"] }, { answer })).toBe("fails");
    const recorded = await record((ctx) => ctx.tool("book", () => "No seats were left over.")());
    expect(await verdict({ calls: ["book"] }, { answer, recorded })).toBe("passes");
  });
});

test.each([
  ["for n in range(9): pay(n)", /limits.toolCalls cannot see/],
  ["from math import isqrt\ndef twice(n): return 2 * n\nprint('pay(s)')\nfinal_answer(twice(isqrt(9)))", /^passes/],
])("limits.toolCalls on a CodeAgent's %j", async (code_action, expected) => {
  const answer = [{ step_number: 1, model_output: "", observations: "ok", code_action }];
  expect(await verdict({ limits: { toolCalls: 2 } }, { answer })).toMatch(expected);
});

describe("limits.tokens", () => {
  /** A graph whose tool posts to a server that gives `body`. */
  async function asking(body) {
    const server = createServer((request, response) => text(request).then(() => response.end(body)));
    await new Promise((done) => server.listen(0, "127.0.0.1", done));
    onTestFinished(() => void server.close());
    const request = { method: "POST", body: json({ model: "m", messages: [{ role: "user", content: "Sum up" }] }) };
    const tool = async () =>
      (await fetch(`http://127.0.0.1:${server.address().port}`, request)).text().then(() => "done");
    return { answer: state("research"), recorded: await record((ctx) => ctx.tool("research", tool)()) };
  }
  const sse = (...events) => events.map((event) => `data: ${json(event)}\n\n`).join("");
  const message = { role: "assistant", content: "Hi" };
  const usage = { prompt_tokens: 40, completion_tokens: 10 };
  const counts = { input_tokens: 40, output_tokens: 10 };
  const content = [{ type: "text", text: "Hi" }];
  const output = [{ type: "message", role: "assistant", content: [{ type: "output_text", text: "Hi" }] }];
  const gemini = {
    candidates: [{ content: { role: "model", parts: [{ text: "Hi" }] } }],
    usageMetadata: { promptTokenCount: 40, candidatesTokenCount: 10, totalTokenCount: 50 },
  };
  const chunk = { choices: [{ index: 0, delta: message }] };

  test.each([
    json({ object: "chat.completion", choices: [{ message }], usage }),
    sse(chunk, { choices: [], usage }),
    json({ type: "message", role: "assistant", content, usage: counts }),
    sse({ type: "message_start", message: { type: "message", role: "assistant", content, usage: counts } }),
    json({ object: "response", output, usage: counts }),
    sse({ type: "response.completed", response: { object: "response", output, usage: counts } }),
    json(gemini),
    sse(gemini),
  ])("counts what a tool's model used: %#", async (body) => {
    const reply = await asking(body);
    expect(await verdict({ limits: { tokens: 249 } }, reply)).toBe("fails");
    expect(await verdict({ limits: { tokens: 250 } }, reply)).toBe("passes");
  });

  test.each(['{"ok":true}', "sent", '{"error":{"message":"slow down"}}'])("passes over the reply %s", async (body) => {
    expect(await verdict({ limits: { tokens: 200 } }, await asking(body))).toBe("passes");
  });

  test("adds a ctx.model call within a tool", async () => {
    const recorded = await record((ctx) => ctx.tool("research", () => ctx.model("m", () => ({ usage }))())());
    expect(await verdict({ limits: { tokens: 249 } }, { answer: state("research"), recorded })).toBe("fails");
  });

  test("says so where it cannot count a sub-agent", async () => {
    const limits = { tokens: 1000 };
    expect(await verdict({ limits }, await asking(sse(chunk)))).toMatch(/no token counts.*sub-agents/);
    const trajectory = state("task", { subagent_type: "researcher" });
    expect(await verdict({ limits }, { answer: trajectory })).toMatch(/cannot count a sub-agent's tokens/);
    expect(await verdict({ limits }, { answer: { trajectory, usage: { totalTokens: 700 } } })).toBe("passes");
  });
});

describe("limits.modelCalls", () => {
  test("counts the replies that a worker saw, but none that failed or broke off", async () => {
    const log = new CallLog({ turn: 0, mocks: {} });
    for (const id of [0, 1, 2, 3, 4]) {
      log.add({ kind: "requested", id });
      log.add({ kind: "replied", id, failure: id === 0 ? { text: "", status: 429 } : undefined });
    }
    log.add({ kind: "replied", id: 5, failure: { text: "terminated" } });
    const reply = { answer: state("research"), modelReplies: log.modelReplies.length };
    expect(await verdict({ limits: { modelCalls: 2 } }, reply)).toBe("fails");
    expect(await verdict({ limits: { modelCalls: 3 } }, reply)).toBe("passes");
  });

  test("is an error where tokens show a model call that nothing saw", async () => {
    const limits = { modelCalls: 0 };
    const turn = { steps: [], seconds: 0, usage: { totalTokens: 9 } };
    expect(await verdicts({ limits }, [], { turn })).toEqual([expect.stringContaining("showed no model call")]);
    expect(await verdict({ limits }, { answer: "Hi", recorded: [] })).toBe("passes");
  });
});
