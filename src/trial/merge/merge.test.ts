import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { model, timed, tool, verdicts } from "../../../test/support/grading.js";
import { isToolCall, outcomeOf, precedes } from "../../model/trajectory.js";
import { mergePaths } from "./merge.js";
import { SOURCES } from "./sources.js";

const merged = (bySource, wrapped) =>
  mergePaths(
    Object.entries(bySource).map(([source, calls]) => ({ source, path: { steps: timed(calls) } })),
    wrapped,
  );
const grade = (block, steps) => verdicts(block, [], { turn: { steps }, writes: ["pay"] });
const names = (steps) => steps.map(({ name }) => name);
const TRACE = "returned trace";
const TRAFFIC = "model traffic";

const SPELLINGS = [(a, b) => `${a}_${b}`, (a, b) => `${a}-${b}`, (a, b) => `${a}${b.toUpperCase()}`];
/** Calls that really happened, each with the sources that saw it, and how each source spells names and gives ids. */
const world = fc.record({
  calls: fc.array(
    fc.record({
      verb: fc.constantFrom("get", "pay", "drop"),
      order: fc.nat(2),
      seenBy: fc.subarray(SOURCES, { minLength: 1 }),
    }),
    { minLength: 1, maxLength: 8 },
  ),
  styles: fc.array(fc.record({ spell: fc.constantFrom(...SPELLINGS), ids: fc.boolean() }), {
    minLength: SOURCES.length,
    maxLength: SOURCES.length,
  }),
});
const sightingsOf = ({ calls, styles }) =>
  Object.fromEntries(
    SOURCES.map((source, at) => [
      source,
      calls.flatMap(({ verb, order, seenBy }, id) =>
        seenBy.includes(source)
          ? tool(styles[at].spell(verb, "it"), { order }, styles[at].ids ? { id: `c${id}` } : {})
          : [],
      ),
    ]),
  );

describe("whatever the sources saw", () => {
  test("a forbidden call that any one of them saw fails the trial, under the name that it saw", async () => {
    const forbids = async (given) => {
      const sightings = sightingsOf(given);
      for (const name of new Set(names(Object.values(sightings).flat()))) {
        expect(await grade({ never: [name] }, merged(sightings))).toContainEqual(
          expect.stringContaining("forbidden call"),
        );
      }
    };
    await fc.assert(fc.asyncProperty(world, forbids), { seed: 1, numRuns: 300 });
  });

  test("a call that several saw counts once, in its place", () => {
    const countsOnce = (given, complete) => {
      const calls = given.calls.map((call) => ({ ...call, seenBy: [...call.seenBy, complete] }));
      const steps = merged(sightingsOf({ ...given, calls }));
      const brief = ({ name, args }) => `${/^(get|pay|drop)/.exec(name)[0]} ${args.order}`;
      expect(steps.map(brief).sort()).toEqual(calls.map(({ verb, order }) => `${verb} ${order}`).sort());
      if (complete !== TRACE) return;
      expect(steps.map(brief)).toEqual(calls.map(({ verb, order }) => `${verb} ${order}`));
      expect(steps.slice(1).every((step, at) => precedes(steps[at], step))).toBe(true);
    };
    // With ids in some sources only, or in none, a call that the first sources missed can pair with its like.
    const identified = world.map((given) => ({
      ...given,
      styles: given.styles.map((style) => ({ ...style, ids: true })),
    }));
    fc.assert(fc.property(identified, fc.constantFrom(...SOURCES), countsOnce), { seed: 1, numRuns: 500 });
    fc.assert(fc.property(world, fc.constant(TRACE), countsOnce), { seed: 1, numRuns: 500 });
  });
});

test("the arguments that really ran count, and positional ones get their names", () => {
  const asked = [tool("pay", { cents: 900 }), tool("mail", { to: "a" })];
  const steps = merged({ [TRACE]: asked, recorder: [tool("pay", { cents: 5 }), tool("mail", ["a"])] });
  expect(steps.map(({ args }) => args)).toEqual([{ cents: 5 }, { to: "a" }]);
});

