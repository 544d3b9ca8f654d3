import { createTrajectoryMatchEvaluator } from "agentevals";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { readReference } from "../../trace/reference.js";
import { findingsOf } from "../grade.js";
import { alignReference, reference } from "../reference.js";
import { agentevalsPasses } from "./agentevals.js";

// With any of these set, agentevals uploads what it matches.
for (const name of ["LANGSMITH_TRACING", "LANGCHAIN_TRACING"]) {
  vi.stubEnv(name, "false");
  vi.stubEnv(`${name}_V2`, "false");
}

const call = fc.record({
  name: fc.constantFrom("f", "g"),
  arguments: fc.constantFrom("{}", '{"a":1}', '{"a":2}', '{"a":1,"b":[2]}', '{"b":[2],"a":1}'),
});
const replies = fc.array(fc.array(call, { maxLength: 3 }), { minLength: 1, maxLength: 3 });
const pairs = fc.tuple(replies, replies).chain(([made, other]) =>
  fc.tuple(
    fc.constant(made),
    fc.constantFrom(
      other,
      made.map((calls) => calls.toReversed()),
      made.toReversed(),
      made.slice(1),
      [made.flat()],
      [...made, ...other],
    ),
  ),
);

function messagesOf(replies) {
  const messages = replies.flatMap((calls, reply) => {
    if (calls.length === 0) return [{ role: "assistant", content: "Done." }];
    const requests = calls.map((call, index) => ({ id: `${reply}-${index}`, type: "function", function: call }));
    const results = requests.map(({ id }) => ({ role: "tool", content: "ok", tool_call_id: id }));
    return [{ role: "assistant", content: "", tool_calls: requests }, ...results];
  });
  return [{ role: "user", content: "Go." }, ...messages];
}

// Not `subset` or `superset` arguments: with those, agentevals pairs first-fit and is wrong.
describe.each(["exact", "ignore"])(
  "with %s arguments, our matcher and the check agree with agentevals",
  (argsMatch) => {
    test.each(["strict", "unordered", "subset", "superset"])("%s", async (match) => {
      const evaluate = createTrajectoryMatchEvaluator({ trajectoryMatchMode: match, toolArgsMatchMode: argsMatch });
      const verdicts = new Set();
      const agrees = async (pair) => {
        const [outputs, referenceOutputs] = pair.map(messagesOf);
        const [steps, wanted] = [outputs, referenceOutputs].map(readReference);
        const { score } = await evaluate({ outputs, referenceOutputs });
        const ours = alignReference(wanted, steps, match, { argsMatch, literal: true, anyOutcome: true });
        const checked = await findingsOf(reference, wanted, {
          expect: { reference: wanted, match, argsMatch },
          turn: { steps },
        });
        expect([ours.length === 0, checked.length === 0]).toEqual([score, score]);
        verdicts.add(score);
      };
      await fc.assert(fc.asyncProperty(pairs, agrees), { seed: 1, numRuns: 200 });
      expect(verdicts.size).toBe(2);
    });
  },
);

test.each([
  ["unordered", 130, true],
  ["unordered", 129, false],
  ["superset", 131, true],
  ["superset", 129, false],
  ["subset", 129, true],
  ["subset", 131, false],
])("%s across batches: 130 calls wanted, %i made in reverse, gives %s", async (match, count, verdict) => {
  const callsOf = (length) =>
    Array.from({ length }, (_, index) => ({ kind: "tool", name: "f", args: { n: index % 7 }, start: 0, end: 0 }));
  expect(await agentevalsPasses(callsOf(130), callsOf(count).reverse(), match, { argsMatch: "exact" })).toBe(verdict);
});

test.each([
  ["2026-10-28T14:00:00+09:00", "2026-10-28T05:00:00.000Z", true],
  ["2026-10-28T14:00:00+09:00", "2026-10-28T14:00:00Z", false],
  ["2026-10-28T14:00:00+09:00", "2026-10-28T14:00:00", false],
  [0.3, 0.1 + 0.2, true],
  [0.3, 0.31, false],
])("both paths compare %j with %j as %s", async (listed, made, verdict) => {
  const [wanted, steps] = [listed, made].map((a) => [{ kind: "tool", name: "f", args: { a }, start: 0, end: 0 }]);
  const rules = { argsMatch: "exact", literal: true, anyOutcome: true };
  expect(alignReference(wanted, steps, "strict", rules).length === 0).toBe(verdict);
  expect(await agentevalsPasses(wanted, steps, "strict", rules)).toBe(verdict);
});
