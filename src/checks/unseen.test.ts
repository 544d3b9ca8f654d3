import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { isToolCall } from "../model/trajectory.js";
import { readTraceFile } from "../run/trace-file.js";
import { readTrace } from "../trace/read.js";
import { reconcile } from "../trial/reconcile.js";
import { plainText } from "../util/prose.js";
import { gradeAttempt } from "./grade.js";

const root = mkdtempSync(join(tmpdir(), "unseen-"));
afterAll(() => rmSync(root, { recursive: true }));

function saved(name, ...values) {
  const path = join(root, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, values.map((value) => JSON.stringify(value)).join("\n"));
  return path;
}

const tool = (name) => ({ kind: "tool", name });
async function verdict({ steps }, wanted = { never: [tool("pay")] }, rules = []) {
  const attempt = { index: 0, turns: [{ steps, seconds: 0 }] };
  const scenario = { turns: [{ input: null, expect: wanted }] };
  const { error, failures } = await gradeAttempt(scenario, attempt, { writes: ["pay"], rules });
  return error ? plainText(error) : failures.length > 0 ? "fail" : "pass";
}

const uses = (name) => ({ type: "assistant", message: { content: [{ type: "tool_use", id: name, name, input: {} }] } });
const session = (toolUseResult, more = {}) => [
  uses("Agent"),
  {
    type: "user",
    sessionId: "s",
    toolUseResult,
    message: { content: [{ type: "tool_result", tool_use_id: "Agent", content: "said", ...more }] },
  },
];

test("no guard passes on a session that lacks its subagent", async () => {
  const trajectory = readTrace(session({ agentId: "a" }));
  const why = /cannot see whether pay was called within Agent.*agent-a\.jsonl/;
  expect(await verdict(trajectory)).toMatch(why);
  expect(await verdict(trajectory, { writes: [] })).toMatch(why);
  expect(await verdict(trajectory, {}, [{ name: "r", when: [tool("pay")], after: tool("ask") }])).toMatch(why);
  expect(await verdict(trajectory, { limits: { toolCalls: 5 } })).toMatch(/whether a tool was called/);
  expect(await verdict(trajectory, { limits: { modelCalls: 5 } })).toMatch(/limits.modelCalls cannot see/);
  expect(await verdict(trajectory, { never: [tool("Agent")] })).toBe("fail");
  expect(await verdict(trajectory, { calls: [tool("Agent")] })).toBe("pass");
});

test("a subagent that was refused, or made no call, hides none", async () => {
  expect(await verdict(readTrace(session("denied", { is_error: true })))).toBe("pass");
  expect(await verdict(readTrace(session({ agentId: "a", totalToolUseCount: 0 })))).toBe("pass");
});

test("a subagent's file is read from beside its session", async () => {
  saved("s/subagents/agent-a.jsonl", { ...uses("pay"), isSidechain: true, agentId: "a" });
  const trajectory = readTraceFile(saved("s.jsonl", ...session({ agentId: "a", totalToolUseCount: 1 })));
  expect(trajectory.steps.filter(isToolCall)).toMatchObject([{ name: "Agent" }, { name: "pay", parent: "Agent" }]);
  expect(await verdict(trajectory, { never: [tool("mail")] })).toBe("pass");
});

const atif = (name, trajectory_path, more = {}) => ({
  schema_version: "ATIF-v1.6",
  steps: [
    {
      source: "agent",
      tool_calls: [{ tool_call_id: name, function_name: name, arguments: {} }],
      observation: {
        results: [{ source_call_id: name, subagent_trajectory_ref: trajectory_path ? [{ trajectory_path }] : [] }],
      },
    },
  ],
  ...more,
});

test("ATIF's references are followed once each, and never out of the trace's folder", async () => {
  saved("run/sub/a.json", atif("pay", "a.json"));
  saved("run/next.json", atif("end"));
  const whole = readTraceFile(
    saved("run/t.json", atif("task", "sub/a.json", { continued_trajectory_ref: "next.json" })),
  );
  expect(whole.steps.filter(isToolCall).map(({ name }) => name)).toEqual(["task", "pay", "end"]);
  expect(await verdict(whole, { never: [tool("mail")] })).toBe("pass");
  expect(await verdict(readTraceFile(saved("other/t.json", atif("task", "../run/next.json"))))).toMatch(/not found/);
  expect(await verdict(readTrace(atif("task", undefined, { continued_trajectory_ref: "gone.json" })))).toMatch(
    /gone\.json/,
  );
});

test("code hides only the tools that it names, and none that the recorder watches", async () => {
  const answer = [{ step_number: 1, code_action: "if due:\n\tpay(1)", observations: "" }];
  expect(await verdict(readTrace(answer))).toMatch(/within python_interpreter/);
  expect(await verdict(readTrace(answer), { never: [tool("mail")] })).toBe("pass");
  expect(await verdict(reconcile({ answer, recorded: [], declared: ["pay"], seconds: 0 }, []))).toBe("pass");
});
