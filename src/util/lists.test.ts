import { setImmediate } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { forEachAtOnce, sortTexts } from "./lists.js";

test("sortTexts orders as sort does", () => {
  const agrees = fc.property(fc.array(fc.string({ unit: "binary", maxLength: 2 }), { maxLength: 12 }), (texts) => {
    expect(sortTexts([...texts])).toEqual(texts.toSorted());
  });
  fc.assert(agrees, { seed: 1, numRuns: 500 });
});

test("forEachAtOnce starts every item in order, so many at a time", async () => {
  const [started, busy] = [[], []];
  let open = 0;
  await forEachAtOnce([..."abcde"], 2, async (item) => {
    started.push(item);
    busy.push(++open);
    await setImmediate();
    open--;
  });
  expect([started.join(""), Math.max(...busy), open]).toEqual(["abcde", 2, 0]);
});

test("forEachAtOnce starts no more after a failure", async () => {
  const started = [];
  const work = async (item) => {
    started.push(item);
    if (item === "a") throw new Error("no");
    await setImmediate();
  };
  await expect(forEachAtOnce([..."abcde"], 2, work)).rejects.toThrow("no");
  await setImmediate();
  expect(started).toEqual(["a", "b"]);
});
