import { expect, test } from "vitest";
import { timed, tool, verdicts } from "../../test/support/grading.js";
import { withCallIds } from "../trace/call-ids.js";
import { runTrial } from "./lifecycle.js";
import { reconcile } from "./reconcile.js";

test.each([
  ["clear", "Error: disk full (saved as a note)", "ok"],
  [undefined, "Error: disk full (saved as a note)", "failed"],
  ["clear", "something else", "failed"],
])("words that read as a failure, beside the flag %s on %j", (errorFlag, result, outcome) => {
  const seen = (source, more) => ({ source, path: { steps: timed([tool("note", {}, more)]) } });
  const unflagged = { result: "Error: disk full (saved as a note)", errorFlag: "none" };
  for (const [one, other] of [
    ["spans", "model traffic"],
    ["model traffic", "spans"],
  ]) {
    const { steps } = reconcile({ answer: "done", seconds: 0 }, [
      seen(one, unflagged),
      seen(other, { result, errorFlag }),
    ]);
    expect(steps).toMatchObject([{ outcome }]);
  }
});

test("an id that is made up differs from the source's own", () => {
  const steps = withCallIds(timed([tool("a"), tool("b", {}, { id: "step1" }), tool("c")]));
  expect(steps.map(({ id }) => id)).toEqual(["step1_", "step1", "step3"]);
});

test("stored calls have ids, by which no call of another turn is resumed", async () => {
  const ask = async ({ input }) => ({
    seconds: 0,
    answer: [
      { role: "user", parts: [{ text: input }] },
      { role: "model", parts: [{ functionCall: { name: "pay", args: { to: input } } }] },
      ...(input === "bo"
        ? [{ role: "user", parts: [{ functionResponse: { name: "pay", response: { paid: 1 } } }] }]
        : []),
    ],
  });
  const driver = { open: () => ({ ask, end: async () => "" }) };
  const fixture = { id: "f", scenario: { turns: [{ input: "al" }, { input: "bo" }] } };
  const { attempt } = await runTrial(fixture, 0, {
    driver,
    plugins: [],
    timeoutSeconds: 9,
    signal: new AbortController().signal,
  });
  const [first, second] = attempt.turns.map(({ steps }) => steps.find(({ kind }) => kind === "tool"));
  expect([first.id, second.id]).toEqual(["step3", "step3"]);
  expect(first.resumed).toBeUndefined();
});

test("a call whose time has a doubtful zone can come too early for before, and cannot satisfy it", async () => {
  const block = { before: [["check", { tool: "book", args: { at: "2026-05-01T10:00:00Z" } }]] };
  const [sure, doubtful] = ["2026-05-01T10:00:00Z", "2026-05-01T10:00:00"].map((at) => tool("book", { at }));
  expect(await verdicts(block, [tool("check"), doubtful, sure])).toEqual([]);
  expect(await verdicts(block, [doubtful, tool("check"), sure])).toEqual([expect.stringContaining("came first")]);
  expect(await verdicts(block, [tool("check"), doubtful])).toHaveLength(1);
});

test("a sub-agent's call that the recorder only heard asked for is an ordinary one, once a span shows it", () => {
  const recorded = timed([tool("drop", {}, { outcome: "unknown", onlyInTraffic: true })]);
  const spans = { source: "spans", path: { steps: timed([tool("drop", {}, { result: "gone" })]) } };
  const { steps } = reconcile({ answer: "done", seconds: 0, recorded }, [spans]);
  expect(steps).toMatchObject([{ outcome: "ok", result: "gone" }]);
  expect(steps[0].onlyInTraffic).toBeUndefined();
});

test("an approved call that an AI SDK 6 result shows only by its answer ran in that turn, as it was asked", async () => {
  const call = { type: "tool-call", toolCallId: "c1", toolName: "pay", input: { to: "al" } };
  const answer = { type: "tool-result", toolCallId: "c1", toolName: "pay", output: { type: "json", value: "paid" } };
  const steps = [
    {
      finishReason: "tool-calls",
      content: [call, { type: "tool-approval-request", approvalId: "a1", toolCall: call }],
    },
    {
      finishReason: "stop",
      content: [{ type: "text", text: "Paid." }],
      response: { messages: [{ role: "tool", content: [answer] }] },
    },
  ];
  const ask = async ({ turn }) => ({ seconds: 0, answer: { steps: [steps[turn]] } });
  const driver = { open: () => ({ ask, end: async () => "" }) };
  const fixture = { id: "f", scenario: { turns: [{ input: "pay" }, { input: "yes" }] } };
  const { attempt } = await runTrial(fixture, 0, {
    driver,
    plugins: [],
    timeoutSeconds: 9,
    signal: new AbortController().signal,
  });
  expect(attempt.turns.map((turn) => turn.steps.filter(({ kind }) => kind === "tool"))).toMatchObject([
    [{ outcome: "pending", resumed: true }],
    [{ outcome: "ok", args: { to: "al" }, result: "paid" }],
  ]);
});
