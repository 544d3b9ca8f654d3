import { expect, test } from "vitest";
import { allPassChances, binomial, fisher, isWorse, stratifiedFisher, wilson } from "./statistics.js";

const of = (passes, trials) => ({ passes, trials });

function choose(n, k) {
  let ways = k < 0 || k > n ? 0n : 1n;
  for (let step = 1; step <= k && ways > 0n; step++) ways = (ways * BigInt(n - k + step)) / BigInt(step);
  return ways;
}

/** Fisher's test in whole numbers. */
function exactFisher(base, head) {
  const passes = base.passes + head.passes;
  let ways = 0n;
  for (let k = 0; k <= head.passes; k++) ways += choose(head.trials, k) * choose(base.trials, passes - k);
  return Number((ways * 10n ** 300n) / choose(base.trials + head.trials, passes)) / 1e300;
}

test("Fisher's test gives the known values", () => {
  // The lady tasting tea: all four cups right, and three of four.
  expect(fisher(of(4, 4), of(0, 4))).toBeCloseTo(1 / 70, 14);
  expect(fisher(of(3, 4), of(1, 4))).toBeCloseTo(17 / 70, 14);
  expect(fisher(of(8, 8), of(0, 6))).toBeCloseTo(1 / 3003, 14);
  expect(fisher(of(0, 8), of(0, 6))).toBe(1);
});

test.each([
  [of(500, 1000), of(450, 1000)],
  [of(990, 1000), of(1900, 2000)],
  [of(900, 1000), of(500, 1000)],
  [of(1000, 1000), of(0, 3)],
])("Fisher's test is exact for %o against %o", (base, head) => {
  expect(fisher(base, head) / exactFisher(base, head)).toBeCloseTo(1, 9);
});

test("the binomial tail gives the known values, at 1,000 trials too", () => {
  expect(binomial(of(2, 10), 0.5)).toBeCloseTo(56 / 1024, 14);
  expect(binomial(of(499, 999), 0.5)).toBeCloseTo(0.5, 10);
  expect([binomial(of(999, 1000), 1), binomial(of(1000, 1000), 1)]).toEqual([0, 1]);
});

test("the stratified test equals Fisher's for one fixture, and a sign test for single trials", () => {
  const [base, head] = [of(500, 1000), of(450, 1000)];
  expect(stratifiedFisher([{ base, head, weight: 3 }])).toBeCloseTo(exactFisher(base, head), 10);
  const pair = (before, after) => ({ base: of(before, 1), head: of(after, 1), weight: 1 });
  const pairs = [...Array(540).fill(pair(1, 0)), ...Array(460).fill(pair(0, 1)), pair(1, 1), pair(0, 0)];
  expect(stratifiedFisher(pairs)).toBeCloseTo(binomial(of(460, 1000), 0.5), 10);
  expect(stratifiedFisher(Array(500).fill(pair(1, 0)))).toBe(0);
});

test("the stratified test weighs its fixtures", () => {
  const heavy = { base: of(3, 3), head: of(0, 1), weight: 2 };
  const light = { base: of(0, 1), head: of(1, 1), weight: 1 };
  // A sum of at most 1 needs the heavy fixture's one failure to fall on head, whatever the light one does.
  expect(stratifiedFisher([heavy, light])).toBeCloseTo(1 / 4, 14);
});

test("Wilson's interval gives the values in Newcombe (1998)", () => {
  const rounded = (passes, trials) => wilson(passes / trials, trials).map((bound) => Number(bound.toFixed(4)));
  expect(rounded(81, 263)).toEqual([0.2553, 0.3662]);
  expect(rounded(0, 20)).toEqual([0, 0.1611]);
  expect(rounded(1, 29)).toEqual([0.0061, 0.1718]);
});

test("pass^k is C(passes, k) / C(trials, k), at 1,000 trials too", () => {
  expect(allPassChances(of(2, 4))).toEqual([1 / 2, 1 / 6, 0, 0]);
  expect(allPassChances(of(999, 1000))[499]).toBeCloseTo(0.5, 12);
});

test.each([2, 8, 30])(
  "asking after every trial keeps a fixture's test within alpha, with %i trials on base",
  (trials) => {
    for (const rate of [0.05, 0.2, 0.35, 0.5, 0.65, 0.8, 0.9, 0.97]) {
      let alarm = 0;
      for (let passes = 0; passes <= trials; passes++) {
        // The chance of each count of head's passes, with no alarm so far.
        let quiet = [Number(choose(trials, passes)) * rate ** passes * (1 - rate) ** (trials - passes)];
        for (let ran = 1; ran <= 60; ran++) {
          quiet = [...quiet, 0].map((chance, count, all) => {
            const reached = chance * (1 - rate) + (all[count - 1] ?? 0) * rate;
            if (!isWorse(of(passes, trials), of(count, ran), 0.05)) return reached;
            alarm += reached;
            return 0;
          });
        }
      }
      expect(alarm).toBeGreaterThan(0);
      expect(alarm).toBeLessThanOrEqual(0.05);
    }
  },
);
