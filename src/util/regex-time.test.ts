import { expect, test, vi } from "vitest";
import { tool, verdicts } from "../../test/support/grading.js";
import { createRedactor } from "../privacy/redact.js";
import { Sameness } from "../trial/plugins/models/sameness.js";
import { reconcile } from "../trial/reconcile.js";
import { searchInTime } from "./regex-time.js";

vi.mock("./limits.js", async (original) => {
  const real = await original();
  return { ...real, LIMITS: { ...real.LIMITS, regexSeconds: 0.2 } };
});

const SENTENCE = "Your room is booked for tomorrow morning and the whole team has been told about it!";
const WORDS = String.raw`^(\w+\s?)+$`;

test.each([
  ["a repeat within a repeat", WORDS, SENTENCE],
  ["a repeated choice", "^(a|a)*$", `${"a".repeat(60)}!`],
  ["repeats in a row", "a*a*a*a*a*a*a*a*b", "a".repeat(300)],
  ["many optional parts", `^${"a?".repeat(50)}${"a".repeat(50)}$`, `${"a".repeat(75)}!`],
  ["one repeat on a long text", String.raw`\w+@`, "a".repeat(2_000_000)],
])("%s is stopped", (_, source, text) => {
  const pattern = new RegExp(source);
  expect(() => searchInTime("$regex", pattern, text, () => pattern.test(text))).toThrow(
    `ran past the limit of 0.2 s on a text of ${text.length} characters`,
  );
});

test.each([{ $regex: WORDS }, { $not: { $regex: WORDS } }])("%j gives an error, and no verdict", async (text) => {
  expect(await verdicts({ calls: [{ tool: "post", args: { text } }] }, [tool("post", { text: SENTENCE })])).toEqual([
    expect.stringContaining(`error: the "$regex" pattern /${WORDS}/ ran past the limit`),
  ]);
});

test("toolError is named, even where a capture saw a path to fall back on", () => {
  const answer = [
    { role: "assistant", tool_calls: [{ id: "1", function: { name: "book", arguments: "{}" } }] },
    { role: "tool", tool_call_id: "1", content: SENTENCE },
  ];
  const seen = [{ source: "spans", path: { steps: [] } }];
  expect(() => reconcile({ answer, seconds: 0 }, seen, { toolError: new RegExp(WORDS) })).toThrow(
    /^the "toolError" pattern/,
  );
});

test("redact and ignoreText are named, and the text is not quoted", () => {
  const redact = () => createRedactor({ patterns: [new RegExp(WORDS)] }).text(SENTENCE);
  expect(redact).toThrow(/^the "redact" pattern(?!.*booked)/);
  const sameness = new Sameness([], { ignored: { ignoreFields: [], ignoreText: [WORDS] }, today: () => ({}) });
  const ignore = (request) => sameness.comparable(request);
  expect(() => ignore({ endpoint: "", body: SENTENCE })).toThrow(/^the "ignoreText" pattern/);
});
