import { expect, test } from "vitest";
import { readReply } from "./answer.js";

const observed = { steps: [{ kind: "tool", name: "seen", start: 0, end: 1 }], output: "captured" };
const read = (reply) => readReply({ seconds: 1, ...reply }, undefined);

test.each([
  ["text", "text"],
  [undefined, "captured"],
  [{ total: 3 }, { total: 3 }],
  [{ output: "text", state: {} }, "text"],
  [{ role: "assistant", content: "last words" }, "last words"],
])("a captured path fills in for the answer %j", (answer, output) => {
  expect(read({ answer, observed })).toMatchObject({ steps: observed.steps, output });
});

test("the agent's own trace wins", () => {
  const answer = [{ role: "assistant", tool_calls: [{ function: { name: "own", arguments: "{}" } }] }];
  expect(read({ answer, observed }).steps.at(-1).name).toBe("own");
  expect(() => read({ answer: { trajectory: 7 }, observed })).toThrow("unknown layout");
});

test("nothing captured and nothing reported is an error that says why", () => {
  expect(() => read({ answer: "text", unobserved: "no spans came" })).toThrow("no spans came");
});
