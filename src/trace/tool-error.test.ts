import { expect, test } from "vitest";
import { outcomeOf } from "../model/trajectory.js";
import { markToolErrors } from "./tool-error.js";

const mark = (fields, toolError) =>
  markToolErrors([{ kind: "tool", name: "pay", start: 0, end: 1, ...fields }], toolError)[0];
const outcome = (result, errorFlag, toolError) => outcomeOf(mark({ result, errorFlag }, toolError));
const refusal = { content: [{ type: "text", text: "card declined" }], isError: true };

test.each([
  [refusal],
  [JSON.stringify(refusal)],
  [JSON.stringify(JSON.stringify(refusal))],
  [{ type: "json", value: refusal }],
  [{ jsonrpc: "2.0", id: 4, result: refusal }],
  [[{ type: "text", text: JSON.stringify(refusal) }]],
  [{ content: refusal.content, is_error: true }],
  ["meta=None content=[TextContent(type='text', text='card declined')] structuredContent=None isError=True"],
])("MCP's isError in wrapping %# is a failure, whatever else says", (result) => {
  const call = mark({ result, errorFlag: "clear" }, false);
  expect(call).toMatchObject({ outcome: "failed", error: expect.stringContaining("card declined") });
  expect(call).not.toHaveProperty("result");
});

test.each([
  [{ ...refusal, isError: false }],
  [{ saved: refusal }],
  [{ id: 7, level: "warn", isError: true }],
  [{ content: [{ type: "text", text: JSON.stringify(refusal) }], isError: false }],
  [{ id: 7, text: "Error: the build is red" }],
  ["Error rate: 0"],
  ["Errors: none"],
  ["Error: none"],
  ["StandardError: 0.31"],
  ["Terror: a film"],
  ["Posted. TypeError: x is the title"],
])("the sound result %j stays a success", (result) => {
  expect(outcome(result, "none")).toBe("ok");
});

test.each([
  "Error: 503",
  "TypeError: x is not a function",
  '"RangeError: too far"',
  "Error [ERR_SOCKET]: closed",
  "java.io.IOException: full",
  "KeyError('id')",
  "Traceback (most recent call last):\n  File",
])("%j is a failure only where there is no flag, and the rule is on", (text) => {
  expect([outcome(text, "none"), outcome(text, "none", /^NO/)]).toEqual(["failed", "failed"]);
  expect([outcome(text), outcome(text, "clear"), outcome(text, "none", false)]).toEqual(["ok", "ok", "ok"]);
});

test.each([
  ["An error occurred while running the tool. Please try again.", "failed"],
  ["Tool execution was not approved.", "failed"],
  ["Tool 'pay' not found.", "failed"],
  ["Tool 'pay' timed out after 50ms.", "unknown"],
  ["Tool 'pay' timed out after 1.5 seconds.", "unknown"],
  ["An error occurred while running the tool. Error: MCP error -32001: Request timed out", "unknown"],
  ["Error: no card\n Please fix your mistakes.", "failed"],
  ["User rejected the tool call for `pay` with id 7", "failed"],
  [{ error: "This tool call is rejected." }, "failed"],
  [{ error: "This tool call requires confirmation, please approve or reject." }, "pending"],
  [{ result: "Pending User Authorization." }, "pending"],
  [{ error: true, message: "Tool validation failed for pay. Please fix the following errors" }, "failed"],
])("an SDK's %j is %s, unless the format says that the call succeeded", (result, expected) => {
  const call = mark({ result }, false);
  expect([call.outcome, call.error !== undefined]).toEqual([expected, expected !== "pending"]);
  expect(markToolErrors([call], undefined)).toEqual([call]);
  expect(outcome(result, "clear")).toBe("ok");
});

test("the user's pattern holds in every format, and a thrown time-out of the tool's own stays a failure", () => {
  expect(outcome({ ok: false }, "clear", /"ok":false/)).toBe("failed");
  expect(outcomeOf(mark({ error: "timed out after 5 s" }))).toBe("failed");
});
