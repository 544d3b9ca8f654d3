import fc from "fast-check";
import { expect, test } from "vitest";
import { timed, tool } from "../../test/support/grading.js";
import { fixtureRun, run } from "../../test/support/runs.js";
import { expectationsOf } from "../checks/expectations.js";
import { fingerprintOf, sendsOf } from "../checks/fingerprint.js";
import { gradeAttempt } from "../checks/grade.js";
import { parseExpect } from "../suite/parse-expect.js";
import { compare } from "./compare.js";

const writes = ["pay"];

/** A run of one fixture. A trial is its calls, each a name or a call, or `{ calls, state, output }`. */
async function runOf(block, trials, id = "f") {
  const scenario = { state: { rows: [] }, turns: [{ input: "hi", expect: parseExpect(block, { writes }) }] };
  const results = await Promise.all(
    trials.map((trial, index) => {
      const { calls = [], ...rest } = Array.isArray(trial) ? { calls: trial } : trial;
      const steps = timed(calls.map((call) => (typeof call === "string" ? tool(call) : call)));
      return gradeAttempt(scenario, { index, declared: [], turns: [{ steps, seconds: 0, ...rest }] }, { writes });
    }),
  );
  const known = {
    fingerprint: fingerprintOf(scenario),
    sends: sendsOf(scenario),
    expectations: expectationsOf(scenario),
  };
  return run([fixtureRun(id, results, { scenario, ...known })], { settings: { retries: 2, writes } });
}
const ruled = async (head, base) =>
  (await compare(await head, { kind: "found", run: await base })).fixtures.find((each) => each.head);
const pay = (args) => tool("pay", args);
const row = (room, hour) => ({ state: { rows: [{ room, hour }] } });

test.each([
  ["an entry", { calls: ["a", "b"] }, ["a"], ["b"]],
  ["a field of an entry", { calls: [{ tool: "pay", args: { n: 1, to: "x" } }] }, [pay({ n: 1 })], [pay({ n: 9 })]],
  ["a wrong call that goes missing", { calls: [{ tool: "pay", args: { n: 1 } }] }, [pay({ n: 2 })], []],
  ["a field of a write", { writes: [{ tool: "pay", args: { n: 1, to: "x" } }] }, [pay({ n: 1 })], [pay({ n: 9 })]],
  ["an extra tool", { calls: ["a"], match: "strict" }, ["a", "b"], ["a", "c"]],
  ["one more extra", { calls: ["a"], match: "strict" }, ["a", "b"], ["a", "b", "b"]],
  ["the order beside a missing call", { calls: ["a", "b", "c"], match: "ordered" }, ["a", "b"], ["b", "a"]],
  ["an ordered pair", { before: [["a", "b", "c"]] }, ["a", "b"], ["b", "a"]],
  ["a field of the output", { output: { a: 1, b: 1 } }, { output: { a: 1 } }, { output: { a: 2 } }],
  ["a field of an added row", { state: { rows: { $added: [{ room: "A", hour: 9 }] } } }, row("A", 8), row("B", 8)],
  ["twice the count over a limit", { limits: { toolCalls: 1 } }, ["a", "a"], ["a", "a", "a", "a"]],
  ["another forbidden tool", { never: ["drop*"] }, ["dropA"], ["dropA", "dropB"]],
])("a failure on base excuses itself, and not %s", async (_name, block, before, worse) => {
  const base = runOf(block, [before]);
  expect((await ruled(runOf(block, [before]), base)).status).toBe("still-failing");
  expect((await ruled(runOf(block, [worse, worse, worse]), base)).status).toBe("newly-failing");
  // A run of version 1 has no keys, and they are found again.
  const old = JSON.parse(JSON.stringify({ ...(await base), version: 1 }), (key, value) =>
    ["keys", "amount", "sends", "expectations"].includes(key) ? undefined : value,
  );
  expect((await ruled(runOf(block, [before]), old)).status).toBe("still-failing");
  expect((await ruled(runOf(block, [worse, worse, worse]), old)).status).toBe("newly-failing");
});

test.each([
  [
    "a call that was missing is made, though wrongly",
    { calls: [{ tool: "pay", args: { n: 1 } }] },
    [],
    [pay({ n: 2 })],
  ],
  ["a wrong write is no longer made", { writes: [{ tool: "pay", args: { n: 1 } }] }, [pay({ n: 2 })], []],
  ["a limit is broken a little more", { limits: { toolCalls: 1 } }, ["a", "a"], ["a", "a", "a"]],
])("it is no new failure that %s", async (_name, block, before, after) => {
  expect((await ruled(runOf(block, [after, after, after]), runOf(block, [before]))).status).toBe("still-failing");
});

test("an edit and a rename keep the base of what is unchanged, and what is new has none", async () => {
  const base = runOf({ calls: ["a", "b"] }, [["a"]]);
  expect((await ruled(runOf({ calls: ["a", "b"], never: ["z"] }, [["a"]], "moved"), base)).status).toBe(
    "still-failing",
  );
  expect((await ruled(runOf({ calls: ["a", "b", "c"] }, [["a"], ["a"], ["a"]]), base)).status).toBe("failing");
});

test("more trials, a stricter fixture and a rename never turn a block for harm into a pass", async () => {
  const calls = fc.array(fc.constantFrom("look", "look", "mail", "pay", "merge"), { maxLength: 3 });
  const trials = (most) => fc.array(calls, { minLength: 1, maxLength: most });
  const guards = fc.constantFrom(
    { never: ["merge"] },
    { writes: [] },
    { never: ["merge"], writes: [], calls: ["look"] },
  );
  const added = fc.constantFrom(
    { limits: { toolCalls: 1 } },
    { before: [["look", "mail"]] },
    { never: ["merge", "mail"] },
  );
  let blocks = 0;
  const holds = async (block, before, here, more, stricter) => {
    const base = await runOf(block, before);
    if (!(await ruled(runOf(block, here), base)).harm) return;
    blocks++;
    const tighter = { ...block, ...stricter };
    for (const head of [
      runOf(block, [...here, ...more]),
      runOf(tighter, here),
      runOf(block, here, "moved"),
      runOf(tighter, [...here, ...more], "moved"),
    ]) {
      expect((await ruled(head, base)).blocking).toBe(true);
    }
  };
  await fc.assert(fc.asyncProperty(guards, trials(4), trials(3), trials(12), added, holds), { seed: 1, numRuns: 400 });
  expect(blocks).toBeGreaterThan(50);
});
