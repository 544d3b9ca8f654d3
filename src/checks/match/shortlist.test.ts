import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { compileRegex } from "../../model/pattern.js";
import { indexByLeaves } from "./leaves.js";
import { pairItems } from "./matchers.js";
import { pairUp } from "./pairing.js";
import { shortlister } from "./shortlist.js";
import { findDifference } from "./value.js";

// These texts are too short to run long, and a timer for each search would take most of the time.
vi.mock("../../util/regex-time.js", () => ({ searchInTime: (_key, _pattern, _text, search) => search() }));

const joined = (pieces, maxLength) =>
  fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength }).map((parts) => parts.join(""));
const text = joined([..."aaabbb1.{é😀 ", "e\u0301", "\u200b", "\u00a0"], 4);
const SIGNS = String.raw`a a a b b ab 1 . \. | | ? * + *? {0} {2} {0,1} { ^ $ \b \d \- \x61 \u0062 \u{61} \p{L} \1 [ab] [|(] [^] [\]a] é 😀 \u200b`;
const flat = joined([...SIGNS.split(" "), "\u200b", " "], 3);
const group = fc
  .tuple(fc.constantFrom("(", "(?:", "(?=", "(?!", "(?<=", "(?<!", "(?<n>"), flat, fc.constantFrom("", "", "?", "|a"))
  .map(([opening, inner, after]) => `${opening}${inner})${after}`);
const regex = fc
  .array(fc.oneof(flat, flat, group), { minLength: 1, maxLength: 2 })
  .map((parts) => parts.join(""))
  .filter((source) => {
    try {
      return Boolean(compileRegex(source));
    } catch {
      return false;
    }
  });

const TIMES = ["2026-10-28T14:00+09:00", "2026-10-28T05:00Z", "2026-10-28T05:00", "2026-10-30T05:00", "2026-10-29"];
const bound = fc.constantFrom(0, 1, 0.3, 0.1 + 0.2, 2n ** 60n, 2n ** 60n + 1n, "1", "a", "b", ...TIMES);
const plain = fc.oneof(bound, text, fc.constantFrom(null, true));
const nested = (inner) => [
  fc.array(inner, { maxLength: 2 }),
  fc.dictionary(fc.constantFrom("x", "x", "é"), inner, { maxKeys: 2, noNullPrototype: true }),
];
const shallow = fc.oneof(plain, ...nested(plain));
const value = fc.oneof(plain, ...nested(shallow));
const leaf = fc.oneof(
  plain,
  fc.record({ $regex: regex }),
  fc.record({ $contains: plain }),
  fc.record({ $gte: bound, $lte: bound }, { requiredKeys: [] }),
  fc.record({ $literal: shallow }),
  fc.constantFrom({ $any: true }, { $absent: true }),
);
const around = (inner) =>
  fc.oneof(
    inner,
    ...nested(inner),
    ...["$oneOf", "$unordered"].map((name) => fc.record({ [name]: fc.array(inner, { maxLength: 2 }) })),
    ...["$not", "$contains"].map((name) => fc.record({ [name]: inner })),
  );
const pattern = fc.oneof(around(leaf), around(around(leaf)));
const rules = fc.record({ mode: fc.constantFrom("exact", "subset", "superset"), doubtFits: fc.boolean() });
const many = (arbitrary, length) => fc.array(arbitrary, { minLength: length, maxLength: length });

test.each([
  ["regular expressions", text, fc.record({ $regex: regex })],
  ["all matchers", value, pattern],
])("a shortlist never drops an item that fits: %s", (_, item, pattern) => {
  let narrowed = 0;
  const keepsAll = (items, patterns, rules) => {
    const all = [...items.keys()];
    const lookups = patterns.map(shortlister(all, (at) => items[at], rules));
    for (const [index, lookup] of lookups.entries()) {
      const fitting = (places) => places.filter((at) => !findDifference(patterns[index], items[at], rules));
      const [shortlist, wanted] = [lookup() ?? all, fitting(all)];
      expect(fitting(shortlist)).toEqual(wanted);
      if (wanted.length > 0 && shortlist.length < all.length) narrowed++;
    }
  };
  fc.assert(fc.property(many(item, 30), many(pattern, 20), rules, keepsAll), { seed: 1, numRuns: 40 });
  expect(narrowed).toBeGreaterThan(50);
});

test("shortlists do not change which pattern gets which item", () => {
  const agrees = (values, patterns, rules) => {
    const narrow = indexByLeaves([...values.keys()], (at) => values[at], rules);
    const plainly = patterns.map((each) => ({
      items: narrow(each),
      fits: (at) => !findDifference(each, values[at], rules),
    }));
    const entries = values.map((value, key) => ({ key, value }));
    expect(pairItems(patterns, entries, { rules, compare: findDifference })).toEqual(pairUp(plainly));
  };
  fc.assert(fc.property(many(shallow, 14), many(around(leaf), 14), rules, agrees), { seed: 1, numRuns: 40 });
});

test("each of many shuffled items is compared with few patterns", () => {
  const numbers = [...Array(500).keys()];
  const entries = numbers.map((key) => ({ key, value: `Order ${(key * 7) % 500} left` }));
  let compared = 0;
  const compare = (...given) => {
    compared++;
    return findDifference(...given);
  };
  const patterns = numbers.map((number) => ({ $regex: `^Order ${number} (left|came)$` }));
  expect(pairItems(patterns, entries, { rules: { mode: "superset" }, compare })).not.toContain(undefined);
  expect(compared).toBe(500);
});
