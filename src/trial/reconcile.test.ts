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
  expect(read(answer).output).toEqual(output);
  expect(read(answer).steps[0]).toMatchObject({ name: "seen" });
});

test("a claimed trace that cannot be read is an error, whatever else was seen", () => {
  expect(() => read({ trajectory: 7 })).toThrow("unknown layout");
});

test("a source that cannot be read is an error beside one that can", () => {
  const reply = { seconds: 1, recorded: [] };
  expect(() => reconcile(reply, [{ source: "model traffic", unreadable: "garbled" }])).toThrow("garbled");
  expect(reconcile(reply, [{ source: "spans", missing: "none" }]).steps).toEqual([]);
});

test.each([
  ["text", "text"],
  [{ output: 1 }, { output: 1 }],
  [
    { role: "assistant", content: "Hi" },
    { role: "assistant", content: "Hi" },
  ],
  [
    [
      { role: "user", content: "?" },
      { role: "assistant", content: "Hi" },
    ],
    "Hi",
  ],
  [{ trajectory: [{ role: "assistant", content: "Hi" }], output: 7 }, 7],
])("beside the recorder, the answer %j gives the output %j", (answer, output) => {
  expect(reconcile({ seconds: 1, recorded: [], answer }, []).output).toEqual(output);
});

test("the source that saw the most tokens counts", () => {
  const seen = [10, 30].map((totalTokens, at) => ({
    source: ["spans", "model traffic"][at],
    path: { steps: [], usage: { totalTokens } },
  }));
  expect(read("text", seen).usage.totalTokens).toBe(30);
});

test("nothing seen and nothing reported is an error that says why", () => {
  const spans = { source: "spans", missing: "no spans came" };
  expect(() => read("text", [spans, { source: "model traffic", missing: "no request" }])).toThrow("no spans came");
  expect(() => read("text", [spans, { source: "model traffic", unreadable: "garbled" }])).toThrow("garbled");
});
