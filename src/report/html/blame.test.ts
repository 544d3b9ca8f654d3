import { expect, it } from "vitest";
import { graded, scenarioOf, tool, trial } from "../../../test/support/scenes.js";
import { parseExpect } from "../../suite/parse-expect.js";
import { blameIn } from "./blame.js";

const writes = ["pay"];
const pay = (to, more) => tool("pay", { to }, more);
const faultsOf = (result) => [...blameIn(result).calls].map(([{ args }, faults]) => [args.to, ...faults]);
const PAYS_A = { writes: [{ tool: "pay", args: { to: "a" } }] };

it.each([
  [PAYS_A, [pay("b"), pay("a"), pay("c")], [["b", "wrong write, first of 2"]]],
  [
    PAYS_A,
    [pay("a"), pay("b"), pay("x", { error: "no" }), pay("c")],
    [
      ["b", "wrong write"],
      ["c", "wrong write"],
    ],
  ],
  [
    { never: ["pay"] },
    [pay("a"), pay("b", { error: "no" })],
    [
      ["a", "forbidden call"],
      ["b", "forbidden call"],
    ],
  ],
  [{ calls: PAYS_A.writes }, [tool("get"), pay("b")], [["b", "fails calls"]]],
  [{ calls: [...PAYS_A.writes, { tool: "pay", args: { to: "b" } }] }, [pay("a")], []],
  [{ never: ["pay"] }, [pay("x at step 2"), tool("get")], [["x at step 2", "forbidden call"]]],
])("against %j, the calls %j are blamed as %j", async (block, calls, faults) => {
  expect(faultsOf(await graded(scenarioOf(block, {}, writes), trial(calls), writes))).toEqual(faults);
});

it("blames a write in the repeat, not the one before it", async () => {
  const attempt = trial([pay("first")], {}, { repeat: trial([pay("again")]).turns[0] });
  const result = await graded(scenarioOf({ idempotent: true }, {}, writes), attempt, writes);
  expect(faultsOf(result)).toEqual([["again", "wrong write"]]);
});

it("finds the turns of a conversation's failure", async () => {
  const scenario = { turns: [{ input: 1 }, { input: 2 }, { input: 3 }], expect: parseExpect(PAYS_A, { writes }) };
  const turns = ["a", "b", "c"].map((to) => trial([pay(to)]).turns[0]);
  expect([...blameIn(await graded(scenario, { index: 0, turns }, writes)).turns]).toEqual([1, 2]);
});

it("goes by the arguments where the stored trial has lost the calls that were numbered", async () => {
  const calls = [{ kind: "model", name: "" }, pay("b"), pay("a")];
  const result = await graded(scenarioOf(PAYS_A, {}, writes), trial(calls), writes);
  expect(faultsOf({ ...result, turns: trial(calls.slice(1)).turns })).toEqual([["b", "wrong write"]]);
});
