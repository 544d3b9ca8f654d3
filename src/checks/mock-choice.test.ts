import { expect, test } from "vitest";
import { findIgnoredMock } from "../trial/ignored-mocks.js";
import { plainText } from "../util/prose.js";
import { chooseCase } from "./mock-choice.js";
import { findIdleFaults } from "./mocks.js";

const cases = [
  { args: { format: "diff" }, error: { message: "too large", status: 406 } },
  { args: { n: { $gte: 5 } }, result: { size: "plenty" } },
];
const call = (args, rest = {}) => ({ kind: "tool", name: "get", args, start: 0, end: 1, ...rest });

test("the first case that fits answers", () => {
  expect(chooseCase({ cases }, call({ format: "diff", n: 9 }), [])).toEqual({ case: 0 });
  expect(chooseCase({ cases }, call({ format: "json", n: 9 }), [])).toEqual({ case: 1 });
  expect(chooseCase({ cases }, call({ n: 1 }), ["put"])).toEqual({});
});

test("with no case that fits, a write never runs, and nor does a call whose arguments are unknown", () => {
  expect(chooseCase({ cases }, call({}), ["g*"]).refusal).toContain("no case");
  expect(chooseCase({ cases }, call({}, { namespace: "db" }), ["db.get"]).refusal).toContain("no case");
  expect(chooseCase({ cases, result: null }, call({}), ["get"])).toEqual({});
  expect(chooseCase({ cases }, call(undefined), []).refusal).toContain("could not be recorded");
});

test("a case's error must fire on a call that fits it", () => {
  const idle = (mock, ...steps) =>
    findIdleFaults({ mocks: { get: mock }, turn: { steps } }).map(({ message }) => plainText(message));
  expect(idle({ cases, error: "unforeseen" }, call({ format: "diff" }, { error: "too large" }))).toEqual([]);
  expect(idle({ cases }, call({ format: "json" }, { error: "real" }))).toEqual([
    expect.stringContaining("in case 1, never fired: no call reached that case"),
  ]);
  expect(idle({ error: "down", byDefault: true })).toEqual([]);
});

test("an agent that mocks for itself is held to the case that fits", () => {
  const ignored = (args, size, writes) =>
    findIgnoredMock([call(args, { result: { size } })], { get: { cases } }, [], writes);
  expect(ignored({ n: 9 }, "plenty")).toBeUndefined();
  expect(ignored({ n: 9 }, "real")).toBeDefined();
  expect(ignored({ n: 1 }, "real")).toBeUndefined();
  expect(ignored({ n: 1 }, "real", ["get"])).toBeDefined();
});
