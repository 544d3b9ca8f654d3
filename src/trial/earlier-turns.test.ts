import fc from "fast-check";
import { expect, test } from "vitest";
import { PausedCalls } from "./earlier-turns.js";
import { overlapFinder } from "./echo.js";

test("every overlap of two lists is found, the longest first", () => {
  const list = fc.array(fc.constantFrom("a", "a", "b"), { maxLength: 10 });
  const agrees = (earlier, later) => {
    const brute = [...later.keys()]
      .map((at) => later.length - at)
      .filter((count) => String(earlier.slice(-count)) === String(later.slice(0, count)));
    expect([...overlapFinder(later)(earlier)]).toEqual(brute);
  };
  fc.assert(fc.property(list, list, agrees), { seed: 1, numRuns: 1000 });
});

test("each paused call, the oldest first, is resumed by the first free call with its id, or else its arguments", () => {
  const call = fc.record({
    kind: fc.constant("tool"),
    name: fc.constantFrom("f", "g"),
    id: fc.constantFrom(undefined, "1", "2"),
    args: fc.nat(1),
    outcome: fc.constantFrom("pending", "unknown", "ok"),
  });
  const agrees = (turns) => {
    const paused = new PausedCalls();
    let waiting = [];
    for (const [turn, drawn] of turns.entries()) {
      const calls = drawn.map((each, at) => ({ ...each, start: turn, end: at }));
      const ended = calls.filter(({ outcome }) => outcome === "ok");
      const brute = [];
      waiting = waiting.filter((old) => {
        const alike = ended.filter((each) => each.name === old.name && !brute.some((pair) => pair[1] === each));
        const resumed =
          alike.find(({ id }) => id && id === old.id) ??
          alike.find(({ args }) => old.outcome === "pending" && args === old.args);
        if (resumed) brute.push([old, resumed]);
        return !resumed;
      });
      expect(paused.takeResumed(ended)).toEqual(brute);
      for (const each of calls.filter(({ outcome }) => outcome !== "ok")) {
        waiting.push(each);
        paused.add(each);
      }
    }
  };
  fc.assert(fc.property(fc.array(fc.array(call)), agrees), { seed: 1, numRuns: 300 });
});
