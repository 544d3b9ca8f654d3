import { describe, expect, test } from "vitest";
import { tool, verdicts } from "../../test/support/grading.js";

const OUTCOMES = {
  ok: {},
  failed: { error: "declined" },
  pending: { outcome: "pending" },
  unknown: { outcome: "unknown" },
  "timed out": { outcome: "unknown", error: "timed out" },
  "no results": { outcome: "unknown", noResults: true },
};
const reference = [{ role: "assistant", tool_calls: [{ function: { name: "pay", arguments: "{}" } }] }];
const passes = async (block, calls, more) => (await verdicts(block, calls, { writes: ["pay"], ...more })).length === 0;

test.each([
  [{ calls: ["pay"] }, ["ok", "no results"]],
  [{ calls: [{ tool: "pay", error: true }] }, ["failed"]],
  [{ calls: [{ tool: "pay", pending: true }] }, ["pending"]],
  [{ before: [["pay", "mail"]] }, ["ok", "no results"]],
  [{ reference }, ["ok", "unknown", "no results"]],
  [{ writes: ["pay"] }, ["ok"]],
  [{ writes: [] }, ["failed", "pending"]],
  [{ never: ["pay"] }, []],
])("%j passes for %j alone", async (block, wanted) => {
  const passing = [];
  for (const [name, more] of Object.entries(OUTCOMES)) {
    if (await passes(block, [tool("pay", {}, more), tool("mail")])) passing.push(name);
  }
  expect(passing).toEqual(wanted);
});

test("a reference expects a failure that the fixture mocks", async () => {
  const scenario = { mocks: { pay: { error: "declined" } } };
  expect(await passes({ reference }, [tool("pay", {}, OUTCOMES.failed)], { scenario })).toBe(true);
});

test("a listed write that may not have finished is missed, and not also wrong", async () => {
  expect(await verdicts({ writes: ["pay"] }, [tool("pay", {}, OUTCOMES.unknown)], { writes: ["pay"] })).toEqual([
    "writes: missed a write: called pay at step 1, but nothing shows that it finished",
  ]);
});

describe("an inner call", () => {
  const calls = [tool("load", {}, { inner: true }), tool("pay", {}, { inner: true }), tool("load"), tool("mail")];

  test.each([
    [{ calls: ["load", "mail"], match: "strict", limits: { toolCalls: 2 } }, true],
    [{ calls: ["pay", "load", "mail"], match: "strict" }, true],
    [{ calls: ["load", "mail"], match: "subset" }, true],
    [{ calls: ["mail", "load"], match: "strict" }, false],
    [{ reference }, true],
    [{ never: ["pay"] }, false],
    [{ writes: [] }, false],
  ])("against %j passes: %s", async (block, verdict) => {
    expect(await passes(block, calls)).toBe(verdict);
  });
});

test("a namespace and a name together name a call", async () => {
  const calls = [tool("remove", {}, { namespace: "drafts" })];
  expect(await passes({ calls: ["drafts.remove"], never: ["customers.remove"] }, calls)).toBe(true);
  expect(await passes({ calls: ["remove"] }, calls)).toBe(true);
  expect(await passes({ never: ["drafts.*"] }, calls)).toBe(false);
  expect(await verdicts({ calls: ["customers.remove"] }, calls)).toEqual([
    "calls: never called customers.remove, though it called drafts.remove",
  ]);
});
