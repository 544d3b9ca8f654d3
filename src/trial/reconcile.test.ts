import { expect, test } from "vitest";
import { reconcile } from "./reconcile.js";

const observed = { steps: [{ kind: "tool", name: "seen", start: 0, end: 1 }], output: "captured" };
const read = (answer, seen = [{ source: "spans", path: observed }]) => reconcile({ seconds: 1, answer }, seen);

test.each([
  ["text", "text"],
  [undefined, "captured"],
  [{ total: 3 }, { total: 3 }],
  [{ output: "text", state: {} }, "text"],
  [{ role: "assistant", content: "last words" }, "last words"],
])("a captured path fills in for the answer %j", (answer, output) => {
  expect(read(answer)).toMatchObject({ steps: observed.steps, output });
});

test("the agent's own trace wins", () => {
  const answer = [{ role: "assistant", tool_calls: [{ function: { name: "own", arguments: "{}" } }] }];
  expect(read(answer).steps.at(-1).name).toBe("own");
  expect(() => read({ trajectory: 7 })).toThrow("unknown layout");
});

test("the recorder wins, even with no calls", () => {
  expect(reconcile({ seconds: 1, recorded: [] }, [{ source: "spans", path: observed }]).steps).toEqual([]);
});

test("spans win over model traffic, in any order, and traffic fills in for none", () => {
  const traffic = { source: "model traffic", path: { steps: [{ kind: "tool", name: "asked", start: 0, end: 1 }] } };
  expect(read("text", [traffic, { source: "spans", path: observed }]).steps[0].name).toBe("seen");
  expect(read("text", [{ source: "spans", missing: "no spans" }, traffic]).steps[0].name).toBe("asked");
});

test("nothing seen and nothing reported is an error that says why", () => {
  const spans = { source: "spans", missing: "no spans came" };
  expect(() => read("text", [spans, { source: "model traffic", missing: "no request" }])).toThrow("no spans came");
  expect(() => read("text", [spans, { source: "model traffic", unreadable: "garbled" }])).toThrow("garbled");
});
