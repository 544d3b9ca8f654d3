import fc from "fast-check";
import { expect, test } from "vitest";
import { findDifferenceAfter } from "./match/flow.js";
import { withPast } from "./past.js";

const id = fc.nat(40).map((number) => `A${number}`);
const call = fc.record({
  kind: fc.constant("tool"),
  name: fc.constantFrom("find", "find", "other"),
  outcome: fc.constantFrom("ok", "ok", "ok", "failed"),
  result: fc.oneof(fc.record({ id, paid: fc.nat(9) }), fc.record({ id, paid: fc.nat(9) }), fc.constant({ title: "" })),
  length: fc.nat(3),
});
const turns = fc.array(fc.array(call, { minLength: 3, maxLength: 8 }), { minLength: 8, maxLength: 12 }).map((lists) =>
  lists.map((calls) => ({
    input: "A1",
    steps: calls.map((each, start) => ({ ...each, start, end: start + each.length })),
  })),
);
const FROM = { $from: "find.result.id" };
const pattern = fc.constantFrom(
  { id: FROM },
  { id: { $seen: true } },
  { id: { $not: FROM } },
  { id: { $not: { $seen: true } } },
  { id: FROM, paid: { $lte: { $from: "find.result.paid" } } },
  { id: { $oneOf: [{ $seen: true }, { $from: "find.result.nothing" }] } },
);

test("looking nearby first gives what the whole past gives", () => {
  const outcomes = new Set();
  const agrees = (turns, pattern, actual) => {
    const { past } = withPast(turns, { turns: [] }).at(-1).steps.at(-1);
    const [near, whole] = [past, () => ({ span: 0, steps: () => past().steps() })].map((each) => {
      try {
        return findDifferenceAfter(each, pattern, actual, { mode: "superset" });
      } catch (error) {
        return error.message;
      }
    });
    expect(near).toEqual(whole);
    outcomes.add(typeof near);
  };
  fc.assert(fc.property(turns, pattern, fc.record({ id, paid: fc.nat(9) }), agrees), { seed: 1, numRuns: 300 });
  expect(outcomes.size).toBe(3);
});

test("a question that many calls ask is answered from each one's own past", () => {
  const agrees = (turns, wanted) => {
    const holds = (step) => step.result?.id === wanted;
    const calls = withPast(turns, { turns: [] }).flatMap(({ steps }) => steps);
    const brute = turns.flatMap(({ steps }, index) =>
      steps.map(({ start }) =>
        [...turns.slice(0, index).flatMap((turn) => turn.steps), ...steps.filter(({ end }) => end < start)].some(holds),
      ),
    );
    expect(calls.map(({ past }) => past().some("", holds))).toEqual(brute);
    expect(calls.map(({ past }) => past().some("", holds))).toEqual(brute);
    expect(calls.map(({ past }) => past().findLast(holds) !== undefined)).toEqual(brute);
  };
  fc.assert(fc.property(turns, id, agrees), { seed: 1, numRuns: 100 });
});