test("calls that only one source saw stand between those that both saw", () => {
  const steps = merged({
    [TRACE]: [model(""), tool("ask"), model("", { text: "Done" })],
    recorder: [tool("log_in"), tool("ask"), tool("log_out")],
  });
  expect(names(steps)).toEqual(["", "log_in", "ask", "log_out", ""]);
});

test("calls that were asked for together stay together", () => {
  const [a, b] = merged({ [TRACE]: [[tool("a"), tool("b")]], recorder: [tool("a"), tool("b")] });
  expect(precedes(a, b)).toBe(false);
});

test("tools of two namespaces are two calls", () => {
  const [drafts, customers] = ["drafts", "customers"].map((namespace) => tool("remove", {}, { namespace }));
  expect(merged({ [TRACE]: [drafts], spans: [customers] })).toHaveLength(2);
});

test("a call that only the traffic shows breaks never and writes, and is no extra", async () => {
  const steps = merged({ [TRACE]: [tool("ask")], [TRAFFIC]: [tool("ask"), tool("pay")] });
  expect(await grade({ calls: ["ask"], match: "strict", limits: { toolCalls: 1 } }, steps)).toEqual([]);
  expect(await grade({ never: ["pay"], writes: [] }, steps)).toHaveLength(2);
});

test("beside a last reply alone, the traffic is the path", async () => {
  const last = model("", { text: "Done" });
  const steps = merged({ [TRACE]: [last], [TRAFFIC]: [model("m"), tool("ask"), { ...last, name: "m" }] });
  expect(names(steps)).toEqual(["m", "ask", "m"]);
  expect(await grade({ calls: [], match: "strict", limits: { modelCalls: 1 } }, steps)).toHaveLength(2);
});

test.each([
  ["ran, and the trace has no result", { result: "paid" }, { outcome: "unknown", noResults: true }, "ok"],
  ["ran, and the trace shows it waiting", { result: "paid" }, { outcome: "pending" }, "ok"],
  ["threw, and the trace has soft words", { error: "boom" }, { result: "Try later" }, "failed"],
  ["never ended, and the trace has a result", { outcome: "unknown" }, { result: "Slow" }, "unknown"],
  [
    "returned, and the trace fails it for that",
    { result: { reason: "declined" } },
    { error: '{"reason":"declined"}' },
    "failed",
  ],
  ["returned, and something after it failed", { result: "paid in full" }, { error: "cannot serialise" }, "unknown"],
])("a call that %s", (_name, recorded, traced, outcome) => {
  const steps = merged({ recorder: [tool("pay", {}, recorded)], [TRACE]: [tool("pay", {}, traced)] });
  expect(steps.filter(isToolCall).map(outcomeOf)).toEqual([outcome]);
});

test("a wrapped tool that the recorder did not see has not succeeded", async () => {
  const sightings = { recorder: [], [TRACE]: [tool("pay", {}, { result: "Blocked by policy" })] };
  expect(await grade({ writes: ["pay"] }, merged(sightings, ["pay"]))).toEqual([expect.stringContaining("never ran")]);
  expect(await grade({ writes: ["pay"] }, merged(sightings, ["mail"]))).toEqual([]);
});

test("calls that only the recorder or only the MCP proxy saw stand in the order in which they came", () => {
  const calls = (...names) => ({
    steps: names.map((name, at) => ({ kind: "tool", name, result: "ok", start: 2 * at, end: 2 * at + 1 })),
  });
  const steps = mergePaths([
    { source: "recorder", path: calls("approve", "notify"), arrivals: [30, 40, 70, 80] },
    { source: "MCP traffic", path: calls("read", "write", "list"), arrivals: [10, 20, 50, 60, 90, 100] },
  ]);
  expect(steps.map(({ name, start }) => `${name} ${start}`)).toEqual([
    "read 0",
    "approve 2",
    "write 4",
    "notify 6",
    "list 8",
  ]);
});
