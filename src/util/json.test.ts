import fc from "fast-check";
import { expect, test } from "vitest";
import { canonicalJson, own, parseJson, stringifyJson } from "./json.js";

test("integers past 2^53 stay whole, and digits in strings stay text", () => {
  const text = '{"id":9007199254740993,"quoted":"a\\"9007199254740993","small":12,"float":1e+30}';
  expect(parseJson(text)).toEqual({ id: 9007199254740993n, quoted: 'a"9007199254740993', small: 12, float: 1e30 });
  expect(stringifyJson(parseJson(text))).toBe(text);
});

test("any JSON survives a round trip", () => {
  const survives = (text) => {
    expect(stringifyJson(parseJson(text))).toBe(text);
  };
  fc.assert(fc.property(fc.json(), survives), { seed: 1 });
});

test("nesting past the limit is refused, and brackets in strings do not count", () => {
  expect(() => parseJson("[[[1]]]", 2)).toThrow("limit of 2 levels");
  expect(parseJson('["[[[["]', 2)).toEqual(["[[[["]);
});

test("canonical text ignores key order and Unicode form, and nothing else", () => {
  expect(canonicalJson({ a: "한".normalize("NFD"), b: 1 })).toBe(canonicalJson({ b: 1n, a: "한" }));
  expect(new Set([[], {}, null, "null", 1, "1"].map(canonicalJson)).size).toBe(6);
});

test("inherited keys are not a record's own", () => {
  expect(own({}, "constructor")).toBeUndefined();
});

test("the stored form of a value is that of its text, read again", () => {
  const leaf = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.double({ noNaN: true, noDefaultInfinity: true }),
    fc.bigInt(),
    fc.constant(2 ** 60),
  );
  const values = fc.dictionary(
    fc.string(),
    fc.oneof(leaf, fc.constant(undefined), fc.array(fc.dictionary(fc.string(), leaf))),
  );
  const agrees = fc.property(values, (value) => {
    expect(canonicalJson(value, "as stored")).toBe(canonicalJson(parseJson(stringifyJson(value))));
  });
  fc.assert(agrees, { seed: 1, numRuns: 500 });
});

test("canonical text has its fields in the order of their texts, which stored fingerprints rest on", () => {
  const key = fc.string({ unit: fc.constantFrom(..."ab_$.-0 !é"), maxLength: 3 });
  const agrees = fc.property(fc.dictionary(key, fc.nat()), (value) => {
    const fields = Object.entries(value).map(([name, field]) => `${JSON.stringify(name)}:${field}`);
    expect(canonicalJson(value)).toBe(`{${fields.sort().join(",")}}`);
  });
  fc.assert(agrees, { seed: 1, numRuns: 1000 });
});
