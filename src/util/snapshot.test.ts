import { expect, test } from "vitest";
import { toJson } from "./snapshot.js";

const shared = { a: 1 };
const cycle = { name: "loop" };
cycle.self = cycle;

test.each([
  ["a date", new Date(0), "1970-01-01T00:00:00.000Z"],
  ["a map", new Map([["a", new Set([1, 2])]]), { a: [1, 2] }],
  ["a map with object keys", new Map([[shared, 2]]), [[{ a: 1 }, 2]]],
  ["toJSON", { toJSON: () => ({ b: 2 }) }, { b: 2 }],
  ["integers", [5n, 2n ** 64n], [5, 2n ** 64n]],
  ["what JSON lacks", { a: undefined, b() {}, c: [undefined, Number.NaN] }, { c: [null, null] }],
  ["an error", Object.assign(new TypeError("no"), { status: 503 }), { name: "TypeError", message: "no", status: 503 }],
  ["a cycle", cycle, { name: "loop", self: "[Circular]" }],
  ["a shared part, which is no cycle", [shared, shared], [{ a: 1 }, { a: 1 }]],
  ["nothing", undefined, undefined],
])("copies %s", (_name, value, expected) => {
  expect(toJson(value)).toStrictEqual(expected);
});

test("a getter that throws spoils only its own field", () => {
  const value = {
    good: 1,
    get bad() {
      throw new Error("closed");
    },
  };
  expect(toJson(value)).toEqual({ good: 1, bad: "[Unreadable: closed]" });
});

test("keeps __proto__ as a key", () => {
  expect(JSON.stringify(toJson(JSON.parse('{"__proto__":{"a":1}}')))).toBe('{"__proto__":{"a":1}}');
});

test("cuts at the nesting limit", () => {
  let deep = [];
  for (let level = 0; level < 100_000; level++) deep = [deep];
  expect(JSON.stringify(toJson(deep))).toBe(`${"[".repeat(200)}"[Too deep]"${"]".repeat(200)}`);
});

test("refuses a graph that unfolds past the limit", () => {
  let graph = [];
  for (let level = 0; level < 60; level++) graph = [graph, graph];
  expect(() => toJson(graph, 1000)).toThrow("larger than the limit of 1000 values");
});
