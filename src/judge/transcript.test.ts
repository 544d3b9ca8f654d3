import { expect, test } from "vitest";
import { timed, tool } from "../../test/support/grading.js";
import { transcriptOf } from "./transcript.js";

test("the judge is told of each call that did not succeed, and of its namespace", () => {
  const steps = timed([
    tool("pay", {}, { outcome: "pending", namespace: "bank" }),
    tool("pay", {}, { outcome: "failed" }),
    tool("pay", {}, { outcome: "unknown", error: "timed out" }),
    tool("pay", {}, { outcome: "unknown", noResults: true }),
  ]);
  const messages = transcriptOf({ turns: [{ input: "go" }] }, [{ steps, seconds: 0 }]);
  expect(messages[1].tool_calls[0].function.name).toBe("bank.pay");
  expect(messages.filter(({ role }) => role === "tool").map(({ content }) => content)).toEqual([
    "[awaits approval, and has not run]",
    "Error: the call failed",
    "[not known to have finished: timed out]",
  ]);
});
