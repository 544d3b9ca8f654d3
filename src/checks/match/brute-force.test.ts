import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { argsMode, matchMode } from "../../model/fixture.schema.js";
import { calls as callsCheck } from "../calls.js";
import { indexByLeaves } from "./leaves.js";
import { findDifference } from "./value.js";

// The oracle restates the rules and tries every pairing. It shares no code with the matcher.
const isRecord = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

const SPELLINGS = [
  ["2026-10-28T14:00:00+09:00", "2026-10-28T05:00Z", "2026-10-27 21:00:00.000-0800"],
  ["2026-10-28T14:00:00Z"],
  ["2026-10-28T14:00", "2026-10-28 14:00:00"],
  [0.3, 0.1 + 0.2],
  [0, 0.1 + 0.2 - 0.3],
  [0.300000000000001],
];
const meaningOf = (value) => SPELLINGS.find((same) => same.includes(value)) ?? value;

function holds(large, small) {
  if (Array.isArray(small)) {
    return Array.isArray(large) && large.length === small.length && small.every((item, at) => holds(large[at], item));
  }
  if (!isRecord(small)) return meaningOf(large) === meaningOf(small);
  return isRecord(large) && Object.keys(small).every((key) => key in large && holds(large[key], small[key]));
}

function argsFit(wanted, actual, rule) {
  if (wanted === undefined || rule === "ignore") return true;
  if (Array.isArray(rule))
    return rule.every((key) => holds(actual[key], wanted[key]) && holds(wanted[key], actual[key]));
  return (rule === "subset" || holds(actual, wanted)) && (rule === "superset" || holds(wanted, actual));
}

function fits(entry, call, { argsMatch, argsByTool }) {
  if (entry.kind !== call.kind || (entry.name !== "*" && entry.name !== call.name)) return false;
  if ((entry.error === undefined) !== (call.error === undefined)) return false;
  if (typeof entry.error === "string" && !call.error.includes(entry.error)) return false;
  return argsFit(entry.args, call.args, argsByTool?.[call.name] ?? argsMatch);
}

function comparesNothing({ name, args }, { argsByTool }) {
  const fields = argsByTool?.[name];
  const given = isRecord(args) ? Object.keys(args) : [];
  return Array.isArray(fields) && given.length > 0 && !given.some((key) => fields.includes(key));
}

function bruteForce(block, steps) {
  const { calls: entries, match } = block;
  const calls = steps.filter((call) => call.kind === "tool" || entries.some((entry) => entry.kind === "model"));
  const inOrder = match === "strict" || match === "ordered";
  const search = (index, taken) => {
    if (index === entries.length) return match === "superset" || match === "ordered" || taken.length === calls.length;
    if (match === "subset" && search(index + 1, taken)) return true;
    return calls.some(
      (call) =>
        !taken.includes(call) &&
        fits(entries[index], call, block) &&
        !(inOrder && taken.some((earlier) => call.end < earlier.start)) &&
        search(index + 1, [...taken, call]),
    );
  };
  return search(0, []);
}

const sometimes = (arbitrary) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 4 }, { arbitrary, weight: 1 });
const value = fc.constantFrom(1, 1, 2, "1", null, [], {}, [1], { x: 1 }, { x: 1, y: 2 }, [{ x: 1 }], [{}]);
const args = fc.record({ a: value, b: value }, { requiredKeys: [] });

/** Entries are drawn from the calls, then changed and reordered, since unrelated lists almost never match. */
function scenario({ name, kind, args, error, size }) {
  const item = fc.record({
    call: fc.record({ kind, name, args, error }),
    gap: fc.nat(2),
    length: fc.nat(4),
    shift: fc.nat(5),
    copies: fc.constantFrom(1, 1, 1, 1, 1, 1, 1, 1, 0, 2),
    change: fc.oneof(
      {
        arbitrary: fc.constantFrom({}, {}, { args: undefined }, { name: "*" }, { name: "*", args: undefined }),
        weight: 8,
      },
      fc.record({ args }),
      fc.record({ name }),
      fc.record({ error: error.map((text) => text && true) }),
    ),
  });
  return fc.array(item, { maxLength: size, size: "max" }).map((items) => {
    let start = 0;
    const steps = items.map(({ call, gap, length }) => {
      start += gap;
      return { ...call, start, end: start + length };
    });
    const entries = items
      .map((item, index) => ({ ...item, rank: index + item.shift }))
      .sort((a, b) => a.rank - b.rank)
      .flatMap(({ call, change, copies }) => Array.from({ length: copies }, () => ({ ...call, ...change })));
    return { steps, entries };
  });
}

const SCENARIOS = {
  "times and fractions in several spellings": scenario({
    kind: fc.constant("tool"),
    name: fc.constant("f"),
    args: fc.record({ a: fc.constantFrom(...SPELLINGS.flat()) }),
    error: fc.constant(undefined),
    size: 6,
  }).map(({ steps, entries }) => ({
    entries,
    steps: steps.map((step, at) => {
      const same = meaningOf(step.args.a);
      return { ...step, args: { a: same[at % same.length] } };
    }),
  })),
  "arguments, failed calls and model calls": scenario({
    kind: fc.constantFrom("tool", "tool", "tool", "tool", "model"),
    name: fc.constantFrom("f", "f", "g"),
    args,
    error: sometimes(fc.constantFrom("503", "503 busy", "404")),
    size: 6,
  }),
  "many like calls that partly overlap": scenario({
    kind: fc.constant("tool"),
    name: fc.constantFrom("f", "g"),
    args: fc.constantFrom({}, { a: 1 }, { b: 1 }, { a: 1, b: 1 }),
    error: fc.constant(undefined),
    size: 8,
  }),
};
const rules = fc.record({
  argsMatch: fc.constantFrom(...argsMode.options),
  argsByTool: sometimes(fc.record({ f: fc.constantFrom(...argsMode.options, ["a"], ["a", "b"]) })),
});
const RUNS = 1000;

describe.each(Object.keys(SCENARIOS))("calls agrees with brute force on %s", (name) => {
  test.each(matchMode.options)("%s", (match) => {
    let passes = 0;
    const agrees = ({ steps, entries }, rules) => {
      const block = { calls: entries, match, ...rules };
      const run = () => callsCheck.grade(entries, { expect: block, turn: { steps } });
      if (entries.some((entry) => comparesNothing(entry, rules))) return void expect(run).toThrow("no such field");
      const passed = run().length === 0;
      expect(passed).toBe(bruteForce(block, steps));
      if (passed && steps.length > 2) passes++;
    };
    fc.assert(fc.property(SCENARIOS[name], rules, agrees), { seed: 1, numRuns: RUNS });
    expect(passes / RUNS).toBeGreaterThan(0.03);
    expect(passes / RUNS).toBeLessThan(0.9);
  });
});

test("the index never drops a value that fits", () => {
  const item = fc.record({ a: fc.constantFrom(...SPELLINGS.flat()), b: value }, { requiredKeys: [] });
  const rules = fc.record({ mode: fc.constantFrom("exact", "subset", "superset"), doubtFits: fc.boolean() });
  const keepsAll = (items, pattern, rules) => {
    const fitting = (places) => places.filter((at) => !findDifference(pattern, items[at], rules));
    const all = [...items.keys()];
    expect(fitting(indexByLeaves(all, (at) => items[at], rules)(pattern))).toEqual(fitting(all));
  };
  fc.assert(fc.property(fc.array(item, { minLength: 8 }), item, rules, keepsAll), { seed: 1, numRuns: RUNS });
});
