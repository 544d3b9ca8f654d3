import { expect, test } from "vitest";
import { timed, tool } from "../../test/support/grading.js";
import { parseExpect } from "../suite/parse-expect.js";
import { plainText } from "../util/prose.js";
import { gradeAttempt } from "./grade.js";

const options = { writes: ["pay"] };
function grade(block, calls) {
  const turns = [{ input: "", expect: parseExpect(block, options) }];
  return gradeAttempt({ turns }, { index: 0, turns: [{ steps: timed(calls), seconds: 0 }] }, options);
}
async function verdict(block, calls) {
  const { error, failures } = await grade(block, calls);
  return error ? "error" : failures.length > 0 ? "fail" : "pass";
}
const [get, pay] = [tool("get"), tool("pay")];
const got = (result) => tool("get", {}, { result });
const by = (agent) => tool("pay", {}, { agent });
const timedOut = tool("pay", {}, { outcome: "unknown", error: "timed out" });

test.each([
  [{ paid: { $gte: 1 } }, { paid: 2, id: 1 }, "pass", "fail"],
  [{ paid: { $gte: 1 } }, '{"paid": 2}', "pass", "fail"],
  [{ paid: { $gte: 1 } }, '{"paid": 0}', "fail", "pass"],
  [{ $contains: "card" }, { note: "a card" }, "pass", "fail"],
  [{ $not: { $regex: "card" } }, '{"note": "a card"}', "fail", "pass"],
  ["42", "42", "pass", "fail"],
  [null, null, "pass", "fail"],
  [{ $not: 1 }, undefined, "error", "error"],
])("result %j on %j: calls %s, never %s", async (result, made, asCall, asNever) => {
  const entries = [{ tool: "get", result }];
  expect(await verdict({ calls: entries }, [got(made)])).toBe(asCall);
  expect(await verdict({ never: entries }, [got(made)])).toBe(asNever);
});

const getTimes = (times) => ({ tool: "get", times });
const payTimes = (times) => ({ tool: "pay", times });
test.each([
  [{ calls: [getTimes(2)] }, [get, pay, get], "pass"],
  [{ calls: [getTimes(2)] }, [get, get, get], "fail"],
  [{ calls: [getTimes(2)] }, [], "fail"],
  [{ calls: [getTimes(0)] }, [pay], "pass"],
  [{ calls: [getTimes(0)] }, [get], "fail"],
  [{ calls: [payTimes(1)] }, [timedOut, pay], "fail"],
  [{ calls: [getTimes(1), "get"] }, [get], "pass"],
  [{ calls: [{ ...getTimes({ $lte: 1 }), result: 1 }] }, [got(1), get], "error"],
  [{ calls: [{ ...getTimes(1), result: 1 }] }, [get, get], "error"],
  [{ match: "strict", calls: [getTimes({ $lte: 2 }), "pay"] }, [get, get, pay], "pass"],
  [{ match: "strict", calls: [getTimes({ $lte: 2 }), "pay"] }, [pay], "pass"],
  [{ match: "ordered", calls: [getTimes({ $lte: 2 }), "pay"] }, [get, pay, get], "fail"],
  [{ match: "unordered", calls: ["*", getTimes({ $lte: 2 })] }, [get, pay], "pass"],
  [{ match: "subset", calls: [getTimes({ $lte: 2 })] }, [get, pay], "fail"],
  [{ writes: [payTimes({ $lte: 2 })] }, [pay, pay], "pass"],
  [{ writes: [payTimes(2)] }, [pay], "fail"],
  [{ writes: [payTimes({ $gte: 1 })] }, [pay, timedOut], "fail"],
  [{ never: [getTimes({ $gte: 3 })] }, [get, get], "pass"],
  [{ never: [getTimes({ $gte: 3 })] }, [get, get, tool("get", {}, { error: "no" })], "fail"],
  [{ calls: [{ tool: "pay", agent: "Billing" }] }, [by("Billing")], "pass"],
  [{ calls: [{ tool: "pay", agent: "Billing" }] }, [by("Triage")], "fail"],
  [{ calls: [{ tool: "pay", agent: "Billing" }] }, [pay], "error"],
  [{ before: [["get", { tool: "pay", agent: "Billing" }]] }, [get, pay], "error"],
  [{ never: [{ tool: "pay", agent: "Triage" }] }, [pay], "error"],
  [{ never: [{ tool: "pay", agent: "Triage" }] }, [pay, tool("get", {}, { agent: "Triage" })], "pass"],
  [{ never: [{ tool: "pay", agent: "Triag" }] }, [by("Triage")], "error"],
])("%j (%#)", async (block, calls, wanted) => {
  expect(await verdict(block, calls)).toBe(wanted);
});

test("writes past the count are wrong writes", async () => {
  const { failures } = await grade({ writes: [payTimes({ $lte: 1 })] }, [pay, pay, pay]);
  expect(failures[0].wrongWrites).toBe(2);
  expect(plainText(failures[1].message)).toContain("3 times, last at step 3");
});

test.each([
  [{ never: [getTimes(2)] }, "{ $gte: 3 }"],
  [{ before: [[getTimes(2), "pay"]] }, "applies only"],
  [{ calls: [getTimes({ lte: 2 })] }, "whole number"],
  [{ calls: [{ tool: "get", result: 1, error: true }] }, "succeeds"],
  [{ grade: "absent.mjs" }, "no such file"],
])("%j is refused", (block, words) => {
  expect(() => parseExpect(block)).toThrow(words);
});
