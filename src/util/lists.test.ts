import fc from "fast-check";
import { expect, test } from "vitest";
import { sortTexts } from "./lists.js";

test("sortTexts orders as sort does", () => {
  const agrees = fc.property(fc.array(fc.string({ unit: "binary", maxLength: 2 }), { maxLength: 12 }), (texts) => {
    expect(sortTexts([...texts])).toEqual(texts.toSorted());
  });
  fc.assert(agrees, { seed: 1, numRuns: 500 });
});
